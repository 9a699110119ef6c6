//! Boards on sheets of paper, with no colour.

use super::collage::{placed, text};
use super::runs::runs;
use super::sizes::DOT_RADIUS;
use super::{Canvas, Figure, NATURAL_CELL, Palette, Picture, Style, Theme, Vertex, bridges, lines};
use crate::board::{Board, Line, MAX_COLOURS};

const WHITE: u32 = 0xffff_ffff;
const BLACK: u32 = 0xff00_0000;
const GREY: u32 = 0xff99_9999;

/// A4, in points. The margins also suit US Letter.
const PAGE: [f32; 2] = [595.0, 842.0];
const MARGIN: f32 = 40.0;
const HEADING: f32 = 56.0;
const CAPTION: f32 = 24.0;
const GUTTER: f32 = 20.0;
/// The columns and rows of boards that a page may have.
const ARRANGEMENTS: [[usize; 2]; 5] = [[3, 4], [2, 3], [2, 2], [1, 2], [1, 1]];

/// The least height of a cell that a pencil is to draw in, in points.
pub(crate) const PUZZLE_CELL: f32 = 22.0;
/// That of one whose number is only to be read.
pub(crate) const ANSWER_CELL: f32 = 13.0;

/// Black on white. Dots are white, to carry a number, unless they are pieces that are `is_solid`.
pub(crate) fn style(is_solid: bool) -> Style {
    let palette = Palette {
        background: Some(WHITE),
        cell: Some(WHITE),
        grid: Some(GREY),
        ink: Some(BLACK),
        muted: Some(BLACK),
        accent: Some(GREY),
        star: Some(GREY),
        lines: vec![if is_solid { BLACK } else { WHITE }; MAX_COLOURS],
        ..Palette::default()
    };
    let theme = Some(Theme { light: Some(palette), ..Theme::default() });
    Style { letters: true, theme, ..Style::default() }
}

pub(crate) fn board(canvas: &mut Canvas, board: &Board, solution: &[Line]) {
    const PEN: f64 = 0.14;
    let (board, grid) = (&board.numbered(), board.grid());
    lines::floor(canvas, board);
    for run in solution.iter().flat_map(|line| runs(grid, line)) {
        bridges::path(canvas, board, &run.with_stubs(PEN), PEN, BLACK);
    }
    lines::top(canvas, board);
    for spot in board.pairs().iter().flat_map(|pair| pair.dots).flat_map(|dot| grid.copies(dot)) {
        let ink = if grid.is_main(spot) { BLACK } else { GREY };
        canvas.circle(grid.surface().centre(spot), DOT_RADIUS, 0.05, ink);
    }
}

/// Captioned boards, as many to a page as leaves each a cell of `least_cell`.
pub(crate) fn pages(
    title: &str,
    rules: &str,
    boards: &[(String, Picture)],
    least_cell: f32,
) -> Vec<Picture> {
    let (mut pages, mut left) = (Vec::new(), boards);
    // A few boards need not be small.
    let roomiest = ARRANGEMENTS.iter().rposition(|[across, down]| across * down >= boards.len());
    let arrangements = &ARRANGEMENTS[roomiest.unwrap_or(0)..];
    while !left.is_empty() {
        let suits = |&[across, down]: &[usize; 2]| {
            let cell = |board| zoom(board, [across, down]) * NATURAL_CELL as f32;
            left.iter().take(across * down).all(|(_, board)| cell(board) >= least_cell)
        };
        let arrangement = arrangements.iter().copied().find(suits).unwrap_or([1, 1]);
        let (own, rest) = left.split_at(left.len().min(arrangement[0] * arrangement[1]));
        pages.push(page(title, rules, own, arrangement));
        left = rest;
    }
    pages
}

/// The width and the height that each board has, with its caption.
fn room([across, down]: [usize; 2]) -> [f32; 2] {
    [(PAGE[0] - 2.0 * MARGIN) / across as f32, (PAGE[1] - 2.0 * MARGIN - HEADING) / down as f32]
}

fn zoom(board: &Picture, arrangement: [usize; 2]) -> f32 {
    let [width, height] = room(arrangement);
    ((width - GUTTER) / board.width).min((height - CAPTION - GUTTER / 2.0) / board.height).min(1.0)
}

fn page(
    title: &str,
    rules: &str,
    boards: &[(String, Picture)],
    arrangement: [usize; 2],
) -> Picture {
    let ([width, height], [across, down]) = (PAGE, room(arrangement));
    let line = |words: &str, y, size| {
        text(words.into(), [width / 2.0, y], size, width - 2.0 * MARGIN, BLACK)
    };
    let mut figures = vec![
        Figure::Rect { x: 0.0, y: 0.0, width, height, radius: 0.0, colour: WHITE },
        line(title, MARGIN + 10.0, 20.0),
        line(rules, MARGIN + 36.0, 10.0),
    ];
    for (at, (caption, board)) in boards.iter().enumerate() {
        let middle = MARGIN + across * ((at % arrangement[0]) as f32 + 0.5);
        let (top, zoom) =
            (MARGIN + HEADING + down * (at / arrangement[0]) as f32, zoom(board, arrangement));
        figures.push(text(
            caption.clone(),
            [middle, top + CAPTION / 2.0],
            10.0,
            across - GUTTER,
            BLACK,
        ));
        let corner = Vertex { x: middle - zoom * board.width / 2.0, y: top + CAPTION };
        figures.extend(board.figures.iter().map(|figure| placed(figure.clone(), corner, zoom)));
    }
    Picture { width, height, figures }
}
