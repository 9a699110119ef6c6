//! One game of either puzzle, in a view: touches in, and what to paint and show out.
//!
//! ```
//! use warpline::game::{Game, Level, Standing};
//!
//! let mut game = Game::new(Level::built_in("torus", 1)?);
//! game.resize(360.0, 480.0)?;
//!
//! // A shell would pass on the player's touches. These are a perfect player's.
//! let strokes = game.search().run().strokes()?;
//! let frame = game.frame(&game.samples_for(&strokes, 0), 16)?;
//!
//! assert_eq!(frame.status.map(|status| status.standing), Some(Standing::AtPar));
//! # Ok::<(), warpline::game::WarplineError>(())
//! ```

mod aim;
mod changes;
mod editor;
mod error;
mod frame;
mod help;
mod hint_text;
mod input;
mod keys;
mod level;
mod options;
mod output;
pub(crate) mod packs;
mod puzzles;
mod round;
mod saving;
mod spoken;
mod status;
mod view;

pub use editor::EditorTool;
pub(crate) use editor::{DraftHistory, Editor};
pub(crate) use error::LevelError;
pub use error::WarplineError;
pub use frame::{
    Command, Frame, GameEvent, Haptic, LabelledLine, Layer, Place, PlaceAction, Standing, Status,
};
pub(crate) use help::ReplayPlace;
pub use help::{Search, SearchResult};
pub use keys::{BoardKey, KeyStroke};
pub use level::{ExplainedStep, Level};
pub use options::{GameOptions, SystemSettings};
pub(crate) use packs::PackPlace;
pub use packs::{Pack, Sheets, built_in_packs};
pub use puzzles::{BoardEdge, BoardParts, DotPair, GuardiansPieces, Puzzle};
pub(crate) use round::Round;
pub use round::{LineResult, RoundResult, Verified, transcripts_in, verify};
pub(crate) use saving::SavedGame;
pub(crate) use view::Access;

use crate::Cancel;
use crate::budget::Errand;
use crate::scene::Style;
use help::Help;
use puzzles::Interactive;
use status::StatusReporter;
use view::View;

/// A level being played. Whatever changes it is reported by the next [`frame`](Self::frame).
#[derive(Debug)]
pub struct Game {
    pub(crate) round: Round,
    pub(crate) help: Help,
    pub(crate) view: View,
    /// In an arcade, this may have the view, while the round waits.
    pub(crate) editor: Option<Editor>,
    reporter: StatusReporter,
    /// The level's proof, if that is due.
    proof: Errand,
}

impl Game {
    /// A fresh round. Until [`resize`](Self::resize) is called, a cell is about 48 units wide.
    pub fn new(level: Level) -> Self {
        Self::showing(Round::new(level))
    }

    /// The game that gave this [`state`](Self::state). It needs no search.
    pub fn restore(state: &[u8]) -> Result<Self, WarplineError> {
        Round::restore(state).map(Self::showing)
    }

    /// The round of a [`transcript`](Self::transcript), with its history, hints and clock. With a
    /// `level`, it refuses a transcript of any other, and needs no search.
    pub fn resume(
        transcript: &str,
        level: Option<&Level>,
        cancel: &Cancel,
    ) -> Result<Self, WarplineError> {
        Ok(Self::showing(Round::from_transcript(transcript, level, cancel)?))
    }

    fn showing(round: Round) -> Self {
        let view = View::new(round.level().grid(), round.attempt());
        Self {
            round,
            help: Help::NONE,
            view,
            editor: None,
            reporter: StatusReporter::default(),
            proof: Errand::default(),
        }
    }

    /// The game as bytes, without the stroke in progress. Every later release can [`restore`](Self::restore) them.
    pub fn state(&self) -> Vec<u8> {
        serde_json::to_vec(&self.round.save()).expect("a state is plain data")
    }

    /// The round as one word, for [`verify`] or [`resume`](Self::resume). `None` if the round began in
    /// a release that kept none, or is past a transcript's limit of length.
    pub fn transcript(&self) -> Option<String> {
        self.round.transcript()
    }

    /// The level. If its par is not proven, its proof or a win that finds a better solution may lower it.
    pub fn level(&self) -> &Level {
        self.round.level()
    }

    /// Fits the board to a view, in dp or points. A new size cancels the stroke in progress; either
    /// way, the next frame is whole, as a new view needs.
    pub fn resize(&mut self, width: f64, height: f64) -> Result<(), WarplineError> {
        let (view, shown) = self.on_show();
        view.resize(width, height, shown)
    }

    /// What [`set_options`](Self::set_options) was last given.
    pub fn options(&self) -> &GameOptions {
        &self.view.settings.options
    }

    /// Chooses sound, zoom, language and teaching.
    pub fn set_options(&mut self, options: GameOptions) {
        let (view, shown) = self.on_show();
        view.change_settings(shown, |it| it.options = options);
        self.help.follow_options(&self.round, &mut self.view);
    }

    /// Changes how the game looks and feels.
    pub fn set_style(&mut self, style: Style) {
        let (view, shown) = self.on_show();
        view.change_settings(shown, |it| it.style = style);
    }

    /// Tells the game the phone's settings, which it follows where its options and style make no choice.
    pub fn set_system(&mut self, system: SystemSettings) {
        let (view, shown) = self.on_show();
        view.change_settings(shown, |it| it.system = system);
    }

    /// The tag of the language that the game speaks, by which a screen reader chooses its voice.
    pub fn locale(&self) -> &'static str {
        self.view.language.tag()
    }

    /// Says whether the board can be seen from the time `ms` on, by the clock that frames are given.
    /// A round's clock runs only while it can, as it does from the first frame. Say so again before a
    /// [`command`](Self::command) or a [`state`](Self::state), which are not told the time.
    pub fn set_in_view(&mut self, is_in_view: bool, ms: i64) {
        self.read_clock(ms);
        self.round.set_in_view(is_in_view);
        self.read_clock(ms);
    }

    /// Call it before and after anything that may stop or start the clock.
    /// It says whether the round's whole seconds have changed.
    pub(crate) fn read_clock(&mut self, ms: i64) -> bool {
        self.round.read_clock(ms, self.view.access().clock)
    }

    /// Puts another round in the same view.
    pub(crate) fn load(&mut self, round: Round) {
        self.view.load(round.level().grid(), round.attempt());
        (self.round, self.help, self.editor) = (round, Help::NONE, None);
        self.proof = Errand::default();
    }

    /// Gives the view to an editor, or back to the round.
    pub(crate) fn set_editor(&mut self, editor: Option<Editor>) {
        let (view, shown) = self.on_show();
        view.drop_stroke(shown);
        let grid = editor.as_ref().map_or(self.level().grid(), |it| it.shown().board().grid());
        (self.editor, self.help, self.proof) = (editor, Help::NONE, Errand::default());
        let (view, shown) = self.on_show();
        view.load(grid, shown);
    }

    /// The view, and what it shows.
    pub(crate) fn on_show(&mut self) -> (&mut View, &mut dyn Interactive) {
        match &mut self.editor {
            Some(editor) => (&mut self.view, editor),
            None => (&mut self.view, self.round.attempt_mut()),
        }
    }

    fn shown(&self) -> &dyn Interactive {
        self.editor.as_ref().map_or(self.round.attempt(), |editor| editor)
    }
}
