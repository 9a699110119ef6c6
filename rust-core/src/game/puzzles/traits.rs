//! What a game asks of each puzzle. The `warps` and `guardians` folders answer it.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use crate::board::{Cell, Grid, Line, Spot};
use crate::game::changes::Changes;
use crate::game::error::LevelError;
use crate::game::frame::{Command, LabelledLine, Standing};
use crate::game::hint_text::HintText;
use crate::game::puzzles::{BoardParts, Puzzle, Reason, SolvedWarps};
use crate::game::round::{LineResult, RoundResult, Scorecard};
use crate::game::saving::{SavedAttempt, SavedLevel};
use crate::guardians::{GuardiansBoard, Rules};
use crate::plan::Stroke;
use crate::play::Trail;
use crate::reason::Pencil;
use crate::scene::{Canvas, Style};
use crate::text::Message;
use crate::touch::Sample;
use crate::{Budget, Cancel};

/// The budget for solving a board: some seconds of a phone's time.
pub(crate) fn phone_budget(cancel: &Cancel) -> Budget {
    Budget::steps(60_000_000).or_until(cancel)
}

/// When to look for a board's other solutions, which may take far longer than finding one.
#[derive(Clone, Copy)]
pub(crate) enum Proof {
    Now,
    Later,
}

/// A board with what play needs to know of its solution. The public types that hold one can cross
/// threads and panics, so it must too.
pub(crate) trait SolvedBoard: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn puzzle(&self) -> Puzzle;
    fn par(&self) -> u32;
    fn par_proven(&self) -> bool;
    fn grid(&self) -> Grid;
    fn code(&self) -> String;
    fn text(&self) -> String;
    fn parts(&self) -> BoardParts;
    /// Paints the board as it starts.
    fn paint(&self, canvas: &mut Canvas);
    /// Paints the board with its solution. It may search.
    fn paint_solved(&self, canvas: &mut Canvas) -> Result<(), LevelError>;
    /// The ARGB colour of each line.
    fn colours(&self, style: &Style) -> Vec<u32>;
    fn save(&self) -> SavedLevel;

    fn warps(&self) -> Option<&SolvedWarps> {
        None
    }

    fn guardians_board(&self) -> Option<&GuardiansBoard> {
        None
    }

    /// Only Guardians has a choice.
    fn rules(&self) -> Option<Rules> {
        None
    }

    /// The board with the solution of a won attempt, if that has a lower par.
    fn improved_by(&self, _won: &dyn Attempt) -> Option<Arc<dyn SolvedBoard>> {
        None
    }

    /// Plans the strokes that make par.
    fn planner(&self) -> Box<dyn Planner>;
    fn start(&self) -> Box<dyn Attempt>;
    /// `None` if the attempt could not have been made on this board.
    fn resume(&self, saved: SavedAttempt) -> Option<Box<dyn Attempt>>;
    /// An attempt that has been won with this result, with nothing to undo. It may search.
    fn won_with(&self, result: &RoundResult, cancel: &Cancel) -> Option<Box<dyn Attempt>>;
}

/// What a view shows and passes input to, in cell units.
pub(crate) trait Interactive: Debug + Send {
    /// A cell is `cell_dp` high.
    fn feed(
        &mut self,
        sample: Sample,
        cell_dp: f64,
        style: &Style,
        changes: &mut Changes,
    ) -> Effect;

    fn command(&mut self, command: Command, style: &Style, changes: &mut Changes) -> Effect;

    /// The pointer whose gesture is under way.
    fn pointer(&self) -> Option<i32>;

    /// That pointer, if it holds a line.
    fn holding(&self) -> Option<i32> {
        None
    }

    /// What a zoomed view should keep in sight.
    fn focus(&self) -> Option<Spot>;

    fn layer_count(&self) -> usize;

    /// `None` where there is no cell.
    fn describe(&self, spot: Spot, style: &Style) -> Option<Message>;

    /// What a screen reader can do at a spot. The first is the default.
    fn actions(&self, spot: Spot, style: &Style) -> Vec<(Message, Command)>;
}

