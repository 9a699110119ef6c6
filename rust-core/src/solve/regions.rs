//! Counting arguments, which a search over edges would take very long to find.

use super::graph::Graph;
use super::rules::FillRule;

/// Whether each connected region holds whole pairs. One that must be filled needs a pair at least, and
/// the right parity.
///
/// Where a region can be chequered, every edge has a light end and a dark one, so the light nodes
/// must need as many edges as the dark ones.
pub(super) fn could_be_solved<const WAYS: usize>(graph: &Graph<WAYS>, fill: FillRule) -> bool {
    let must_fill = fill == FillRule::Kept;
    // The region of each node, named by the dot that it was entered from, and the node's shade.
    let mut found: Vec<Option<(u32, bool)>> = vec![None; graph.nodes.len()];
    let mut reached = 0;
    let mut pending = Vec::new();
    for &[first, second] in &graph.dots {
        if found[first as usize].is_none() {
            found[first as usize] = Some((first, true));
            pending.push((first, true));
        }
        let (mut balance, mut chequered) = (0, true);
        while let Some((number, light)) = pending.pop() {
            let node = graph.node(number);
            reached += 1;
            balance += node.degree() as i32 * if light { 1 } else { -1 };
            for exit in node.open_exits() {
                match &mut found[exit.to as usize] {
                    Some((_, shade)) => chequered &= *shade != light,
                    unseen => {
                        *unseen = Some((first, !light));
                        pending.push((exit.to, !light));
                    }
                }
            }
        }
        let region = |dot: u32| found[dot as usize].map(|(region, _)| region);
        if region(first) != region(second) || (must_fill && chequered && balance != 0) {
            return false;
        }
    }
    !must_fill || reached == graph.nodes.len()
}
