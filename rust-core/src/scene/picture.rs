//! Still pictures. They have no background unless they say so.

use super::{Canvas, Layout, Picture, Style, lines, marks};
use crate::board::{Board, Grid, Line};
use crate::plan::Stroke;
use crate::point::Point;

pub(crate) fn paint(grid: Grid, style: &Style, painter: impl FnOnce(&mut Canvas)) -> Picture {
    let layout = Layout::natural(grid);
    let mut canvas = Canvas::new(layout, style);
    painter(&mut canvas);
    Picture { width: layout.width as f32, height: layout.height as f32, figures: canvas.figures }
}

pub(crate) fn on_background(
    grid: Grid,
    style: &Style,
    painter: impl FnOnce(&mut Canvas),
) -> Picture {
    paint(grid, style, |canvas| {
        canvas.background();
        painter(canvas);
    })
}

/// A board with `drawn` on it, and a finger that has made `strokes`.
pub(crate) fn of_board(
    board: &Board,
    drawn: &[Line],
    strokes: &[Stroke],
    style: &Style,
) -> Picture {
    paint(board.grid(), style, |canvas| {
        lines::whole(canvas, board, drawn);
        for stroke in strokes {
            let points: Vec<Point> =
                stroke.iter().map(|&spot| canvas.surface().centre(spot)).collect();
            marks::trail(canvas, &points);
            points.last().into_iter().for_each(|&end| marks::ghost_finger(canvas, end));
        }
    })
}