/// One try at a board.
pub(crate) trait Attempt: Interactive {
    /// Makes a stroke of a transcript. False if it breaks the rules.
    fn repeat(&mut self, trail: &Trail) -> bool;
    /// The stroke that has just been made.
    fn take_trail(&mut self) -> Option<Trail>;
    /// It takes constant time, since it is asked for each sample.
    fn is_won(&self) -> bool;
    fn tally(&self) -> Tally;
    fn lines(&self) -> Vec<LabelledLine>;
    /// The attempt without the stroke in progress, and with no more history than this.
    fn save(&self, history: HistoryLimit) -> SavedAttempt;

    /// Takes in what has been found out about its board, and leaves the stroke in progress alone.
    fn learn(&mut self, _board: &dyn SolvedBoard) {}
    /// Plans the strokes that finish from here.
    fn planner(&self) -> Box<dyn Planner>;
    /// The same, with the reason for a step, where the puzzle has reasons.
    fn reasoning_planner(&self) -> Box<dyn Planner> {
        self.planner()
    }
    /// Shows the step of a reason from now on. Later reasons go on from it.
    fn pencil_in(&mut self, _step: &Pencil, _: &mut Changes) {}
    /// Puts a plan's reason, or else its first stroke, into words. Later plans keep to its solution.
    fn take_hint(&mut self, plan: &Plan, first: &Stroke, style: &Style) -> HintText;
    /// Says how the attempt compares with a plan, and gives nothing of the plan away. With a `par`, it
    /// says whether that is still in reach.
    fn check(&self, plan: &Plan, par: Option<u32>, style: &Style) -> HintText;
    /// The strokes that show a lesson's idea from here. In a puzzle of lines they draw this one.
    fn lesson_strokes(&self, line: usize) -> Vec<Stroke>;
    fn stroke_in_words(&self, stroke: &Stroke) -> Message;
    /// Where the strokes of a won attempt went, if that is known.
    fn scorecard(&self) -> Option<Scorecard>;
    /// What each line of a won attempt cost, in a puzzle that has lines, if that is known.
    fn line_results(&self) -> Vec<LineResult> {
        Vec::new()
    }
    /// How many of the strokes in the history laid what stands of a colour's line.
    fn pieces(&self, _colour: usize) -> usize {
        0
    }
    /// What the player should know of the last input, or of the attempt as a whole.
    fn note(&self, par: u32) -> Option<Message>;

    /// Moves animations on, and says whether any is left.
    fn advance(&mut self, now: i64, style: &Style, changes: &mut Changes) -> bool;
    fn paint(&self, layer: usize, canvas: &mut Canvas);

    /// What a screen reader is told of the board, after its size and the count.
    fn summary(&self, _: &Tally) -> Vec<Message> {
        Vec::new()
    }
}

/// A search for the fewest strokes. It holds nothing of the game, so it can run on any thread.
pub(crate) trait Planner: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn plan(&self, cancel: &Cancel) -> Result<Plan, LevelError>;
}

/// The fewest strokes that finish a level.
#[derive(Debug, Default)]
pub(crate) struct Plan {
    pub strokes: Vec<Stroke>,
    /// The lines that the strokes lead to, in a puzzle that has lines.
    pub solution: Option<Arc<Vec<Line>>>,
    /// The colour of each line that leaves the solution, and its first wrong cell.
    pub wrong_turns: Vec<(usize, Cell)>,
    /// The colour of each line that is right but for its last step on to a dot, and the cell before that.
    pub early_joins: Vec<(usize, Cell)>,
    /// If one was asked for, and any step is still unknown.
    pub reason: Option<Box<Reason>>,
}

/// The counts behind a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub strokes: u32,
    pub pairs_joined: u32,
    pub pairs: u32,
    pub cells_left: u32,
    /// An attempt knows nothing of par, and so never gives `AtPar`.
    pub standing: Standing,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the board differs from a fresh one.
    pub has_marks: bool,
    /// Whether the last stroke took back anything that an earlier one drew.
    pub has_reworked: bool,
}

/// What an input did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    /// It was taken, but the attempt stands as it did.
    Handled,
    Stroke,
    /// An undo, a redo or a restart.
    HistoryStep,
}

/// How many strokes of each direction of a history to keep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HistoryLimit {
    pub undo: usize,
    pub redo: usize,
}

impl HistoryLimit {
    pub const WHOLE: Self = Self { undo: usize::MAX, redo: usize::MAX };
}
