//! An exact solver: whether a board has no solution, one or several, and its par.
//!
//! ```
//! use warpline::Budget;
//! use warpline::board::{BoardBuilder, Cell};
//! use warpline::solve::{Verdict, solve};
//!
//! let board = BoardBuilder::new(2, 3).dots('A', [Cell::new(1, 1), Cell::new(2, 1)]).build()?;
//! let answer = solve(&board, &Budget::unlimited());
//! assert_eq!((answer.status, answer.par), (Verdict::Unique, Some(1)));
//! assert!(board.is_solved_by(&answer.lines));
//! # Ok::<(), warpline::board::BoardError>(())
//! ```

mod bits;
mod corners;
mod detours;
mod engine;
mod filling;
mod finder;
mod graph;
mod hexagons;
mod local_search;
mod meter;
mod par;
mod regions;
mod rules;
mod searches;
mod squares;
mod survey;
mod swaps;
mod sweep;
#[cfg(test)]
mod tests;
mod unfilled;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Line};
use crate::budget::{Budget, Cancel, OutOfBudget};
use finder::SolutionFinder;
use graph::{Graph, with_graph};
use meter::Meter;
use par::ScoredSolution;
use rules::FillRule;
pub use survey::Tightness;
pub(crate) use survey::{Survey, other_joining, survey};

/// The steps that the search for the least par takes at most.
const PAR_STEPS: u64 = 20_000_000;
/// Few, so that a quick "no solution" stays quick when it is explained.
const JOINING_STEPS: u64 = 2_000_000;

/// What a search found out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// There is exactly one solution.
    Unique,
    /// There are two solutions or more.
    Multiple,
    /// There is a solution; [`first`] looks for no other.
    Solved,
    /// There is no solution.
    #[serde(rename = "none")]
    Unsolvable,
    /// The budget ran out, or the search was cancelled.
    Timeout,
}

/// A verdict, and the best solution that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Answer {
    /// How many solutions there are.
    pub status: Verdict,
    /// A line for each colour, in the order of [`Board::pairs`]; empty if no solution was found.
    /// After a [`Verdict::Timeout`] this may hold a solution that was not shown to be the only one.
    pub lines: Vec<Line>,
    /// The fewest strokes that draw `lines`.
    pub par: Option<u32>,
    /// Whether no solution takes fewer strokes than `par`.
    pub par_proven: bool,
}

impl Answer {
    fn empty(status: Verdict) -> Self {
        Self { status, lines: Vec::new(), par: None, par_proven: false }
    }

    fn new(
        status: Verdict,
        ScoredSolution { lines, strokes }: ScoredSolution,
        is_least: bool,
    ) -> Self {
        let par_proven = is_least || strokes as usize == lines.len();
        Self { status, lines, par: Some(strokes), par_proven }
    }
}

/// Finds out whether `board` has no solution, one or several. Of several, it gives one of least par.
///
/// The search for that one has a limit of its own, of a second or two; see [`Answer::par_proven`].
pub fn solve(board: &Board, budget: &Budget) -> Answer {
    with_graph!(board, |graph| count(board, graph, FillRule::of(board), &mut Meter::new(budget)))
}

/// Like [`solve`], but every way to join the pairs is a solution, whether it fills the board or not.
pub fn without_fill(board: &Board, budget: &Budget) -> Answer {
    with_graph!(board, |graph| count(board, graph, FillRule::Dropped, &mut Meter::new(budget)))
}

fn count<const WAYS: usize>(
    board: &Board,
    graph: &Graph<WAYS>,
    fill: FillRule,
    meter: &mut Meter,
) -> Answer {
    let score = |joining| ScoredSolution::new(board, graph.lines(joining), &[]);
    let mut solutions = SolutionFinder::new(graph, fill);
    let first = match solutions.first(meter) {
        Ok(Some(first)) => first,
        Ok(None) => return Answer::empty(Verdict::Unsolvable),
        Err(OutOfBudget) => return Answer::empty(Verdict::Timeout),
    };
    let second = match solutions.second(&first, meter) {
        Ok(Some(second)) => second,
        Ok(None) => return Answer::new(Verdict::Unique, score(&first), true),
        Err(OutOfBudget) => return Answer::new(Verdict::Timeout, score(&first), false),
    };
    drop(solutions);
    let mut best = std::cmp::min_by_key(score(&first), score(&second), |found| found.strokes);
    let search = meter.within(PAR_STEPS, |meter| {
        par::minimise_strokes(board, graph, fill, &[], &mut best, meter)
    });
    Answer::new(Verdict::Multiple, best, search.is_ok())
}

/// Finds one solution, and stops there.
pub fn first(board: &Board, budget: &Budget) -> Answer {
    find_one(board, FillRule::of(board), budget)
}

/// Finds one way to join the pairs, whether it fills the board or not, and stops there.
pub fn first_without_fill(board: &Board, budget: &Budget) -> Answer {
    find_one(board, FillRule::Dropped, budget)
}

fn find_one(board: &Board, fill: FillRule, budget: &Budget) -> Answer {
    let found = with_graph!(board, |graph| {
        let found = SolutionFinder::new(graph, fill).first(&mut Meter::new(budget));
        found.map(|found| found.map(|joining| graph.lines(&joining)))
    });
    match found {
        Ok(Some(lines)) => {
            Answer::new(Verdict::Solved, ScoredSolution::new(board, lines, &[]), false)
        }
        Ok(None) => Answer::empty(Verdict::Unsolvable),
        Err(OutOfBudget) => Answer::empty(Verdict::Timeout),
    }
}

/// Whether the pairs can be joined if cells may stay empty. `None` if a short search cannot tell.
pub fn is_joinable(board: &Board, cancel: &Cancel) -> Option<bool> {
    let verdict = first_without_fill(board, &Budget::steps(JOINING_STEPS).or_until(cancel)).status;
    (verdict != Verdict::Timeout).then_some(verdict != Verdict::Unsolvable)
}

/// Whether there is exactly one way to join all pairs, and it fills the board if it must.
/// `None` if the budget ran out first.
pub fn is_tight(board: &Board, budget: &Budget) -> Option<bool> {
    if !board.must_fill() {
        let status = survey(board, budget).status;
        return (status != Tightness::Timeout).then_some(status == Tightness::Tight);
    }
    with_graph!(board, |graph| finder::is_tight(graph, &mut Meter::new(budget)).ok())
}

/// The solution of least par that a short search finds, which is never worse than the one `known`,
/// and whether none is less.
pub(crate) fn least_par(board: &Board, known: Vec<Line>, budget: &Budget) -> (Vec<Line>, bool) {
    improve(board, &[], known, budget)
}

/// The solution that takes fewest strokes from the lines `drawn` so far, or the best that the
/// budget finds. It is never worse than the solution `known`, and is that one in a tie.
pub(crate) fn cheapest_from(
    board: &Board,
    drawn: &[Line],
    known: &[Line],
    budget: &Budget,
) -> Vec<Line> {
    // Running out only means that a cheaper one may have been missed.
    improve(board, drawn, known.to_vec(), budget).0
}

fn improve(board: &Board, drawn: &[Line], known: Vec<Line>, budget: &Budget) -> (Vec<Line>, bool) {
    let mut best = ScoredSolution::new(board, known, drawn);
    let minimise = |meter: &mut Meter| {
        with_graph!(board, |graph| par::minimise_strokes(
            board,
            graph,
            FillRule::of(board),
            drawn,
            &mut best,
            meter
        ))
    };
    let is_least = Meter::new(budget).within(PAR_STEPS, minimise).is_ok();
    (best.lines, is_least)
}
