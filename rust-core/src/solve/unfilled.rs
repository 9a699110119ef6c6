//! Finds the ways to join the pairs, filling the board or not. It may pass over any that has a
//! [`detours::neighbour`](super::detours::neighbour), but never over all.

use super::graph::{Graph, Joining};
use super::meter::{Meter, TURN};
use super::searches::JoiningSearch;
use super::sweep::{RowSweep, SweepOutcome};
use crate::budget::OutOfBudget;

/// Where a board can be swept, the sweep gets this many turns for each of the clause learner's.
const SWEEP_TURNS: u64 = 16;

/// How a turn of the search ends.
pub(super) enum TurnOutcome {
    Found(Joining),
    NoMore,
    Undecided,
}

pub(super) struct UnfilledSearch<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    sweep: Option<RowSweep<'a, WAYS>>,
    /// This is set up only when its turn comes.
    learner: Option<JoiningSearch<'a, WAYS>>,
    known: Option<Joining>,
}

impl<'a, const WAYS: usize> UnfilledSearch<'a, WAYS> {
    /// A search for joinings other than the one that is `known`.
    pub fn new(graph: &'a Graph<WAYS>, known: Option<&Joining>) -> Self {
        Self { graph, sweep: RowSweep::new(graph), learner: None, known: known.cloned() }
    }

    pub fn take_turn(&mut self, meter: &mut Meter) -> Result<TurnOutcome, OutOfBudget> {
        while let Some(sweep) = &mut self.sweep {
            match meter.turn(SWEEP_TURNS * TURN, |meter| sweep.next(meter))? {
                Some(SweepOutcome::Found(found)) if self.known.as_ref() == Some(&found) => {}
                Some(SweepOutcome::Found(found)) => return Ok(TurnOutcome::Found(found)),
                Some(SweepOutcome::NoMore) => return Ok(TurnOutcome::NoMore),
                Some(SweepOutcome::GaveUp) => self.sweep = None,
                None => break,
            }
        }
        let learner = match &mut self.learner {
            Some(learner) => learner,
            absent => {
                let learner = absent.insert(JoiningSearch::fill_optional(self.graph, meter)?);
                if let Some(known) = &self.known {
                    learner.rule_out(known);
                    learner.start_near(known);
                }
                learner
            }
        };
        Ok(match meter.turn(TURN, |meter| learner.any(meter))? {
            Some(Some(found)) => {
                learner.rule_out(&found);
                TurnOutcome::Found(found)
            }
            Some(None) => TurnOutcome::NoMore,
            None => TurnOutcome::Undecided,
        })
    }

    /// Adds joinings to `found` until it holds the `most`, or there are no more.
    pub fn gather(
        &mut self,
        found: &mut Vec<Joining>,
        most: usize,
        meter: &mut Meter,
    ) -> Result<(), OutOfBudget> {
        while found.len() < most
            && let Some(next) = self.any(meter)?
        {
            found.push(next);
        }
        Ok(())
    }

    pub fn any(&mut self, meter: &mut Meter) -> Result<Option<Joining>, OutOfBudget> {
        loop {
            match self.take_turn(meter)? {
                TurnOutcome::Found(found) => return Ok(Some(found)),
                TurnOutcome::NoMore => return Ok(None),
                TurnOutcome::Undecided => {}
            }
        }
    }
}
