//! Finds the ways to join the pairs of a flat board of squares, row by row, filling it or not.
//!
//! It passes over joinings in which a line sees itself past empty cells, or has a bend that could
//! move down into an empty cell. So few remain that it is quicker to try them all than to learn
//! clauses. One direction is often a hundred times quicker than another, so samples choose it.

mod choice;
mod course;
mod frontier;
mod prospects;
mod rows;
mod runs;
mod survey;

use super::graph::{Graph, SQUARE_WAYS};
use super::meter::Meter;
use crate::board::Wrap;
use crate::budget::OutOfBudget;
use choice::CourseChoice;
use course::SweepCourse;
pub(super) use course::SweepOutcome;
use frontier::MOST_COLOURS;
use rows::{WIDEST, turned_size};

pub(super) struct RowSweep<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    choice: CourseChoice,
}

impl<'a, const WAYS: usize> RowSweep<'a, WAYS> {
    /// `None` if the board is of a kind that cannot be swept.
    pub fn new(graph: &'a Graph<WAYS>) -> Option<Self> {
        let is_flat = WAYS == SQUARE_WAYS
            && graph.topology.grid().wrap() == Wrap::Neither
            && !graph.topology.has_bridges();
        (is_flat && graph.dots.len() <= MOST_COLOURS).then_some(())?;
        let ways = (0..SQUARE_WAYS).filter(|&down| turned_size(graph, down)[1] <= WIDEST);
        Some(Self::heading(graph, ways))
    }

    /// A sweep in the most promising of these directions.
    pub fn heading(graph: &'a Graph<WAYS>, ways: impl Iterator<Item = usize>) -> Self {
        let choice = CourseChoice::new(ways.map(|down| SweepCourse::new(graph, down)).collect());
        Self { graph, choice }
    }

    /// Goes on to the next joining. A sweep that ran out of budget may be taken up again.
    pub fn next(&mut self, meter: &mut Meter) -> Result<SweepOutcome, OutOfBudget> {
        loop {
            self.choice.settle(meter)?;
            let patience = self.choice.patience();
            let Some(course) = self.choice.best() else { return Ok(SweepOutcome::GaveUp) };
            match course.sweep(self.graph, patience, meter)? {
                Some(outcome) => return Ok(outcome),
                None => self.choice.review(u64::MAX),
            }
        }
    }
}
