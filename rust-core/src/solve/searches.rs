//! The questions that are put to the engine, and the pruning that is sound for each.

use super::corners::Corners;
use super::engine::{Engine, Lit};
use super::graph::{Graph, Joining};
use super::meter::Meter;
use super::rules::{FillRule, LineRules, Scope};
use super::{hexagons, squares, swaps};
use crate::budget::OutOfBudget;

/// What a search has decided: a joining, or that there is none.
pub(super) type Decision = Option<Joining>;

/// An engine that is set up to find one kind of joining.
pub(super) struct JoiningSearch<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    engine: Engine<LineRules<'a, WAYS>>,
}

impl<'a, const WAYS: usize> JoiningSearch<'a, WAYS> {
    /// Solutions in which no line touches itself, as in nearly all made puzzles. It may miss others.
    pub fn no_touch(graph: &'a Graph<WAYS>) -> Self {
        let corners = Corners::new(graph, FillRule::Kept);
        let mut engine = LineRules::engine(graph, Scope::NoTouch, corners.vars());
        corners.require(&mut engine, graph);
        Self { graph, engine }
    }

    /// All solutions, except some that have a [`swaps::neighbour`].
    pub fn full(graph: &'a Graph<WAYS>, meter: &mut Meter) -> Result<Self, OutOfBudget> {
        let mut engine = LineRules::engine(graph, Scope::Full, 0);
        swaps::rule_out(&mut engine, graph, |_| true, meter)?;
        squares::forbid_small_loops(&mut engine, graph, meter)?;
        Ok(Self { graph, engine })
    }

    /// All joinings, filling or not, except some that have a [`detours::neighbour`](super::detours::neighbour).
    pub fn fill_optional(graph: &'a Graph<WAYS>, meter: &mut Meter) -> Result<Self, OutOfBudget> {
        let corners = Corners::new(graph, FillRule::Dropped);
        let mut engine = LineRules::engine(graph, Scope::FillOptional, corners.vars());
        corners.require(&mut engine, graph);
        hexagons::forbid_half_rings(&mut engine, graph);
        squares::forbid_arches(&mut engine, graph, meter)?;
        squares::forbid_u_turns(&mut engine, graph, |_| true, meter)?;
        Ok(Self { graph, engine })
    }

    pub fn any(&mut self, meter: &mut Meter) -> Result<Decision, OutOfBudget> {
        Ok(self.engine.search(meter)?.then(|| self.graph.joining(&self.engine.trail)))
    }

    /// From now on looks only for other joinings than this one.
    pub fn rule_out(&mut self, known: &Joining) {
        self.engine.require(&known.edges().map(|edge| !edge).collect::<Vec<Lit>>());
    }

    /// The same, and looks near it first. If there is another, it is often much the same.
    pub fn go_on_from(&mut self, known: &Joining) {
        self.rule_out(known);
        known.edges().for_each(|edge| self.engine.prefer(edge));
    }

    /// Readies the search to show that there is no joining left, as is usual, once it has had a look.
    pub fn expect_none(&mut self) {
        self.engine.guess_false_after(self.graph.nodes.len() as u64);
    }
}
