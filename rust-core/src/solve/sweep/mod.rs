//! Finds the ways to join the pairs of a flat board of squares, row by row.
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

use super::graph::{Graph, Joining, SQUARE_WAYS};
use super::meter::Meter;
use super::rules::FillRule;
use crate::board::Wrap;
use crate::budget::OutOfBudget;
use choice::CourseChoice;
use course::SweepCourse;
pub(super) use course::SweepOutcome;
use frontier::MOST_COLOURS;
use prospects::MOST_JUDGED;
use rows::{WIDEST, turned_size};

/// The steps for each node that [`quick_solution`] takes at most.
const QUICK_STEPS: u64 = 16;

/// A solution in which no line touches itself, if a short sweep finds one. It does for most made puzzles.
pub(super) fn quick_solution<const WAYS: usize>(
    graph: &Graph<WAYS>,
    meter: &mut Meter,
) -> Result<Option<Joining>, OutOfBudget> {
    let narrowest =
        directions(graph, MOST_COLOURS).into_iter().min_by_key(|&down| turned_size(graph, down)[1]);
    let Some(down) = narrowest else { return Ok(None) };
    let steps = QUICK_STEPS * graph.nodes.len() as u64;
    Ok(match SweepCourse::new(graph, down, FillRule::Kept).sweep(graph, steps, meter)? {
        Some(SweepOutcome::Found(solution)) => Some(solution),
        _ => None,
    })
}

/// The ways in which the board can be swept, unless it has too many colours.
fn directions<const WAYS: usize>(graph: &Graph<WAYS>, most_colours: usize) -> Vec<usize> {
    let can_be_swept = WAYS == SQUARE_WAYS
        && graph.topology.grid().wrap() == Wrap::Neither
        && !graph.topology.has_bridges()
        && graph.dots.len() <= most_colours;
    (0..SQUARE_WAYS).filter(|&down| can_be_swept && turned_size(graph, down)[1] <= WIDEST).collect()
}

/// A sweep for joinings, filling the board or not.
pub(super) struct RowSweep<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    choice: CourseChoice,
}

impl<'a, const WAYS: usize> RowSweep<'a, WAYS> {
    /// `None` if the board is of a kind that cannot be swept.
    pub fn new(graph: &'a Graph<WAYS>) -> Option<Self> {
        let ways = directions(graph, MOST_JUDGED);
        (!ways.is_empty()).then(|| Self::along(graph, ways.into_iter()))
    }

    /// A sweep in the most promising of these directions.
    pub fn along(graph: &'a Graph<WAYS>, ways: impl Iterator<Item = usize>) -> Self {
        let choice = CourseChoice::new(
            ways.map(|down| SweepCourse::new(graph, down, FillRule::Dropped)).collect(),
        );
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
