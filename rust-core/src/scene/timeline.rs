//! Motion as a function of the time that is passed in.

use crate::board::Spot;
use crate::plan::Stroke;
use crate::point::Point;
use crate::surface::Surface;
use crate::touch::{Phase, Sample};

const STEP_MS: i64 = 130;
/// The finger rests this long after the down, before the lift, and in the air.
const REST_MS: i64 = 220;

/// A ghost finger that makes strokes at a pace that a player can follow. It starts at time 0.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    /// The samples are in cell units, and in order of time.
    pub samples: Vec<Sample>,
}

impl Timeline {
    pub fn new(surface: Surface, strokes: &[Stroke]) -> Self {
        let mut samples = Vec::new();
        let mut ms = 0;
        let mut add = |phase, spot: Spot, after| {
            let Point { x, y } = surface.centre(spot);
            ms += after;
            samples.push(Sample { pointer: 0, phase, x, y, ms });
        };
        for stroke in strokes {
            let (Some(&first), Some(&last)) = (stroke.first(), stroke.last()) else { continue };
            add(Phase::Down, first, REST_MS);
            add(Phase::Move, first, REST_MS);
            stroke[1..].iter().for_each(|&spot| add(Phase::Move, spot, STEP_MS));
            add(Phase::Up, last, REST_MS);
        }
        Self { samples }
    }

    pub fn duration(&self) -> i64 {
        self.samples.last().map_or(0, |sample| sample.ms)
    }

    /// The samples that are due by `ms`.
    pub fn until(&self, ms: i64) -> &[Sample] {
        &self.samples[..self.samples.partition_point(|sample| sample.ms <= ms)]
    }

    /// Where the finger is, unless it is in the air.
    pub fn finger(&self, ms: i64) -> Option<Point> {
        let due = self.until(ms);
        let (last, next) =
            (due.last().filter(|last| last.phase != Phase::Up)?, self.samples.get(due.len())?);
        Some(
            last.point()?
                .towards(next.point()?, (ms - last.ms) as f64 / (next.ms - last.ms) as f64),
        )
    }
}

/// A stopwatch that starts on the first frame that shows it, and never runs backwards.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tween {
    last: Option<i64>,
    pub elapsed: i64,
}

impl Tween {
    pub fn advance(&mut self, now: i64) {
        let passed = self.last.replace(now).map_or(0, |last| now.saturating_sub(last).max(0));
        self.elapsed = self.elapsed.saturating_add(passed);
    }

    /// A share that rises from 0 to 1 during `duration`, which starts after `delay`.
    pub fn progress(self, delay: i64, duration: i64) -> f64 {
        ((self.elapsed - delay) as f64 / duration as f64).clamp(0.0, 1.0)
    }
}
