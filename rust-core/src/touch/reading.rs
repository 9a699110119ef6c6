//! One path that a finger may have meant, and how well it explains where the finger went.

use std::cmp::Ordering;

use super::REVISABLE;
use super::costs::{self, Misses};
use super::strides::{STRIDE, Stride};
use super::target::{Hold, Outcome, StrokeTarget, Supposed};
use crate::board::{Heading, Spot};
use crate::point::Point;

/// How far a careful finger stays from the path through the centres, in cells.
const CAREFUL: f64 = 0.3 + 1e-6;
/// Some stride of it then ends this near to each centre of that path, and to no other.
const VISITED: f64 = CAREFUL + STRIDE + 0.01;
/// A settled spot, those that may be revised, and room to run ahead of what is shown.
const MOST_SPOTS: usize = REVISABLE + 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    start: Spot,
    /// Whether it picks anything up there.
    is_holding: bool,
    /// Those that are not yet settled, after the last that is. The finger is on its way to the last.
    spots: [Spot; MOST_SPOTS],
    count: usize,
    /// The centre of the last spot.
    end: Point,
    /// The way to it. `None` while the finger is at the start.
    way: Option<Heading>,
    /// What that step does.
    outcome: Option<Outcome>,
    /// What a further step would do, by its heading, once the rules have been asked.
    onward: [Option<Outcome>; 8],
    pub rank: Rank,
}

/// Any reading that a careful finger could have meant comes before all others.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rank {
    pub is_careless: bool,
    pub cost: f64,
}

impl Rank {
    pub fn compare(&self, other: &Self) -> Ordering {
        self.is_careless.cmp(&other.is_careless).then(self.cost.total_cmp(&other.cost))
    }
}

impl Reading {
    /// A finger that came down `at` a point, and meant the spot `start` with this `centre`.
    pub fn landing(start: Spot, centre: Point, hold: Hold, at: Point, misses: Misses) -> Self {
        let offset = at.offset_from(centre);
        Self {
            start,
            is_holding: hold != Hold::Nothing,
            spots: [start; MOST_SPOTS],
            count: 1,
            end: centre,
            way: None,
            outcome: None,
            onward: [None; 8],
            rank: Rank {
                is_careless: offset.x.abs().max(offset.y.abs()) > CAREFUL,
                cost: costs::of_hold(hold) + misses.landing * offset.dot(offset),
            },
        }
    }

    pub fn spots(&self) -> &[Spot] {
        &self.spots[..self.count]
    }

    pub fn last(&self) -> Spot {
        self.spots[self.count - 1]
    }

    pub fn forget_first(&mut self) {
        self.spots.copy_within(1.., 0);
        self.count -= 1;
    }

    /// Two readings that are alike will be charged nearly alike from here on.
    pub fn is_like(&self, other: &Self) -> bool {
        let key = |it: &Self| (it.last(), it.way, it.start, it.rank.is_careless);
        key(self) == key(other)
    }

    /// How far a point is along the last step: 0 at its first centre, and 1 at its last.
    pub fn progress(&self, at: Point) -> f64 {
        self.way.map_or(1.0, |way| 1.0 + at.offset_from(self.end).dot(Point::unit(way)))
    }

    /// The square of a point's distance from the last centre.
    pub fn miss(&self, at: Point) -> f64 {
        let offset = at.offset_from(self.end);
        offset.dot(offset)
    }

    /// How far a point is beyond either end of the last step, and how far to one side of it.
    pub fn off_step(&self, at: Point) -> Point {
        let offset = at.offset_from(self.end);
        self.way.map_or(offset, |way| {
            let (unit, along) = (Point::unit(way), self.progress(at));
            Point { x: along - along.clamp(0.0, 1.0), y: offset.x * unit.y - offset.y * unit.x }
        })
    }

    /// The same reading, once the finger has made this stride.
    pub fn after(mut self, stride: Stride, misses: Misses) -> Self {
        let (off, moved) = (self.off_step(stride.to), stride.to.offset_from(stride.from));
        let forward = self.way.map_or(0.0, |way| moved.dot(Point::unit(way)));
        self.rank.cost += stride.length * misses.passing * off.dot(off)
            + costs::WRONG_WAY * (stride.length - forward);
        self.rank.is_careless |= off.x.abs().max(off.y.abs()) > CAREFUL;
        self
    }

    /// The reading in which a finger `at` this point has reached the last spot, and goes on `way`.
    /// It has yet to be charged for [`doing`](Self::doing) that.
    pub fn going_on(&self, way: Heading, at: Point, misses: Misses) -> Option<Self> {
        let mut next = Self {
            count: self.count + 1,
            end: self.end.along(way, 1.0),
            way: Some(way),
            onward: [None; 8],
            ..*self
        };
        *next.spots.get_mut(self.count)? = self.last().beside(way);
        next.rank.is_careless |= self.miss(at) > VISITED * VISITED;
        if self.way.is_some_and(|before| before != way) {
            next.rank.cost += costs::TURN + misses.turn * self.miss(at);
        }
        Some(next)
    }

    /// What a step `way` from the last spot would do, if the stroke holds a line. The rules have been
    /// told of the spots that are `shown`.
    pub fn outcome_of(
        &mut self,
        way: Heading,
        shown: &[Spot],
        target: &impl StrokeTarget,
    ) -> Option<Outcome> {
        if self.is_holding && self.onward[way as usize].is_none() {
            let stroke = Supposed { start: self.start, spots: self.spots(), shown };
            self.onward[way as usize] =
                Some(match (target.outcome(stroke, self.last().beside(way)), self.outcome) {
                    (Outcome::Retracts, _) => Outcome::Retracts,
                    // The head has stayed behind.
                    (_, Some(Outcome::Blocked | Outcome::Joins)) => Outcome::Blocked,
                    (outcome, _) => outcome,
                });
        }
        self.onward[way as usize]
    }

    pub fn doing(mut self, outcome: Option<Outcome>) -> Self {
        let before = std::mem::replace(&mut self.outcome, outcome);
        self.rank.cost += outcome.map_or(0.0, |outcome| costs::of_step(outcome, before));
        self
    }

    /// Its rank as the whole of a stroke whose finger lifts `at` this point.
    pub fn as_ending(
        &self,
        at: Point,
        misses: Misses,
        shown: &[Spot],
        target: &impl StrokeTarget,
    ) -> Rank {
        let stroke = Supposed { start: self.start, spots: self.spots(), shown };
        let is_open = match self.outcome {
            None | Some(Outcome::Joins) => false,
            Some(Outcome::Extends { .. }) => !target.would_connect(stroke),
            Some(Outcome::Retracts | Outcome::Blocked) => true,
        };
        Rank {
            is_careless: self.rank.is_careless || self.progress(at) < 1.0 - CAREFUL,
            cost: self.rank.cost
                + misses.lift * self.miss(at)
                + costs::LEFT_OPEN * f64::from(is_open),
        }
    }
}
