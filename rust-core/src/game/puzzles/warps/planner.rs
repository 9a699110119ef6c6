//! The fewest strokes that finish a board of dots.

use std::sync::Arc;

use super::solution::SolvedWarps;
use crate::board::Line;
use crate::game::error::LevelError;
use crate::game::puzzles::{Plan, Planner};
use crate::reason::Pencil;
use crate::{Budget, Cancel, plan, solve};

/// A hint must come while the player still wants it.
const HINT_STEPS: u64 = 3_000_000;

#[derive(Debug)]
pub(super) struct LinePlanner {
    pub known: SolvedWarps,
    pub solution: Arc<Vec<Line>>,
    pub drawn: Vec<Line>,
    /// Whether to look for another solution, which is nearer to what has been drawn.
    pub may_switch: bool,
    /// The steps that earlier hints drew, if a reason is wanted.
    pub reasoning_from: Option<Pencil>,
}

impl Planner for LinePlanner {
    fn plan(&self, cancel: &Cancel) -> Result<Plan, LevelError> {
        let (board, drawn) = (&self.known.board, &self.drawn);
        let solution = match self.may_switch {
            true => {
                let budget = Budget::steps(HINT_STEPS).or_until(cancel);
                Arc::new(solve::cheapest_from(board, drawn, &self.solution, &budget))
            }
            false => self.solution.clone(),
        };
        let (mut wrong_turns, mut early_joins) = (Vec::new(), Vec::new());
        for (colour, (line, right)) in drawn.iter().zip(&*solution).enumerate() {
            let agreed = plan::agreed_length(right, line);
            match line.get(agreed) {
                // The plan's own lifts may do this, so a hint does not call it wrong.
                Some(&cell) if board.dot_at(cell).is_some() => {
                    early_joins.push((colour, line[agreed - 1]))
                }
                Some(&cell) => wrong_turns.push((colour, cell)),
                None => {}
            }
        }
        // Lines may be drawn in any order, so wrong ones come first.
        let mut plans: Vec<_> = plan::strokes(board.grid(), &solution, drawn).enumerate().collect();
        plans.sort_by_cached_key(|(colour, _)| {
            wrong_turns.binary_search_by_key(colour, |it| it.0).is_err()
        });
        let deduction = self.reasoning_from.as_ref().and_then(|pencil| {
            self.known.reasoner(&solution, cancel)?.next(drawn, pencil, cancel).ok()?
        });
        Ok(Plan {
            reason: deduction.map(|deduction| self.known.reason(deduction).into()),
            strokes: plans.into_iter().flat_map(|(_, strokes)| strokes).collect(),
            wrong_turns,
            early_joins,
            solution: Some(solution),
        })
    }
}
