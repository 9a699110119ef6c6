//! A sweep in one direction.

use super::frontier::Frontier;
use super::prospects::Prospects;
use super::rows::{Columns, SweptRow, turned_rows, turned_size};
use super::runs::RowLayer;
use crate::budget::OutOfBudget;
use crate::solve::bits::set_bits;
use crate::solve::graph::{Graph, Joining, turned};
use crate::solve::meter::Meter;
use crate::solve::rules::FillRule;

/// What a sweep comes to next.
pub(in crate::solve) enum SweepOutcome {
    Found(Joining),
    NoMore,
    /// A row has too many ways to be laid, so this sweep is over and another method must decide.
    GaveUp,
}

pub(super) struct SweepCourse {
    down: usize,
    fill: FillRule,
    rows: Vec<SweptRow>,
    /// For each row but the last, what lies below it. A sweep that fills the board does without.
    prospects: Vec<Prospects>,
    /// The frontiers that have yet to be extended, the deepest last.
    waiting: Vec<Frontier>,
    /// For each row down to the latest frontier, the cells from which a line leads right, and the
    /// columns in which one must go on below.
    laid: Vec<[Columns; 2]>,
    /// The steps that the sweep has taken.
    pub swept: u64,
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
        Self {
            down,
            fill,
            rows,
            prospects,
            waiting: vec![Frontier::EMPTY],
            laid: Vec::new(),
            swept: 0,
        }
    }

    /// Goes on to the next joining, depth first, or gives `None` once it has taken `patience` steps in all.
    pub fn sweep<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        patience: u64,
        meter: &mut Meter,
    ) -> Result<Option<SweepOutcome>, OutOfBudget> {
        while self.swept <= patience {
            let Some(frontier) = self.waiting.pop() else { return Ok(Some(SweepOutcome::NoMore)) };
            self.laid.truncate(frontier.row.into());
            self.laid.push([frontier.taken_right, frontier.ends]);
            if self.is_past_end(&frontier) {
                return Ok(Some(SweepOutcome::Found(self.joining(graph))));
            }
            let mut waiting = std::mem::take(&mut self.waiting);
            let Some(steps) = self.extend(&frontier, &mut waiting) else {
                return Ok(Some(SweepOutcome::GaveUp));
            };
            self.waiting = waiting;
            self.swept += steps;
            meter.charge(steps)?;
        }
        Ok(None)
    }

    pub fn is_past_end(&self, frontier: &Frontier) -> bool {
        usize::from(frontier.row) + 1 == self.rows.len()
    }

    /// Adds each frontier that can follow `from` to `found`, and returns the steps that this took.
    /// `None` if there are too many.
    pub fn extend(&self, from: &Frontier, found: &mut Vec<Frontier>) -> Option<u64> {
        let at = usize::from(from.row);
        let (rows, prospects) = ([&self.rows[at], &self.rows[at + 1]], self.prospects.get(at));
        match self.fill {
            FillRule::Kept => RowLayer::<true>::extend(rows, prospects, from, found).ok(),
            FillRule::Dropped => RowLayer::<false>::extend(rows, prospects, from, found).ok(),
        }
    }

    fn joining<const WAYS: usize>(&self, graph: &Graph<WAYS>) -> Joining {
        let edges = self.rows.windows(2).zip(&self.laid[1..]).flat_map(|(rows, &[right, ends])| {
            let edges = move |columns: Columns, way: usize| {
                set_bits(columns).map(move |col| graph.node(rows[0].nodes[col]).exits[way].edge)
            };
            edges(right, turned(self.down, 3)).chain(edges(ends ^ rows[1].dotted, self.down))
        });
        Joining::of(graph, edges)
    }
}
