//! The puzzle's rules, as the engine's theory.

mod bends;
mod degree;
mod pieces;
mod undoable;

use std::ops::Range;

use bends::Bends;
use pieces::LinePieces;

use super::engine::{Engine, Forced, Lit, Reason, Theory, Trail};
use super::graph::{EdgeEnds, Graph, SQUARE_WAYS};
use crate::board::Board;

/// Whether the lines must fill the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FillRule {
    Kept,
    Dropped,
}

impl FillRule {
    pub fn of(board: &Board) -> Self {
        if board.must_fill() { Self::Kept } else { Self::Dropped }
    }
}

/// Which joinings a search looks among.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// Those that fill the board.
    Full,
    /// Those that fill it, though it may pass over any in which a line touches itself.
    NoTouch,
    /// Those that fill it or not, though it may pass over any in which a line touches itself or
    /// could bend through an earlier, empty node.
    FillOptional,
    /// All of them.
    Any,
}

/// The rules for one board. The variables come in this order: the edges, the caller's extra
/// variables, and whether each node is filled.
pub(super) struct LineRules<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    pieces: LinePieces,
    bends: Option<Bends>,
    /// The variables that say which nodes are filled. There are none if every node must be.
    filled_vars: Range<usize>,
    /// At most `most_counted` of these hold.
    pub counted: Range<usize>,
    pub most_counted: usize,
}

impl<'a, const WAYS: usize> LineRules<'a, WAYS> {
    /// An engine for these rules, with `extra_vars` variables after the edges.
    pub fn engine(graph: &'a Graph<WAYS>, scope: Scope, extra_vars: usize) -> Engine<Self> {
        let fill = matches!(scope, Scope::Full | Scope::NoTouch);
        let no_touch = matches!(scope, Scope::NoTouch | Scope::FillOptional);
        let start = graph.ends.len() + extra_vars;
        let vars = start + if fill { 0 } else { graph.nodes.len() };
        let rules = Self {
            graph,
            pieces: LinePieces::new(graph, no_touch),
            bends: (no_touch && WAYS == SQUARE_WAYS).then(|| Bends::new(graph, fill)),
            filled_vars: start..vars,
            counted: 0..0,
            most_counted: 0,
        };
        let mut engine = Engine::new(rules, vars);
        for (number, node) in (0..).zip(&graph.nodes) {
            if node.dot.is_some() {
                engine.require(&[engine.theory.filled(number)]);
            }
            if engine.theory.start_at(number, &mut engine.trail).is_err() {
                engine.require(&[]);
            }
        }
        engine
    }

    /// Forces what follows from the ways that are closed from the start.
    fn start_at(&mut self, number: u32, trail: &mut Trail) -> Forced {
        let node = self.graph.node(number);
        if let Some(bends) = &mut self.bends {
            for way in (0..WAYS).filter(|&way| !node.exits[way].is_open()) {
                bends.closed(self.graph, number, way, trail)?;
            }
        }
        degree::at_least(node, self.filled(number), trail)
    }

    /// Holds when a line fills `node`.
    #[inline]
    pub fn filled(&self, node: u32) -> Lit {
        let vars = &self.filled_vars;
        if vars.is_empty() { Lit::TRUE } else { Lit::of(vars.start + node as usize) }
    }

    fn edge_taken(&mut self, edge: Lit, ends: EdgeEnds, trail: &mut Trail) -> Forced {
        for &node in &ends.nodes {
            trail.force(self.filled(node), Reason::Both(edge, Lit::TRUE))?;
            degree::at_most(self.graph.node(node), edge, trail)?;
        }
        if let Some(bends) = &mut self.bends {
            for end in 0..2 {
                bends.taken(self.graph, ends.nodes[end], ends.ways[end].into(), trail)?;
            }
        }
        self.pieces.join(self.graph, edge, trail)
    }

    fn edge_closed(&mut self, ends: EdgeEnds, trail: &mut Trail) -> Forced {
        for &node in &ends.nodes {
            degree::at_least(self.graph.node(node), self.filled(node), trail)?;
        }
        if let Some(bends) = &mut self.bends {
            for end in 0..2 {
                bends.closed(self.graph, ends.nodes[end], ends.ways[end].into(), trail)?;
            }
        }
        Ok(())
    }

    fn filling_settled(&mut self, lit: Lit, trail: &mut Trail) -> Forced {
        let node = &self.graph.nodes[lit.var() - self.filled_vars.start];
        if lit.is_positive() {
            return degree::at_least(node, lit, trail);
        }
        node.exits.iter().try_for_each(|exit| trail.force(!exit.edge, Reason::Both(lit, Lit::TRUE)))
    }

    /// Enforces the limit on the counted variables.
    pub fn count(&self, trail: &mut Trail) -> Forced {
        trail.steps += self.counted.len() as u64 / 16;
        let counted = self.counted.clone().map(Lit::of);
        let held: Vec<Lit> = counted.clone().filter(|&lit| trail.holds(lit)).collect();
        let Some(held) = held.get(..self.most_counted) else { return Ok(()) };
        let reason = trail.store(held.iter().copied());
        let mut others = counted.filter(|lit| held.binary_search(lit).is_err());
        others.try_for_each(|lit| trail.force(!lit, reason))
    }
}

impl<const WAYS: usize> Theory for LineRules<'_, WAYS> {
    #[inline]
    fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Forced {
        match self.graph.ends.get(lit.var()) {
            Some(&ends) if lit.is_positive() => self.edge_taken(lit, ends, trail),
            Some(&ends) => self.edge_closed(ends, trail),
            None if self.filled_vars.contains(&lit.var()) => self.filling_settled(lit, trail),
            None if lit.is_positive() && self.counted.contains(&lit.var()) => self.count(trail),
            None => Ok(()),
        }
    }

    fn explain(&self, lit: Lit, note: [u32; 2], causes: &mut Vec<Lit>) {
        self.pieces.explain(self.graph, lit, note, causes);
    }

    fn save(&mut self) {
        self.pieces.save();
        self.bends.iter_mut().for_each(Bends::save);
    }

    fn restore(&mut self, level: u32) {
        self.pieces.restore(level);
        self.bends.iter_mut().for_each(|bends| bends.restore(level));
    }
}
