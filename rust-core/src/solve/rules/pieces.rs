//! Taken edges form pieces of line. Each end knows the other, which finds loops and clashes at once.

use super::undoable::Undoable;
use crate::solve::engine::{Forced, Lit, Reason, Trail};
use crate::solve::graph::{Exit, Graph};

pub(super) struct LinePieces {
    /// For a node that ends a piece, the other end. A bare node is a piece by itself.
    other_end: Undoable<u32>,
    /// Each node's taken exits, the earlier first. Stale ones are never read.
    taken: Vec<[Exit; 2]>,
    /// Whether a piece may not end beside its other end.
    no_touch: bool,
}

impl LinePieces {
    pub fn new<const WAYS: usize>(graph: &Graph<WAYS>, no_touch: bool) -> Self {
        let none = Exit { edge: Lit::FALSE, to: 0 };
        Self {
            other_end: Undoable::new(graph.numbers().collect()),
            taken: vec![[none; 2]; graph.nodes.len()],
            no_touch,
        }
    }

    /// Joins the two pieces that `edge` runs between. The degree rule must have been applied first.
    #[inline]
    pub fn join<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        edge: Lit,
        trail: &mut Trail,
    ) -> Forced {
        let [one, other] = graph.ends[edge.var()].nodes;
        let (start, end) = (self.other_end[one], self.other_end[other]);
        if start == other {
            return trail.force(!edge, Reason::Lazy(one, other));
        }
        let dots = [start, end].map(|node| graph.node(node).dot);
        if matches!(dots, [Some(one), Some(other)] if one != other) {
            return trail.force(!edge, Reason::Lazy(one, CLASH));
        }
        self.taken[one as usize][usize::from(start != one)] = Exit { edge, to: other };
        self.taken[other as usize][usize::from(end != other)] = Exit { edge, to: one };
        self.other_end.set(start, end);
        self.other_end.set(end, start);
        if let Some(chord) = graph.edge_between(start, end).filter(|&chord| chord != edge) {
            trail
                .force(if self.no_touch { Lit::FALSE } else { !chord }, Reason::Lazy(start, end))?;
        }
        let (head, colour) = match dots {
            [Some(colour), None] => (end, colour),
            [None, Some(colour)] => (start, colour),
            _ => return Ok(()),
        };
        for exit in graph.node(head).exits {
            if trail.is_open(exit.edge) {
                let other_end = self.other_end[exit.to];
                // A node with two edges has had its others closed, so this one ends a piece.
                if graph.node(other_end).dot.is_some_and(|other| other != colour) {
                    trail.force(!exit.edge, Reason::Lazy(head, CLASH))?;
                }
            }
        }
        Ok(())
    }

    /// The edges of the piece that made a loop, or of the two that would have clashed.
    pub fn explain<const WAYS: usize>(
        &self,
        graph: &Graph<WAYS>,
        lit: Lit,
        [start, end]: [u32; 2],
        causes: &mut Vec<Lit>,
    ) {
        if end != CLASH {
            return self.follow(start, |node| node == end, causes);
        }
        for head in graph.ends[lit.var()].nodes {
            self.follow(head, |node| graph.node(node).dot.is_some(), causes);
        }
    }

    fn follow(&self, mut at: u32, is_end: impl Fn(u32) -> bool, edges: &mut Vec<Lit>) {
        let mut came = Lit::TRUE;
        while !is_end(at) {
            let [first, second] = self.taken[at as usize];
            let exit = if first.edge == came { second } else { first };
            edges.push(exit.edge);
            (came, at) = (exit.edge, exit.to);
        }
    }

    pub fn save(&mut self) {
        self.other_end.save();
    }

    pub fn restore(&mut self, level: u32) {
        self.other_end.restore(level);
    }
}

/// Stands in a lazy reason, in place of a loop's other end, when two colours would have met.
const CLASH: u32 = u32::MAX;
