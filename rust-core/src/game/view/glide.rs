//! A finger that draws up to the edge of a zoomed view, and dwells there for the board to come to it.

use crate::point::Point;
use crate::scene::Camera;
use crate::touch::{Phase, Sample};

// These are in view units.
/// How near to an edge the finger must be.
const EDGE: f64 = 24.0;
/// A finger that moves less than this is only trembling.
const TREMBLE: f64 = 8.0;

const DWELL_MS: i64 = 150;
/// Slow enough for the player to turn off at the cell that they want.
const CELLS_A_SECOND: f64 = 3.0;
/// After a stall the board goes on from where it was, and does not leap.
const LONGEST_FRAME_MS: i64 = 50;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    pointer: i32,
    at: Point,
    /// Where the finger last came to, by more than a tremble, and the offset that took it there.
    resting: Point,
    came: Point,
    /// Up to when the board has moved, or from when it may.
    moved_until: i64,
}

impl Glide {
    pub fn new(pointer: i32, at: Point, ms: i64) -> Self {
        Self { pointer, at, resting: at, came: Point { x: 0.0, y: 0.0 }, moved_until: ms }
    }

    pub fn follow(&mut self, at: Point, ms: i64, camera: Camera) {
        let way = self.way(camera);
        self.at = at;
        if at.distance_to(self.resting) >= TREMBLE {
            (self.came, self.resting) = (at.offset_from(self.resting), at);
        }
        if way.is_none() || way != self.way(camera) {
            self.moved_until = ms.saturating_add(DWELL_MS);
        }
    }

    /// Where the camera has got to by `now`, and the finger's sample for that time. `None` if it is not gliding.
    pub fn advance(&mut self, now: i64, camera: Camera) -> Option<(Camera, Sample)> {
        let way = self.way(camera)?;
        let ms = now.saturating_sub(self.moved_until).clamp(0, LONGEST_FRAME_MS);
        self.moved_until = self.moved_until.max(now);
        let (cells, Point { x, y }) = (CELLS_A_SECOND * ms as f64 / 1_000.0, self.at);
        let moved = camera.centred_on(camera.centre().shifted(way.x * cells, way.y * cells));
        Some((moved, Sample { pointer: self.pointer, phase: Phase::Move, x, y, ms: now }))
    }

    /// The way that the finger was going, if that leads out through an edge that it is at, with more of
    /// the board beyond. So a line that only runs along an edge moves nothing.
    fn way(&self, camera: Camera) -> Option<Point> {
        (self.came.dot(self.came) > 0.0).then_some(())?;
        let way = Point::unit(camera.fitted().grid.surface().heading_of(self.came));
        let farther = camera.centred_on(camera.centre().shifted(way.x, way.y));
        let (room, (start, end)) = (farther.centre().offset_from(camera.centre()), camera.window());
        let leads_out = |at: f64, room: f64, start: f64, end: f64| {
            room < -1e-9 && at < start + EDGE || room > 1e-9 && at > end - EDGE
        };
        (leads_out(self.at.x, room.x, start.x, end.x)
            || leads_out(self.at.y, room.y, start.y, end.y))
        .then_some(way)
    }
}
