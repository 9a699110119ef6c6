//! Positions on the display that need not be whole spots.

use crate::board::Heading;

/// The distance between two columns of hexes.
pub(crate) const COS_30: f64 = 0.866_025_403_784_438_6;

/// A position or an offset, in view units or in the cell units of a `Surface`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The offset from a spot's centre to its neighbour's.
    pub fn unit(way: Heading) -> Self {
        let (x, y) = match way {
            Heading::North => (0.0, -1.0),
            Heading::NorthEast => (COS_30, -0.5),
            Heading::East => (1.0, 0.0),
            Heading::SouthEast => (COS_30, 0.5),
            Heading::South => (0.0, 1.0),
            Heading::SouthWest => (-COS_30, 0.5),
            Heading::West => (-1.0, 0.0),
            Heading::NorthWest => (-COS_30, -0.5),
        };
        Self { x, y }
    }

    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }

    /// The point that is `distance` away in one direction.
    pub fn along(self, way: impl Into<Heading>, distance: f64) -> Self {
        let unit = Self::unit(way.into());
        self.shifted(unit.x * distance, unit.y * distance)
    }

    /// The offset that leads here from `start`.
    pub fn offset_from(self, start: Self) -> Self {
        self.shifted(-start.x, -start.y)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    pub fn finite(self) -> Option<Self> {
        (self.x.is_finite() && self.y.is_finite()).then_some(self)
    }

    /// The nearest point of the box between two corners.
    pub fn clamped(self, (start, end): (Self, Self)) -> Self {
        Self { x: self.x.clamp(start.x, end.x), y: self.y.clamp(start.y, end.y) }
    }

    /// The point that is `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}
