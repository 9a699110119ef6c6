//! The bend rule for hexes, as clauses. A corner is two edges of a node.
//!
//! Only the graph is consulted, so walls, holes and warps need no cases of their own.

use super::engine::{Engine, Lit};
use super::graph::{Exit, Graph, HEX_WAYS};
use super::rules::{FillRule, LineRules};

/// A corner that a line could cut, or could move to the node `inside` it.
struct Corner {
    node: u32,
    arms: [Exit; 2],
    /// `None` if the arms' ends are neighbours.
    inside: Option<u32>,
}

/// Each corner that has a node inside it gets a variable, so that a chain of them is ruled out at once.
pub(super) struct Corners(Vec<Corner>);

impl Corners {
    pub fn new<const WAYS: usize>(graph: &Graph<WAYS>, fill: FillRule) -> Self {
        let mut corners = Vec::new();
        if WAYS != HEX_WAYS {
            return Self(corners);
        }
        for node in graph.numbers().filter(|&node| graph.node(node).dot.is_none()) {
            for arms in graph.node(node).exit_pairs() {
                if graph.are_neighbours(arms[0].to, arms[1].to) {
                    corners.push(Corner { node, arms, inside: None });
                    continue;
                }
                let insides =
                    graph.node(arms[0].to).open_exits().map(|exit| exit.to).filter(|&to| {
                        to != node
                            && graph.are_neighbours(to, arms[1].to)
                            && (fill == FillRule::Kept || graph.is_above(to, node))
                    });
                corners.extend(insides.map(|inside| Corner { node, arms, inside: Some(inside) }));
            }
        }
        corners.sort_by_key(|corner| corner.inside.is_none());
        Self(corners)
    }

    pub fn vars(&self) -> usize {
        self.0.partition_point(|corner| corner.inside.is_some())
    }

    /// Adds the clauses, to an engine with [`vars`](Self::vars) extra variables.
    pub fn require<const WAYS: usize>(
        &self,
        engine: &mut Engine<LineRules<WAYS>>,
        graph: &Graph<WAYS>,
    ) {
        let chained = &self.0[..self.vars()];
        let var = |at: usize| Lit::of(graph.ends.len() + at);
        for (at, &Corner { node, arms, inside }) in self.0.iter().enumerate() {
            let edges = arms.map(|arm| arm.edge);
            let Some(inside) = inside else {
                engine.require(&edges.map(|edge| !edge));
                continue;
            };
            let turns = var(at);
            engine.require(&[!edges[0], !edges[1], turns]);
            edges.into_iter().for_each(|edge| engine.require(&[!turns, edge]));
            let touches = |exit: &Exit| [node, arms[0].to, arms[1].to].contains(&exit.to);
            for exit in graph.node(inside).open_exits().filter(touches) {
                engine.require(&[!turns, !exit.edge]);
            }
            if graph.node(inside).dot.is_some() {
                continue;
            }
            // The node inside must be filled, by a line that touches neither this one nor itself.
            let mut onward = graph.node(inside).exit_pairs().filter(|pair| {
                !pair.iter().any(touches) && !graph.are_neighbours(pair[0].to, pair[1].to)
            });
            match (onward.next(), onward.next()) {
                (None, _) => engine.require(&[!turns]),
                (Some(only), None) => {
                    let edges = only.map(|arm| arm.edge);
                    let start = chained.partition_point(|corner| corner.node < inside);
                    let same = (start..chained.len())
                        .take_while(|&at| chained[at].node == inside)
                        .find(|&at| chained[at].arms.map(|arm| arm.edge) == edges);
                    match same {
                        Some(next) => engine.require(&[!turns, var(next)]),
                        None => edges.into_iter().for_each(|edge| engine.require(&[!turns, edge])),
                    }
                }
                _ => engine.require(&[!turns, engine.theory.filled(inside)]),
            }
        }
    }
}
