//! A level of either puzzle.

mod explaining;
mod making;
mod pasted;
mod proving;

pub use explaining::ExplainedStep;

use std::sync::Arc;

use super::error::WarplineError;
use super::puzzles::{BoardParts, Puzzle, SolvedBoard};
use crate::board::Grid;
use crate::generate::RatedBoard;
use crate::guardians::GuardiansBoard;
use crate::scene::{Picture, Style, picture};

/// A board that has a solution, and its par. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Level {
    board: Arc<dyn SolvedBoard>,
    /// The app asks for this at each step of a drag.
    code: Arc<str>,
    rated: Option<Arc<RatedBoard>>,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.board.save() == other.board.save()
    }
}

impl Level {
    pub(super) fn new(board: Arc<dyn SolvedBoard>) -> Self {
        Self { code: board.code().into(), board, rated: None }
    }

    /// Which puzzle this is.
    pub fn puzzle(&self) -> Puzzle {
        self.board.puzzle()
    }

    /// The fewest strokes that are known to solve it.
    pub fn par(&self) -> u32 {
        self.board.par()
    }

    /// False for a board with more solutions than could be searched, and perhaps for one from
    /// [`open`](Self::open).
    pub fn par_proven(&self) -> bool {
        self.board.par_proven()
    }

    /// A short code from which [`parse`](Self::parse) makes the same board.
    pub fn code(&self) -> String {
        self.code.to_string()
    }

    /// The board as a file.
    pub fn text(&self) -> String {
        self.board.text()
    }

    /// All that is on the board.
    pub fn board(&self) -> BoardParts {
        self.board.parts()
    }

    /// False for a board of dots whose cells may stay empty, and in Guardians.
    pub fn must_fill(&self) -> bool {
        self.board.warps().is_some_and(|known| known.board.must_fill())
    }

    /// The board as it starts, on the style's background.
    pub fn picture(&self, style: &Style) -> Picture {
        picture::on_background(self.grid(), style, |canvas| self.board.paint(canvas))
    }

    /// The same with a solution at par. In Guardians that is the player's route, which takes a search.
    pub fn solved_picture(&self, style: &Style) -> Result<Picture, WarplineError> {
        let mut painted = Ok(());
        let picture = picture::on_background(self.grid(), style, |canvas| {
            painted = self.board.paint_solved(canvas);
        });
        Ok(painted.map(|()| picture)?)
    }

    /// How much deduction it takes, as [`RatedBoard`] counts it. Guardians has no rating, and nor has
    /// a board with several solutions, or one that [`RatedBoard::rate`] refuses.
    pub fn difficulty(&self) -> Option<u32> {
        self.rated().map(|rated| rated.difficulty).or_else(|| {
            let known = self.board.warps().filter(|known| known.unique)?;
            Some(RatedBoard::rate((*known.board).clone(), known.lines.to_vec())?.difficulty)
        })
    }

    /// The board, solution and ratings of a level of the dots puzzle that is generated, or rated in a pack.
    pub fn rated(&self) -> Option<&RatedBoard> {
        self.rated.as_deref()
    }

    /// The board of a level of Guardians.
    pub fn guardians_board(&self) -> Option<&GuardiansBoard> {
        self.board.guardians_board()
    }

    /// Whether the two have one board and one set of rules, whatever is known of their solutions.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.code == other.code && self.board.rules() == other.board.rules()
    }

    pub(crate) fn code_ref(&self) -> &str {
        &self.code
    }

    pub(crate) fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// The board as it starts, on no background.
    pub(crate) fn thumbnail(&self, style: &Style) -> Picture {
        picture::paint(self.grid(), style, |canvas| self.board.paint(canvas))
    }

    pub(super) fn solved(&self) -> &dyn SolvedBoard {
        &*self.board
    }
}
