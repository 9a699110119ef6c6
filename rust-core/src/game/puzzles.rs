//! Where a level comes from outside, and either puzzle could be meant. Nothing else in `game` asks which.

use std::sync::Arc;

use super::error::{LevelError, WarplineError};
use super::guardians::GuardiansBoard;
use super::level::Level;
use super::saved::SavedLevel;
use super::warps::WarpsBoard;
use crate::Cancel;
use crate::board::{Board, ParseError};
use crate::guardians::{Grove, Rules};
use crate::packs::{self, PackEntry, PackLevels};
use crate::text::{Message, message};

/// A board of either puzzle, not yet solved.
pub(crate) enum PastedBoard {
    Warps(Board),
    Guardians(Grove),
}

impl PastedBoard {
    pub fn read(text: &str) -> Result<Self, Message> {
        let located = |ParseError { line, column, message, .. }| {
            message!(pasted_at, line, column, cause = *message)
        };
        if Grove::looks_like(text) {
            text.parse().map(Self::Guardians).map_err(located)
        } else {
            text.parse().map(Self::Warps).map_err(located)
        }
    }

    pub fn longest_side(&self) -> i32 {
        match self {
            Self::Warps(board) => board.grid().rows().max(board.grid().cols()),
            Self::Guardians(grove) => grove.rows().max(grove.cols()),
        }
    }

    pub fn solve(self, cancel: &Cancel) -> Result<Level, LevelError> {
        Ok(Level::new(match self {
            Self::Warps(board) => Arc::new(WarpsBoard::solve(board, cancel)?),
            Self::Guardians(grove) => Arc::new(GuardiansBoard::solve(grove, Rules::Game, cancel)?),
        }))
    }
}

impl Level {
    /// Reads and solves a board of either puzzle: in any file form, as a level code, or inside a message.
    /// It searches, so call it off the thread that paints.
    pub fn parse(text: &str, cancel: &Cancel) -> Result<Self, WarplineError> {
        Ok(PastedBoard::read(text).map_err(LevelError::Invalid)?.solve(cancel)?)
    }
}

/// `None` if the saved solution does not solve the board.
pub(super) fn restore_level(saved: SavedLevel) -> Option<Level> {
    Some(Level::new(match saved {
        SavedLevel::Warps(board) => Arc::new(WarpsBoard::restore(board)?),
        SavedLevel::Guardians(grove) => Arc::new(GuardiansBoard::restore(grove)),
    }))
}

pub(super) fn levels_of(entry: &PackEntry) -> Vec<Level> {
    match entry.levels {
        PackLevels::Warps(_) => {
            let pack = packs::all().iter().filter(|pack| pack.id == entry.id);
            pack.flat_map(|pack| &pack.levels).cloned().map(Level::from).collect()
        }
        PackLevels::Guardians(levels) => levels().iter().cloned().map(Level::from).collect(),
    }
}
