//! Small changes that turn any solution into another.
//!
//! Each swap has two sides, which fill the same nodes and join the same ends. A search may rule out
//! one side of each, and still finds a solution if any exists. If no swap applies to that solution,
//! no other can be swapped into it, so the search also finds a second one if any exists.

use std::sync::LazyLock;

use super::engine::{Engine, Lit};
use super::graph::{Exit, Graph, HEX_WAYS, Joining};
use super::meter::Meter;
use super::rules::LineRules;
use crate::board::{Direction, Spot};
use crate::budget::OutOfBudget;

/// The two sides of each swap. Larger ones were measured to cost more than they save.
#[rustfmt::skip]
const DRAWINGS: [&[[&str; 2]]; 3] = [
    // A U-turn is handed to the line that it points at.
    &[["o-o o", "o o-o"],
      ["  | |", "| |  "],
      ["o-o o", "o o-o"]],
    // A deep U-turn is handed to the line along its side.
    &[["o-o-o", "o-o o"],
      ["|    ", "| | |"],
      ["o-o-o", "o o o"],
      ["     ", "| |  "],
      ["o-o  ", "o o  "]],
    // One line gives up two nodes, which shift along to another.
    &[["o o-o o", "o-o o-o"],
      ["|   | |", "    |  "],
      ["o-o-o o", "o-o o-o"],
      ["       ", "| |    "],
      ["o-o    ", "o o    "]],
];

/// The most cells that a swap reaches past its first.
const REACH: usize = 3;

/// An edge of a drawing, as the row and the column of its mark.
type EdgePlace = (usize, usize);

/// Every swap, turned and mirrored in every way that makes a difference.
static SWAPS: LazyLock<Vec<[Vec<EdgePlace>; 2]>> = LazyLock::new(|| {
    let mut swaps = Vec::new();
    for drawing in DRAWINGS {
        let (bottom, right) = (drawing.len() - 1, drawing[0][0].len() - 1);
        for turn in 0..8 {
            let mut swap = [0, 1].map(|side| {
                let marks = (0..).zip(drawing).flat_map(|(row, text)| {
                    text[side].match_indices(['-', '|']).map(move |(col, _)| (row, col))
                });
                let marks = marks.map(|(row, col)| {
                    let row = if turn & 1 == 0 { row } else { bottom - row };
                    let col = if turn & 2 == 0 { col } else { right - col };
                    if turn & 4 == 0 { (row, col) } else { (col, row) }
                });
                let mut marks: Vec<EdgePlace> = marks.collect();
                marks.sort_unstable();
                marks
            });
            swap.sort_unstable();
            if !swaps.contains(&swap) {
                swaps.push(swap);
            }
        }
    }
    swaps
});

/// The edge under a mark, where the board's rows and columns go on through its warps. Hexes have these
/// edges too, and more. A bridge is two nodes, so no swap may turn on one.
fn edge_at<const WAYS: usize>(graph: &Graph<WAYS>, (row, col): EdgePlace) -> Option<Lit> {
    let (topology, grid) = (&graph.topology, graph.topology.grid());
    let direction = match (row % 2, col % 2) {
        (0, 1) => Direction::East,
        (1, 0) => Direction::South,
        _ => return None,
    };
    let from = Spot::new(row as i32 / 2 + 1, col as i32 / 2 + 1);
    let cell = grid.cell_at(from);
    let way = grid.mirrored_at(from, grid.shape().heading_for(from, direction));
    let beyond = topology.port(cell.into(), way)?;
    let is_plain = !topology.is_bridge(cell) && !topology.is_bridge(beyond.cell);
    let is_there = beyond.cell == grid.cell_at(from.towards(direction));
    graph
        .edge_between(graph.number_of(cell.into()), graph.number_of(beyond))
        .filter(|_| is_plain && is_there)
}

