//! Version 1 of a game's state. Every name here is in players' files, so none may change, and a new
//! field needs a default. Boards and cells are written as board files have them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Cell, Line};
use crate::guardians::{GuardiansBoard, Position, Rules};
use crate::play::Edit;
use crate::stored::stored;

pub(crate) const VERSION: u64 = 1;

stored!(enum SavedRules for Rules { Game = "game", Strict = "strict" });

/// A level, with the attempts at it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub(crate) version: u64,
    pub(crate) level: SavedLevel,
    pub(crate) attempt: SavedAttempt,
    #[serde(default)]
    pub(crate) hinted: bool,
    /// States from before rounds lack it. In them, `hinted` is of one attempt.
    #[serde(default)]
    pub(crate) round: Option<SavedRound>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) former_par: Option<u32>,
    /// The attempts that undoing restarts brings back, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) earlier: Vec<OtherAttempt>,
    /// The attempts that redoing restarts brings back, the next last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) later: Vec<OtherAttempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedRound {
    pub hints: Option<u32>,
    pub ms: Option<u64>,
    /// The strokes of the last win that was reported, unless a hint has been taken since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reported: Option<u32>,
    /// A round that began before transcripts has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<String>,
}

/// An attempt on the other side of a restart. Only states from before rounds have the two flags.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OtherAttempt {
    pub attempt: SavedAttempt,
    #[serde(default, skip_serializing)]
    pub hinted: bool,
    #[serde(default, skip_serializing)]
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SavedLevel {
    Warps(SavedBoard),
    Guardians(SavedGuardians),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedBoard {
    pub board: Arc<Board>,
    pub solution: Arc<Vec<Line>>,
    #[serde(default)]
    pub unique: bool,
    #[serde(default)]
    pub par_proven: bool,
    #[serde(default, rename = "proof_due", skip_serializing_if = "std::ops::Not::not")]
    pub is_proof_due: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGuardians {
    #[serde(rename = "grove")]
    pub board: GuardiansBoard,
    #[serde(default)]
    pub rules: Option<SavedRules>,
    pub par: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SavedAttempt {
    Warps(SavedLines),
    Guardians(SavedWalk),
}

impl SavedAttempt {
    pub fn strokes(&self) -> u32 {
        match self {
            Self::Warps(lines) => lines.strokes,
            Self::Guardians(walk) => walk.strokes,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedLines {
    pub lines: Vec<Line>,
    pub strokes: u32,
    /// The strokes that each colour has cost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spent: Option<Vec<u32>>,
    #[serde(default)]
    pub history: SavedHistory,
    /// The solution that hints keep to, on a board that has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint_solution: Option<Arc<Vec<Line>>>,
    /// The steps that hints have drawn, and those that they have ruled out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pencilled: Vec<[Cell; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ruled_out: Vec<[Cell; 2]>,
    /// The player's earlier solution, which lies faintly under the lines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tracing: Option<Arc<Vec<Line>>>,
}

/// In each list, the nearest change is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedHistory {
    pub undo: Vec<SavedChange>,
    pub redo: Vec<SavedChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedChange {
    pub edits: Vec<SavedEdit>,
    pub strokes: u32,
    pub cells: usize,
}

stored!(struct SavedEdit for Edit { colour: usize, kept: usize, tail: Vec<Cell> });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedWalk {
    pub trail: Vec<SavedPosition>,
    pub at: usize,
    pub strokes: u32,
    /// The tiles of the player's earlier route, which lies faintly under the pieces.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tracing: Vec<Cell>,
}

stored!(struct SavedPosition for Position { player: Cell, copier: Cell, mirror: Cell });
