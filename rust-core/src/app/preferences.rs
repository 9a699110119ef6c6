//! What the player has chosen.

use super::profile::Profile;
use super::series::{BoardKind, Difficulty, GROWING, Series};
use super::system::System;
use crate::game::Puzzle;
use crate::scene::Style;

/// Which theme the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ThemeChoice {
    /// Whichever the system uses.
    #[default]
    System,
    /// Always dark.
    Dark,
    /// Always light.
    Light,
}

/// All of the player's settings. They are saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Preferences {
    /// The theme.
    pub theme: ThemeChoice,
    /// Whether dots show their labels.
    pub letters: bool,
    /// Whether the phone gives haptics.
    pub haptics: bool,
    /// Whether motion is reduced, even if the system does not ask for that.
    pub reduced_motion: bool,
    /// Whether the game makes sounds.
    pub sound: bool,
    /// The tag of one of the game's languages. With none, the app follows the system.
    pub language: Option<String>,
    /// The kind of board in endless play.
    pub endless_kind: BoardKind,
    /// The kind of board in the time trial.
    pub trial_kind: BoardKind,
    /// The side of the time trial's boards. With none, they grow.
    pub trial_size: Option<u32>,
    /// That of endless play and the time trial.
    pub difficulty: Difficulty,
    /// Whether a clock ticks in view during play. The time is kept either way.
    pub clock: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::System,
            letters: false,
            haptics: true,
            reduced_motion: false,
            sound: true,
            language: None,
            endless_kind: BoardKind::Mixed,
            trial_kind: BoardKind::Mixed,
            trial_size: None,
            difficulty: Difficulty::Mixed,
            clock: true,
        }
    }
}

impl Preferences {
    pub(super) fn style(&self, system: &System) -> Style {
        let Preferences { theme, letters, haptics, reduced_motion, .. } = *self;
        let dark = match theme {
            ThemeChoice::System => system.dark,
            ThemeChoice::Dark => true,
            ThemeChoice::Light => false,
        };
        let reduced_motion = reduced_motion || system.reduced_motion;
        Style { dark: Some(dark), letters, haptics, reduced_motion, ..Style::default() }
    }

    pub(super) fn endless_series(&self, puzzle: Puzzle, size: u32) -> Series {
        let kind = Profile::of(puzzle).has_lines.then_some(self.endless_kind);
        Series { puzzle, kind: kind.unwrap_or_default(), size, difficulty: self.difficulty }
    }

    /// The sizes that endless play offers with the chosen kind of board.
    pub(super) fn endless_sizes(&self, puzzle: Puzzle) -> Vec<u32> {
        let profile = Profile::of(puzzle);
        let fits = |size: &u32| !profile.has_lines || *size <= self.endless_kind.largest_size();
        profile.endless_sizes.iter().copied().filter(fits).collect()
    }

    pub(super) fn trial_series(&self, puzzle: Puzzle) -> Series {
        let (kind, size) = match Profile::of(puzzle).has_lines {
            true => (self.trial_kind, self.trial_size),
            false => (BoardKind::Mixed, None),
        };
        Series { puzzle, kind, size: size.unwrap_or(GROWING), difficulty: self.difficulty }
    }
}
