//! What is asked of a draft away from the editor, and how far the answer has come.

use std::sync::Arc;

use crate::Cancel;
use crate::author::{Appraisal, Draft, Mending, appraise, tighten};
use crate::budget::CancelOnDrop;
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
    is_announced: bool,
    running: Option<CancelOnDrop>,
}

impl Asking {
    pub fn new(question: Question) -> Self {
        Self { question, is_announced: false, running: None }
    }

    /// True once, unless the work has been taken already.
    pub fn announce(&mut self) -> bool {
        !std::mem::replace(&mut self.is_announced, true) && self.running.is_none()
    }

    pub fn take(&mut self) -> Option<(Question, Cancel)> {
        self.running.is_none().then(|| {
            (self.question.clone(), self.running.insert(CancelOnDrop::default()).0.clone())
        })
    }
}
