//! The board as a sweep in one direction sees it.

use super::frontier::Frontier;
use super::prospects::Prospects;
use super::rows::{Columns, SweptRow, turned_rows, turned_size};
use super::runs::{RowLayer, TooManyWays};
use crate::solve::bits::set_bits;
use crate::solve::graph::{Graph, Joining, turned};
use crate::solve::rules::FillRule;

pub(super) struct SweepCourse {
    down: usize,
    fill: FillRule,
    rows: Vec<SweptRow>,
    /// For each row but the last, what lies below it. A sweep that fills the board does without.
    prospects: Vec<Prospects>,
}

impl SweepCourse {
    pub fn new<const WAYS: usize>(graph: &Graph<WAYS>, down: usize, fill: FillRule) -> Self {
        let rows = turned_rows(graph, down);
        let prospects = match fill {
            FillRule::Kept => Vec::new(),
            FillRule::Dropped => {
                Prospects::below_each(&rows, turned_size(graph, down)[1], graph.dots.len())
            }
        };
        Self { down, fill, rows, prospects }
    }

    pub fn is_past_end(&self, frontier: &Frontier) -> bool {
        usize::from(frontier.row) + 1 == self.rows.len()
    }

    /// Adds each frontier that can follow `from` to `found`, and returns the steps that this took.
    pub fn extend(&self, from: &Frontier, found: &mut Vec<Frontier>) -> Result<u64, TooManyWays> {
        let at = usize::from(from.row);
        let (row, below, prospects) = (&self.rows[at], &self.rows[at + 1], self.prospects.get(at));
        let rows = [row, below, self.rows.get(at + 2).unwrap_or(below)];
        match self.fill {
            FillRule::Kept => RowLayer::<true>::extend(rows, prospects, from, found),
            FillRule::Dropped => RowLayer::<false>::extend(rows, prospects, from, found),
        }
    }

    /// The joining of a lane that has `laid` every row.
    pub fn joining<const WAYS: usize>(
        &self,
        graph: &Graph<WAYS>,
        laid: &[[Columns; 2]],
    ) -> Joining {
        let edges = self.rows.windows(2).zip(&laid[1..]).flat_map(|(rows, &[right, ends])| {
            let edges = move |columns: Columns, way: usize| {
                set_bits(columns).map(move |col| graph.node(rows[0].nodes[col]).exits[way].edge)
            };
            edges(right, turned(self.down, 3)).chain(edges(ends ^ rows[1].dotted, self.down))
        });
        Joining::of(graph, edges)
    }
}
