//! Swipes and taps, for Guardians. One finger-down to finger-up gives one of them at most.

use super::{Phase, Sample};
use crate::board::{Direction, Spot};
use crate::point::Point;
use crate::surface::Surface;

/// The least length of a swipe, in dp. A finger that never goes so far has tapped.
const SWIPE_DP: f64 = 16.0;
/// On small tiles it is this share of one, so that a swipe to the next tile counts.
const SWIPE_TILES: f64 = 0.6;
const MOST_FINGERS: usize = 16;

/// A finished gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flick {
    Swipe(Direction),
    Tap(Spot),
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    pointer: i32,
    from: Point,
    at: Point,
    /// The least length of a swipe, in cells.
    least: f64,
    has_left: bool,
    /// Not once another has come down beside it.
    may_tap: bool,
}

impl Finger {
    fn down(pointer: i32, at: Point, cell_dp: f64) -> Self {
        let least = (SWIPE_DP / cell_dp).min(SWIPE_TILES);
        Self { pointer, from: at, at, least, has_left: false, may_tap: true }
    }

    fn move_to(&mut self, to: Point) {
        self.at = to;
        self.has_left |= self.way().is_some();
    }

    /// Along the nearer axis.
    fn way(&self) -> Option<Direction> {
        let moved = self.at.offset_from(self.from);
        let (along, way) = match moved.x.abs() > moved.y.abs() {
            true => (moved.x, Direction::East),
            false => (moved.y, Direction::South),
        };
        (moved.dot(moved) >= self.least * self.least)
            .then(|| if along > 0.0 { way } else { way.opposite() })
    }

    /// A finger that comes back to where it began has called its swipe off.
    fn flick(self, surface: Surface) -> Option<Flick> {
        let tap = (self.may_tap && !self.has_left).then(|| Flick::Tap(surface.spot_at(self.from)));
        self.way().map(Flick::Swipe).or(tap)
    }
}

/// Judges each gesture at its lift, so that a cancel has nothing to take back.
///
/// Any of the fingers that are down may be a resting palm, so the first to swipe owns the gesture.
#[derive(Clone, Debug, Default)]
pub(crate) struct Swipes(Vec<Finger>);

impl Swipes {
    /// A cell is `cell_dp` high.
    pub fn feed(&mut self, sample: Sample, surface: Surface, cell_dp: f64) -> Option<Flick> {
        let (point, pointer) = (sample.point()?, sample.pointer);
        let index = self.0.iter().position(|finger| finger.pointer == pointer);
        if sample.phase == Phase::Down {
            let ended = index.and_then(|index| self.0.remove(index).flick(surface));
            if self.0.len() < MOST_FINGERS && self.0.iter().all(|finger| !finger.has_left) {
                self.0.iter_mut().for_each(|earlier| earlier.may_tap = false);
                self.0.push(Finger::down(pointer, point, cell_dp));
            }
            return ended;
        }
        let mut finger = self.0.remove(index?);
        (sample.phase != Phase::Cancel).then_some(())?;
        finger.move_to(point);
        if finger.has_left {
            self.0.clear();
        }
        if sample.phase == Phase::Up {
            return finger.flick(surface);
        }
        self.0.push(finger);
        None
    }

    /// The swipe that a lift would make now.
    pub fn way(&self) -> Option<Direction> {
        self.0.last()?.way()
    }

    /// The pointer whose gesture is under way.
    pub fn pointer(&self) -> Option<i32> {
        self.0.last().map(|finger| finger.pointer)
    }

    pub fn cancel(&mut self) {
        self.0.clear();
    }
}
