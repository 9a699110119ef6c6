//! Paints Guardians. A goal is a frame, so that it does not depend on its colour.

use super::characters::piece;
use super::{Canvas, faded, marks};
use crate::board::{Cell, Direction, Grid, Wrap};
use crate::guardians::{GuardiansBoard, Position, Step};
use crate::point::Point;

/// Where the player, the copying guardian and the mirroring one are painted.
pub(crate) type Pieces = [Point; 3];

pub(crate) fn grid(board: &GuardiansBoard) -> Grid {
    Grid::square(board.rows(), board.cols(), Wrap::Neither)
}

pub(crate) fn standing(position: Position) -> Pieces {
    [position.player, position.copier, position.mirror].map(centre)
}

/// The board as it starts, with the player's route through `positions`.
pub(crate) fn whole(canvas: &mut Canvas, board: &GuardiansBoard, positions: &[Position]) {
    floor(canvas, board);
    if positions.len() > 1 {
        route(canvas, &Vec::from_iter(positions.iter().map(|position| position.player)));
    }
    pieces(canvas, standing(board.start()));
}

pub(crate) fn floor(canvas: &mut Canvas, board: &GuardiansBoard) {
    for tile in board.tiles().map(centre) {
        canvas.square(tile, 0.95, 0.15, canvas.theme.grid);
        canvas.square(tile, 0.91, 0.13, canvas.theme.cell);
    }
    for goal in board.goals().map(centre) {
        canvas.square(goal, 0.95, 0.15, canvas.theme.star);
        canvas.square(goal, 0.81, 0.08, canvas.theme.cell);
        canvas.square(goal, 0.81, 0.08, faded(canvas.theme.star, 0.16));
        canvas.polygon(
            outline(goal, &[(0.0, -0.17), (0.17, 0.0), (0.0, 0.17), (-0.17, 0.0)]),
            canvas.theme.star,
        );
    }
}

pub(crate) fn pieces(canvas: &mut Canvas, at: Pieces) {
    for (which, at) in at.into_iter().enumerate().rev() {
        piece(canvas, which, at);
    }
}

/// What a swipe in progress would do: an arrow from each piece that would move. A cross
/// marks a move that would be refused, or would get the player caught.
pub(crate) fn preview(canvas: &mut Canvas, from: Position, way: Direction, step: Step) {
    let ahead = centre(from.player).along(way, 1.0);
    let (Step::Moved(to) | Step::Caught(to)) = step else {
        return marks::cross(canvas, centre(from.player).towards(ahead, 0.5));
    };
    let paints = [canvas.theme.ink, canvas.style.line_colour(1), canvas.style.line_colour(0)];
    let moves = standing(from).into_iter().zip(standing(to)).zip(paints);
    for ((from, to), paint) in moves.filter(|((from, to), _)| from != to) {
        marks::arrow(canvas, from.towards(to, 0.4), from.towards(to, 0.95), paint);
    }
    if matches!(step, Step::Caught(_)) {
        marks::cross(canvas, ahead);
    }
}

/// The player's route, with each tile's move numbers.
fn route(canvas: &mut Canvas, tiles: &[Cell]) {
    let points: Vec<Point> = tiles.iter().copied().map(centre).collect();
    canvas.line(&points, 0.1, faded(canvas.theme.accent, 0.6));
    let mut numbers = std::collections::BTreeMap::<Cell, Vec<String>>::new();
    for (number, &tile) in tiles.iter().enumerate().skip(1) {
        numbers.entry(tile).or_default().push(number.to_string());
    }
    for (tile, numbers) in numbers {
        canvas.letter(centre(tile).shifted(-0.24, 0.32), 0.15, numbers.join(","), canvas.theme.ink);
    }
}

fn centre(cell: Cell) -> Point {
    Point { x: f64::from(cell.col) + 0.5, y: f64::from(cell.row) + 0.5 }
}

fn outline(at: Point, corners: &[(f64, f64)]) -> Vec<Point> {
    corners.iter().map(|&(right, down)| at.shifted(right, down)).collect()
}
