//! What a reading is charged: the less likely a finger is to do a thing, the more.
//!
//! The figures were fitted to model fingers on generated levels, wrong turns and cuts included.

use super::target::{Hold, Outcome};

/// For each cell that the finger travels across its step. Travel against it costs twice as much.
pub(super) const WRONG_WAY: f64 = 5.0;
pub(super) const TURN: f64 = 0.3;
/// A lift that leaves the line unjoined.
pub(super) const LEFT_OPEN: f64 = 2.0;
/// How much better a reading must be to change what is shown.
pub(super) const CHANGE_OF_MIND: f64 = 0.5;

/// Among cells of fewer dp than this, all neighbours would be about as likely.
const SMALLEST_CELL: f64 = 20.0;

/// The cost of missing a centre by one cell. Other misses cost by their square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Misses {
    pub landing: f64,
    pub turn: f64,
    pub lift: f64,
    /// For each cell that the finger travels.
    pub passing: f64,
    /// The farthest, in cells, that a finger lands from what it means to pick up.
    pub reach: f64,
}

impl Misses {
    /// A finger misses by dp, whatever the size of the cells, and by a little of a cell besides.
    pub fn among_cells_of(dp: f64) -> Self {
        let cell = dp.max(SMALLEST_CELL);
        let weight = |spread_dp: f64| 0.5 / (spread_dp * spread_dp / (cell * cell) + 0.025);
        Self {
            landing: weight(19.0),
            turn: weight(18.0),
            lift: weight(15.0),
            passing: weight(10.0),
            reach: (45.0 / cell).max(0.8),
        }
    }
}

pub(super) fn of_hold(hold: Hold) -> f64 {
    match hold {
        Hold::Waiting => 0.0,
        Hold::Unfinished => 2.0,
        Hold::Finished => 5.0,
        Hold::Nothing => 10.0,
    }
}

pub(super) fn of_step(outcome: Outcome, before: Option<Outcome>) -> f64 {
    match (outcome, before) {
        (Outcome::Retracts, Some(Outcome::Retracts)) => 0.0,
        (Outcome::Retracts, _) => 1.8,
        (Outcome::Blocked, Some(Outcome::Blocked)) => 1.0,
        (Outcome::Blocked, _) => 6.0,
        (Outcome::Joins, _) => -0.7,
        (Outcome::Extends { cuts, is_beside_itself }, _) => {
            1.4 * (f64::from(cuts) + f64::from(is_beside_itself))
        }
    }
}
