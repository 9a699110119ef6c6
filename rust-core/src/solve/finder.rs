//! Lets the methods take turns, since each is slow on boards where another is quick.

use super::graph::{Graph, HEX_WAYS, Joining};
use super::meter::{Meter, TURN};
use super::rules::FillRule;
use super::searches::JoiningSearch;
use super::unfilled::{TurnOutcome, UnfilledSearch};
use super::{detours, local_search, regions, swaps, sweep};
use crate::board::Wrap;
use crate::budget::OutOfBudget;
use crate::random::Random;

/// The most joinings that the local search is given to start from, for a first solution or a second.
const MOST_STARTS: usize = 64;

/// What a search has decided: a solution, or that there is none.
type Decision = Option<Joining>;

/// Finds solutions, and keeps what it has learned from the first for the second.
pub(super) struct SolutionFinder<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    fill: FillRule,
    /// This is set up only when its turn comes.
    full: Option<JoiningSearch<'a, WAYS>>,
    /// A solution that the full search has yet to rule out.
    known: Option<Joining>,
}

impl<'a, const WAYS: usize> SolutionFinder<'a, WAYS> {
    pub fn new(graph: &'a Graph<WAYS>, fill: FillRule) -> Self {
        Self { graph, fill, full: None, known: None }
    }

    /// Any solution, if there is one.
    pub fn first(&mut self, meter: &mut Meter) -> Result<Decision, OutOfBudget> {
        let graph = self.graph;
        if let Some(found) = sweep::quick_solution(graph, meter)? {
            return Ok(Some(found));
        }
        if !regions::could_be_solved(graph, self.fill) {
            return Ok(None);
        }
        // This search fills the board. Where that is optional, it must leave steps for the others.
        let could_fill =
            self.fill == FillRule::Kept || regions::could_be_solved(graph, FillRule::Kept);
        let mut no_touch = could_fill.then(|| JoiningSearch::no_touch(graph));
        let no_touch_share = if self.fill == FillRule::Kept { 4 } else { 1 };
        let (mut unfilled, mut unfilled_starts) = (None, Vec::new());
        // The local search starts afresh at each turn, so the turns grow.
        let mut turn = 16 * TURN;
        loop {
            if let Some(search) = &mut no_touch {
                match meter.turn(no_touch_share * turn, |meter| search.any(meter))? {
                    Some(None) => no_touch = None,
                    Some(found) => return Ok(found),
                    None => {}
                }
            }
            if let Some(decision) = self.full_turn(turn, meter)? {
                return Ok(decision);
            }
            let random = &mut Random::new(turn);
            let route = |meter: &mut Meter| local_search::routed(graph, random, meter);
            let routed = meter.turn(turn, route)?.flatten();
            if routed.is_none() {
                let search = unfilled.get_or_insert_with(|| UnfilledSearch::new(graph, None));
                let most = if self.fill == FillRule::Kept { MOST_STARTS } else { 1 };
                let gather = |meter: &mut Meter| search.gather(&mut unfilled_starts, most, meter);
                if meter.turn(turn, gather)?.is_some() && unfilled_starts.is_empty() {
                    return Ok(None);
                }
            }
            let starts = routed.as_ref().map_or(&unfilled_starts[..], std::slice::from_ref);
            for start in starts {
                if let Some(found) =
                    self.completed(start, turn / starts.len() as u64, random, meter)?
                {
                    return Ok(Some(found));
                }
            }
            turn = turn.saturating_add(turn / 2);
        }
    }

    /// A solution other than `first`, if there is one.
    pub fn second(&mut self, first: &Joining, meter: &mut Meter) -> Result<Decision, OutOfBudget> {
        let graph = self.graph;
        self.known = Some(first.clone());
        // Each side of a swap has a line that touches itself, so there is no swap without a detour.
        let decision = match (self.fill, detours::neighbour(graph, first)) {
            (FillRule::Dropped, None) => Some(UnfilledSearch::new(graph, Some(first)).any(meter)?),
            (FillRule::Dropped, detour) => Some(detour),
            (FillRule::Kept, None) => self.second_by_turns(first, meter)?,
            (FillRule::Kept, Some(_)) => swaps::neighbour(graph, first).map(Some),
        };
        decision.map_or_else(|| self.full(meter)?.any(meter), Ok)
    }

