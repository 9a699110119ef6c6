//! A depth-first search of one part of a sweep.

use super::course::SweepCourse;
use super::frontier::Frontier;
use super::rows::Columns;
use super::runs::TooManyWays;
use crate::budget::OutOfBudget;
use crate::solve::graph::{Graph, Joining};
use crate::solve::meter::Meter;

pub(super) struct Lane {
    /// The frontiers that have yet to be extended, the deepest last.
    waiting: Vec<Frontier>,
    /// For each row down to the latest frontier, the cells from which a line leads right, and the
    /// columns in which one must go on below. Every waiting frontier follows one of these rows.
    laid: Vec<[Columns; 2]>,
}

impl Lane {
    /// The whole of a sweep.
    pub fn new() -> Self {
        Self { waiting: vec![Frontier::EMPTY], laid: Vec::new() }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Hands over every other frontier, so that both lanes have some from each row.
    pub fn split(&mut self) -> Self {
        let mut is_given = true;
        let given = self.waiting.extract_if(.., |_| {
            is_given = !is_given;
            is_given
        });
        Self { waiting: given.collect(), laid: self.laid.clone() }
    }

    /// Goes on to the next joining, if there is one. It may be taken up again if the budget runs out.
    pub fn next<const WAYS: usize>(
        &mut self,
        course: &SweepCourse,
        graph: &Graph<WAYS>,
        meter: &mut Meter,
    ) -> Result<Result<Option<Joining>, TooManyWays>, OutOfBudget> {
        while let Some(frontier) = self.waiting.pop() {
            self.laid.truncate(frontier.row.into());
            self.laid.push([frontier.taken_right, frontier.outline.ends]);
            if course.is_past_end(&frontier) {
                return Ok(Ok(Some(course.joining(graph, &self.laid))));
            }
            match course.extend(&frontier, &mut self.waiting) {
                Ok(steps) => meter.charge(steps)?,
                Err(too_many) => return Ok(Err(too_many)),
            }
        }
        Ok(Ok(None))
    }
}
