//! Turns the path of one finger among squares into the spots that it enters.
//!
//! Each axis is cut into zones at the depths that matter. The finger is walked through them one at a
//! time, so what comes out depends on its path alone, and not on how finely that was sampled.

use std::ops::RangeInclusive;

use super::motion::{ENTRY, Motion, REACH, TIE};
use crate::board::Spot;
use crate::point::Point;
use crate::surface::Surface;

/// Where each zone of a cell begins.
const ZONES: [f64; 6] = [0.0, ENTRY, REACH, 0.5, 1.0 - REACH, 1.0 - ENTRY];
const ZONES_PER_CELL: i32 = ZONES.len() as i32;

// These are depths, in zones past the edge of the finger's spot.
const PAST_ENTRY: i32 = 2;
const PAST_REACH: i32 = 3;
const PAST_MIDDLE: i32 = 4;

/// The finger's position along one axis.
#[derive(Clone, Debug)]
struct Axis {
    shown: RangeInclusive<i32>,
    /// The last sample, which may be off the display.
    at: f64,
    /// The zone of the nearest point of the display.
    zone: i32,
    /// The row or column of the finger's spot, which changes only once the finger is deep enough.
    lane: i32,
}

impl Axis {
    fn new(shown: RangeInclusive<i32>, at: f64, lane: i32) -> Self {
        let axis = Self { shown, at, zone: 0, lane };
        Self { zone: axis.zone_of(at), ..axis }
    }

    fn nearest(&self, at: f64) -> f64 {
        at.clamp(f64::from(*self.shown.start()), f64::from(*self.shown.end()) + 1.0 - TIE)
    }

    fn zone_of(&self, at: f64) -> i32 {
        let at = self.nearest(at);
        // A sample that is meant to be exactly at a depth has reached it, from either side.
        let offset = at.fract() + if at.fract() <= 0.5 { 1e-9 } else { -1e-9 };
        at as i32 * ZONES_PER_CELL + ZONES.partition_point(|&start| start <= offset) as i32 - 1
    }

    /// The share of the way to `to` at which the finger leaves its zone.
    fn crossing(&self, to: f64, last_zone: i32) -> Option<f64> {
        (self.zone != last_zone).then(|| {
            let upper = self.zone + i32::from(last_zone > self.zone);
            let edge = f64::from(upper / ZONES_PER_CELL) + ZONES[(upper % ZONES_PER_CELL) as usize];
            (edge - self.at) / (to - self.at)
        })
    }

    /// How many zones outside its lane the finger is.
    fn depth(&self) -> i32 {
        let first = self.lane * ZONES_PER_CELL;
        (first - self.zone).max(self.zone - (first + ZONES_PER_CELL - 1)).max(0)
    }

    fn settle(&mut self) {
        self.lane = self.zone / ZONES_PER_CELL;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SquareDrag {
    x: Axis,
    y: Axis,
    /// The depth at which a spot counts. It is deeper after a grab from a neighbouring cell, since
    /// the finger then starts outside its spot.
    entry: i32,
    /// Whether the finger left its column before its row.
    across_first: bool,
}

impl SquareDrag {
    pub fn new(surface: Surface, point: Point, grabbed: Spot) -> Self {
        let x = Axis::new(surface.grid.shown_cols(), point.x, grabbed.col);
        let y = Axis::new(surface.grid.shown_rows(), point.y, grabbed.row);
        let entry = if surface.spot_at(point) == grabbed { PAST_ENTRY } else { PAST_REACH };
        Self { across_first: x.depth() >= y.depth(), x, y, entry }
    }

    /// The point of the display that is nearest to the finger.
    pub fn point(&self) -> Point {
        Point { x: self.x.nearest(self.x.at), y: self.y.nearest(self.y.at) }
    }

    pub fn move_to(&mut self, to: Point, mut emit: impl FnMut(Motion)) {
        let Point { x, y } = to;
        let (last_x, last_y) = (self.x.zone_of(x), self.y.zone_of(y));
        let tie = TIE / (x - self.x.at).hypot(y - self.y.at);
        loop {
            let across = match (self.x.crossing(x, last_x), self.y.crossing(y, last_y)) {
                (None, None) => break,
                (Some(across), Some(down)) => across <= down + tie,
                (across, _) => across.is_some(),
            };
            let (axis, last) = if across { (&mut self.x, last_x) } else { (&mut self.y, last_y) };
            axis.zone += (last - axis.zone).signum();
            self.report(PAST_MIDDLE, &mut emit);
        }
        (self.x.at, self.y.at) = (x, y);
    }

    pub fn lift(mut self, mut emit: impl FnMut(Motion)) {
        self.report(self.entry, &mut emit);
    }

    /// Reports a motion if the finger is deep enough outside its spot.
    ///
    /// A finger that is just over the border on the other axis too is either cutting a corner or
    /// running along that border. Once it reaches the depth `along_border`, it is running along.
    fn report(&mut self, along_border: i32, emit: &mut impl FnMut(Motion)) {
        let (across, down) = (self.x.depth(), self.y.depth());
        if across == 0 || down == 0 {
            self.across_first = across > 0;
        }
        if across == 0 && down == 0 {
            self.entry = PAST_ENTRY;
        }
        let from = self.spot();
        if across.min(down) >= self.entry {
            self.x.settle();
            self.y.settle();
            let to = self.spot();
            let (beside, below) = (Spot::new(from.row, to.col), Spot::new(to.row, from.col));
            let (nearer, farther) =
                if self.across_first { (beside, below) } else { (below, beside) };
            emit(Motion::Corner { nearer, farther, to });
        } else if across.max(down) >= if across.min(down) == 0 { self.entry } else { along_border }
        {
            self.across_first = across < down;
            if across > down { &mut self.x } else { &mut self.y }.settle();
            emit(Motion::Enter(self.spot()));
        } else {
            return;
        }
        self.entry = PAST_ENTRY;
    }

    fn spot(&self) -> Spot {
        Spot::new(self.y.lane, self.x.lane)
    }
}
