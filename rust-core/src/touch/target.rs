//! What the recognizer may ask of the rules, and tell them. Nothing here knows a solution.

use crate::board::Spot;

/// What a stroke would pick up at a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hold {
    /// A dot with no line yet, or the head of an unfinished line.
    Waiting,
    /// Any other part of an unfinished line.
    Unfinished,
    Finished,
    Nothing,
}

/// What a step would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Extends { cuts: bool, is_beside_itself: bool },
    Joins,
    Retracts,
    Blocked,
}

/// A way that a stroke may have gone, where it differs from what the rules have been told.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Supposed<'a> {
    /// Where it began.
    pub start: Spot,
    /// Its latest spots.
    pub spots: &'a [Spot],
    /// The spots that they stand in place of.
    pub shown: &'a [Spot],
}

pub(crate) trait StrokeTarget {
    fn hold_at(&self, spot: Spot) -> Hold;
    fn outcome(&self, stroke: Supposed, to: Spot) -> Outcome;
    /// Whether a lift at the stroke's last spot would complete its line.
    fn would_connect(&self, stroke: Supposed) -> bool;

    /// Begins the stroke on `spot`, in place of any earlier beginning.
    fn begin(&mut self, spot: Spot);
    /// Moves the finger to a spot beside its last.
    fn enter(&mut self, spot: Spot);
    /// Undoes an `enter`, of the last [`REVISABLE`](super::REVISABLE).
    fn take_back(&mut self);
}
