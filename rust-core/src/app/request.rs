//! What goes into the app: requests, and the screens that they name.

use super::preferences::Preferences;
use super::series::BoardKind;
use crate::game::{Command, EditorTool, Puzzle};

/// A place in the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its field.
#[non_exhaustive]
pub enum Screen {
    /// Where the app starts.
    Home,
    /// The packs, with progress.
    Packs,
    /// The levels of the `pack` with this id.
    Levels { pack: String },
    /// The game in hand, and its result.
    Play,
    /// The sizes of endless play.
    Endless,
    /// The lengths of the time trial, with best scores.
    Trial,
    /// A box to paste a level into.
    Import,
    /// Settings.
    Preferences,
    /// The rules, with pictures.
    HowToPlay,
    /// The games that are under way.
    Unfinished,
    /// The question whether to give up the game in hand for a new one.
    Discard,
    /// This month's dailies.
    Calendar,
    /// Another month's. January is 1.
    Month { year: i32, month: u32 },
    /// What has been solved, by pack and by mode.
    Statistics,
    /// Progress as text, to send or to paste in.
    Transfer,
    /// The kinds of board for endless play.
    EndlessBoards,
    /// The kinds and sizes of board for the time trial.
    TrialBoards,
    /// The courses of the Tour.
    Tour,
    /// The card of the course with this `number`, counted from 1.
    Course { number: u32 },
    /// The choice of language.
    Languages,
    /// The question whether to remove the game in this `slot` from the unfinished games.
    Remove { slot: String },
    /// The question whether to take progress that came where a level was expected, or a round from a link.
    Merge,
    /// The version, the privacy statement and the licences.
    About,
    /// The modes that are not on the home screen.
    More,
    /// The choice of difficulty, for endless play and the time trial.
    Difficulty,
    /// The levels that the player has made.
    MyLevels,
    /// The shapes of a new one.
    DraftKinds,
    /// The sizes of a new one of this `kind`.
    DraftSizes { kind: BoardKind },
    /// The editor, with the level of this `number`.
    Editor { number: u32 },
    /// The question whether to remove the level of this `number`.
    RemoveDraft { number: u32 },
}

/// Something to do with the levels that the player makes. Undo and Redo are a game's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its fields.
#[non_exhaustive]
pub enum Edit {
    /// Opens the editor on an empty board of this `kind`, with 4 to 14 `rows` and `columns`.
    New { kind: BoardKind, rows: u32, columns: u32 },
    /// Removes the level of this `number`. The player is asked first.
    Remove { number: u32 },
    /// Makes touches use this `tool`.
    Choose { tool: EditorTool },
    /// Looks for a small change that makes the level tight, or takes the one that is on offer.
    Tighten,
    /// Opens the level to be played.
    Play,
}

/// Something that the player or the system did. Most come ready-made in a page's controls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its fields.
#[non_exhaustive]
pub enum Request {
    /// Asks for the page as it is now.
    Refresh,
    /// Leaves this screen.
    Back,
    /// The same, by a control such as Done, which unlike Back may have replaced another.
    Leave,
    /// The app went to the background. This waits until the save is on the disk.
    Pause,
    /// The app came back.
    Resume,
    /// The system's theme and its wish for less motion.
    System { dark: bool, reduced_motion: bool },
    /// Opens pasted `text`: a level code, even inside a message, or a board in any form.
    /// A progress code is merged into the player's progress, after a question on any screen but its own.
    Import { text: String },
    /// Goes to a `screen`.
    Show { screen: Screen },
    /// Goes on with the latest game that is under way, or else with the next unsolved level.
    Continue,
    /// Opens a built-in level, counted from 1.
    Open { pack: String, number: u32 },
    /// Opens today's puzzle.
    Daily { puzzle: Puzzle },
    /// Starts endless play, or goes back to its board. The `size` is a board's side, or in Guardians its least par.
    Endless { puzzle: Puzzle, size: u32 },
    /// Starts a time trial of 1, 2 or 4 `minutes`, or goes back to the one that waits.
    Trial { puzzle: Puzzle, minutes: u32 },
    /// Passes a `command` to the game in hand.
    Play { command: Command },
    /// Plays the same level, or the same trial, again.
    Again,
    /// Goes on to the next level.
    Next,
    /// Changes the player's `preferences`. Start from those of the page.
    Prefer { preferences: Preferences },
    /// Closes the notice.
    Dismiss,
    /// Stops the work that is running.
    Stop,
    /// Opens the daily of a `day` that has begun, counted from 1 January 1970.
    PastDaily { puzzle: Puzzle, day: i64 },
    /// Goes back to the game that waits in this `slot`.
    Reopen { slot: String },
    /// Asks for a new endless board or a new trial. If that would lose work, the player is asked first.
    Another,
    /// Answers yes to that question.
    Discard,
    /// Opens the level with this `number` in a `course` of the Tour. Both count from 1.
    OpenInCourse { course: u32, number: u32 },
    /// Stops the trial's clock and hides its board, or if not `paused` goes on.
    PauseTrial { paused: bool },
    /// Throws away what was played in this `slot`. The player is asked first.
    Remove { slot: String },
    /// Answers yes to the question whether to take progress or a round.
    Merge,
    /// Makes this `edit` to the player's own levels.
    Edit { edit: Edit },
    /// Opens a `link` that the system has passed on, if it is one of ours. A round or progress waits for the player's yes.
    OpenLink { link: String },
}
