//! Plans one line. Any part of a stroke is a stroke too, so reaching as far as possible each time is optimal.

use crate::board::{Cell, Grid, Spot};

/// The spots that a finger visits between going down and lifting.
pub type Stroke = Vec<Spot>;

/// The fewest strokes that draw `path`, given that its colour has `drawn` on the board.
pub(super) fn fewest(grid: Grid, path: &[Cell], drawn: &[Cell]) -> Vec<Stroke> {
    let [forward, backward] = both_ways(path).map(|path| {
        let head = shared_length(&path, drawn).saturating_sub(1);
        greedy(grid, &path[head..], usize::MAX)
    });
    // A tie goes to the plan that continues the player's line, and then to the one with fewer starts
    // in the ring, because players look at the main grid first.
    let rank = |plan: &[Stroke], first: Option<&Cell>| {
        let in_ring = plan.iter().filter(|stroke| !grid.is_main(stroke[0]));
        (plan.len(), first != drawn.first(), in_ring.count())
    };
    if rank(&backward, path.last()) < rank(&forward, path.first()) { backward } else { forward }
}

/// The fewest strokes that `path` takes a player who never starts one in the ring.
///
/// Such a player may gain by lifting early, on a cell whose main copy leaves more room, so every
/// lift is tried.
pub(crate) fn count_from_main_grid(grid: Grid, path: &[Cell]) -> u32 {
    let [forward, backward] = both_ways(path).map(|path| {
        let last = path.len() - 1;
        let mut to_finish = vec![0; path.len()];
        for head in (0..last).rev() {
            let stroke = follow(grid, path[head].spot(), &path[head..]);
            let reach = last - gap_after(grid, &path[head + stroke.len() - 1..]);
            let after_lift = to_finish[head + 1..=reach].iter().min();
            to_finish[head] = 1 + after_lift.expect("a step from the main grid is on the display");
        }
        to_finish[0]
    });
    forward.min(backward)
}

/// An upper bound on [`count_from_main_grid`]: every stroke goes as far as it can.
pub(crate) fn greedy_count_from_main_grid(grid: Grid, path: &[Cell]) -> u32 {
    let [forward, backward] = both_ways(path).map(|path| greedy(grid, &path, 1).len());
    forward.min(backward) as u32
}

/// Whether some plan of the fewest strokes for `path` starts on this copy of one of its ends.
pub(crate) fn is_best_start(grid: Grid, path: &[Cell], start: Spot) -> bool {
    let from_there = both_ways(path).into_iter().filter(|path| path[0] == grid.cell_at(start));
    let mut counts = from_there.map(|path| {
        let gap = gap_after(grid, &path[follow(grid, start, &path).len() - 1..]);
        1 + greedy(grid, &path[path.len() - 1 - gap..], usize::MAX).len()
    });
    counts.any(|count| count == fewest(grid, path, &[]).len())
}

/// How many cells of `drawn`, from its first dot, follow `path` from either end.
pub(crate) fn agreed_length(path: &[Cell], drawn: &[Cell]) -> usize {
    shared_length(path, drawn).max(shared_length(path.iter().rev(), drawn))
}

fn shared_length<'a>(path: impl IntoIterator<Item = &'a Cell>, drawn: &[Cell]) -> usize {
    path.into_iter().zip(drawn).take_while(|(one, other)| one == other).count()
}

fn both_ways(path: &[Cell]) -> [Vec<Cell>; 2] {
    [path.to_vec(), path.iter().rev().copied().collect()]
}

fn greedy(grid: Grid, mut rest: &[Cell], copies_tried: usize) -> Vec<Stroke> {
    let mut plan = Vec::new();
    while rest.len() > 1 {
        // The copy that leaves the fewest steps is chosen, and the main copy wins a tie.
        let Some((gap, stroke)) = grid
            .copies(rest[0])
            .take(copies_tried)
            .map(|start| follow(grid, start, rest))
            .map(|stroke| (gap_after(grid, &rest[stroke.len() - 1..]), stroke))
            .min_by_key(|(gap, _)| *gap)
        else {
            break;
        };
        rest = &rest[rest.len() - 1 - gap..];
        plan.push(stroke);
    }
    plan
}

/// The steps still to draw after a lift on the first cell of `rest`. Auto-connect draws the last
/// step, unless that is a warp.
fn gap_after(grid: Grid, rest: &[Cell]) -> usize {
    match rest {
        [head, dot] if grid.touches(*head, *dot) => 0,
        _ => rest.len() - 1,
    }
}

/// Follows `path` from one copy of its first cell, until the display ends.
fn follow(grid: Grid, start: Spot, path: &[Cell]) -> Stroke {
    let mut steps = path.windows(2);
    std::iter::successors(Some(start), |spot| {
        let step = steps.next()?;
        let way = grid.mirrored_at(*spot, grid.way(step[0], step[1])?);
        Some(spot.beside(way)).filter(|&next| grid.shows(next))
    })
    .collect()
}
