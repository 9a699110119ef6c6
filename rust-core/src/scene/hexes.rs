//! Paints the floor and the walls of a board of hexes.

use super::Canvas;
use super::sizes::{GRID_LINE_WIDTH, RING_PAD, WALL_WIDTH};
use crate::board::{Board, Grid, Heading, Spot};
use crate::point::Point;

pub(super) fn floor(canvas: &mut Canvas, board: &Board) {
    let (grid, theme) = (board.grid(), canvas.theme);
    let surface = grid.surface();
    for spot in grid.spots().filter(|&spot| !board.is_hole(grid.cell_at(spot))) {
        let outline = surface.outline(spot);
        if grid.is_main(spot) {
            canvas.polygon(outline.clone(), theme.cell);
            let round: Vec<Point> = outline.clone().chain(outline.take(1)).collect();
            canvas.line(&round, GRID_LINE_WIDTH, theme.grid);
        } else {
            canvas
                .polygon(outline.map(|it| surface.centre(spot).towards(it, RING_PAD)), theme.ring);
        }
    }
}

/// The closed edges of the spots that `area` shows.
pub(super) fn walls(canvas: &mut Canvas, board: &Board, area: Grid, paint: u32) {
    let is_cell = |spot: Spot| area.shows(spot) && !board.is_hole(board.grid().cell_at(spot));
    let has_wall = |spot: Spot, way: Heading| {
        // A wall between two cells is painted from one side only.
        let is_own = !is_cell(spot.beside(way)) || spot < spot.beside(way);
        is_cell(spot) && is_own && !board.topology().is_open_from(spot, way)
    };
    sides(canvas, area, has_wall, WALL_WIDTH * 0.8, paint);
}

/// The chosen sides of the spots that `area` shows, with each stretch round one spot as one figure.
fn sides(
    canvas: &mut Canvas,
    area: Grid,
    is_chosen: impl Fn(Spot, Heading) -> bool,
    width: f64,
    paint: u32,
) {
    let surface = canvas.surface();
    for spot in area.spots() {
        for ways in area.shape().headings().split(|&way| !is_chosen(spot, way)) {
            let starts = ways.iter().map(|&way| surface.side(spot, way)[0]);
            let end = ways.last().map(|&way| surface.side(spot, way)[1]);
            canvas.line(&starts.chain(end).collect::<Vec<_>>(), width, paint);
        }
    }
}

pub(super) fn fill(canvas: &mut Canvas, _: &Board, spots: &[Spot], paint: u32) {
    spots.iter().for_each(|&spot| canvas.polygon(canvas.surface().outline(spot), paint));
}
