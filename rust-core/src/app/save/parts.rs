//! The parts of a save. Every name here is in players' files, so none may change, and a new field
//! needs a default.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::drafts::SavedDraft;
use crate::app::games::Extent;
use crate::app::milestone::Milestone;
use crate::app::preferences::{Preferences, ThemeChoice};
use crate::app::request::Screen;
use crate::app::series::{BoardKind, Difficulty, Series};
use crate::app::state::Damage;
use crate::app::trial::{Score, Trial};
use crate::game::Puzzle;
use crate::stored::stored;

stored!(enum SavedPuzzle for Puzzle { Warps = "warps", Guardians = "guardians" });
impl Copy for SavedPuzzle {}
stored!(enum SavedTheme for ThemeChoice { System = "system", Dark = "dark", Light = "light" });
stored!(enum SavedScreen for Screen {
    Home = "home",
    Packs = "packs",
    Levels { pack: String } = "levels",
    Play = "play",
    Endless = "endless",
    Trial = "trial",
    Import = "import",
    Preferences = "preferences",
    HowToPlay = "how_to_play",
    Unfinished = "unfinished",
    Discard = "discard",
    Calendar = "calendar",
    Month { year: i32, month: u32 } = "month",
    Statistics = "statistics",
    Transfer = "transfer",
    EndlessBoards = "endless_boards",
    TrialBoards = "trial_boards",
    Tour = "tour",
    Course { number: u32 } = "course",
    Languages = "languages",
    Remove { slot: String } = "remove",
    Merge = "merge",
    About = "about",
    More = "more",
    Difficulty = "difficulty",
    MyLevels = "my_levels",
    DraftKinds = "draft_kinds",
    DraftSizes { kind: SavedKind } = "draft_sizes",
    Editor { number: u32 } = "editor",
    RemoveDraft { number: u32 } = "remove_draft",
});

/// What could be read of one file, of any version.
#[derive(Default)]
pub(super) struct SaveFile<'a> {
    pub serial: u64,
    pub parts: Vec<Part<'a>>,
    pub is_damaged: bool,
}

