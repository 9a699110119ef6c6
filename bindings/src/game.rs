//! One game, on its own or an arcade's.

use std::sync::Arc;

use warpline::app;
use warpline::board::Spot;
use warpline::game::{
    self, Command, Frame, GameOptions, KeyStroke, LabelledLine, Place, RoundResult, Status,
    SystemSettings,
};
use warpline::scene::Style;
use warpline::touch::Sample;

use crate::boundary::{Recover, Shared, guarded};
use crate::level::flag;
use crate::{Canceller, Level, WarplineError};

enum Owner {
    Itself(Box<Shared<game::Game>>),
    Arcade(Arc<Shared<app::Arcade>>),
}

/// A level being played in a view. Any thread may call it. After a call that changes it, ask for a frame.
#[derive(uniffi::Object)]
pub struct Game(Owner);

impl Recover for game::Game {
    /// Only a stroke in progress can be half done, and it has not touched the standing lines.
    fn recover(&mut self) {
        self.command(Command::Cancel);
    }
}

impl Game {
    pub(crate) fn in_arcade(arcade: Arc<Shared<app::Arcade>>) -> Self {
        Self(Owner::Arcade(arcade))
    }

    fn alone(game: game::Game) -> Self {
        Self(Owner::Itself(Box::new(Shared::new(game))))
    }

    /// An arcade sets its game up itself.
    fn if_alone(&self, change: impl FnOnce(&mut game::Game)) -> Result<(), WarplineError> {
        self.with(|game| {
            if matches!(self.0, Owner::Itself(_)) {
                change(game);
            }
        })
    }

    fn with<T>(&self, call: impl FnOnce(&mut game::Game) -> T) -> Result<T, WarplineError> {
        guarded(|| match &self.0 {
            Owner::Itself(game) => game.with(call),
            Owner::Arcade(arcade) => arcade.with(|arcade| arcade.play(call)),
        })
    }
}

#[uniffi::export]
impl Game {
    /// A fresh round of a level.
    #[uniffi::constructor]
    pub fn new(level: Arc<Level>) -> Result<Self, WarplineError> {
        guarded(|| Ok(Self::alone(game::Game::new(level.0.clone()))))
    }

    /// The game that gave this state.
    #[uniffi::constructor]
    pub fn restore(state: Vec<u8>) -> Result<Self, WarplineError> {
        guarded(|| game::Game::restore(&state).map(Self::alone))
    }

