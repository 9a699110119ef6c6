//! Finds the ways to join the pairs, filling the board or not. It may pass over any that has a
//! [`detours::neighbour`](super::detours::neighbour), but never over all.

use std::collections::VecDeque;

use super::graph::{Graph, Joining};
use super::meter::{Meter, Turn};
use super::searches::{Decision, JoiningSearch};
use super::sweep::{RowSweep, SweepOutcome};
use crate::budget::OutOfBudget;

pub(super) struct UnfilledSearch<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    sweep: Option<RowSweep<'a, WAYS>>,
    /// This is set up only when its turn comes.
    learner: Option<JoiningSearch<'a, WAYS>>,
    known: Option<Joining>,
    /// What the last turn came to, and has yet to be told.
    untold: VecDeque<Decision>,
}

impl<'a, const WAYS: usize> UnfilledSearch<'a, WAYS> {
    /// A search for joinings other than the one that is `known`.
    pub fn new(graph: &'a Graph<WAYS>, known: Option<&Joining>) -> Self {
        let (sweep, known) = (RowSweep::new(graph), known.cloned());
        Self { graph, sweep, learner: None, known, untold: VecDeque::new() }
    }

    /// Decides on the next joining, or that there are no more. One may come twice.
    pub fn take_turn(&mut self, meter: &mut Meter) -> Turn<Decision> {
        let Self { graph, sweep, learner, known, untold } = self;
        let known = known.as_ref();
        if untold.is_empty() {
            let mut learn = |meter: &mut Meter| learner_turn(graph, learner, known, meter);
            let (swept, learned) = match sweep {
                Some(sweep) => meter.race(|meter| sweep.take_turn(meter), learn)?,
                None => (None, learn(meter)?),
            };
            match swept {
                Some(SweepOutcome::Found(found)) => {
                    untold.extend(found.into_iter().filter(|it| Some(it) != known).map(Some))
                }
                Some(SweepOutcome::NoMore) => return Ok(Some(None)),
                Some(SweepOutcome::GaveUp) => *sweep = None,
                None => {}
            }
            untold.extend(learned);
        }
        Ok(untold.pop_front())
    }

    pub fn any(&mut self, meter: &mut Meter) -> Result<Decision, OutOfBudget> {
        loop {
            if let Some(decision) = self.take_turn(meter)? {
                return Ok(decision);
            }
        }
    }
}

fn learner_turn<'a, const WAYS: usize>(
    graph: &'a Graph<WAYS>,
    learner: &mut Option<JoiningSearch<'a, WAYS>>,
    known: Option<&Joining>,
    meter: &mut Meter,
) -> Turn<Decision> {
    let learner = match learner {
        Some(learner) => learner,
        absent => {
            let learner = absent.insert(JoiningSearch::fill_optional(graph, meter)?);
            if let Some(known) = known {
                learner.go_on_from(known);
            }
            learner
        }
    };
    let decision = meter.turn(meter.turn_steps, |meter| learner.any(meter))?;
    decision.iter().flatten().for_each(|found| learner.rule_out(found));
    Ok(decision)
}
