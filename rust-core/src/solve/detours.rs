//! Other routes for one line, while the others stay where they are.
//!
//! A search that need not fill the board passes over joinings in which one line has a better route.
//! If no line of a joining has another route at all, no such change leads to it, so that search also
//! finds a second joining if any exists.

use super::graph::{Graph, Joining};

/// A joining that differs from this one in a single line, if there is one.
pub(super) fn neighbour<const WAYS: usize>(
    graph: &Graph<WAYS>,
    joining: &Joining,
) -> Option<Joining> {
    let lines: Vec<Vec<u32>> =
        graph.dots.iter().map(|&[first, _]| graph.line_from(first, joining).collect()).collect();
    // The line that fills each node, and the node's place in it.
    let mut places = vec![None; graph.nodes.len()];
    for (colour, line) in lines.iter().enumerate() {
        (0..).zip(line).for_each(|(at, &node)| places[node as usize] = Some((colour, at)));
    }
    // The last line from which each empty node was reached, and the node before it on the way.
    let mut reached: Vec<Option<(usize, u32)>> = vec![None; graph.nodes.len()];
    for (colour, line) in lines.iter().enumerate() {
        for (start, &first) in line.iter().enumerate() {
            let mut pending = vec![first];
            while let Some(node) = pending.pop() {
                for exit in graph.node(node).open_exits().filter(|exit| !joining.takes(exit.edge)) {
                    let to = exit.to as usize;
                    match places[to] {
                        Some((owner, end)) if owner == colour && end > start => {
                            let before = |&node: &u32| reached[node as usize].map(|(_, from)| from);
                            let back = std::iter::successors(Some(node), before);
                            // Back along the detour, and then forwards along what it replaces.
                            let replaced = line[start + 1..=end].iter().copied();
                            let round = [exit.to].into_iter().chain(back).chain(replaced);
                            return Some(flipped(graph, joining, &round.collect::<Vec<_>>()));
                        }
                        None if reached[to].is_none_or(|(owner, _)| owner != colour) => {
                            reached[to] = Some((colour, node));
                            pending.push(exit.to);
                        }
                        _ => {}
                    }
                }
            }
        }
    }
    None
}

fn flipped<const WAYS: usize>(graph: &Graph<WAYS>, joining: &Joining, round: &[u32]) -> Joining {
    let mut other = joining.clone();
    let edges = round.windows(2).filter_map(|step| graph.edge_between(step[0], step[1]));
    edges.for_each(|edge| other.flip(edge));
    other
}
