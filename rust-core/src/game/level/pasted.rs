//! Levels from text, in which either puzzle could be meant.

use std::sync::Arc;

use super::Level;
use crate::Cancel;
use crate::board::Wrap;
use crate::formats::AnyBoard;
use crate::game::error::{LevelError, WarplineError};
use crate::game::puzzles::{Proof, SolvedGuardians, SolvedWarps};
use crate::guardians::Rules;

impl Level {
    /// Reads and solves a board of either puzzle: in any file form, as a level code, or inside a message.
    /// One that can be joined but not filled is taken to have no fill rule.
    /// It searches, so call it off the thread that paints.
    pub fn parse(text: &str, cancel: &Cancel) -> Result<Self, WarplineError> {
        Ok(Self::published(read(text)?, Proof::Now, cancel)?)
    }

    /// [`parse`](Self::parse), but only as far as a first solution, which may be a thousand times sooner.
    /// A [`Game`](crate::game::Game) of it proves par in the background, and holds back a star until then.
    pub fn open(text: &str, cancel: &Cancel) -> Result<Self, WarplineError> {
        Self::open_board(read(text)?, cancel)
    }

    /// [`open`](Self::open), for a board that has been read.
    pub fn open_board(board: AnyBoard, cancel: &Cancel) -> Result<Self, WarplineError> {
        Ok(Self::import(board, cancel)?)
    }

    /// The same, with an error that the app can put into the player's language.
    pub(crate) fn import(board: AnyBoard, cancel: &Cancel) -> Result<Self, LevelError> {
        Self::published(board, Proof::Later, cancel)
    }

    fn published(board: AnyBoard, proof: Proof, cancel: &Cancel) -> Result<Self, LevelError> {
        match board {
            AnyBoard::Warps(board) => {
                Ok(Self::new(Arc::new(SolvedWarps::as_published(board, proof, cancel)?)))
            }
            board => Self::solve(board, Rules::Game, proof, cancel),
        }
    }

    /// The `rules` are for a board of Guardians, and the `proof` for one of dots.
    pub(in crate::game) fn solve(
        board: AnyBoard,
        rules: Rules,
        proof: Proof,
        cancel: &Cancel,
    ) -> Result<Self, LevelError> {
        Ok(Self::new(match board {
            AnyBoard::Warps(board) => Arc::new(SolvedWarps::solve(board, proof, cancel)?),
            AnyBoard::Guardians(board) => Arc::new(SolvedGuardians::solve(board, rules, cancel)?),
        }))
    }
}

fn read(text: &str) -> Result<AnyBoard, LevelError> {
    AnyBoard::parse(text, "", Wrap::Neither).map_err(|error| LevelError::Invalid(error.by_line()))
}
