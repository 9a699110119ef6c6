//! A line uses one edge of a dot, and two of any other node that it fills.

use crate::solve::bits::{SetBits, set_bits};
use crate::solve::engine::{Forced, Lit, Reason, Trail};
use crate::solve::graph::GraphNode;

/// Closes the other edges of `node` if, with `edge` now taken, it has enough.
#[inline]
pub(super) fn at_most<const WAYS: usize>(
    node: &GraphNode<WAYS>,
    edge: Lit,
    trail: &mut Trail,
) -> Forced {
    let edges = node.edges();
    let (taken, closed) = trail.tally(edges);
    if taken < node.degree() || closed + node.degree() == WAYS {
        return Ok(());
    }
    let mut second = Lit::TRUE;
    if node.dot.is_none() {
        for &other in &edges {
            second = if (other != edge) & trail.holds(other) { other } else { second };
        }
    }
    for way in ways(&edges, |other| (other != edge) & (other != second) & !trail.fails(other)) {
        trail.force(!edges[way], Reason::Both(edge, second))?;
    }
    Ok(())
}

/// Takes the open edges of a `filled` node that needs them all, or empties a node that has too few.
#[inline]
pub(super) fn at_least<const WAYS: usize>(
    node: &GraphNode<WAYS>,
    filled: Lit,
    trail: &mut Trail,
) -> Forced {
    let edges = node.edges();
    let (taken, closed) = trail.tally(edges);
    if closed + node.degree() < WAYS || taken == node.degree() {
        return Ok(());
    }
    if closed + node.degree() > WAYS {
        let reason = trail.store(ways(&edges, |edge| trail.fails(edge)).map(|way| !edges[way]));
        return trail.force(!filled, reason);
    }
    if trail.holds(filled) {
        let mut causes = ways(&edges, |edge| trail.fails(edge)).map(|way| !edges[way]);
        let reason = match (causes.next(), causes.next()) {
            (Some(one), Some(other)) if closed == 2 && filled == Lit::TRUE => {
                Reason::Both(one, other)
            }
            _ => trail.store(edges.map(|edge| if trail.fails(edge) { !edge } else { filled })),
        };
        for way in ways(&edges, |edge| trail.is_open(edge)) {
            trail.force(edges[way], reason)?;
        }
    }
    Ok(())
}

/// The chosen ways. A mask avoids a branch for each way, which the processor could not predict.
#[inline]
fn ways<const WAYS: usize>(edges: &[Lit; WAYS], chosen: impl Fn(Lit) -> bool) -> SetBits {
    set_bits((0..WAYS).fold(0, |mask, way| mask | u64::from(chosen(edges[way])) << way))
}
