//! Tells two fingers that pinch or pan from one that draws beside a resting palm.
//!
//! Two that come down together pinch if both move, or if both are on the board and their distance
//! changes. Either must happen before one has gone far.

use super::{Phase, Sample};
use crate::point::Point;

/// The most time between the two downs.
const TOGETHER_MS: u64 = 1_200;
// These are shares of the view's shorter side.
/// How far each finger must move, or their distance change.
const SLOP: f64 = 0.025;
/// A finger that has gone this far alone is drawing.
const DRAWING: f64 = 0.15;
const MOST_CONTACTS: usize = 16;

/// Two fingers, in view units.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spread {
    pub middle: Point,
    pub span: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PinchStep {
    /// The sample is for the board.
    Unrelated,
    /// The sample is of a finger that has pinched, and is for nobody.
    Swallowed,
    /// The first step also gives where the fingers started.
    Moved { start: Option<Spread>, now: Spread },
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    pointer: i32,
    down_ms: i64,
    /// Where it was when the latest finger came down.
    from: Point,
    at: Point,
    is_on_board: bool,
    has_pinched: bool,
}

impl Contact {
    fn travel(&self) -> f64 {
        self.from.distance_to(self.at)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Pinches {
    /// In the order in which they came down.
    contacts: Vec<Contact>,
    /// The pointers that are pinching, or may be about to.
    pair: Option<[i32; 2]>,
    is_pinching: bool,
}

impl Pinches {
    /// Takes a sample in view units, in a view whose shorter side is `side`. The pointer that is `holding`
    /// a line keeps any other from drawing, so a second can only have come to pinch, however late.
    pub fn feed(
        &mut self,
        sample: Sample,
        side: f64,
        is_on_board: bool,
        holding: Option<i32>,
    ) -> PinchStep {
        let Some(point) = sample.point() else { return PinchStep::Unrelated };
        let pointer = sample.pointer;
        let is_swallowed = match sample.phase {
            Phase::Move => return self.move_to(pointer, point, side),
            Phase::Up | Phase::Cancel => self.remove(pointer).is_some_and(|it| it.has_pinched),
            Phase::Down => {
                self.remove(pointer);
                // While a finger that has pinched stays down, another can only pinch again.
                let has_pinched = self.contacts.iter().any(|contact| contact.has_pinched);
                let new = Contact {
                    pointer,
                    down_ms: sample.ms,
                    from: point,
                    at: point,
                    is_on_board,
                    has_pinched,
                };
                self.add(new, side, holding);
                has_pinched
            }
        };
        if is_swallowed { PinchStep::Swallowed } else { PinchStep::Unrelated }
    }

    fn add(&mut self, new: Contact, side: f64, holding: Option<i32>) {
        if !self.is_pinching {
            let is_partner = |other: &&mut Contact| {
                let is_fresh = other.down_ms.abs_diff(new.down_ms) <= TOGETHER_MS
                    || holding == Some(other.pointer);
                other.has_pinched || !new.has_pinched && is_fresh && other.travel() < DRAWING * side
            };
            self.pair = self.contacts.iter_mut().rfind(is_partner).map(|partner| {
                partner.from = partner.at;
                [partner.pointer, new.pointer]
            });
        }
        if self.contacts.len() == MOST_CONTACTS {
            self.remove(self.contacts[0].pointer);
        }
        self.contacts.push(new);
    }

    fn remove(&mut self, pointer: i32) -> Option<Contact> {
        if self.pair.take_if(|pair| pair.contains(&pointer)).is_some() {
            self.is_pinching = false;
        }
        self.index(pointer).map(|index| self.contacts.remove(index))
    }

    fn move_to(&mut self, pointer: i32, point: Point, side: f64) -> PinchStep {
        let Some(index) = self.index(pointer) else { return PinchStep::Unrelated };
        let before = self.contacts[index];
        self.contacts[index].at = point;
        let otherwise =
            if before.has_pinched { PinchStep::Swallowed } else { PinchStep::Unrelated };
        let pair = self.pair.filter(|pair| pair.contains(&pointer));
        let Some([Some(one), Some(other)]) = pair.map(|pair| pair.map(|it| self.index(it))) else {
            return otherwise;
        };
        let both = [self.contacts[one], self.contacts[other]];
        let now = spread(both.map(|contact| contact.at));
        let start = spread(both.map(|contact| contact.from));
        let have_moved = both.iter().all(|it| it.has_pinched || it.travel() >= SLOP * side);
        let have_parted =
            both.iter().all(|it| it.is_on_board) && (now.span - start.span).abs() >= SLOP * side;
        if self.is_pinching {
            PinchStep::Moved { start: None, now }
        } else if have_moved || have_parted {
            self.is_pinching = true;
            (self.contacts[one].has_pinched, self.contacts[other].has_pinched) = (true, true);
            PinchStep::Moved { start: Some(start), now }
        } else {
            // The other finger's sample of this moment may be next, so the last moment decides.
            self.pair.take_if(|_| before.travel() >= DRAWING * side);
            otherwise
        }
    }

    fn index(&self, pointer: i32) -> Option<usize> {
        self.contacts.iter().position(|contact| contact.pointer == pointer)
    }
}

fn spread([one, other]: [Point; 2]) -> Spread {
    Spread { middle: one.towards(other, 0.5), span: one.distance_to(other) }
}
