//! Paints each warp as a door in the border: a lit threshold between two posts.

use super::{Canvas, faded};
use crate::board::{Board, Cell, Heading};
use crate::point::Point;

const THRESHOLD: f64 = 0.16;

/// The ways out of a cell through the border.
fn doors_of(board: &Board, cell: Cell) -> impl Iterator<Item = Heading> {
    let grid = board.grid();
    let ways = grid.shape().headings().iter().copied();
    ways.filter(move |&way| {
        !grid.is_main(cell.spot().beside(way)) && board.topology().is_open(cell, way)
    })
}

fn all(board: &Board) -> impl Iterator<Item = (Cell, Heading)> {
    board.cells().flat_map(|cell| doors_of(board, cell).map(move |way| (cell, way)))
}

fn threshold(canvas: &mut Canvas, cell: Cell, way: Heading, paint: u32) {
    let [from, to] = canvas.surface().side(cell.spot(), way);
    let inset = THRESHOLD / canvas.surface().side_length();
    canvas.line(&[from.towards(to, inset), to.towards(from, inset)], THRESHOLD, paint);
}

/// What lies under the lines.
pub(super) fn thresholds(canvas: &mut Canvas, board: &Board) {
    for (cell, way) in all(board) {
        threshold(canvas, cell, way, faded(canvas.theme.accent, 0.38));
    }
}

/// What lies above them. Doors that are side by side share a post.
pub(super) fn posts(canvas: &mut Canvas, board: &Board) {
    let surface = canvas.surface();
    let mut posts =
        Vec::from_iter(all(board).flat_map(|(cell, way)| surface.side(cell.spot(), way)));
    let key = |post: &Point| [post.x, post.y].map(|at| (at * 100.0).round() as i64);
    posts.sort_by_key(key);
    posts.dedup_by_key(|post| key(post));
    for post in posts {
        canvas.disc(post, 0.05 + 0.05 * surface.side_length(), canvas.theme.wall);
    }
}

/// Lights the doors of the cell that a line has reached, and points in from where each comes out.
pub(crate) fn light(canvas: &mut Canvas, board: &Board, cell: Cell, paint: u32) {
    for way in doors_of(board, cell) {
        let Some(far) = board.grid().neighbour(cell, way) else { continue };
        threshold(canvas, cell, way, paint);
        threshold(canvas, far, way.opposite(), paint);
        let surface = canvas.surface();
        canvas.polygon(surface.outline(far.spot()), faded(paint, 0.22));
        let ([one, other], centre) =
            (surface.side(far.spot(), way.opposite()), surface.centre(far.spot()));
        let middle = one.towards(other, 0.5);
        let barb = |post| middle.towards(post, 0.5 / surface.side_length().max(0.8));
        canvas.polygon([barb(one), middle.towards(centre, 0.7), barb(other)], paint);
    }
}
