//! A level's solution, as the steps that hints would give.

use serde::Serialize;

use super::Level;
use crate::Cancel;
use crate::board::Cell;
use crate::game::error::WarplineError;
use crate::game::puzzles::Reason;
use crate::reason::MOST_CELLS;
use crate::scene::Style;
use crate::text::{Language, sentences};

/// One step of a solution, with its reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ExplainedStep {
    /// The kind of reason, such as `corner`. It is `guess` where there is none.
    pub rule: String,
    /// The neighbouring cells that it joins, two by two.
    pub draws: Vec<Vec<Cell>>,
    /// Those that it shows not to be joined.
    pub rules_out: Vec<Vec<Cell>>,
    /// The forced steps by which that way fails.
    pub chain: Vec<Vec<Cell>>,
    /// The reason and the step in words, as a screen reader hears them.
    pub text: String,
}

impl Level {
    /// The steps from the empty board of dots to its solution, in the first language of `locale` that
    /// the game has. It searches, so call it off the thread that paints.
    pub fn explain(
        &self,
        locale: &str,
        cancel: &Cancel,
    ) -> Result<Vec<ExplainedStep>, WarplineError> {
        let level = self.proven(cancel)?;
        let refusal = || WarplineError::invalid("only a board of dots has reasons");
        let known = level.board.warps().ok_or_else(refusal)?;
        let reasoner = known.reasoner(&known.lines, cancel).ok_or_else(|| {
            WarplineError::invalid(format!(
                "the board is over the limit of {MOST_CELLS} cells for reasons"
            ))
        })?;
        let deductions = reasoner.all(cancel).map_err(|_| WarplineError::Cancelled)?;
        let language = Language::for_locale(locale);
        Ok(deductions.into_iter().map(|it| explained(&known.reason(it), language)).collect())
    }
}

fn explained(reason: &Reason, language: Language) -> ExplainedStep {
    let pairs = |links: &[[Cell; 2]]| links.iter().map(Vec::from).collect();
    let (step, why) = (&reason.deduction.step, &reason.deduction.why);
    ExplainedStep {
        rule: reason.rule().into(),
        draws: pairs(&step.drawn),
        rules_out: pairs(&step.ruled_out),
        chain: pairs(why.refutation().map_or(&[], |it| &it.chain)),
        text: language
            .text(&sentences([reason.text(&Style::default()).spoken, reason.conclusion()])),
    }
}
