//! Levels, and verifying a round of one.

use std::sync::Arc;

use warpline::Cancel;
use warpline::game::{self, BoardParts, ExplainedStep, Puzzle, Verified};
use warpline::generate::Recipe;
use warpline::guardians::Rules;
use warpline::scene::{Picture, Style};

use crate::WarplineError;
use crate::boundary::guarded;

/// Stops the calls that were given it, from any thread.
#[derive(Default, uniffi::Object)]
pub struct Canceller(Cancel);

#[uniffi::export]
impl Canceller {
    /// A canceller that has not been used.
    #[uniffi::constructor]
    pub fn new() -> Result<Self, WarplineError> {
        Ok(Self::default())
    }

    /// Makes those calls end promptly.
    pub fn cancel(&self) -> Result<(), WarplineError> {
        self.0.cancel();
        Ok(())
    }
}

pub(crate) fn flag(canceller: Option<Arc<Canceller>>) -> Cancel {
    canceller.map(|canceller| canceller.0.clone()).unwrap_or_default()
}

/// A board of either puzzle that has a solution, and its par.
#[derive(uniffi::Object)]
pub struct Level(pub(crate) game::Level);

#[uniffi::export]
impl Level {
    /// Reads and solves a board in any file form, a Guardians board, or a level code. One that can be joined but not filled is taken to have no fill rule. Blocks.
    #[uniffi::constructor(default(canceller = None))]
    pub fn parse(text: String, canceller: Option<Arc<Canceller>>) -> Result<Self, WarplineError> {
        guarded(|| game::Level::parse(&text, &flag(canceller)).map(Self))
    }

    /// `parse`, but only as far as a first solution, which may be a thousand times sooner. A `Game` of it proves par in the background, and holds back a star until then. Blocks.
    #[uniffi::constructor(default(canceller = None))]
    pub fn open(text: String, canceller: Option<Arc<Canceller>>) -> Result<Self, WarplineError> {
        guarded(|| game::Level::open(&text, &flag(canceller)).map(Self))
    }

    /// A level of a built-in pack, counted from 1.
    #[uniffi::constructor]
    pub fn built_in(pack: String, number: u32) -> Result<Self, WarplineError> {
        guarded(|| game::Level::built_in(&pack, number).map(Self))
    }

    /// The app's daily for a date such as `2027-01-31`, on any phone and in any release. Blocks.
    #[uniffi::constructor(default(canceller = None))]
    pub fn daily(
        date: String,
        puzzle: Puzzle,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Self, WarplineError> {
        guarded(|| game::Level::daily(&date, puzzle, &flag(canceller)).map(Self))
    }

    /// Makes a tight level. Blocks.
    #[uniffi::constructor(default(canceller = None))]
    pub fn generate(
        recipe: Recipe,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Self, WarplineError> {
        guarded(|| game::Level::generate(&recipe, &flag(canceller)).map(Self))
    }

    /// Makes the level of the first seed, from the recipe's on, whose difficulty is in this range. Blocks.
    #[uniffi::constructor(default(canceller = None))]
    pub fn generate_within(
        recipe: Recipe,
        least_difficulty: u32,
        most_difficulty: u32,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Self, WarplineError> {
        let difficulty = least_difficulty..=most_difficulty;
        guarded(|| game::Level::generate_within(&recipe, difficulty, &flag(canceller)).map(Self))
    }

    /// Makes a Guardians level whose par is in this range. Blocks.
    #[uniffi::constructor(default(canceller = None))]
    pub fn generate_guardians(
        seed: u64,
        least_par: u32,
        most_par: u32,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Self, WarplineError> {
        guarded(|| {
            game::Level::generate_guardians(seed, least_par..=most_par, &flag(canceller)).map(Self)
        })
    }

    /// The same Guardians board under other rules. Blocks.
    #[uniffi::method(default(canceller = None))]
    pub fn with_rules(
        &self,
        rules: Rules,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Self, WarplineError> {
        guarded(|| self.0.with_rules(rules, &flag(canceller)).map(Self))
    }

    /// The fewest strokes that are known to solve it.
    pub fn par(&self) -> Result<u32, WarplineError> {
        Ok(self.0.par())
    }

    /// False for a board with more solutions than could be searched, and perhaps for one from `open`.
    pub fn par_proven(&self) -> Result<bool, WarplineError> {
        Ok(self.0.par_proven())
    }

    /// How much deduction it takes. Guardians has no rating, and nor has a board with several solutions, or one over 20x20. It may block, unless the level is generated or from a pack.
    pub fn difficulty(&self) -> Result<Option<u32>, WarplineError> {
        guarded(|| Ok(self.0.difficulty()))
    }

    /// The steps from the empty board of dots to its solution, each with its reason. Blocks.
    #[uniffi::method(default(locale = "en", canceller = None))]
    pub fn explain(
        &self,
        locale: String,
        canceller: Option<Arc<Canceller>>,
    ) -> Result<Vec<ExplainedStep>, WarplineError> {
        guarded(|| self.0.explain(&locale, &flag(canceller)))
    }

    /// All that is on the board.
    pub fn board(&self) -> Result<BoardParts, WarplineError> {
        guarded(|| Ok(self.0.board()))
    }

    /// The board on the style's background, as it starts or `solved` at par. A solved board of Guardians blocks.
    #[uniffi::method(default(style = None, solved = false))]
    pub fn picture(&self, style: Option<Style>, solved: bool) -> Result<Picture, WarplineError> {
        let style = style.unwrap_or_default();
        guarded(|| if solved { self.0.solved_picture(&style) } else { Ok(self.0.picture(&style)) })
    }

    /// Which puzzle this is.
    pub fn puzzle(&self) -> Result<Puzzle, WarplineError> {
        Ok(self.0.puzzle())
    }

    /// A short code that opens the same board elsewhere.
    pub fn code(&self) -> Result<String, WarplineError> {
        guarded(|| Ok(self.0.code()))
    }

    /// The board as a file.
    pub fn text(&self) -> Result<String, WarplineError> {
        guarded(|| Ok(self.0.text()))
    }
}

/// Plays a transcript through the rules. With a `level`, it refuses a transcript of any other. Without one it solves the board, and blocks.
#[uniffi::export(default(level = None, canceller = None))]
pub fn verify(
    transcript: String,
    level: Option<Arc<Level>>,
    canceller: Option<Arc<Canceller>>,
) -> Result<Verified, WarplineError> {
    guarded(|| game::verify(&transcript, level.as_deref().map(|level| &level.0), &flag(canceller)))
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark, for `Level.parse` or `Request.Import`.
#[uniffi::export]
pub fn decode_text(bytes: Vec<u8>) -> Result<String, WarplineError> {
    guarded(|| Ok(warpline::formats::decode(&bytes)))
}
