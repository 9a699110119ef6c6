//! Shadows, lines in the ring, the marks on copies, and tracings.

use super::probe::{seen, themes};
use crate::board::{Board, Cell, Direction, Line, Spot, Wrap};
use crate::formats::parse_one;
use crate::point::Point;
use crate::scene::palette::LINE_COLOURS;
use crate::scene::palette::measure::{NORMAL, contrast, distance};
use crate::scene::{Canvas, Figure, Layout, Style, doors, faded, lines, marks};

/// A torus with a row for each colour. Every line leaves its dot in column 1 through the warp.
fn every_colour() -> (Board, Vec<Line>) {
    let labels = ('A'..).take(LINE_COLOURS);
    let rows: String = labels.map(|label| format!("{label}.{label}..\n")).collect();
    let line = |row| [1, 5, 4, 3].map(|col| Cell::new(row, col)).to_vec();
    (parse_one(&rows, "", Wrap::Both).unwrap(), (1..=LINE_COLOURS as i32).map(line).collect())
}

fn painted<'a>(style: &'a Style, painter: impl FnOnce(&mut Canvas, &Board)) -> Canvas<'a> {
    let (board, _) = every_colour();
    let mut canvas = Canvas::new(Layout::natural(board.grid()), style);
    painter(&mut canvas, &board);
    canvas
}

fn solved(style: &Style) -> Canvas<'_> {
    painted(style, |canvas, board| lines::whole(canvas, board, &every_colour().1))
}

/// The colours and centres of the copies of the dots that are in the ring.
fn shadows() -> Vec<(usize, Point)> {
    let (board, _) = every_colour();
    let grid = board.grid();
    let ring = grid.spots().filter(|&spot| !grid.is_main(spot));
    ring.filter_map(|spot| Some((board.dot_at(grid.cell_at(spot))?, grid.surface().centre(spot))))
        .collect()
}

/// The colours that are nearer to another line's than to their own, at the points given for them.
fn mistaken(canvas: &Canvas, samples: &[(usize, Point)]) -> Vec<usize> {
    assert!((0..LINE_COLOURS).all(|colour| samples.iter().any(|sample| sample.0 == colour)));
    let is_mistaken = |&&(own, point): &&(usize, Point)| {
        let paint = seen(canvas, point);
        let apart = |colour| distance(paint, canvas.style.line_colour(colour), NORMAL);
        (0..LINE_COLOURS).any(|other| other != own && apart(other) <= apart(own))
    };
    samples.iter().filter(is_mistaken).map(|sample| sample.0).collect()
}

fn assert_told_apart(mut canvas: Canvas, samples: &[(usize, Point)]) {
    const ORANGE: usize = 6;
    assert_eq!(mistaken(&canvas, samples), [0; 0], "{:?}", canvas.style);
    // The control fades the picture, which is the obvious way to mark the ring.
    let (start, end) = canvas.surface().corners();
    canvas.rect(start, end, 0.0, faded(canvas.theme.background, 0.58));
    assert!(mistaken(&canvas, samples).contains(&ORANGE));
}

#[test]
fn each_shadow_is_nearest_to_its_own_colour() {
    for theme in themes() {
        for letters in [false, true] {
            let rim = |(colour, centre): (usize, Point)| {
                Direction::ALL.map(|way| (colour, centre.along(way, 0.3)))
            };
            let samples: Vec<_> = shadows().into_iter().flat_map(rim).collect();
            let style = Style { letters, ..theme.clone() };
            let bare = painted(&style, |canvas, board| lines::whole(canvas, board, &[]));
            assert_told_apart(bare, &samples);
            assert_told_apart(solved(&style), &samples);
        }
    }
}

#[test]
fn each_line_is_unbroken_and_nearest_to_its_own_colour_through_the_ring() {
    let along = |colour: usize| {
        let start = every_colour()
            .0
            .grid()
            .surface()
            .centre(Spot::new(colour as i32 + 1, 0))
            .shifted(-0.5, 0.0);
        // These are from the left edge to the dot, and from column 4 to the shadow on the right.
        let tenths = (1..=15).chain(45..=62);
        tenths.map(move |tenths| (colour, start.shifted(f64::from(tenths) / 10.0, 0.0)))
    };
    let samples: Vec<_> = (0..LINE_COLOURS).flat_map(along).collect();
    for style in themes() {
        assert_told_apart(solved(&style), &samples);
    }
}

