//! Looks for a solution by joining the pairs first, and then filling the board by local changes.

use super::graph::{Graph, Joining};
use super::meter::{Meter, Turn};
use super::rules::FillRule;
use super::searches::Decision;
use super::unfilled::UnfilledSearch;
use super::{detours, local_search};
use crate::random::Random;

/// The most joinings that the local search is given to start from, for a first solution or a second.
pub(super) const MOST_STARTS: usize = 64;

pub(super) struct FillingSearch<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    fill: FillRule,
    /// It supplies the `starts`, where short routes do not join the pairs.
    unfilled: Option<UnfilledSearch<'a, WAYS>>,
    starts: Vec<Joining>,
    has_all_starts: bool,
    random: Random,
}

impl<'a, const WAYS: usize> FillingSearch<'a, WAYS> {
    pub fn new(graph: &'a Graph<WAYS>, fill: FillRule) -> Self {
        Self {
            graph,
            fill,
            unfilled: None,
            starts: Vec::new(),
            has_all_starts: false,
            random: Random::new(0),
        }
    }

    /// Each of its stages takes about these steps. The local search starts afresh every time.
    pub fn take_turn(&mut self, steps: u64, meter: &mut Meter) -> Turn<Decision> {
        let (graph, random) = (self.graph, &mut self.random);
        let routed =
            meter.turn(steps, |meter| local_search::routed(graph, random, meter))?.flatten();
        if routed.is_none()
            && let Some(decision) = self.gather(steps, meter)?
        {
            return Ok(Some(decision));
        }
        let starts = routed.as_ref().map_or(&self.starts[..], std::slice::from_ref);
        for start in starts {
            let found = match self.fill {
                FillRule::Kept => meter.turn(steps / starts.len() as u64, |meter| {
                    local_search::filled(graph, start, &mut self.random, meter)
                })?,
                FillRule::Dropped => Some(start.clone()),
            };
            if found.is_some() {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Adds to the starts. If they turn out to be the only joinings, that decides the board.
    fn gather(&mut self, steps: u64, meter: &mut Meter) -> Turn<Decision> {
        let (graph, until) = (self.graph, meter.spent().saturating_add(steps));
        let unfilled = self.unfilled.get_or_insert_with(|| UnfilledSearch::new(graph, None));
        while !self.has_all_starts && meter.spent() < until {
            match unfilled.take_turn(meter)? {
                Some(Some(found))
                    if self.fill == FillRule::Dropped || graph.is_filled_by(&found) =>
                {
                    return Ok(Some(Some(found)));
                }
                Some(Some(found)) => {
                    self.starts.push(found);
                    self.has_all_starts = self.starts.len() == MOST_STARTS;
                }
                Some(None)
                    if self.starts.iter().all(|it| detours::neighbour(graph, it).is_none()) =>
                {
                    return Ok(Some(None));
                }
                Some(None) => self.has_all_starts = true,
                None => {}
            }
        }
        Ok(None)
    }
}
