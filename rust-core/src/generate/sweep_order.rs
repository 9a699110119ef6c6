//! Chooses the order in which a proof visits the cells. A good start is often ten times cheaper.

use super::terrain::{NOWHERE, Site, SitePath, Terrain, Way, ends, opposite};
use crate::board::Grid;

// Costs are logarithms: 12 more means that the search takes twice as long.
const COST_OF_A_COLUMN: i32 = 4;
const COST_OF_AN_EDGE_ACROSS_THE_START: i32 = 5;
/// What a dot takes off the cost, by its distance from the first row. Early dots cut branches while
/// the tree is small.
pub(super) const SAVING_FROM_A_DOT: [i32; 5] = [6, 6, 5, 3, 1];

/// The cells row by row, as seen with the board turned so that `down` points down.
pub(super) struct SweepOrder {
    pub down: Way,
    pub sites: Vec<Site>,
    /// An estimate of the logarithm of the work.
    pub cost: i32,
}

impl SweepOrder {
    /// The order that runs this way, from the most promising row.
    pub fn best(terrain: &Terrain, paths: &[SitePath], down: Way) -> Self {
        let Grid { rows, cols, .. } = terrain.grid;
        let (height, width) = [(rows, cols), (cols, rows)][down % 2];
        let turned = |site| {
            let [row, col] = terrain.cell(site).into();
            [(rows - row, -col), (col - 1, -row), (row - 1, col), (cols - col, row)][down]
        };
        let mut edges_above = vec![0; height as usize];
        for site in terrain.sites().filter(|&site| terrain.next[site][opposite(down)] != NOWHERE) {
            edges_above[turned(site).0 as usize] += 1;
        }
        let dot_rows: Vec<i32> = paths.iter().flat_map(ends).map(|dot| turned(dot).0).collect();

        let cost_from = |start: i32| {
            let edges = edges_above[start as usize];
            let saving = |row: &i32| {
                let ahead = (row - start).rem_euclid(height);
                // Deductions also run backwards over the start, where it is mostly open.
                let distance =
                    if 2 * edges > width { ahead.min(height + 1 - ahead) } else { ahead };
                SAVING_FROM_A_DOT.get(distance as usize)
            };
            COST_OF_A_COLUMN * width + COST_OF_AN_EDGE_ACROSS_THE_START * edges
                - dot_rows.iter().filter_map(saving).sum::<i32>()
        };
        // If the border is mostly closed, the sweep starts there. From any other row it would have
        // two open boundaries to keep track of, and not one.
        let starts = if 2 * edges_above[0] > width { 1..height } else { 0..0 };
        let (cost, start) =
            starts.map(|start| (cost_from(start), start)).fold((cost_from(0), 0), Ord::min);

        let mut sites: Vec<Site> = terrain.sites().collect();
        sites.sort_by_cached_key(|&site| {
            let (row, col) = turned(site);
            ((row - start).rem_euclid(height), col)
        });
        Self { down, sites, cost }
    }
}
