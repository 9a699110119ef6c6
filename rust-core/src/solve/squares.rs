//! Clauses about the squares of a board, which prune sooner than the rules do.

use super::engine::{Engine, Lit};
use super::graph::{Graph, SOUTH_EAST, SQUARE_WAYS, turned};
use super::meter::Meter;
use super::rules::LineRules;
use crate::budget::OutOfBudget;

/// The most empty nodes under an arch that is ruled out. Longer clauses cost more than they save.
const LONGEST_ARCH: usize = 3;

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

/// Rules out an arch over empty nodes, which a line could run straight beneath.
pub(super) fn forbid_arches<const WAYS: usize>(
    engine: &mut Engine<LineRules<WAYS>>,
    graph: &Graph<WAYS>,
    meter: &mut Meter,
) -> Result<(), OutOfBudget> {
    let mut squares = vec![None; graph.nodes.len()];
    graph.squares().for_each(|square| squares[square.nodes[0] as usize] = Some(square));
    for first in squares.iter().flatten() {
        meter.charge(4)?;
        let mut clause = vec![!first.edges[3], !first.edges[0]];
        let further =
            std::iter::successors(Some(*first), |square| squares[square.nodes[1] as usize]);
        // The run must not come round a warp to where it began.
        let further = further.skip(1).take_while(|square| {
            square.nodes[1] != first.nodes[0] && square.nodes[0] != first.nodes[0]
        });
        for square in further.take(LONGEST_ARCH) {
            clause.extend([
                engine.theory.filled(square.nodes[3]),
                !square.edges[0],
                !square.edges[1],
            ]);
            engine.require(&clause);
            clause.pop();
        }
    }
    Ok(())
}
