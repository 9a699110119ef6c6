//! What is asked of a draft away from the editor, and how far the answer has come.

use std::sync::Arc;

use crate::Cancel;
use crate::author::{Appraisal, Draft, Mending, appraise, tighten};
use crate::budget::Errand;
use crate::game::puzzles::phone_budget;

#[derive(Clone, Debug)]
pub(crate) enum Question {
    Appraise(Arc<Draft>),
    Tighten(Arc<Draft>),
}

#[derive(Debug)]
pub(crate) enum Finding {
    Appraisal(Appraisal),
    /// What would make the draft tight, if anything was found.
    Mending(Option<Box<Mending>>),
}

impl Question {
    pub fn answer(&self, cancel: &Cancel) -> Finding {
        match self {
            Self::Appraise(draft) => Finding::Appraisal(appraise(draft, &phone_budget(cancel))),
            Self::Tighten(draft) => Finding::Mending(tighten(draft, cancel).map(Box::new)),
        }
    }
}

/// A question that has no answer yet. Dropping it stops the search, and marks any answer as stale.
#[derive(Debug)]
pub(super) struct Asking {
    pub question: Question,
    pub errand: Errand,
}

impl Asking {
    pub fn new(question: Question) -> Self {
        Self { question, errand: Errand::default() }
    }

    pub fn take(&mut self) -> Option<(Question, Cancel)> {
        Some((self.question.clone(), self.errand.take()?))
    }
}
