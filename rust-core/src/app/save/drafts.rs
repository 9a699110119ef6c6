//! The player's own levels in a save. No name here may change, and a new field needs a default.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::drafts::KeptDraft;
use crate::author::Draft;
use crate::board::{BoardBuilder, Line};
use crate::game::DraftHistory;

/// Each step of a history is a whole board, so only so many are written each way.
pub(super) const STEPS_SAVED: usize = 30;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDraft {
    number: u32,
    tight: bool,
    now: SavedStep,
    undo: Vec<SavedStep>,
    redo: Vec<SavedStep>,
}

#[derive(Serialize, Deserialize)]
struct SavedStep {
    /// With no dots, since those are the ends of the lines.
    ground: BoardBuilder,
    lines: Vec<Line>,
}

impl SavedDraft {
    pub fn of(&KeptDraft { number, ref history, is_tight }: &KeptDraft, steps: usize) -> Self {
        let step = |draft: &Arc<Draft>| SavedStep {
            ground: BoardBuilder { dots: Default::default(), ..draft.board().to_builder() },
            lines: draft.lines().to_vec(),
        };
        let nearest =
            |all: &[Arc<Draft>]| all[all.len().saturating_sub(steps)..].iter().map(step).collect();
        Self {
            number,
            tight: is_tight,
            now: step(&history.now),
            undo: nearest(&history.undo),
            redo: nearest(&history.redo),
        }
    }

    pub fn restore(self) -> Option<KeptDraft> {
        let step = |SavedStep { ground, lines }| Draft::new(ground, &lines).ok().map(Arc::new);
        let [undo, redo] =
            [self.undo, self.redo].map(|all| all.into_iter().map(step).collect::<Option<_>>());
        let history = DraftHistory { undo: undo?, now: step(self.now)?, redo: redo? };
        Some(KeptDraft { number: self.number, history, is_tight: self.tight })
    }
}