    /// A tight board has one solution, and that is often far quicker to show. So that proof takes
    /// turns with the full search. Any other joining that it finds may lead to a second solution.
    fn second_by_turns(
        &mut self,
        first: &Joining,
        meter: &mut Meter,
    ) -> Result<Option<Decision>, OutOfBudget> {
        // The more a board of squares wraps, the less that proof gains on the full search.
        let [head_start, full_turn] = match (WAYS, self.graph.topology.grid().wrap()) {
            (HEX_WAYS, _) | (_, Wrap::Neither) => [0, TURN / 2],
            (_, Wrap::Rows | Wrap::Cols) => [8 * TURN, TURN / 2],
            (_, Wrap::Both) => [64 * TURN, 16 * TURN],
        };
        if head_start > 0
            && let Some(decision) = self.full_turn(head_start, meter)?
        {
            return Ok(Some(decision));
        }
        let (mut unfilled, mut others) = (UnfilledSearch::new(self.graph, Some(first)), 0);
        while others < MOST_STARTS {
            match unfilled.take_turn(meter)? {
                TurnOutcome::NoMore => return Ok((others == 0).then_some(None)),
                TurnOutcome::Found(other) => {
                    others += 1;
                    let second =
                        self.completed(&other, TURN, &mut Random::new(others as u64), meter)?;
                    if second.as_ref().is_some_and(|second| second != first) {
                        return Ok(Some(second));
                    }
                }
                TurnOutcome::Undecided => {}
            }
            // Once the board is known to be loose, only the full search can prove it unique.
            let steps = if others == 0 { full_turn } else { 16 * TURN };
            if let Some(decision) = self.full_turn(steps, meter)? {
                return Ok(Some(decision));
            }
        }
        Ok(None)
    }

    /// A solution that local changes make of a joining within these steps.
    fn completed(
        &self,
        joining: &Joining,
        steps: u64,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Joining>, OutOfBudget> {
        if self.fill == FillRule::Dropped {
            return Ok(Some(joining.clone()));
        }
        meter.turn(steps, |meter| local_search::filled(self.graph, joining, random, meter))
    }

    /// What the full search decides within these steps. It has no say without the fill rule.
    fn full_turn(
        &mut self,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Decision>, OutOfBudget> {
        if self.fill == FillRule::Dropped {
            return Ok(None);
        }
        let full = self.full(meter)?;
        meter.turn(steps, |meter| full.any(meter))
    }

    fn full(&mut self, meter: &mut Meter) -> Result<&mut JoiningSearch<'a, WAYS>, OutOfBudget> {
        let search = self.full.take().map_or_else(|| JoiningSearch::full(self.graph, meter), Ok)?;
        let search = self.full.insert(search);
        if let Some(known) = self.known.take() {
            search.rule_out(&known);
            search.expect_none();
        }
        Ok(search)
    }
}

/// A line that touches itself can be cut short, so no line of a tight board's joining does.
pub(super) fn is_tight<const WAYS: usize>(
    graph: &Graph<WAYS>,
    meter: &mut Meter,
) -> Result<bool, OutOfBudget> {
    if !regions::could_be_solved(graph, FillRule::Kept) {
        return Ok(false);
    }
    let solution = match sweep::quick_solution(graph, meter)? {
        None => JoiningSearch::no_touch(graph).any(meter)?,
        found => found,
    };
    let Some(solution) = solution else { return Ok(false) };
    Ok(detours::neighbour(graph, &solution).is_none()
        && UnfilledSearch::new(graph, Some(&solution)).any(meter)?.is_none())
}