#[test]
fn the_ring_differs_from_the_board_by_shape_and_by_its_floor() {
    for style in themes() {
        let (canvas, blue) = (solved(&style), style.line_colour(1));
        let at = |col, down| {
            seen(&canvas, canvas.surface().centre(Spot::new(2, col)).shifted(0.0, down))
        };
        assert_eq!([at(1, 0.0), at(6, 0.0)], [blue, canvas.theme.ring], "a shadow is hollow");
        assert_eq!([at(5, 0.15) == blue, at(0, 0.15) == blue], [true, false], "its line is thin");
        for other in [at(2, 0.4), canvas.theme.background] {
            assert!(distance(at(0, 0.4), other, NORMAL) > 7.0, "the ring's floor stands apart");
        }
    }
}

#[test]
fn letters_on_shadows_are_legible() {
    let embedded = Style { background: Some(0xffffff), ..Style::default() };
    for theme in themes().into_iter().chain([embedded]) {
        let style = Style { letters: true, ..theme };
        let canvas = solved(&style);
        for (_, centre) in shadows() {
            let at = canvas.layout.vertex(centre);
            let letter =
                canvas.figures.iter().enumerate().find_map(|(index, figure)| match *figure {
                    Figure::Letter { x, y, size, colour, .. } if (x, y) == (at.x, at.y) => {
                        Some((index, f64::from(size) / canvas.layout.cell, colour))
                    }
                    _ => None,
                });
            let (index, size, ink) = letter.unwrap();
            assert!(size > 0.39);
            let above = Canvas { figures: canvas.figures[index..].to_vec(), ..canvas };
            // These are the middle and the corners of a wide capital.
            for (x, y) in [(0.0, 0.0), (-0.5, -0.36), (0.5, -0.36), (0.5, 0.36), (-0.5, 0.36)] {
                let point = centre.shifted(x * size, y * size);
                assert!(contrast(ink, seen(&canvas, point)) >= 7.0, "{centre:?}");
                assert_eq!(seen(&above, point), canvas.theme.background, "nothing covers it");
            }
        }
    }
}

#[test]
fn only_the_other_copies_of_a_spot_are_marked() {
    let style = Style::default();
    let marked = |row, col| -> Vec<(i32, i32)> {
        let canvas = painted(&style, |canvas, _| {
            marks::other_copies(canvas, Spot::new(row, col), style.line_colour(3))
        });
        let is_marked = |&spot: &Spot| {
            seen(&canvas, canvas.surface().centre(spot).shifted(0.42, -0.42))
                == style.line_colour(3)
        };
        canvas.layout.grid.spots().filter(is_marked).map(|spot| (spot.row, spot.col)).collect()
    };
    assert_eq!(marked(2, 2), []);
    assert_eq!(marked(2, 1), [(2, 6)]);
    assert_eq!(marked(2, 6), [(2, 1)]);
    assert_eq!(marked(17, 6), [(1, 1), (1, 6), (17, 1)]);
}

#[test]
fn a_tracing_shows_but_is_fainter_and_thinner_than_any_line() {
    for style in themes() {
        let floor = painted(&style, lines::floor);
        for (colour, line) in every_colour().1.iter().enumerate() {
            let traced = painted(&style, |canvas, board| {
                lines::floor(canvas, board);
                lines::tracing(canvas, canvas.paint_of(board, colour), line);
            });
            for centre in [0, 5].map(|col| floor.surface().centre(Spot::new(line[0].row, col))) {
                let strength = |paint| distance(paint, seen(&floor, centre), NORMAL);
                let share = strength(seen(&traced, centre)) / strength(style.line_colour(colour));
                assert!(strength(seen(&traced, centre)) > 12.0 && share < 0.7, "{colour}: {share}");
                let aside = centre.shifted(0.0, 0.045);
                assert_eq!(seen(&traced, aside), seen(&floor, aside));
            }
        }
    }
}

#[test]
fn a_line_at_a_warp_lights_the_door_where_it_comes_out() {
    let twisted = r#"{"rows":4,"cols":3,"dots":{"A":[[1,2],[3,2]]},"wrap":"rows","twist":"rows"}"#;
    let (board, style): (Board, _) = (twisted.parse().unwrap(), Style::default());
    let lit = |row, col| {
        let mut canvas = Canvas::new(Layout::natural(board.grid()), &style);
        doors::light(&mut canvas, &board, Cell::new(row, col), style.line_colour(0));
        let door = |row| canvas.surface().centre(Spot::new(row, 3)).along(Direction::East, 0.5);
        Vec::from_iter((1..=4).filter(|&row| seen(&canvas, door(row)) == style.line_colour(0)))
    };
    assert_eq!([lit(1, 1), lit(3, 1), lit(2, 2)], [vec![4], vec![2], vec![]]);
}
