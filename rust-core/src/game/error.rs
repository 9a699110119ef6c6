//! The few ways in which a call can fail, where a caller would act differently.

use crate::Cancel;
use crate::text::{Message, message};

/// Why a call failed. Each `reason` is in plain words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Error))]
#[allow(missing_docs)] // Each variant explains its field.
#[non_exhaustive]
pub enum WarplineError {
    /// What was passed in cannot be used.
    #[error("{reason}")]
    Invalid { reason: String },
    /// The board has no solution.
    #[error("{reason}")]
    Unsolvable { reason: String },
    /// The search ran out of its budget.
    #[error("{reason}")]
    TooHard { reason: String },
    /// The caller stopped the work.
    #[error("cancelled")]
    Cancelled,
    /// The object has been ended.
    #[error("the game has been ended")]
    Closed,
    /// A fault in Warpline. The stroke in progress is lost, and the game can go on.
    #[error("{reason}")]
    Internal { reason: String },
}

impl WarplineError {
    /// [`Invalid`](Self::Invalid), for this reason.
    pub fn invalid(reason: impl ToString) -> Self {
        Self::Invalid { reason: reason.to_string() }
    }
}

/// Why a level could not be made or solved, in a form that can be told in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LevelError {
    Invalid(Message),
    Unsolvable,
    /// The pairs can be joined, but only by leaving cells empty.
    Unfillable,
    TooHard,
    Cancelled,
}

impl LevelError {
    /// For a search that ended with no answer.
    pub fn gave_up(cancel: &Cancel) -> Self {
        if cancel.is_cancelled() { Self::Cancelled } else { Self::TooHard }
    }

    /// For a generator that ended with no level.
    pub fn not_made(cause: impl ToString, cancel: &Cancel) -> Self {
        match cancel.is_cancelled() {
            true => Self::Cancelled,
            false => Self::Invalid(Message::untranslated(cause)),
        }
    }

    /// What to tell the player, who needs no word of their own cancelling.
    pub fn message(&self) -> Option<Message> {
        match self {
            Self::Invalid(cause) => Some(cause.clone()),
            Self::Unsolvable => Some(message!(no_solution)),
            Self::Unfillable => Some(message!(no_fill)),
            Self::TooHard => Some(message!(too_hard)),
            Self::Cancelled => None,
        }
    }
}

impl From<LevelError> for WarplineError {
    fn from(error: LevelError) -> Self {
        let reason = error.message().map(|message| message.to_string()).unwrap_or_default();
        match error {
            LevelError::Invalid(_) => Self::Invalid { reason },
            LevelError::Unsolvable | LevelError::Unfillable => Self::Unsolvable { reason },
            LevelError::TooHard => Self::TooHard { reason },
            LevelError::Cancelled => Self::Cancelled,
        }
    }
}
