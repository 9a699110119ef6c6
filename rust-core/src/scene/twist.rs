//! Shows that a twisted border's far side is flipped: its two edges have arrows that point opposite
//! ways, and the two ends of each warp have the same number.

use super::Canvas;
use crate::board::{Board, Heading, Spot, Twist};
use crate::point::Point;

/// The numbers rise the way that the arrows point.
pub(super) fn numbers(canvas: &mut Canvas, board: &Board) {
    let Some(twist) = board.grid().twist() else { return };
    let [near, (mut far, way_out)] = borders(board, twist);
    far.reverse();
    for (spots, out) in [near, (far, way_out)] {
        let doors = spots.into_iter().filter(|&spot| board.topology().is_open_from(spot, out));
        for (number, door) in (1..).zip(doors) {
            // A corner is clear of any line through the cell, and of a hollow dot.
            let side = if twist == Twist::Rows { Heading::North } else { Heading::West };
            let at = canvas.surface().centre(door.beside(out)).along(out, 0.29).along(side, 0.27);
            canvas.letter(at, 0.3, format!("{number}"), canvas.theme.accent);
        }
    }
}

/// Between each two cells of the twisted border, where no line runs, an arrowhead.
pub(super) fn arrows(canvas: &mut Canvas, board: &Board) {
    let Some(twist) = board.grid().twist() else { return };
    let onward = if twist == Twist::Rows { Heading::South } else { Heading::East };
    for ((spots, out), way) in borders(board, twist).into_iter().zip([onward, onward.opposite()]) {
        for &spot in spots.iter().rev().skip(1) {
            let middle = canvas.surface().centre(spot).along(out, 0.5).along(onward, 0.5);
            let head = |size: f64| -> [Point; 3] {
                let base = middle.along(way, -0.7 * size);
                [middle.along(way, 1.3 * size), base.along(out, size), base.along(out, -size)]
            };
            canvas.polygon(head(0.21), canvas.theme.distance);
            canvas.polygon(head(0.15), canvas.theme.accent);
        }
    }
}

/// The main spots along each of the two twisted edges, and the way out through it.
fn borders(board: &Board, twist: Twist) -> [(Vec<Spot>, Heading); 2] {
    let (rows, cols) = (board.grid().rows(), board.grid().cols());
    match twist {
        Twist::Rows => [(1, Heading::West), (cols, Heading::East)]
            .map(|(col, out)| ((1..=rows).map(|row| Spot::new(row, col)).collect(), out)),
        Twist::Cols => [(1, Heading::North), (rows, Heading::South)]
            .map(|(row, out)| ((1..=cols).map(|col| Spot::new(row, col)).collect(), out)),
    }
}
