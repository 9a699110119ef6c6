//! Levels from text, in which either puzzle could be meant.

use std::sync::Arc;

use super::Level;
use crate::Cancel;
use crate::board::Wrap;
use crate::formats::AnyBoard;
use crate::game::error::{LevelError, WarplineError};
use crate::game::puzzles::{SolvedGuardians, SolvedWarps};
use crate::guardians::Rules;

impl Level {
    /// Reads and solves a board of either puzzle: in any file form, as a level code, or inside a message.
    /// One that can be joined but not filled is taken to have no fill rule.
    /// It searches, so call it off the thread that paints.
    pub fn parse(text: &str, cancel: &Cancel) -> Result<Self, WarplineError> {
        let board = AnyBoard::parse(text, "", Wrap::Neither)
            .map_err(|error| LevelError::Invalid(error.by_line()))?;
        Self::as_published(board, cancel)
    }

    /// [`of_board`](Self::of_board), but one that can be joined and not filled loses its fill rule.
    pub fn as_published(board: AnyBoard, cancel: &Cancel) -> Result<Self, WarplineError> {
        Ok(Self::solve_as_published(board, cancel)?)
    }

    pub(crate) fn solve_as_published(board: AnyBoard, cancel: &Cancel) -> Result<Self, LevelError> {
        match board {
            AnyBoard::Warps(board) => {
                Ok(Self::new(Arc::new(SolvedWarps::as_published(board, cancel)?)))
            }
            board => Self::solve(board, cancel),
        }
    }

    pub(crate) fn solve(board: AnyBoard, cancel: &Cancel) -> Result<Self, LevelError> {
        Self::solve_under(board, Rules::Game, cancel)
    }

    /// The `rules` are for a board of Guardians.
    pub(in crate::game) fn solve_under(
        board: AnyBoard,
        rules: Rules,
        cancel: &Cancel,
    ) -> Result<Self, LevelError> {
        Ok(Self::new(match board {
            AnyBoard::Warps(board) => Arc::new(SolvedWarps::solve(board, cancel)?),
            AnyBoard::Guardians(board) => Arc::new(SolvedGuardians::solve(board, rules, cancel)?),
        }))
    }
}
