//! The generator and the built-in packs.

mod generator;
mod pack_files;
mod packs;
mod shaped;
#[path = "../../examples/packs/symmetry.rs"]
mod symmetry;

use warpline::board::{Board, Cell, Line, Spot, Wrap};
use warpline::generate::RatedBoard;
use warpline::play::PlayableBoard;
use warpline::{Budget, plan, solve, touch};

/// Checks what every level promises, but for tightness.
fn assert_well_made(level: &RatedBoard) {
    let RatedBoard { board, solution, .. } = level;
    let (grid, parts) = (board.grid(), board.to_builder());
    assert!(board.is_solved_by(solution), "{board}");
    assert!(solution.iter().all(|line| line.len() >= 3), "a short line:\n{board}");
    let cap = if board.is_plain() { (grid.rows().max(grid.cols()) + 3).min(16) } else { 16 };
    assert!(solution.len() <= cap as usize, "too many colours:\n{board}");
    assert!(parts.walls.len() * 10 <= inner_edges(board), "too many walls:\n{board}");

    let landings = landings(board, solution);
    let crosses_rows = landings.iter().any(|spot| [0, grid.cols() + 1].contains(&spot.col));
    let crosses_cols = landings.iter().any(|spot| [0, grid.rows() + 1].contains(&spot.row));
    assert_eq!((crosses_rows, crosses_cols), (grid.wrap().rows(), grid.wrap().cols()), "{board}");
    let is_flipped = |&spot: &Spot| {
        let cell = grid.cell_at(spot);
        (cell.row - spot.row) % grid.rows() != 0 || (cell.col - spot.col) % grid.cols() != 0
    };
    assert_eq!(landings.iter().any(is_flipped), grid.twist().is_some(), "{board}");

    let plans = plan::to_finish(board, solution, &[]).unwrap();
    let mut playable = PlayableBoard::new(board.clone());
    touch::trace(grid, plans.iter().flatten()).into_iter().for_each(|sample| playable.feed(sample));
    assert_eq!((playable.is_solved(), playable.strokes()), (true, level.par), "{board}");
    let multi_stroke_lines = plans.iter().filter(|plan| plan.len() > 1).count() as u32;
    assert_eq!(level.planning.multi_stroke_lines, multi_stroke_lines, "{board}");
    if grid.wrap() == Wrap::Neither {
        assert_eq!(level.planning.strokes_saved, 0, "{board}");
    }
}

/// Where each step of the lines leads, from the main grid.
fn landings(board: &Board, lines: &[Line]) -> Vec<Spot> {
    let grid = board.grid();
    let steps = lines.iter().flat_map(|line| line.windows(2));
    let land = |from: Spot, to| grid.spots_beside(from).find(|&spot| grid.cell_at(spot) == to);
    steps.map(|step| land(step[0].spot(), step[1]).unwrap()).collect()
}

/// The solver shares no reasoning with the proof of plain levels.
fn assert_tight(board: &Board) {
    assert_eq!(solve::is_tight(board, &Budget::unlimited()), Some(true), "{board}");
}

fn inner_edges(board: &Board) -> usize {
    let beside = board.cells().flat_map(|cell| board.grid().spots_beside(cell.spot()));
    beside.filter(|spot| !board.is_hole(Cell::new(spot.row, spot.col))).count() / 2
}
