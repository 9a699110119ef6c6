//! Paints the floor and the walls of a board of squares.

use std::ops::{Range, RangeInclusive};

use super::sizes::{GRID_LINE_WIDTH, RING_PAD, WALL_WIDTH};
use super::{Canvas, bridges};
use crate::board::{Board, Direction, Grid, Spot};
use crate::point::Point;

/// Nothing is painted in a hole, so that whatever is behind the board shows there.
pub(super) fn floor(canvas: &mut Canvas, board: &Board) {
    let grid = board.grid();
    for spot in grid.spots().filter(|&it| !grid.is_main(it) && !board.is_hole(grid.cell_at(it))) {
        canvas.square(grid.surface().centre(spot), RING_PAD, 0.16, canvas.theme.ring);
    }
    cells(canvas, board, grid.without_ring());
    bridges::decks(canvas, board);
}

/// The cells that `area` shows, and the lines between them.
fn cells(canvas: &mut Canvas, board: &Board, area: Grid) {
    let [fill, line] = [canvas.theme.cell, canvas.theme.grid];
    let is_cell = |row, col| !board.is_hole(board.grid().cell_at(Spot::new(row, col)));
    let at = |row: i32, col: i32| Point { x: col.into(), y: row.into() };
    let (rows, cols) = (area.shown_rows(), area.shown_cols());
    let in_row = |row| (row, stretches(cols.clone(), |col| is_cell(row, col)));
    // Like rows share their rectangles, because separate ones would show seams.
    for alike in Vec::from_iter(rows.clone().map(in_row)).chunk_by(|one, next| one.1 == next.1) {
        let (top, ref along) = alike[0];
        for cols in along {
            canvas.rect(at(top, cols.start), at(top + alike.len() as i32, cols.end), 0.0, fill);
        }
    }
    let half = GRID_LINE_WIDTH / 2.0;
    for row in rows.clone().skip(1) {
        for cols in stretches(cols.clone(), |col| is_cell(row - 1, col) && is_cell(row, col)) {
            let (from, to) = (at(row, cols.start), at(row, cols.end));
            canvas.rect(from.shifted(0.0, -half), to.shifted(0.0, half), 0.0, line);
        }
    }
    for col in cols.skip(1) {
        for rows in stretches(rows.clone(), |row| is_cell(row, col - 1) && is_cell(row, col)) {
            let (from, to) = (at(rows.start, col), at(rows.end, col));
            canvas.rect(from.shifted(-half, 0.0), to.shifted(half, 0.0), 0.0, line);
        }
    }
}

/// The longest runs of `numbers` that are all chosen.
fn stretches(numbers: RangeInclusive<i32>, is_chosen: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
    let numbers = Vec::from_iter(numbers);
    let runs = numbers.split(|&number| !is_chosen(number));
    runs.filter_map(|run| Some(*run.first()?..run.last()? + 1)).collect()
}

/// The closed edges of the spots that `area` shows, with each straight stretch as one figure.
pub(super) fn walls(canvas: &mut Canvas, board: &Board, area: Grid, paint: u32) {
    let grid = board.grid();
    let is_cell = |spot: Spot| area.shows(spot) && !board.is_hole(grid.cell_at(spot));
    let closes = |spot: Spot, way: Direction| {
        is_cell(spot) && !board.topology().is_open_from(spot, way.into())
    };
    let (rows, cols) = (area.shown_rows(), area.shown_cols());
    for (side, along) in [(Direction::North, Direction::East), (Direction::West, Direction::South)]
    {
        let has_wall =
            |spot: Spot| closes(spot, side) || closes(spot.towards(side), side.opposite());
        for row in *rows.start()..=rows.end() + 1 {
            for start in (*cols.start()..=cols.end() + 1).map(|col| Spot::new(row, col)) {
                if has_wall(start) && !has_wall(start.towards(along.opposite())) {
                    let mut end = start;
                    while has_wall(end) {
                        end = end.towards(along);
                    }
                    canvas.line(
                        &[start, end].map(|spot| grid.surface().centre(spot).shifted(-0.5, -0.5)),
                        WALL_WIDTH,
                        paint,
                    );
                }
            }
        }
    }
}

/// Bridges are left out, as one line's tint would lie over the other line.
pub(super) fn fill(canvas: &mut Canvas, board: &Board, spots: &[Spot], paint: u32) {
    let surface = canvas.surface();
    for part in spots.split(|&spot| board.is_bridge(surface.grid.cell_at(spot))) {
        canvas.band(&Vec::from_iter(part.iter().map(|&spot| surface.centre(spot))), 1.0, paint);
    }
}
