//! What passes between a game and its shell.

use serde::{Deserialize, Serialize};

use super::puzzles::Puzzle;
use crate::board::{Cell, Direction, Spot};
use crate::scene::Figure;

/// What a button, a key or a screen reader asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its field.
#[non_exhaustive]
pub enum Command {
    /// Begins a stroke on `spot`.
    Grab { spot: Spot },
    /// Moves the head one spot; among hexes, east and west keep to the row. In Guardians, makes a move.
    Step { direction: Direction },
    /// Ends a stroke that began with a grab.
    Lift,
    /// Takes back the stroke in progress.
    Cancel,
    /// Takes back a stroke, or a restart, as far as the round's start.
    Undo,
    /// Makes an undone stroke again.
    Redo,
    /// Clears the board, which Undo brings back. After a win, begins a new round.
    Restart,
    /// Gives the reason for a step, and if asked again draws that in pencil. Where there is nothing to
    /// work out, it is a `StrokeHint`. The round can then earn no star.
    Hint,
    /// After a win, plays a whole plan at par.
    ShowPar,
    /// An arrow key: a step while a line is held, or else a move of the cursor. Among hexes, left
    /// or right aims the held line, and up or down then takes that slant.
    Arrow { direction: Direction },
    /// Space or enter: a grab or a lift at the cursor. In Guardians, announces the position.
    /// After a win over par, each press shows the best strokes of the next line that cost extra.
    Select,
    /// Marks what is wrong, and shows no answer. It is free.
    Check,
    /// After a win, begins a new round over a faint tracing of the solution.
    GoForPar,
    /// After a win over par, plays the best strokes of the line at `spot`, if it cost extra.
    ShowLine { spot: Spot },
    /// Plays the next stroke of what is being shown, and waits.
    ShowNext,
    /// Plays the stroke before, and waits.
    ShowPrevious,
    /// Ends what is being shown.
    StopShowing,
    /// Enlarges the board, where zoom is allowed.
    ZoomIn,
    /// Makes it smaller.
    ZoomOut,
    /// Shows the whole board again.
    Fit,
    /// Looks further in a `direction` on a zoomed board.
    Pan { direction: Direction },
    /// Moves the head to a `spot` beside it, which may be along any of a hex's six ways.
    StepTo { spot: Spot },
    /// A hint that shows the next stroke of a best plan.
    StrokeHint,
    /// In the editor, does what a tap on `spot` would, or on its side that faces the spot `beyond`.
    Tap { spot: Spot, beyond: Option<Spot> },
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // Each variant explains its fields.
#[non_exhaustive]
pub enum GameEvent {
    /// A line was picked up.
    Grab,
    /// A line reached its other dot.
    Join,
    /// A line cut another.
    Cut,
    /// A stroke changed the board, and the count is now `strokes`.
    Stroke { strokes: u32 },
    /// A move or a step was not allowed.
    Refused,
    /// A guardian caught the player.
    Caught,
    /// The level was solved. It is `at_par` if that took no more strokes than par, and no hint,
    /// and par does not wait for its `Proof`.
    /// A win with the same strokes and hints as the round's last is not reported.
    Win { strokes: u32, par: u32, at_par: bool },
    /// A stroke or a restart was taken back.
    Undo,
    /// One was made again.
    Redo,
    /// The board was cleared. After a win, that begins a new round.
    Restart,
    /// A hint was given, and counted.
    Hint,
    /// The proof of a level that was opened without one has ended, and `par` is settled. It is
    /// `at_par` if the win on the board was waiting for this, and now has its star.
    Proof { par: u32, at_par: bool },
}

/// Something to feel, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Haptic {
    /// A grab, or a move in Guardians.
    Light,
    /// A join.
    Firm,
    /// A cut, a refusal, or being caught.
    Warning,
    /// A win.
    Success,
}

/// How the attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Standing {
    /// Under way.
    Playing,
    /// Every pair is joined, but cells are empty.
    Unfilled,
    /// Lost to a guardian, until an undo or a restart.
    Caught,
    /// Won, over par or with a hint.
    Solved,
    /// Won at par, unaided.
    AtPar,
}

impl Standing {
    /// Whether the level is solved.
    pub fn is_won(self) -> bool {
        matches!(self, Self::Solved | Self::AtPar)
    }
}

/// What to show beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Status {
    /// Which puzzle this is.
    pub puzzle: Puzzle,
    /// The strokes counted so far.
    pub strokes: u32,
    /// The fewest that are known to solve the level.
    pub par: u32,
    /// Whether fewer are known not to.
    pub par_proven: bool,
    /// The pairs that are joined; in Guardians, the guardians on goals.
    pub pairs_joined: u32,
    /// How many of those a win takes.
    pub pairs: u32,
    /// The cells still to fill; 0 in Guardians, and with no fill rule.
    pub cells_left: u32,
    /// How the attempt stands.
    pub standing: Standing,
    /// Whether this round has had a hint.
    pub hinted: bool,
    /// Whether there is a stroke or a restart to undo.
    pub can_undo: bool,
    /// Whether there is a stroke or a restart to redo.
    pub can_redo: bool,
    /// What the player should be told now.
    pub note: Option<String>,
    /// The board's label for a screen reader.
    pub summary: String,
    /// Whether par is still being proven, so that it may drop and a star must wait.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub proving: bool,
}

/// A part of the display list.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Layer {
    /// Layers are painted in this order.
    pub index: u32,
    /// In paint order.
    pub figures: Vec<Figure>,
}

/// What has changed since the last frame.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Frame {
    /// How many layers there are.
    pub layer_count: u32,
    /// The layers that changed. The shell keeps the rest.
    pub layers: Vec<Layer>,
    /// The status, if it changed.
    pub status: Option<Status>,
    /// What happened, in order.
    pub events: Vec<GameEvent>,
    /// The strongest thing to feel, unless haptics are off.
    pub haptic: Option<Haptic>,
    /// The name of the sound to play, unless sound is off.
    pub cue: Option<String>,
    /// What a screen reader should say.
    pub announcement: Option<String>,
    /// Whether another frame is needed, even with no touch.
    pub animating: bool,
    /// True once for each search that waits to be run off this thread.
    pub has_work: bool,
}

/// A spot, for a screen reader.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Place {
    /// The same for as long as the level is.
    pub id: i32,
    /// Which spot this is.
    pub spot: Spot,
    /// The left edge, in view units.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
    /// Such as "row 2, column 5, red dot, warp to the right".
    pub description: String,
    /// What can be done here. The first is the default.
    pub actions: Vec<PlaceAction>,
    /// How the camera can be moved. Offer these after the others, and never as the default.
    pub zoom_actions: Vec<PlaceAction>,
}

/// Something that a screen reader can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PlaceAction {
    /// Its name.
    pub label: String,
    /// What to send.
    pub command: Command,
}

/// A colour's line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct LabelledLine {
    /// The colour's label, or its number.
    pub label: String,
    /// From the first dot to the head.
    pub cells: Vec<Cell>,
}

impl LabelledLine {
    /// Labels `lines`, which are one for each colour, and leaves out the empty ones.
    pub fn all(board: &crate::board::Board, lines: Vec<crate::board::Line>) -> Vec<Self> {
        let labelled =
            board.pairs().iter().zip(lines).map(|(pair, cells)| Self { label: pair.name(), cells });
        labelled.filter(|line| !line.cells.is_empty()).collect()
    }
}
