//! The finger that owns a stroke, on cells of any shape.

use super::hex_drag::HexDrag;
use super::motion::{Motion, REACH};
use super::square_drag::SquareDrag;
use crate::board::{Shape, Spot};
use crate::point::Point;
use crate::surface::Surface;

/// Keeps differences between far-off samples finite.
const FAR: f64 = 1e12;

/// The spots that a down at `point` may grab: its own, then those within reach, nearest first.
pub(crate) fn spots_in_reach(surface: Surface, point: Point) -> Vec<Spot> {
    let under = surface.spot_at(point);
    if !surface.grid.shows(under) {
        return Vec::new();
    }
    let distance = |spot: &Spot| if *spot == under { 0.0 } else { surface.distance(point, *spot) };
    let mut spots: Vec<Spot> = [0, -1, 1]
        .into_iter()
        .flat_map(|down| [0, -1, 1].map(|right| Spot::new(under.row + down, under.col + right)))
        .filter(|spot| surface.grid.shows(*spot) && distance(spot) <= REACH + 1e-9)
        .collect();
    spots.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    spots
}

#[derive(Clone, Debug)]
pub(crate) enum Drag {
    Squares(SquareDrag),
    Hexes(HexDrag),
}

impl Drag {
    pub fn new(surface: Surface, point: Point, grabbed: Spot) -> Self {
        match surface.grid.shape() {
            Shape::Square => Self::Squares(SquareDrag::new(surface, point, grabbed)),
            Shape::Hex => Self::Hexes(HexDrag::new(surface, point, grabbed)),
        }
    }

    /// Where to show the finger, which may be off the display.
    pub fn point(&self) -> Point {
        match self {
            Self::Squares(drag) => drag.point(),
            Self::Hexes(drag) => drag.point(),
        }
    }

    /// Moves the finger straight to `to`.
    pub fn move_to(&mut self, to: Point, emit: impl FnMut(Motion)) {
        let shrink = (FAR / to.x.abs().max(to.y.abs())).min(1.0);
        let to = Point { x: to.x * shrink, y: to.y * shrink };
        match self {
            Self::Squares(drag) => drag.move_to(to, emit),
            Self::Hexes(drag) => drag.move_to(to, emit),
        }
    }

    /// Reports a step among squares that was waiting to see whether it would become a corner.
    pub fn lift(self, emit: impl FnMut(Motion)) {
        if let Self::Squares(drag) = self {
            drag.lift(emit);
        }
    }
}
