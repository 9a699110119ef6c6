//! The fewest strokes that draw a line, a board, or what is left of a game.
//!
//! ```
//! use warpline::board::Cell;
//!
//! // Round a 4x4 torus and on: one stroke would run off the display.
//! let path = [[2, 3], [2, 4], [2, 1], [2, 2], [3, 2], [3, 1], [3, 4], [3, 3]].map(Cell::from);
//! assert_eq!(warpline::plan::on_torus(4, 4, &path)?.len(), 2);
//! # Ok::<(), warpline::plan::PathError>(())
//! ```

#[cfg(test)]
pub(crate) mod brute_force;
mod line;

use crate::board::{Board, BoardError, Cell, Grid, Line, Node, Wrap};

pub use line::Stroke;
pub(crate) use line::{
    agreed_length, count_from_main_grid, greedy_count_from_main_grid, is_best_start,
};

/// Why a path cannot be planned.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // Each message says it.
pub enum PathError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("a line needs at least 2 cells, and this one has {0}")]
    TooShort(usize),
    #[error("the line visits cell {0} twice")]
    Repeat(Cell),
    #[error("the line cannot step from {0} to {1}")]
    Gap(Cell, Cell),
    #[error("the lines do not solve the board")]
    NotASolution,
}

/// The fewest strokes that draw `path` on a full torus. An axis of under three cells does not wrap.
pub fn on_torus(rows: i32, cols: i32, path: &[Cell]) -> Result<Vec<Stroke>, PathError> {
    let grid = Grid::checked(rows, cols, Wrap::of(cols >= 3, rows >= 3))?;
    let is_open = |at: usize| grid.way(path[at - 1], path[at]).is_some();
    check(grid, path, |at| path[at].into(), is_open)?;
    Ok(line::fewest(grid, path, &[]))
}

/// The fewest strokes that draw `path` on `board`, in time linear in its length.
pub fn on_board(board: &Board, path: &[Cell]) -> Result<Vec<Stroke>, PathError> {
    let topology = board.topology();
    check(
        board.grid(),
        path,
        |at| topology.node_in(path, at),
        |at| topology.allows_step(path, at),
    )?;
    Ok(line::fewest(board.grid(), path, &[]))
}

/// For each colour, the fewest strokes that turn the lines `drawn` so far into `solution`.
///
/// Pass no lines for a fresh board. A wrong line needs no erasing: the right ones cut it.
pub fn to_finish(
    board: &Board,
    solution: &[Line],
    drawn: &[Line],
) -> Result<Vec<Vec<Stroke>>, PathError> {
    match board.is_solved_by(solution) {
        true => Ok(strokes(board.grid(), solution, drawn).collect()),
        false => Err(PathError::NotASolution),
    }
}

/// [`to_finish`], for a solution that is known to be one.
pub(crate) fn strokes(
    grid: Grid,
    solution: &[Line],
    drawn: &[Line],
) -> impl Iterator<Item = Vec<Stroke>> {
    let drawn = |colour| drawn.get(colour).map_or(&[][..], Vec::as_slice);
    solution.iter().enumerate().map(move |(colour, path)| line::fewest(grid, path, drawn(colour)))
}

/// How many [`strokes`] there are: with nothing `drawn`, the par of this solution.
pub(crate) fn count(grid: Grid, solution: &[Line], drawn: &[Line]) -> u32 {
    strokes(grid, solution, drawn).map(|plan| plan.len() as u32).sum()
}

/// For an index into `path`, `node_at` gives the node there, and `is_open` whether the step to it is allowed.
fn check(
    grid: Grid,
    path: &[Cell],
    node_at: impl Fn(usize) -> Node,
    is_open: impl Fn(usize) -> bool,
) -> Result<(), PathError> {
    if path.len() < 2 {
        return Err(PathError::TooShort(path.len()));
    }
    let mut visited = vec![[false; 2]; grid.area()];
    for (at, &cell) in path.iter().enumerate() {
        if !grid.contains(cell) {
            return Err(BoardError::Outside(cell).into());
        }
        let passage = usize::from(node_at(at).is_underpass);
        if std::mem::replace(&mut visited[grid.index(cell)][passage], true) {
            return Err(PathError::Repeat(cell));
        }
    }
    match (1..path.len()).find(|&at| !is_open(at)) {
        Some(at) => Err(PathError::Gap(path[at - 1], path[at])),
        None => Ok(()),
    }
}
