//! What each line of a game has cost, and whether a count can be true.

use super::solution::SolvedWarps;
use crate::game::round::{CostlyLine, LineResult, Scorecard};
use crate::plan;
use crate::play::{Happening, Play};

/// Empty if the costs are not known.
pub(super) fn line_results(won: &Play) -> Vec<LineResult> {
    let plans = plan::strokes(won.board().grid(), won.standing(), &[]);
    let result = |(&strokes, best): (_, Vec<_>)| LineResult { strokes, par: best.len() as u32 };
    won.spent().into_iter().flatten().zip(plans).map(result).collect()
}

pub(super) fn scorecard(won: &Play) -> Scorecard {
    let (mut lines, mut least) = (Vec::new(), 0);
    for (colour, best) in plan::strokes(won.board().grid(), won.standing(), &[]).enumerate() {
        least += best.len() as u32;
        let took = won.spent().map(|spent| spent[colour]);
        if let Some(took) = took.filter(|&took| took > best.len() as u32) {
            let (board, cells) = (won.board().clone(), won.standing()[colour].clone());
            lines.push(CostlyLine { colour, board, cells, took, best });
        }
    }
    lines.sort_by_key(|line| std::cmp::Reverse(line.extra()));
    Scorecard { lines, exploring: 0, least }
}

/// How many of the strokes in the history laid what stands of a colour's line.
pub(super) fn pieces(now: &Play, colour: usize) -> usize {
    let (mut then, line) = (now.clone(), &now.standing()[colour]);
    let (mut standing, mut pieces) = (line.len(), 0);
    while then.undo() {
        // A line's first cell is its dot, which no stroke laid.
        let same = line.iter().zip(&then.standing()[colour]).take_while(|(a, b)| a == b);
        let older = same.count().max(1);
        pieces += usize::from(older < standing);
        standing = standing.min(older);
    }
    pieces
}

/// Whether the count could have been made, now and after every undo and redo. No play beats the
/// planner, so a count is false if it and the strokes that finish from there are fewer than par.
pub(super) fn is_count_possible(play: &Play, known: &SolvedWarps) -> bool {
    let grid = known.board.grid();
    let to_finish = |play: &Play, colour: usize| {
        plan::count(grid, &known.lines[colour..=colour], &play.standing()[colour..=colour])
    };
    let is_possible = |play: &Play, left: &[u32]| {
        let drawn_in =
            |count| !play.is_solved() || count >= plan::count(grid, play.standing(), &[]);
        drawn_in(play.strokes()) && play.strokes().saturating_add(left.iter().sum()) >= known.par
    };
    let left: Vec<u32> = (0..known.lines.len()).map(|colour| to_finish(play, colour)).collect();
    let holds_along = |step: fn(&mut Play) -> bool| {
        let (mut play, mut left) = (play.clone(), left.clone());
        play.happenings.clear();
        while is_possible(&play, &left) {
            if !step(&mut play) {
                return true;
            }
            for happening in std::mem::take(&mut play.happenings) {
                if let Happening::Changed(colour) = happening {
                    left[colour] = to_finish(&play, colour);
                }
            }
        }
        false
    };
    holds_along(Play::undo) && holds_along(Play::redo)
}
