//! Between lines in play and their saved form.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::board::Board;
use crate::game::puzzles::HistoryLimit;
use crate::game::saving::{SavedChange, SavedHistory, SavedLines};
use crate::play::{Change, History, Play};

pub(super) fn save_play(play: &Play, limit: HistoryLimit) -> SavedLines {
    let change = |change: &Change| SavedChange {
        edits: change.edits.iter().cloned().map(Into::into).collect(),
        strokes: change.strokes,
        cells: change.cells,
    };
    let nearest = |changes: &VecDeque<Change>, most| {
        changes.range(changes.len().saturating_sub(most)..).map(change).collect()
    };
    SavedLines {
        lines: play.standing().to_vec(),
        strokes: play.strokes(),
        spent: play.spent().map(<[u32]>::to_vec),
        history: SavedHistory {
            undo: nearest(&play.history().undo, limit.undo),
            redo: nearest(&play.history().redo, limit.redo),
        },
        hint_solution: None,
        pencilled: Vec::new(),
        ruled_out: Vec::new(),
        tracing: None,
    }
}

/// `None` unless the lines are legal now, and after every undo and redo.
pub(super) fn restore_play(board: Arc<Board>, saved: SavedLines) -> Option<Play> {
    let change = |SavedChange { edits, strokes, cells }| Change {
        edits: edits.into_iter().map(Into::into).collect(),
        strokes,
        cells,
    };
    let [undo, redo] = [saved.history.undo, saved.history.redo]
        .map(|changes| changes.into_iter().map(change).collect());
    Play::restore(board, saved.lines, saved.strokes, History::restore(undo, redo)?)?
        .with_spent(saved.spent)
}
