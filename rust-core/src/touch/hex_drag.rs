//! Turns the path of one finger among hexes into the spots that it enters.
//!
//! A hex counts when the finger reaches its *core*, which is clear of every neighbour. The finger is
//! walked through each hex that it crosses, so what comes out depends on its path alone.

use super::motion::{ENTRY, Motion, REACH, TIE};
use crate::board::{Shape, Spot};
use crate::point::Point;
use crate::surface::Surface;

/// A sample that is meant to be exactly at the depth has reached it.
const USUAL_DEPTH: f64 = ENTRY - 2.0 * TIE;
const DEPTH_AFTER_FAT_GRAB: f64 = REACH + 2.0 * TIE;

#[derive(Clone, Debug)]
pub(crate) struct HexDrag {
    surface: Surface,
    /// The last sample, which may be off the display.
    at: Point,
    /// The last spot that counted.
    spot: Spot,
    /// The hex that the finger is in: `spot`, a neighbour of it, or one across a corner.
    under: Spot,
    /// The last neighbour of `spot` that the finger was in.
    via: Spot,
    /// How far a core is from each neighbour.
    depth: f64,
}

impl HexDrag {
    pub fn new(surface: Surface, at: Point, grabbed: Spot) -> Self {
        let under = surface.spot_at(tracked(surface, at));
        let depth = if surface.spot_at(at) == grabbed { USUAL_DEPTH } else { DEPTH_AFTER_FAT_GRAB };
        Self { surface, at, spot: grabbed, under, via: under, depth }
    }

    pub fn point(&self) -> Point {
        self.at.clamped(self.surface.corners())
    }

    pub fn move_to(&mut self, to: Point, mut emit: impl FnMut(Motion)) {
        let (from, (start, end)) = (std::mem::replace(&mut self.at, to), track(self.surface));
        // The tracked path bends wherever the finger's crosses a side of the track.
        let across = [start.x, end.x].map(|x| (x - from.x) / (to.x - from.x));
        let down = [start.y, end.y].map(|y| (y - from.y) / (to.y - from.y));
        let mut bends = [across[0], across[1], down[0], down[1]];
        bends.sort_by(f64::total_cmp);
        let bends = bends.into_iter().filter(|share| (0.0..1.0).contains(share));
        let mut last = tracked(self.surface, from);
        for point in bends.map(|share| from.towards(to, share)).chain([to]) {
            let next = tracked(self.surface, point);
            self.walk(last, next, &mut emit);
            last = next;
        }
    }

    fn walk(&mut self, from: Point, to: Point, emit: &mut impl FnMut(Motion)) {
        loop {
            let centre = self.surface.centre(self.under);
            let core = 0.5 - self.depth;
            // These are shares of the way from `from` to `to`.
            let (mut enters_core, mut leaves_core, mut leaves) = (0.0_f64, 1.0_f64, 1.0);
            let mut next = None;
            for beside in self.surface.grid.spots_beside(self.under) {
                let out = self.surface.centre(beside).offset_from(centre);
                let (start, speed) =
                    (from.offset_from(centre).dot(out), to.offset_from(from).dot(out));
                if speed > 0.0 {
                    leaves_core = leaves_core.min((core - start) / speed);
                    if (0.5 - start) / speed < leaves {
                        (leaves, next) = ((0.5 - start) / speed, Some(beside));
                    }
                } else if start > core {
                    enters_core = enters_core.max((start - core) / speed.abs());
                }
            }
            if enters_core <= leaves_core {
                self.count(self.under, emit);
            }
            let Some(next) = next else { return };
            self.cross_into(next, emit);
        }
    }

    fn cross_into(&mut self, next: Spot, emit: &mut impl FnMut(Motion)) {
        let left = std::mem::replace(&mut self.under, next);
        if next == self.spot {
            self.depth = USUAL_DEPTH;
        } else if touches(self.spot, next) {
            self.via = next;
        } else if self.other_way_to(next).is_none() {
            // The finger has kept to the borders, and met no core. The line must still follow it.
            self.count(if touches(self.via, next) { self.via } else { left }, emit);
            self.via = next;
        }
    }

    fn count(&mut self, to: Spot, emit: &mut impl FnMut(Motion)) {
        if to != self.spot {
            emit(match self.other_way_to(to).filter(|_| !touches(self.spot, to)) {
                Some(farther) => Motion::Corner { nearer: self.via, farther, to },
                None => Motion::Enter(to),
            });
            (self.spot, self.depth) = (to, USUAL_DEPTH);
        }
    }

    /// A hex across a corner can be reached through either of two neighbours. This is the one that
    /// the finger did not take.
    fn other_way_to(&self, to: Spot) -> Option<Spot> {
        let beside = Shape::Hex.headings().iter().map(|&way| self.spot.beside(way));
        let other =
            beside.filter(|&between| between != self.via).find(|&between| touches(between, to));
        other.filter(|_| touches(self.via, to))
    }
}

fn touches(one: Spot, other: Spot) -> bool {
    Shape::Hex.heading_between(one, other).is_some()
}

/// The largest box with no notch of the display's border in it. A finger beyond it is followed along
/// its edge, which runs through every outer hex.
fn track(surface: Surface) -> (Point, Point) {
    let (start, end) = surface.outer_centres();
    let inset = ((end.y - start.y) / 2.0).min(TIE);
    (start.shifted(0.0, inset), end.shifted(0.0, -inset))
}

/// A finger that is exactly on a border counts as just above it, and to its left.
fn tracked(surface: Surface, point: Point) -> Point {
    point.shifted(-TIE / 4.0, -TIE).clamped(track(surface))
}
