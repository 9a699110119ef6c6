//! Words that both puzzles use.

use crate::board::{Board, Direction, Grid, Heading, Spot};
use crate::scene::Style;
use crate::text::{Message, message};

/// "row 2, column 5", and for a spot in the ring, which side or corner that is.
pub(super) fn place(grid: Grid, spot: Spot) -> Message {
    let cell = grid.cell_at(spot);
    let (row, column) = (cell.row, cell.col);
    let place = message!(place, row, column);
    let side = |at: i32, size: i32| usize::from(at >= 1) + usize::from(at > size);
    let sides = [
        ["north-west", "north", "north-east"],
        ["west", "", "east"],
        ["south-west", "south", "south-east"],
    ];
    match sides[side(spot.row, grid.rows())][side(spot.col, grid.cols())] {
        "" => place,
        side => message!(place_in_ring, place, side = message!(ring_side, side)),
    }
}

/// The name by which a message chooses its words for a direction.
pub(super) fn direction_key(direction: impl Into<Heading>) -> &'static str {
    let keys =
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
    keys[direction.into() as usize]
}

/// The direction of each step of a stroke.
pub(super) fn directions(stroke: &[Spot]) -> impl Iterator<Item = Direction> {
    stroke.windows(2).filter_map(|step| step[0].direction_to(step[1]))
}

/// The colour's name, or its label where the name would be wrong or not its own.
pub(super) fn line_name(board: &Board, colour: usize, style: &Style) -> Message {
    match style.colour_names(board.pairs())[colour] {
        Some(name) => message!(colour_name, colour = name),
        None => message!(colour_labelled, label = board.pairs()[colour].name()),
    }
}