/// Calls `visit` with the two sides of each swap that fits the board, until it returns an error.
fn for_each_swap<E, const WAYS: usize>(
    graph: &Graph<WAYS>,
    mut visit: impl FnMut(&[Vec<Lit>; 2]) -> Result<(), E>,
) -> Result<(), E> {
    let grid = graph.topology.grid();
    let (rows, cols) = (grid.rows() as usize, grid.cols() as usize);
    let marks_across = 2 * (cols + REACH);
    let places =
        (0..2 * (rows + REACH)).flat_map(|row| (0..marks_across).map(move |col| (row, col)));
    let edges: Vec<Lit> = places.map(|place| edge_at(graph, place).unwrap_or(Lit::FALSE)).collect();
    let mut sides = [Vec::new(), Vec::new()];
    // A swap that is wider than the board would wrap round and overlap itself.
    let fits = |&(row, col): &EdgePlace| row.div_ceil(2) < rows && col.div_ceil(2) < cols;
    for swap in SWAPS.iter().filter(|swap| swap.iter().flatten().all(fits)) {
        for (top, left) in (0..rows).flat_map(|row| (0..cols).map(move |col| (2 * row, 2 * col))) {
            for (side, marks) in sides.iter_mut().zip(swap) {
                side.clear();
                side.extend(
                    marks.iter().map(|(row, col)| edges[(top + row) * marks_across + left + col]),
                );
            }
            if !sides.iter().any(|side| side.contains(&Lit::FALSE)) {
                visit(&sides)?;
            }
        }
    }
    if WAYS == HEX_WAYS { for_each_triangle_swap(graph, visit) } else { Ok(()) }
}

/// The node at the tip of a triangle is handed to another edge that passes it.
fn for_each_triangle_swap<E, const WAYS: usize>(
    graph: &Graph<WAYS>,
    mut visit: impl FnMut(&[Vec<Lit>; 2]) -> Result<(), E>,
) -> Result<(), E> {
    for node in graph.nodes.iter().filter(|node| node.dot.is_none()) {
        let triangle = |[one, other]: [Exit; 2]| {
            Some((one.edge, other.edge, graph.edge_between(one.to, other.to)?))
        };
        let triangles: Vec<_> = node.exit_pairs().filter_map(triangle).collect();
        for (at, &(left, right, base)) in triangles.iter().enumerate() {
            for &(other_left, other_right, other_base) in &triangles[..at] {
                visit(&[vec![left, right, other_base], vec![other_left, other_right, base]])?;
            }
        }
    }
    Ok(())
}

/// Rules out one side of each swap whose edges are all `free`.
pub(super) fn rule_out<const WAYS: usize>(
    engine: &mut Engine<LineRules<WAYS>>,
    graph: &Graph<WAYS>,
    free: impl Fn(Lit) -> bool,
    meter: &mut Meter,
) -> Result<(), OutOfBudget> {
    let mut clause = Vec::new();
    for_each_swap(graph, |sides| {
        if sides.iter().flatten().all(|&edge| free(edge)) {
            // The side with the highest edge of its own is ruled out, so that swaps cannot cycle.
            let highest = |side: usize| {
                sides[side].iter().filter(|edge| !sides[1 - side].contains(edge)).max()
            };
            clause.clear();
            clause.extend(sides[usize::from(highest(1) > highest(0))].iter().map(|&edge| !edge));
            engine.require(&clause);
        }
        meter.charge(4)
    })
}

/// Another solution that is one swap away from this one.
pub(super) fn neighbour<const WAYS: usize>(
    graph: &Graph<WAYS>,
    solution: &Joining,
) -> Option<Joining> {
    let found = for_each_swap(graph, |sides| {
        if !sides.iter().any(|side| side.iter().all(|&edge| solution.takes(edge))) {
            return Ok(());
        }
        let mut other = solution.clone();
        sides.iter().flatten().for_each(|&edge| other.flip(edge));
        Err(other)
    });
    found.err()
}
