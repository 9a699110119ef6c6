//! Swipes and taps, for Guardians. One finger-down to finger-up gives one of them at most.

use super::{Phase, Sample};
use crate::board::{Direction, Spot};
use crate::point::Point;
use crate::surface::Surface;

/// The least length of a swipe, in cells.
const SWIPE: f64 = 0.4;
/// How many times farther a swipe must go along its axis than across it.
const STRAIGHTNESS: f64 = 1.5;
/// How far a tap may stray, in cells.
const TAP: f64 = 0.25;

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
    strayed: bool,
}

impl Finger {
    fn move_to(&mut self, to: Point) {
        self.at = to;
        self.strayed |= self.from.distance_to(to) > TAP;
    }

    fn flick(self, surface: Surface) -> Option<Flick> {
        let (right, down) = (self.at.x - self.from.x, self.at.y - self.from.y);
        let (along, across, way) = match right.abs() > down.abs() {
            true => (right, down, Direction::East),
            false => (down, right, Direction::South),
        };
        if along.abs() >= SWIPE.max(across.abs() * STRAIGHTNESS) {
            Some(Flick::Swipe(if along > 0.0 { way } else { way.opposite() }))
        } else {
            (!self.strayed).then(|| Flick::Tap(surface.spot_at(self.from)))
        }
    }
}

/// Judges each gesture at its lift, so that a cancel has nothing to take back.
#[derive(Clone, Debug, Default)]
pub(crate) struct Swipes(Option<Finger>);

impl Swipes {
    pub fn feed(&mut self, sample: Sample, surface: Surface) -> Option<Flick> {
        let point = sample.point()?;
        if self.0.is_some_and(|owner| owner.pointer != sample.pointer) {
            return None;
        }
        match sample.phase {
            Phase::Down => {
                let finger =
                    Finger { pointer: sample.pointer, from: point, at: point, strayed: false };
                self.0.replace(finger)?.flick(surface)
            }
            Phase::Move => {
                self.0.as_mut()?.move_to(point);
                None
            }
            Phase::Up => {
                self.0.as_mut()?.move_to(point);
                self.0.take()?.flick(surface)
            }
            Phase::Cancel => {
                self.cancel();
                None
            }
        }
    }

    /// The pointer whose gesture is under way.
    pub fn pointer(&self) -> Option<i32> {
        self.0.map(|finger| finger.pointer)
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }
}