    /// The round of a `transcript`, with its history, hints and clock. With a `level`, it refuses a transcript of any other. Without one it solves the board, and blocks.
    #[uniffi::constructor(default(level = None, canceller = None))]
    pub fn resume(
        transcript: String,
        level: Option<Arc<Level>>,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Self, WarplineError> {
        let level = level.as_deref().map(|level| &level.0);
        guarded(|| game::Game::resume(&transcript, level, &flag(canceller)).map(Self::alone))
    }

    /// The level that is being played.
    pub fn level(&self) -> Result<Level, WarplineError> {
        self.with(|game| Level(game.level().clone()))
    }

    /// The round as one word, for `verify` or `resume`. There is none if the round began in a release that kept none, or is past a transcript's limit of length.
    pub fn transcript(&self) -> Result<Option<String>, WarplineError> {
        self.with(|game| game.transcript())
    }

    /// The ARGB colour of each line as it is painted now, in the order of the board's pairs and a result's lines.
    pub fn colours(&self) -> Result<Vec<u32>, WarplineError> {
        self.with(|game| game.colours())
    }

    /// What `set_options` was last given, or what an arcade has chosen for its game.
    pub fn options(&self) -> Result<GameOptions, WarplineError> {
        self.with(|game| game.options().clone())
    }

    /// Chooses sound, zoom, language and teaching. An arcade's game keeps the player's settings.
    pub fn set_options(&self, options: GameOptions) -> Result<(), WarplineError> {
        self.if_alone(|game| game.set_options(options))
    }

    /// Fits the board to a view, in dp or points. A new size cancels the stroke in progress; either way, the next frame is whole.
    pub fn resize(&self, width: f64, height: f64) -> Result<(), WarplineError> {
        self.with(|game| game.resize(width, height))?
    }

    /// Changes how the game looks and feels. An arcade's game keeps the player's settings.
    pub fn set_style(&self, style: Style) -> Result<(), WarplineError> {
        self.if_alone(|game| game.set_style(style))
    }

    /// Tells the game the phone's settings, which it follows where its options and style make no choice. The ready-made views call this.
    pub fn set_system(&self, system: SystemSettings) -> Result<(), WarplineError> {
        self.if_alone(|game| game.set_system(system))
    }

    /// The tag of the language that the game, and its arcade, speak. A screen reader chooses its voice by it.
    pub fn locale(&self) -> Result<String, WarplineError> {
        self.with(|game| game.locale().into())
    }

    /// Takes up to 4,096 samples, and gives what has changed by the time `ms`.
    pub fn frame(&self, samples: Vec<Sample>, ms: i64) -> Result<Frame, WarplineError> {
        self.with(|game| game.frame(&samples, ms))?
    }

    /// Does what a button, a key or a screen reader asks. False if that was nothing.
    pub fn command(&self, command: Command) -> Result<bool, WarplineError> {
        self.with(|game| game.command(command))
    }

    /// Runs the search that a frame announced. Blocks, but holds up no other call, nor another search.
    pub fn work(&self) -> Result<(), WarplineError> {
        let Some(search) = self.with(game::Game::take_work)? else { return Ok(()) };
        let found = guarded(|| Ok(search.run()))?;
        self.with(|game| game.deliver(found))
    }

    /// What to show beside the board.
    pub fn status(&self) -> Result<Status, WarplineError> {
        self.with(|game| game.status())
    }

    /// The result of the round, while it stands won.
    pub fn result(&self) -> Result<Option<RoundResult>, WarplineError> {
        self.with(|game| game.result())
    }

    /// Says whether the board can be seen from the time `ms` on: a round's clock runs only while it can. Say so again before `command` or `state`, which are not told the time.
    pub fn set_in_view(&self, is_in_view: bool, ms: i64) -> Result<(), WarplineError> {
        // An arcade knows what is in view, and needs only the time.
        let is_in_view = is_in_view || matches!(self.0, Owner::Arcade(_));
        self.with(|game| game.set_in_view(is_in_view, ms))
    }

    /// The lines on the board, with the stroke in progress.
    pub fn lines(&self) -> Result<Vec<LabelledLine>, WarplineError> {
        self.with(|game| game.lines())
    }

    /// The game as bytes to keep, without the stroke in progress.
    pub fn state(&self) -> Result<Vec<u8>, WarplineError> {
        self.with(|game| game.state())
    }

    /// The nodes for a screen reader, in reading order.
    pub fn places(&self) -> Result<Vec<Place>, WarplineError> {
        self.with(|game| game.places())
    }

    /// The id of the place under a point of the view.
    pub fn place_at(&self, x: f64, y: f64) -> Result<Option<i32>, WarplineError> {
        self.with(|game| game.place_at(x, y))
    }

    /// The fewest strokes that finish from here, for tests and demonstrations: it is not counted as a hint. Blocks.
    pub fn plan(&self) -> Result<Vec<Vec<Spot>>, WarplineError> {
        let search = self.with(|game| game.search())?;
        guarded(|| search.run().strokes())
    }

    /// That plan as raw touches in this view, with times from `ms`. Blocks.
    pub fn plan_samples(&self, ms: i64) -> Result<Vec<Sample>, WarplineError> {
        let strokes = self.plan()?;
        self.with(|game| game.samples_for(&strokes, ms))
    }

    /// Stops any search and frees the game; later calls give `Closed`. An arcade's game ends only with the arcade.
    pub fn end(&self) -> Result<(), WarplineError> {
        if let Owner::Itself(game) = &self.0 {
            game.end();
        }
        Ok(())
    }

    /// Panics under the game's lock, to try an app's logging and its handling of `Internal`.
    pub fn panic_inside(&self) -> Result<(), WarplineError> {
        self.with(|_| panic!("a panic was asked for"))
    }
}

/// What a press of a key asks of a game. Leave any other press to the system.
#[uniffi::export]
pub fn command_for_key(stroke: KeyStroke) -> Result<Option<Command>, WarplineError> {
    Ok(stroke.command())
}
