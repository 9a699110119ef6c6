//! A board of dots with its best known solution.

use std::sync::{Arc, OnceLock};

use super::reasons::Reason;
use crate::board::{Board, Line};
use crate::reason::{Deduction, MOST_CELLS, Reasoner};
use crate::{Budget, Cancel, plan, solve};

/// Enough for any built-in level. A board that needs more is reasoned about by the rules alone.
const TIGHTNESS_STEPS: u64 = 30_000_000;

/// Clones are cheap.
#[derive(Clone, Debug)]
pub(crate) struct SolvedWarps {
    pub board: Arc<Board>,
    pub lines: Arc<Vec<Line>>,
    pub par: u32,
    pub unique: bool,
    pub par_proven: bool,
    /// Whether other solutions have yet to be looked for.
    pub is_proof_due: bool,
    /// Whether it is known to be tight, once a reason has been asked for.
    tightness: Arc<OnceLock<bool>>,
}

impl SolvedWarps {
    pub fn new(board: Arc<Board>, lines: Arc<Vec<Line>>, unique: bool, par_proven: bool) -> Self {
        let par = plan::count(board.grid(), &lines, &[]);
        Self {
            par,
            board,
            lines,
            unique,
            par_proven,
            is_proof_due: false,
            tightness: Arc::default(),
        }
    }

    pub fn with_proof_due(self, is_proof_due: bool) -> Self {
        Self { is_proof_due, ..self }
    }

    /// For the way to one of the board's solutions. It searches, and a large board has none.
    pub fn reasoner<'a>(&'a self, solution: &'a [Line], cancel: &Cancel) -> Option<Reasoner<'a>> {
        (self.board.grid().area() <= MOST_CELLS).then_some(())?;
        let is_tight = self.tightness.get().copied().unwrap_or_else(|| {
            let budget = Budget::steps(TIGHTNESS_STEPS).or_until(cancel);
            let is_tight = self.unique && solve::is_tight(&self.board, &budget) == Some(true);
            !cancel.is_cancelled() && *self.tightness.get_or_init(|| is_tight)
        });
        Some(Reasoner::new(&self.board, solution, is_tight))
    }

    pub fn reason(&self, deduction: Deduction) -> Reason {
        Reason { board: self.board.clone(), deduction, is_unique: self.unique }
    }
}
