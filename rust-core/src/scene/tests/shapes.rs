//! Bridges, twisted borders and hexes, as they are seen.

use super::probe::{seen, themes};
use crate::board::{Board, Cell, Line, Spot};
use crate::point::Point;
use crate::scene::{Canvas, Figure, Layout, Style, lines};

fn painted<'a>(json: &str, drawn: &[&[[i32; 2]]], style: &'a Style) -> Canvas<'a> {
    let board: Board = json.parse().unwrap();
    let drawn: Vec<Line> =
        drawn.iter().map(|line| line.iter().copied().map(Cell::from).collect()).collect();
    let mut canvas = Canvas::new(Layout::natural(board.grid()), style);
    lines::whole(&mut canvas, &board, &drawn);
    canvas
}

#[test]
fn on_every_copy_of_a_bridge_the_line_across_is_on_top_whichever_is_painted_last() {
    let json = r#"{"rows":3,"cols":4,"dots":{"A":[[2,4],[2,2]],"B":[[1,1],[3,1]]},"wrap":"rows","bridges":[[2,1]]}"#;
    let (across, down): (&[_], &[_]) = (&[[2, 4], [2, 1], [2, 2]], &[[1, 1], [2, 1], [3, 1]]);
    for style in themes() {
        for (drawn, over, under) in [([across, down], 0, 1), ([down, across], 1, 0)] {
            let canvas = painted(json, &drawn, &style);
            for centre in [1, 5].map(|col| canvas.surface().centre(Spot::new(2, col))) {
                let at = |right, down| seen(&canvas, centre.shifted(right, down));
                assert_eq!(
                    [at(-0.3, 0.0), at(0.0, 0.0), at(0.3, 0.0)],
                    [style.line_colour(over); 3]
                );
                assert_eq!([at(0.0, -0.4), at(0.0, 0.4)], [style.line_colour(under); 2]);
                assert_ne!(at(0.0, 0.2), style.line_colour(under));
            }
        }
    }
}

#[test]
fn a_twisted_border_has_opposite_arrows_and_a_flipped_ring_and_one_number_at_both_ends_of_a_warp() {
    let json = r#"{"rows":4,"cols":3,"dots":{"A":[[1,2],[3,2]]},"wrap":"rows","twist":"rows"}"#;
    for style in themes() {
        let canvas = painted(json, &[&[[1, 2], [1, 1], [2, 1]]], &style);
        let number = |figure: &Figure| match figure {
            Figure::Letter { x, y, text, .. } => {
                let at = canvas.layout.to_cells(Point { x: (*x).into(), y: (*y).into() });
                let Spot { row, col } = canvas.surface().spot_at(at);
                Some(format!("{text} at {row},{col}"))
            }
            _ => None,
        };
        let numbers = Vec::from_iter(canvas.figures.iter().filter_map(number));
        assert_eq!([&numbers[0], &numbers[4], &numbers[7]], ["1 at 1,0", "1 at 4,4", "4 at 1,4"]);
        let at = |row, col, right, down| {
            seen(&canvas, canvas.surface().centre(Spot::new(row, col)).shifted(right, down))
        };
        // An arrowhead reaches further at its tip than at its base.
        let tips = |col, side| {
            [-0.15, 0.15].map(|down| at(1, col, side, 0.5 + down) == canvas.theme.accent)
        };
        assert_eq!([tips(1, -0.5), tips(3, 0.5)], [[false, true], [true, false]]);
        let is_line = [1, 2, 3, 4].map(|row| at(row, 4, 0.0, 0.0) == style.line_colour(0));
        assert_eq!(is_line, [false, false, true, true]);
    }
}

#[test]
fn hexes_show_their_walls_and_holes_and_open_their_border_only_where_it_wraps() {
    let json = r#"{"rows":3,"cols":4,"dots":{"A":[[1,1],[3,4]]},"holes":[[2,3]],"walls":[[[1,2],[1,1]]],"shape":"hex","wrap":"rows"}"#;
    let board: Board = json.parse().unwrap();
    for style in themes() {
        let canvas = painted(json, &[], &style);
        let surface = canvas.surface();
        assert_eq!(seen(&canvas, surface.centre(Spot::new(2, 3))), canvas.theme.background);
        for cell in board.cells() {
            for &way in board.grid().shape().headings() {
                let is_wall =
                    seen(&canvas, surface.centre(cell.spot()).along(way, 0.5)) == canvas.theme.ink;
                assert_eq!(is_wall, !board.topology().is_open(cell, way), "{cell} {way:?}");
            }
        }
    }
}
