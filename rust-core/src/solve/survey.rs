//! What an author asks of a board: whether its pairs can be joined in just one way, and if not, in which other.

use serde::Serialize;

use super::finder::SolutionFinder;
use super::graph::{Graph, Joining, with_graph};
use super::meter::Meter;
use super::rules::FillRule;
use crate::board::{Board, Line};
use crate::budget::{Budget, OutOfBudget};

/// How a board's pairs can be joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Tightness {
    /// In just one way, which is a solution.
    Tight,
    /// There is one solution, and another way that leaves cells empty.
    Loose,
    /// There are two solutions or more.
    Multiple,
    /// Only in ways that leave cells empty, so there is no solution.
    Unfilled,
    /// Not at all.
    #[serde(rename = "none")]
    Unjoinable,
    /// The budget ran out, or the search was cancelled.
    Timeout,
}

pub(crate) struct Survey {
    pub status: Tightness,
    /// Empty if there is no solution.
    pub solution: Vec<Line>,
    /// A joining that is not that. Of several solutions, it is a second.
    pub other: Vec<Line>,
}

pub(crate) fn survey(board: &Board, budget: &Budget) -> Survey {
    with_graph!(board, |graph| {
        let found = joinings(board, graph, &mut Meter::new(budget));
        let (status, solution, other) = found.unwrap_or((Tightness::Timeout, None, None));
        let [solution, other] =
            [solution, other].map(|it| it.map_or(Vec::new(), |it| graph.lines(&it)));
        Survey { status, solution, other }
    })
}

/// The fill rule is left till last, since most made puzzles are settled far sooner without it.
fn joinings<const WAYS: usize>(
    board: &Board,
    graph: &Graph<WAYS>,
    meter: &mut Meter,
) -> Result<(Tightness, Option<Joining>, Option<Joining>), OutOfBudget> {
    let mut any = SolutionFinder::new(graph, FillRule::Dropped);
    let Some(first) = any.first(meter)? else { return Ok((Tightness::Unjoinable, None, None)) };
    let is_solution = board.is_solved_by(&graph.lines(&first));
    let Some(second) = any.second(&first, meter)? else {
        return Ok(match is_solution {
            true => (Tightness::Tight, Some(first), None),
            false => (Tightness::Unfilled, None, Some(first)),
        });
    };
    if !board.must_fill() {
        return Ok((Tightness::Multiple, Some(first), Some(second)));
    }
    let mut filling = SolutionFinder::new(graph, FillRule::Kept);
    let solution = if is_solution { Some(first.clone()) } else { filling.first(meter)? };
    let Some(solution) = solution else { return Ok((Tightness::Unfilled, None, Some(first))) };
    Ok(match filling.second(&solution, meter)? {
        Some(another) => (Tightness::Multiple, Some(solution), Some(another)),
        None if solution == first => (Tightness::Loose, Some(solution), Some(second)),
        None => (Tightness::Loose, Some(solution), Some(first)),
    })
}

/// A way to join the pairs other than `known`, whether it fills the board or not.
pub(crate) fn other_joining(
    board: &Board,
    known: &[Line],
    budget: &Budget,
) -> Result<Option<Vec<Line>>, OutOfBudget> {
    with_graph!(board, |graph| {
        let edges = known.iter().flat_map(|line| graph.steps_of(line)).map(|(edge, _)| edge);
        let mut any = SolutionFinder::new(graph, FillRule::Dropped);
        let other = any.second(&Joining::of(graph, edges), &mut Meter::new(budget))?;
        Ok(other.map(|other| graph.lines(&other)))
    })
}
