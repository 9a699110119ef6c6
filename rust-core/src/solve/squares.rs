//! Clauses about the squares of a board, which prune sooner than the rules do.

use super::engine::{Engine, Lit};
use super::graph::{Graph, SOUTH_EAST, SQUARE_WAYS, turned};
use super::meter::Meter;
use super::rules::LineRules;
use crate::budget::OutOfBudget;

/// Says that four filled nodes form no loop: one of them has an edge that leads away.
pub(super) fn forbid_small_loops<const WAYS: usize>(
    engine: &mut Engine<LineRules<WAYS>>,
    graph: &Graph<WAYS>,
    meter: &mut Meter,
) -> Result<(), OutOfBudget> {
    for square in graph.squares() {
        meter.charge(4)?;
        let away = |corner: usize| {
            let node = graph.node(square.nodes[corner]);
            let edges = [2, 3].map(|turn| node.exits[turned(SOUTH_EAST, corner + turn)].edge);
            if node.dot.is_some() { [Lit::TRUE; 2] } else { edges }
        };
        // If two opposite corners have no such edge, their four edges form the loop.
        engine.require([away(0), away(2)].as_flattened());
        engine.require([away(1), away(3)].as_flattened());
    }
    Ok(())
}

/// Rules out the U-turns round squares whose edges are all `free`.
pub(super) fn forbid_u_turns<const WAYS: usize>(
    engine: &mut Engine<LineRules<WAYS>>,
    graph: &Graph<WAYS>,
    free: impl Fn(Lit) -> bool,
    meter: &mut Meter,
) -> Result<(), OutOfBudget> {
    for square in graph.squares().filter(|square| square.edges.into_iter().all(&free)) {
        meter.charge(4)?;
        for spared in 0..SQUARE_WAYS {
            engine.require(&[1, 2, 3].map(|side| !square.edges[turned(spared, side)]));
        }
    }
    Ok(())
}
