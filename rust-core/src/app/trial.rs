//! A time trial: its clock and its score.

use super::date::clock_face;
use super::series::Series;

pub(super) const TRIAL_MINUTES: [u32; 3] = [1, 2, 4];
/// The sizes on offer, beside boards that grow.
pub(super) const TRIAL_SIZES: [u32; 4] = [5, 6, 7, 8];
pub(super) const TICK_MS: u32 = 1_000;

/// A trial's result. More levels beat more stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    pub solved: u32,
    pub at_par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trial {
    pub series: Series,
    pub minutes: u32,
    pub seed: u64,
    pub left_ms: u32,
    pub score: Score,
    /// Whether the level in hand has been won, and is in the score.
    pub counted: bool,
    pub is_best: bool,
    /// Whether the player has stopped the clock.
    pub is_paused: bool,
}

impl Trial {
    pub fn new(series: Series, minutes: u32, seed: u64) -> Self {
        let (left_ms, score) = (minutes.saturating_mul(60_000), Score::default());
        Self {
            series,
            minutes,
            seed,
            left_ms,
            score,
            counted: false,
            is_best: false,
            is_paused: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.left_ms == 0
    }

    pub fn charge(&mut self, ms: i64) {
        self.left_ms -= ms.clamp(0, self.left_ms.into()) as u32;
    }

    pub fn count_win(&mut self, star: bool) {
        self.counted = true;
        self.score.solved = self.score.solved.saturating_add(1);
        self.score.at_par = self.score.at_par.saturating_add(star.into());
    }

    /// In how long the seconds that are shown next change.
    pub fn next_tick_ms(&self) -> u32 {
        self.left_ms.saturating_sub(1) % TICK_MS + 1
    }

    /// As the clock shows them.
    pub fn seconds_left(&self) -> u32 {
        self.left_ms.div_ceil(TICK_MS)
    }

    /// "1:05".
    pub fn clock(&self) -> String {
        clock_face(self.seconds_left().into())
    }
}
