//! Where lines never touch themselves, a filled node inside a bend is a dot or bends the same way.
//! So bends stand in diagonal chains that lead to dots, and most nodes cannot bend at all.
//!
//! A bend is named by its first way; the other is the next one clockwise.

use super::undoable::Undoable;
use crate::solve::engine::{Forced, Lit, Reason, Trail};
use crate::solve::graph::{Graph, SOUTH_EAST, SQUARE_WAYS, turned};

const NONE: u32 = u32::MAX;

/// For each bend, the next node of its chain, towards the dot and away from it.
#[derive(Clone, Copy)]
struct Chains {
    inner: [u32; SQUARE_WAYS],
    outer: [u32; SQUARE_WAYS],
}

pub(super) struct Bends {
    chains: Vec<Chains>,
    /// For each node and bend, the literal that rules it out, or [`Lit::FALSE`].
    bans: Undoable<[Lit; SQUARE_WAYS]>,
    fill: bool,
}

impl Bends {
    /// Without the fill rule, only bends round an earlier node are chained. If that node were
    /// empty, the line could go through it instead.
    pub fn new<const WAYS: usize>(graph: &Graph<WAYS>, fill: bool) -> Self {
        let mut chains = vec![
            Chains { inner: [NONE; SQUARE_WAYS], outer: [NONE; SQUARE_WAYS] };
            graph.nodes.len()
        ];
        for square in graph.squares() {
            for corner in 0..SQUARE_WAYS {
                let (from, to) = (square.nodes[corner], square.nodes[turned(corner, 2)]);
                if graph.node(from).dot.is_none() && (fill || to < from) {
                    chains[from as usize].inner[turned(SOUTH_EAST, corner)] = to;
                    chains[to as usize].outer[turned(SOUTH_EAST, corner)] = from;
                }
            }
        }
        Self {
            chains,
            bans: Undoable::new(vec![[Lit::FALSE; SQUARE_WAYS]; graph.nodes.len()]),
            fill,
        }
    }

    /// Forces what follows now that a line leaves `node` by `way`.
    pub fn taken<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        node: u32,
        way: usize,
        trail: &mut Trail,
    ) -> Forced {
        let (exits, chains, bans) =
            (&graph.node(node).exits, self.chains[node as usize], self.bans[node]);
        let edge = exits[turned(way, 0)].edge;
        for left in 0..2 {
            let (bend, side) = (turned(way, 3 * left), exits[turned(way, 1 + 2 * left)].edge);
            if bans[bend] != Lit::FALSE {
                trail.force(!side, Reason::Both(edge, bans[bend]))?;
            } else if trail.holds(side) && chains.inner[bend] != NONE {
                let inner = graph.node(chains.inner[bend]);
                for turn in 0..2 {
                    let lit = match inner.dot {
                        Some(_) => !inner.exits[turned(bend, 2 + turn)].edge,
                        None => inner.exits[turned(bend, turn)].edge,
                    };
                    trail.force(lit, Reason::Both(edge, side))?;
                }
            }
            self.ban(graph, chains.outer[turned(bend, 2)], turned(bend, 2), edge, trail)?;
        }
        Ok(())
    }

    /// Forces what follows now that no line leaves `node` by `way`.
    pub fn closed<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        node: u32,
        way: usize,
        trail: &mut Trail,
    ) -> Forced {
        if graph.node(node).dot.is_some() {
            return Ok(());
        }
        let (exits, chains, bans) =
            (&graph.node(node).exits, self.chains[node as usize], self.bans[node]);
        let is_closed = !exits[turned(way, 0)].edge;
        for left in 0..2 {
            let (bend, side) = (turned(way, 3 * left), exits[turned(way, 1 + 2 * left)].edge);
            if self.fill && bans[turned(bend, 2)] != Lit::FALSE {
                trail.force(side, Reason::Both(is_closed, bans[turned(bend, 2)]))?;
            }
            self.ban(graph, chains.outer[bend], bend, is_closed, trail)?;
        }
        Ok(())
    }

    /// Rules out a bend, and the rest of its chain away from the dot.
    #[inline(always)]
    fn ban<const WAYS: usize>(
        &mut self,
        graph: &Graph<WAYS>,
        mut node: u32,
        bend: usize,
        cause: Lit,
        trail: &mut Trail,
    ) -> Forced {
        while node != NONE && self.bans[node][bend] == Lit::FALSE {
            let exits = &graph.node(node).exits;
            let edge = |turn| exits[turned(bend, turn)].edge;
            if trail.fails(edge(0)) | trail.fails(edge(1)) {
                // The closed edge already rules out the rest of the chain.
                break;
            }
            trail.steps += 1;
            let mut bans = self.bans[node];
            bans[bend] = cause;
            self.bans.set(node, bans);
            not_both(edge(0), edge(1), cause, trail)?;
            if self.fill {
                // A filled node that takes neither of the other two edges takes these two.
                not_both(!edge(2), !edge(3), cause, trail)?;
            }
            node = self.chains[node as usize].outer[bend];
        }
        Ok(())
    }

    pub fn save(&mut self) {
        self.bans.save();
    }

    pub fn restore(&mut self, level: u32) {
        self.bans.restore(level);
    }
}

#[inline(always)]
fn not_both(one: Lit, other: Lit, cause: Lit, trail: &mut Trail) -> Forced {
    if trail.holds(one) {
        trail.force(!other, Reason::Both(one, cause))
    } else if trail.holds(other) {
        trail.force(!one, Reason::Both(other, cause))
    } else {
        Ok(())
    }
}
