//! The recognizer: raw samples in, gestures out. It asks the rules what a step would do, and never sees a colour.

mod costs;
mod drag;
mod pinch;
mod reading;
mod strides;
mod swipe;
mod target;

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Spot};
use crate::plan::Stroke;
use crate::point::Point;

pub(crate) use drag::Drag;
pub(crate) use pinch::{PinchStep, Pinches};
pub(crate) use swipe::{Flick, Swipes};
pub(crate) use target::{Hold, Outcome, StrokeTarget, Supposed};

/// The recognizer may change its mind about this many of a stroke's last spots, and about no earlier one.
pub(crate) const REVISABLE: usize = 3;

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// It touched the screen.
    Down,
    /// It moved.
    Move,
    /// It lifted.
    Up,
    /// The system took it away.
    Cancel,
}

/// One raw touch sample.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Sample {
    /// Tells fingers apart, from a down to its up.
    #[serde(default)]
    pub pointer: i32,
    /// What happened.
    pub phase: Phase,
    /// Distance to the right.
    pub x: f64,
    /// Distance down.
    pub y: f64,
    /// Milliseconds on any steady clock. Only animations and the start of a pinch use it.
    #[serde(default)]
    pub ms: i64,
}

impl Sample {
    /// The same sample in other units.
    pub(crate) fn moved(self, convert: impl FnOnce(Point) -> Point) -> Self {
        let Point { x, y } = convert(Point { x: self.x, y: self.y });
        Self { x, y, ..self }
    }

    pub(crate) fn point(&self) -> Option<Point> {
        Point { x: self.x, y: self.y }.finite()
    }
}

/// The samples, in cell units, of a finger that makes `strokes` through the middle of each spot.
pub fn trace<'a>(grid: Grid, strokes: impl IntoIterator<Item = &'a Stroke>) -> Vec<Sample> {
    const MS_APART: i64 = 60;
    let phases = |stroke: &'a Stroke| {
        let down = stroke.iter().take(1).map(|spot| (Phase::Down, spot));
        let moves = stroke.iter().skip(1).map(|spot| (Phase::Move, spot));
        down.chain(moves).chain(stroke.last().map(|spot| (Phase::Up, spot)))
    };
    let sample = |((phase, &spot), count): ((Phase, &Spot), i64)| {
        let Point { x, y } = grid.surface().point_in_trace(grid.surface().centre(spot));
        Sample { pointer: 0, phase, x, y, ms: count * MS_APART }
    };
    strokes.into_iter().flat_map(phases).zip(0..).map(sample).collect()
}
