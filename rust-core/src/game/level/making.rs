//! Levels from boards, seeds and saves.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Level;
use crate::formats::AnyBoard;
use crate::game::error::{LevelError, WarplineError};
use crate::game::puzzles::{Proof, SolvedGuardians, SolvedWarps};
use crate::game::saving::{SavedGuardians, SavedLevel};
use crate::generate::{self, RatedBoard, Recipe};
use crate::guardians::{self, GuardiansBoard, Rules};
use crate::{Budget, Cancel, solve};

/// Levels that take a search to make. Call these off the thread that paints.
impl Level {
    /// Solves a board of either puzzle.
    pub fn of_board(board: impl Into<AnyBoard>, cancel: &Cancel) -> Result<Self, WarplineError> {
        Ok(Self::solve(board.into(), Rules::Game, Proof::Now, cancel)?)
    }

    /// Solves a Guardians board.
    pub fn of_guardians(
        board: GuardiansBoard,
        rules: Rules,
        cancel: &Cancel,
    ) -> Result<Self, WarplineError> {
        Ok(Self::new(Arc::new(SolvedGuardians::solve(board, rules, cancel)?)))
    }

    /// The same Guardians board under other rules.
    pub fn with_rules(&self, rules: Rules, cancel: &Cancel) -> Result<Self, WarplineError> {
        let refusal = || WarplineError::invalid("only Guardians has a choice of rules");
        Self::of_guardians(self.guardians_board().ok_or_else(refusal)?.clone(), rules, cancel)
    }

    /// Whether there is just one way to join the pairs, filling the board or not. On other boards,
    /// players can join every pair and see no win. A level of Guardians counts as tight.
    pub fn is_tight(&self, cancel: &Cancel) -> Result<bool, WarplineError> {
        let Some(known) = self.board.warps() else { return Ok(true) };
        solve::is_tight(&known.board, &Budget::unlimited().or_until(cancel))
            .ok_or(WarplineError::Cancelled)
    }

    /// Makes a tight level.
    pub fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<Self, WarplineError> {
        let made = generate::generate(recipe, cancel);
        Ok(made.map_err(|error| LevelError::not_made(error, cancel))?.into())
    }

    /// Makes a tight level whose difficulty is in this range, as [`generate::generate_within`] does.
    pub fn generate_within(
        recipe: &Recipe,
        difficulty: RangeInclusive<u32>,
        cancel: &Cancel,
    ) -> Result<Self, WarplineError> {
        let made = generate::generate_within(recipe, difficulty, cancel);
        Ok(made.map_err(|error| LevelError::not_made(error, cancel))?.1.into())
    }

    /// Makes a Guardians level whose par is in this range.
    pub fn generate_guardians(
        seed: u64,
        par: RangeInclusive<u32>,
        cancel: &Cancel,
    ) -> Result<Self, WarplineError> {
        Ok(Self::make_guardians(seed, par, cancel)?)
    }

    /// The same, with an error that the app can put into the player's language.
    pub(crate) fn make_guardians(
        seed: u64,
        par: RangeInclusive<u32>,
        cancel: &Cancel,
    ) -> Result<Self, LevelError> {
        let made = guardians::generate(seed, par, &Budget::unlimited().or_until(cancel));
        let (board, par) = made.map_err(|error| LevelError::not_made(error, cancel))?;
        Ok(Self::with_known_par(board, Rules::Game, par))
    }
}

impl Level {
    pub(crate) fn with_known_par(board: GuardiansBoard, rules: Rules, par: u32) -> Self {
        Self::new(Arc::new(SolvedGuardians { board, rules, par }))
    }

    pub(in crate::game) fn with_rating(self, rated: Option<RatedBoard>) -> Self {
        Self { rated: rated.map(Arc::new), ..self }
    }

    /// `None` if the saved solution does not solve the board.
    pub(in crate::game) fn restore(saved: SavedLevel) -> Option<Self> {
        Some(match saved {
            SavedLevel::Warps(board) => Self::new(Arc::new(SolvedWarps::restore(board)?)),
            SavedLevel::Guardians(SavedGuardians { board, rules, par }) => {
                Self::with_known_par(board, rules.map_or(Rules::Game, Rules::from), par)
            }
        })
    }
}

impl From<RatedBoard> for Level {
    fn from(rated: RatedBoard) -> Self {
        let (board, lines) = (rated.board.clone().into(), rated.solution.clone().into());
        Self::new(Arc::new(SolvedWarps::new(board, lines, true, true))).with_rating(Some(rated))
    }
}
