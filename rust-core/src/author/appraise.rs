//! What the editor says of a draft. Its own lines join its pairs, so the question is whether others do.

use super::draft::Draft;
use crate::board::Line;
use crate::generate::RatedBoard;
use crate::solve::{self, Verdict};
use crate::{Budget, plan};

/// A board that is half drawn changes soon, so the search for a way to fill it is short.
const STEPS_TO_FILL: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Appraisal {
    Tight {
        par: u32,
        difficulty: Option<u32>,
    },
    /// No joining fills the board.
    Unfilled,
    /// A joining that is not the draft's own, and where it can be, is a small change to that.
    OtherWay(Vec<Line>),
    TooHard,
}

pub(crate) fn appraise(draft: &Draft, budget: &Budget) -> Appraisal {
    let (board, lines, is_full) = (draft.board(), draft.lines(), draft.cells_left() == 0);
    let cannot_be_filled = || {
        solve::first(board, &Budget::steps(STEPS_TO_FILL).or_until(&budget.cancel)).status
            == Verdict::Unsolvable
    };
    match solve::other_joining(board, lines, budget) {
        Ok(None) if is_full => Appraisal::Tight {
            par: plan::count(board.grid(), lines, &[]),
            difficulty: RatedBoard::rate(board.clone(), from_first_dots(lines))
                .map(|rated| rated.difficulty),
        },
        Ok(Some(other)) if is_full || !cannot_be_filled() => Appraisal::OtherWay(other),
        Ok(_) => Appraisal::Unfilled,
        Err(_) => Appraisal::TooHard,
    }
}

/// As the solver gives them, so that a rating does not depend on the way that a line was drawn.
fn from_first_dots(lines: &[Line]) -> Vec<Line> {
    lines.iter().map(|line| line.clone().min(line.iter().rev().copied().collect())).collect()
}
