//! Whether a board is tight, with its par and difficulty, or else what is wrong with it.

use crate::board::{Board, Line};
use crate::generate::RatedBoard;
use crate::solve::{self, Survey, Tightness};
use crate::{Budget, plan};

/// What [`check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How the pairs can be joined.
    pub status: Tightness,
    /// A solution, and of several, one of least par. Empty if there is none.
    pub lines: Vec<Line>,
    /// Another way to join the pairs. Empty if there is none.
    pub other: Vec<Line>,
    /// The fewest strokes that draw `lines`.
    pub par: Option<u32>,
    /// Whether no solution takes fewer.
    pub par_proven: bool,
    /// That of a board with one solution, if [`RatedBoard::rate`] takes it.
    pub difficulty: Option<u32>,
}

/// Finds out whether `board` is tight, and if it is not, how else its pairs can be joined.
pub fn check(board: &Board, budget: &Budget) -> Report {
    let Survey { status, solution: mut lines, mut other } = solve::survey(board, budget);
    let is_unique = matches!(status, Tightness::Tight | Tightness::Loose);
    let mut par_proven = is_unique;
    if status == Tightness::Multiple {
        let best;
        (best, par_proven) = solve::least_par(board, lines.clone(), budget);
        if best != lines {
            other = std::mem::replace(&mut lines, best);
        }
    }
    let rated = is_unique.then(|| RatedBoard::rate(board.clone(), lines.clone())).flatten();
    let par = (!lines.is_empty()).then(|| plan::count(board.grid(), &lines, &[]));
    Report {
        status,
        lines,
        other,
        par,
        par_proven,
        difficulty: rated.map(|rated| rated.difficulty),
    }
}
