//! Clauses about the ring of six nodes round a hex, where lines never touch themselves.

use super::engine::{Engine, Lit};
use super::graph::{Graph, HEX_WAYS};
use super::rules::LineRules;

/// Rules out three edges in a row round a node that is no dot. If it were empty, the line could cut
/// through it, and another line has no room to pass through it without touching itself.
pub(super) fn forbid_half_rings<const WAYS: usize>(
    engine: &mut Engine<LineRules<WAYS>>,
    graph: &Graph<WAYS>,
) {
    for number in graph.numbers().filter(|_| WAYS == HEX_WAYS) {
        let node = graph.node(number);
        let side = |way: usize| {
            let [one, other] = [way, way + 1].map(|way| node.exits[way % WAYS]);
            graph.edge_between(one.to, other.to).filter(|_| one.is_open() && other.is_open())
        };
        for way in (0..WAYS).filter(|_| node.dot.is_none()) {
            let [Some(first), Some(second), Some(third)] = [0, 1, 2].map(|turn| side(way + turn))
            else {
                continue;
            };
            // A wall may part the two neighbours that are left.
            let has_room = side(way + 4).is_none();
            let filled = if has_room { engine.theory.filled(number) } else { Lit::FALSE };
            engine.require(&[!first, !second, !third, filled]);
        }
    }
}
