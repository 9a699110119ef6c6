//! A level that the player is waiting for, and how it is made.

use super::origin::Origin;
use super::profile::{deal, deal_daily, deal_in_trial};
use crate::Cancel;
use crate::board::Wrap;
use crate::formats::AnyBoard;
use crate::game::{Level, LevelError, Round, transcripts_in};
use crate::text::message;

/// The longest side that a phone shows whole, with dots that can still be told apart.
const MAX_IMPORT_SIDE: i32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum WantedLevel {
    /// One that follows from a date or a seed.
    Seeded(Origin),
    Pasted(String),
}

impl WantedLevel {
    pub fn origin(&self) -> Origin {
        match *self {
            Self::Seeded(origin) => origin,
            Self::Pasted(_) => Origin::Shared,
        }
    }

    /// The round of a transcript, if that is what was pasted.
    pub fn receive(&self, cancel: &Cancel) -> Option<Result<Round, LevelError>> {
        let Self::Pasted(text) = self else { return None };
        transcripts_in(text).next()?;
        let board = Round::board_of_transcript(text).and_then(if_it_fits);
        Some(board.and_then(|_| Round::from_transcript(text, None, cancel)))
    }

    pub fn make(&self, cancel: &Cancel) -> Result<Level, LevelError> {
        match *self {
            Self::Pasted(ref text) => import(text, cancel),
            Self::Seeded(Origin::Daily(daily)) => deal_daily(daily.puzzle, daily.day, cancel),
            Self::Seeded(Origin::Endless { series, seed, .. }) => deal(series, seed, cancel),
            Self::Seeded(Origin::Trial(trial)) => {
                deal_in_trial(trial.series, trial.seed, trial.score.solved, cancel)
            }
            Self::Seeded(Origin::Pack | Origin::Tour | Origin::Shared) => {
                Err(LevelError::Cancelled)
            }
        }
    }
}

fn import(text: &str, cancel: &Cancel) -> Result<Level, LevelError> {
    let board = AnyBoard::parse(text, "", Wrap::Neither);
    Level::import(
        if_it_fits(board.map_err(|error| LevelError::Invalid(error.for_player()))?)?,
        cancel,
    )
}

fn if_it_fits(board: AnyBoard) -> Result<AnyBoard, LevelError> {
    match board {
        AnyBoard::Warps(board) if board.grid().rows.max(board.grid().cols) > MAX_IMPORT_SIDE => {
            Err(LevelError::Invalid(message!(too_large, side = MAX_IMPORT_SIDE)))
        }
        board => Ok(board),
    }
}
