//! Races the methods against each other, since each is slow on boards where another is quick.

use super::filling::{FillingSearch, MOST_STARTS};
use super::graph::{Graph, HEX_WAYS, Joining};
use super::meter::{Meter, Turn};
use super::rules::FillRule;
use super::searches::{Decision, JoiningSearch};
use super::unfilled::UnfilledSearch;
use super::{detours, local_search, regions, swaps, sweep};
use crate::board::Wrap;
use crate::budget::OutOfBudget;
use crate::random::Random;

/// With this many nodes to a line, a board has so many solutions that the local search goes first.
const ROOMY: usize = 100;
/// It then has this many tries, with so many steps for each node. A fresh start often fills the board
/// at once, where the last two empty nodes would take long to meet.
const ROOMY_TRIES: usize = 16;
const ROOMY_STEPS: u64 = 3;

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
        let (graph, nodes) = (self.graph, self.graph.nodes.len());
        if let Some(found) = sweep::quick_solution(graph, meter)? {
            return Ok(Some(found));
        }
        if !regions::could_be_solved(graph, self.fill) {
            return Ok(None);
        }
        let mut filling = FillingSearch::new(graph, self.fill);
        for _ in (0..ROOMY_TRIES).filter(|_| nodes >= ROOMY * graph.dots.len()) {
            if let Some(decision) = filling.take_turn(ROOMY_STEPS * nodes as u64, meter)? {
                return Ok(decision);
            }
        }
        // This search fills the board. Where that is optional, it must leave steps for the others.
        let could_fill =
            self.fill == FillRule::Kept || regions::could_be_solved(graph, FillRule::Kept);
        let mut no_touch = could_fill.then(|| JoiningSearch::no_touch(graph));
        let no_touch_share = if self.fill == FillRule::Kept { 4 } else { 1 };
        // The local search starts afresh at each turn, so the turns grow.
        let mut steps = 16 * meter.turn_steps;
        loop {
            let decided = meter.race(
                |meter| match &mut no_touch {
                    Some(search) => meter.turn(no_touch_share * steps, |meter| search.any(meter)),
                    None => Ok(None),
                },
                |meter| match self.full_turn(steps, meter)? {
                    None => filling.take_turn(steps, meter),
                    decided => Ok(decided),
                },
            )?;
            match decided {
                (Some(found @ Some(_)), _) | (_, Some(found)) => return Ok(found),
                (Some(None), None) => no_touch = None,
                (None, None) => steps += steps / 2,
            }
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
            (FillRule::Kept, None) => self.race_for_second(first, meter)?,
            (FillRule::Kept, Some(_)) => swaps::neighbour(graph, first).map(Some),
        };
        decision.map_or_else(|| self.full(meter)?.any(meter), Ok)
    }

    /// A tight board has one solution, and that is often far quicker to show. So that proof races the
    /// full search. Any other joining that it finds may lead to a second solution.
    fn race_for_second(&mut self, first: &Joining, meter: &mut Meter) -> Turn<Decision> {
        let (graph, turn) = (self.graph, meter.turn_steps);
        // The more a board of squares wraps, the less that proof gains on the full search.
        let [head_start, full_steps] = match (WAYS, graph.topology.grid().wrap()) {
            (HEX_WAYS, _) | (_, Wrap::Neither) => [0, turn / 2],
            (_, Wrap::Rows | Wrap::Cols) => [8 * turn, turn / 2],
            (_, Wrap::Both) => [64 * turn, 16 * turn],
        };
        if head_start > 0
            && let Some(decision) = self.full_turn(head_start, meter)?
        {
            return Ok(Some(decision));
        }
        let (mut unfilled, mut others) = (UnfilledSearch::new(graph, Some(first)), 0);
        while others < MOST_STARTS {
            // Once the board is known to be loose, only the full search can prove it unique.
            let steps = if others == 0 { full_steps } else { 16 * turn };
            match meter.race(|meter| unfilled.take_turn(meter), |it| self.full_turn(steps, it))? {
                (_, Some(decision)) => return Ok(Some(decision)),
                (Some(None), _) => return Ok((others == 0).then_some(None)),
                (Some(Some(other)), _) => {
                    others += 1;
                    let random = &mut Random::new(others as u64);
                    let second =
                        meter.turn(turn, |it| local_search::filled(graph, &other, random, it))?;
                    if second.as_ref().is_some_and(|second| second != first) {
                        return Ok(Some(second));
                    }
                }
                (None, None) => {}
            }
        }
        Ok(None)
    }

    /// What the full search decides within these steps. It has no say without the fill rule.
    fn full_turn(&mut self, steps: u64, meter: &mut Meter) -> Turn<Decision> {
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
            search.go_on_from(&known);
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
