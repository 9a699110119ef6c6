//! When to give up looking for a level whose difficulty is in a band.

use std::ops::RangeInclusive;

use super::error::GenerateError;
use super::recipe::Recipe;

/// After each number of tries, a band is given up if it lies beyond all that was seen by that factor.
/// Hard levels are a long tail, so a near miss is worth many more tries.
const PATIENCE: [(u64, u32); 3] = [(24, 6), (200, 2), (2_000, 1)];
const FEWEST_TRIES: u64 = 8;
/// For a band that falls in a gap among what was seen.
const MOST_TRIES: u64 = 5_000;
/// Larger boards cost more by about the square of their area, and get that many fewer tries.
const CHEAP_AREA: i32 = 45;

/// Picks from the levels of one seed after another, as [`generate_within`](super::generate_within) does.
#[derive(Debug)]
pub struct BandSearch {
    wanted: RangeInclusive<u32>,
    least: u32,
    most: u32,
    tries: u64,
    cost: u64,
}

impl BandSearch {
    /// For levels of this recipe, whose difficulty is to be in the band that is `wanted`.
    pub fn new(wanted: RangeInclusive<u32>, recipe: &Recipe) -> Self {
        let cost =
            u64::from((recipe.rows.saturating_mul(recipe.cols) / CHEAP_AREA).max(1).unsigned_abs())
                .pow(2);
        Self { wanted, least: u32::MAX, most: 0, tries: 0, cost }
    }

    /// Whether a level of this difficulty will do. If so, the search for another begins.
    /// An error means that the band is out of reach.
    pub fn accepts(&mut self, difficulty: u32) -> Result<bool, GenerateError> {
        if self.wanted.contains(&difficulty) {
            (self.least, self.most, self.tries) = (u32::MAX, 0, 0);
            return Ok(true);
        }
        (self.least, self.most) = (self.least.min(difficulty), self.most.max(difficulty));
        self.tries += 1;
        let Self { ref wanted, least, most, tries, cost } = *self;
        let is_beyond = |factor: u32| {
            wanted.is_empty() || wanted.start() / factor > most || least / factor > *wanted.end()
        };
        let is_hopeless = PATIENCE
            .iter()
            .any(|&(after, factor)| tries >= FEWEST_TRIES.max(after / cost) && is_beyond(factor));
        if is_hopeless || tries == MOST_TRIES {
            return Err(GenerateError::Difficulty {
                wanted: wanted.clone(),
                seen: least..=most,
                tries,
            });
        }
        Ok(false)
    }
}