/// What is lost or kept as one.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Part<'a> {
    Progress(Vec<SavedEntry<'a>>),
    Settings(SavedSettings),
    Game(SavedInHand<'a>),
    Waiting(SavedWaiting<'a>),
    Place(SavedPlace),
    Draft(Box<SavedDraft>),
}

/// One fact of the player's progress. Days count from 1 January 1970.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedEntry<'a> {
    /// By the level's code.
    Level(Cow<'a, str>, SavedRecord, SavedResults),
    /// By the checksum of the level's code.
    Shared(u32, SavedRecord, SavedResults),
    Daily(SavedPuzzle, i64, SavedRecord, SavedResults),
    /// A day of a streak, with its most western and most eastern time zone.
    Day(i64, i32, i32),
    Undetailed(SavedPuzzle, i64),
    Opened(SavedPuzzle, i64),
    Forgiven(i64),
    /// By source.
    Endless(u32, SavedTotals),
    Trial(SavedBestScore),
}

/// The best result, and then the first unless that is the same.
pub(super) type SavedResults = Vec<Option<SavedResult>>;

/// Strokes, par, star, hinted, hints, milliseconds, and each line's strokes and par.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedResult(
    pub u32,
    pub u32,
    pub bool,
    pub bool,
    pub Option<u32>,
    pub Option<u64>,
    pub Vec<[u32; 2]>,
);

/// The best count, whether it has a star, and par. A list, as there are thousands.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct SavedRecord(pub u32, pub bool, pub Option<u32>);

stored!(struct SavedSeries for Series {
    puzzle: SavedPuzzle,
    #[serde(default)] kind: SavedKind,
    /// Zero in a trial whose levels grow.
    #[serde(default)] size: u32,
    #[serde(default, skip_serializing_if = "SavedDifficulty::is_mixed")] difficulty: SavedDifficulty,
});

stored!(enum SavedDifficulty for Difficulty { Mixed = "mixed", Easy = "easy", Medium = "medium", Hard = "hard" });

impl SavedDifficulty {
    fn is_mixed(&self) -> bool {
        *self == Self::Mixed
    }
}

impl Default for SavedDifficulty {
    fn default() -> Self {
        Difficulty::default().into()
    }
}

stored!(struct SavedTrial for Trial {
    series: SavedSeries,
    minutes: u32,
    seed: u64,
    left_ms: u32,
    #[serde(default)] score: SavedScore,
    #[serde(default)] counted: bool,
    #[serde(default)] is_best: bool,
    #[serde(default)] is_paused: bool,
});

/// A kind's id. One that only a later version has is read as `Mixed`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SavedKind(String);

impl From<BoardKind> for SavedKind {
    fn from(kind: BoardKind) -> Self {
        Self(kind.id().into())
    }
}

impl From<SavedKind> for BoardKind {
    fn from(SavedKind(id): SavedKind) -> Self {
        Self::with_id(&id).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTotals {
    pub series: SavedSeries,
    pub solved: u32,
    #[serde(default)]
    pub stars: u32,
    #[serde(default)]
    pub over_par: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedBestScore {
    pub series: SavedSeries,
    pub minutes: u32,
    pub score: SavedScore,
}

stored!(#[derive(Default)] #[serde(default)] struct SavedScore for Score { solved: u32, at_par: u32 });

stored!(#[serde(default)] struct SavedSettings for Preferences {
    theme: SavedTheme,
    letters: bool,
    haptics: bool,
    reduced_motion: bool,
    sound: bool,
    language: Option<String>,
    endless_kind: SavedKind,
    trial_kind: SavedKind,
    trial_size: Option<u32>,
    difficulty: SavedDifficulty,
    clock: bool,
});

impl Default for SavedSettings {
    fn default() -> Self {
        Preferences::default().into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedOrigin {
    Pack,
    Tour,
    Shared,
    Daily {
        puzzle: SavedPuzzle,
        day: i64,
        /// Before version 3, in place of an `Opened` entry.
        #[serde(default, skip_serializing)]
        on_time: bool,
    },
    Endless {
        series: SavedSeries,
        seed: u64,
        /// Before version 3, in place of `added`.
        #[serde(default, skip_serializing)]
        best: Option<SavedRecord>,
        /// The source to whose totals its win was added, and the stars and strokes over par that it gave.
        #[serde(default)]
        added: Option<[u32; 3]>,
    },
    Trial(SavedTrial),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedInHand<'a> {
    pub origin: SavedOrigin,
    /// When this was saved, in milliseconds since 1970, if a trial's clock was running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub running_at: Option<i64>,
    /// What its win completed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub completed: Option<SavedMilestone>,
    /// A game's state, which has a version of its own.
    pub state: Cow<'a, RawValue>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedWaiting<'a> {
    pub origin: SavedOrigin,
    pub code: Cow<'a, str>,
    #[serde(default)]
    pub strokes: u32,
    pub extent: SavedExtent,
    #[serde(default)]
    pub par_proven: bool,
    pub state: Cow<'a, RawValue>,
}

stored!(enum SavedExtent for Extent {
    Untouched = "untouched", Hinted = "hinted", Cleared = "cleared", Marked = "marked", Won = "won",
});

/// Where the player was.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedPlace {
    pub screens: Vec<SavedScreen>,
    pub pending: Option<SavedPending>,
    /// What the player has still to be told of a damaged save.
    pub damage: Option<SavedDamage>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedPending {
    Deal(SavedOrigin),
    Import(String),
}

stored!(enum SavedDamage for Damage { Rescued = "rescued", Lost = "lost" });

stored!(enum SavedMilestone for Milestone { Lessons = "lessons", Course = "course", Pack = "pack" });
