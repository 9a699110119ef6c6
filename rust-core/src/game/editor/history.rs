//! A draft, with those that Undo and Redo bring back.

use std::sync::Arc;

use crate::author::Draft;

const MOST_UNDONE: usize = 200;

/// Clones share their drafts. The nearest of each list is its last.
#[derive(Clone, Debug)]
pub(crate) struct DraftHistory {
    pub undo: Vec<Arc<Draft>>,
    pub now: Arc<Draft>,
    pub redo: Vec<Arc<Draft>>,
}

impl DraftHistory {
    pub fn new(draft: Draft) -> Self {
        Self { undo: Vec::new(), now: draft.into(), redo: Vec::new() }
    }

    /// False if that is no change.
    pub(super) fn go_on_to(&mut self, draft: Draft) -> bool {
        let is_new = draft != *self.now;
        if is_new {
            self.undo.push(std::mem::replace(&mut self.now, draft.into()));
            self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
            self.redo.clear();
        }
        is_new
    }

    pub(super) fn step(&mut self, is_back: bool) -> bool {
        let Self { undo, now, redo } = self;
        let (from, to) = if is_back { (undo, redo) } else { (redo, undo) };
        from.pop().map(|draft| to.push(std::mem::replace(now, draft))).is_some()
    }
}
