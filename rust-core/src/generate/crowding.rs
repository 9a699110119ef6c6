//! Makes the cover of a large open torus quick to prove.
//!
//! A proof must try every way for lines to cross the row where it starts, and only dots cut that
//! short. So the cover is steered towards dots in a band round the torus, and dots that touch.

use super::cover::SHORTEST_LINE;
use super::sweep_order::SAVING_FROM_A_DOT;
use super::terrain::{BySite, EAST, SOUTH, SitePath, Terrain, WEST, ends};

/// What two dots save by sharing a side or a corner, in the units of a sweep's cost.
const SAVING_FROM_TOUCHING: i32 = 2;
/// Short lines would crowd the dots too, but a level may have only a few.
const FREE_SHORT_LINES: usize = 2;
const COST_OF_A_SHORT_LINE: i32 = 8;

/// How much the places of a cover's dots take off the cost of its proof.
pub(super) fn saving(terrain: &Terrain, paths: &[SitePath]) -> i32 {
    let (grid, dots) = (terrain.grid, || paths.iter().flat_map(ends));
    let mut is_dot = BySite::all(false);
    dots().for_each(|dot| is_dot[dot] = true);
    let saved = dots().map(|dot| {
        let (cell, next) = (terrain.cell(dot), terrain.next[dot]);
        let below = terrain.next[next[SOUTH]];
        let touched = [next[EAST], next[SOUTH], below[EAST], below[WEST]];
        // The band goes round the shorter way.
        let (ahead, height) = if grid.rows >= grid.cols {
            (cell.row - 1, grid.rows)
        } else {
            (cell.col - 1, grid.cols)
        };
        let in_band = SAVING_FROM_A_DOT.get(ahead.min(height + 1 - ahead) as usize);
        in_band.unwrap_or(&0)
            + SAVING_FROM_TOUCHING * touched.iter().filter(|&&site| is_dot[site]).count() as i32
    });
    let short = paths.iter().filter(|path| path.len() <= SHORTEST_LINE).count();
    saved.sum::<i32>() - COST_OF_A_SHORT_LINE * short.saturating_sub(FREE_SHORT_LINES) as i32
}
