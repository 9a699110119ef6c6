//! Words that the puzzles and the editor share.

use super::frame::Command;
use crate::board::{Board, Direction, Grid, Heading, Shape, Spot, Twist};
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

/// What a player who cannot see the board must know of its shape.
pub(super) fn shape(board: &Board) -> impl Iterator<Item = Message> {
    let grid = board.grid();
    let twist =
        |twist| message!(summary_twist, axis = if twist == Twist::Rows { "row" } else { "column" });
    let cells = grid.shape().facts().summary.map(|summary| summary());
    let bridges = board.topology().has_bridges().then(|| message!(summary_bridges));
    cells.into_iter().chain(grid.twist().map(twist)).chain(bridges)
}

/// The warps and the walls round a spot.
pub(super) fn sides(board: &Board, spot: Spot) -> impl Iterator<Item = Message> {
    let (grid, cell) = (board.grid(), board.grid().cell_at(spot));
    grid.shape().headings().iter().filter_map(move |&way| {
        let (direction, beyond) = (direction_key(way), grid.cell_at(spot.beside(way)));
        // A closed border goes without saying, unless the ring lies beyond it.
        match board.topology().is_open_from(spot, way) {
            true => (!grid.touches(cell, beyond)).then(|| {
                let (warp, to) = (message!(place_warp, direction), place(grid, beyond.spot()));
                message!(place_warp_to, warp, to)
            }),
            false => grid.shows(spot.beside(way)).then(|| message!(place_wall, direction)),
        }
    })
}

/// While a line is held every spot offers every step, so that nobody has to chase the `head`.
pub(super) fn stroke_actions(
    shape: Shape,
    head: Spot,
    spot: Spot,
    may_step: impl Fn(Spot) -> bool,
) -> Vec<(Message, Command)> {
    let open = |&way: &Heading| may_step(head.beside(way));
    let step = |label, way: Heading| match Direction::ALL.into_iter().find(|&it| way == it.into()) {
        Some(direction) => (label, Command::Step { direction }),
        None => (label, Command::StepTo { spot: head.beside(way) }),
    };
    let here = shape
        .heading_between(head, spot)
        .filter(open)
        .map(|way| step(message!(action_draw_here), way));
    let steps = shape.headings().iter().copied().filter(open);
    here.into_iter()
        .chain([(message!(action_lift), Command::Lift)])
        .chain(steps.map(|way| step(message!(action_draw, direction = direction_key(way)), way)))
        .chain([(message!(action_cancel), Command::Cancel)])
        .collect()
}
