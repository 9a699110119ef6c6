//! The questions that are put to the engine, and the pruning that is sound for each.

use super::corners::Corners;
use super::engine::{Engine, Lit};
use super::graph::{Graph, Joining, SQUARE_WAYS};
use super::meter::Meter;
use super::rules::{FillRule, LineRules, Scope};
use super::{detours, local_search, regions, squares, swaps};
use crate::board::Wrap;
use crate::budget::OutOfBudget;

/// The steps of each method's first turn. Most boards are solved within it.
const FIRST_TURN: u64 = 1 << 19;

/// An engine that is set up to find one kind of joining.
struct JoiningSearch<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    engine: Engine<LineRules<'a, WAYS>>,
}

impl<'a, const WAYS: usize> JoiningSearch<'a, WAYS> {
    /// Solutions in which no line touches itself, as in nearly all made puzzles. It may miss others.
    fn no_touch(graph: &'a Graph<WAYS>) -> Self {
        let corners = Corners::new(graph, FillRule::Kept);
        let mut engine = LineRules::engine(graph, Scope::NoTouch, corners.vars());
        corners.require(&mut engine, graph);
        Self { graph, engine }
    }

    /// All solutions, except some that have a [`swaps::neighbour`].
    fn full(graph: &'a Graph<WAYS>, meter: &mut Meter) -> Result<Self, OutOfBudget> {
        let mut engine = LineRules::engine(graph, Scope::Full, 0);
        swaps::rule_out(&mut engine, graph, |_| true, meter)?;
        squares::forbid_small_loops(&mut engine, graph, meter)?;
        Ok(Self { graph, engine })
    }

    /// All joinings, filling or not, except some that have a [`detours::neighbour`].
    fn fill_optional(graph: &'a Graph<WAYS>, meter: &mut Meter) -> Result<Self, OutOfBudget> {
        let corners = Corners::new(graph, FillRule::Dropped);
        let mut engine = LineRules::engine(graph, Scope::FillOptional, corners.vars());
        corners.require(&mut engine, graph);
        squares::forbid_arches(&mut engine, graph, meter)?;
        squares::forbid_u_turns(&mut engine, graph, |_| true, meter)?;
        Ok(Self { graph, engine })
    }

    fn any(&mut self, meter: &mut Meter) -> Result<Option<Joining>, OutOfBudget> {
        Ok(self.engine.search(meter)?.then(|| self.graph.joining(&self.engine.trail)))
    }

    /// From now on looks only for other joinings than this one.
    fn rule_out(&mut self, known: &Joining) {
        self.engine.require(&known.edges().map(|edge| !edge).collect::<Vec<Lit>>());
        self.engine.always_guess_false();
    }
}

/// Finds solutions, and keeps what it has learned from the first for the second.
pub(super) struct SolutionFinder<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    fill: FillRule,
    /// The search that misses nothing that matters under this rule.
    exact: Option<JoiningSearch<'a, WAYS>>,
}

impl<'a, const WAYS: usize> SolutionFinder<'a, WAYS> {
    pub fn new(graph: &'a Graph<WAYS>, fill: FillRule) -> Self {
        Self { graph, fill, exact: None }
    }

    /// Three methods take ever longer turns, since each is slow on boards where another is quick.
    /// Only the exact search can say that there is no solution.
    pub fn first(&mut self, meter: &mut Meter) -> Result<Option<Joining>, OutOfBudget> {
        let (graph, fill) = (self.graph, self.fill);
        if !regions::could_be_solved(graph, fill) {
            return Ok(None);
        }
        let mut no_touch = Some(JoiningSearch::no_touch(graph));
        let mut turn = FIRST_TURN;
        loop {
            if let Some(search) = &mut no_touch {
                match meter.within(4 * turn, |meter| search.any(meter)) {
                    Ok(None) => no_touch = None,
                    Err(OutOfBudget) => meter.charge(0)?,
                    found => return found,
                }
            }
            let exact = self.exact(meter)?;
            if let Ok(verdict) = meter.within(turn, |meter| exact.any(meter)) {
                return Ok(verdict);
            }
            if let Ok(Some(found)) =
                meter.within(turn, |meter| local_search::solution(graph, fill, turn, meter))
            {
                return Ok(Some(found));
            }
            meter.charge(0)?;
            turn = turn.saturating_add(turn / 2);
        }
    }

    /// A solution other than `first`, if there is one.
    pub fn second(
        &mut self,
        first: &Joining,
        meter: &mut Meter,
    ) -> Result<Option<Joining>, OutOfBudget> {
        let neighbour = match self.fill {
            FillRule::Kept => swaps::neighbour(self.graph, first),
            FillRule::Dropped => detours::neighbour(self.graph, first),
        };
        if neighbour.is_some() {
            return Ok(neighbour);
        }
        let (graph, fill) = (self.graph, self.fill);
        let may_be_tight = fill == FillRule::Kept && detours::neighbour(graph, first).is_none();
        let exact = self.exact(meter)?;
        exact.rule_out(first);
        if may_be_tight {
            let mut fill_optional = JoiningSearch::fill_optional(graph, meter)?;
            fill_optional.rule_out(first);
            // With warps, squares give the fill rule more to work on than the bend rule.
            let is_round = WAYS == SQUARE_WAYS && graph.topology.grid().wrap() != Wrap::Neither;
            let shares = if is_round { [8, 1] } else { [1, 4] };
            let mut turn = FIRST_TURN / 8;
            loop {
                if let Ok(verdict) = meter.within(shares[0] * turn, |meter| exact.any(meter)) {
                    return Ok(verdict);
                }
                match meter.within(shares[1] * turn, |meter| fill_optional.any(meter)) {
                    Ok(None) => return Ok(None),
                    Ok(Some(_)) => break,
                    Err(OutOfBudget) => meter.charge(0)?,
                }
                turn = turn.saturating_add(turn / 2);
            }
        }
        exact.any(meter)
    }

    fn exact(&mut self, meter: &mut Meter) -> Result<&mut JoiningSearch<'a, WAYS>, OutOfBudget> {
        let search = match (self.exact.take(), self.fill) {
            (Some(search), _) => search,
            (None, FillRule::Kept) => JoiningSearch::full(self.graph, meter)?,
            (None, FillRule::Dropped) => JoiningSearch::fill_optional(self.graph, meter)?,
        };
        Ok(self.exact.insert(search))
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
    let Some(solution) = JoiningSearch::no_touch(graph).any(meter)? else { return Ok(false) };
    if detours::neighbour(graph, &solution).is_some() {
        return Ok(false);
    }
    let mut fill_optional = JoiningSearch::fill_optional(graph, meter)?;
    fill_optional.rule_out(&solution);
    Ok(fill_optional.any(meter)?.is_none())
}
