//! What the recognizers of every shape report, and the distances that they share, in cells.

use crate::board::Spot;

/// How far into a cell the finger must go before it counts.
pub(super) const ENTRY: f64 = 0.15;
/// How far outside a cell a down still grabs it.
pub(super) const REACH: f64 = 0.2;
/// Crossings closer than this are a tie, whatever rounding a view's size brings.
pub(super) const TIE: f64 = 1e-4;

/// A move of the finger to another spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// To a neighbour.
    Enter(Spot),
    /// Across a corner, passing nearer to one of the two spots between.
    Corner { nearer: Spot, farther: Spot, to: Spot },
}
