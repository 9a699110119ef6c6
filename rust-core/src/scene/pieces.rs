//! Paints Guardians. The player is a disc, the copying guardian a triangle, the mirroring one an
//! hourglass, and a goal a frame, so none depends on its colour.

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
        let (tip, back) = (from.towards(to, 0.92), from.offset_from(to));
        let barb = |side: f64| {
            tip.shifted(0.16 * (back.x + side * back.y), 0.16 * (back.y - side * back.x))
        };
        canvas.line(&[from.towards(to, 0.44), tip], 0.09, paint);
        canvas.line(&[barb(-1.0), tip, barb(1.0)], 0.09, paint);
    }
    if matches!(step, Step::Caught(_)) {
        marks::cross(canvas, ahead);
    }
}

/// One of the [`Pieces`].
pub(super) fn piece(canvas: &mut Canvas, which: usize, at: Point) {
    const TRIANGLE: [(f64, f64); 3] = [(0.0, -0.24), (0.25, 0.21), (-0.25, 0.21)];
    const HOURGLASS: [(f64, f64); 6] =
        [(-0.22, -0.24), (0.22, -0.24), (0.02, 0.0), (0.22, 0.24), (-0.22, 0.24), (-0.02, 0.0)];
    let (corners, colour) = match which {
        0 => {
            canvas.disc(at, 0.31, canvas.theme.ink);
            for eye in [-0.1, 0.1] {
                canvas.line(
                    &[at.shifted(eye, -0.08), at.shifted(eye, 0.0)],
                    0.08,
                    canvas.theme.cell,
                );
            }
            return;
        }
        1 => (&TRIANGLE[..], 1),
        _ => (&HOURGLASS[..], 0),
    };
    let (mut corners, paint) = (outline(at, corners), canvas.style.line_colour(colour));
    canvas.polygon(corners.clone(), paint);
    // Going round the edge with a round pen softens the corners.
    corners.push(corners[0]);
    canvas.line(&corners, 0.12, paint);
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
