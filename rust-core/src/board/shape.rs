//! The shape of a board's cells, the twist in its border, and the headings that they allow.

use serde::{Deserialize, Serialize};

use super::position::{Direction, Spot};

/// The shape of a board's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// Squares, with four neighbours.
    #[default]
    Square,
    /// Flat-topped hexagons in upright columns, with six. Even columns stand half a cell higher.
    Hex,
}

/// The axis whose far side is joined upside down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Twist {
    /// The top row on the left meets the bottom row on the right.
    Rows,
    /// The left column at the top meets the right column at the bottom.
    Cols,
}

/// A way out of a cell of any shape. Only hexes have the slants, and only squares have east and west.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Shape {
    /// The ways out of a cell, clockwise from north.
    pub(crate) fn headings(self) -> &'static [Heading] {
        use Heading::*;
        match self {
            Self::Square => &[North, East, South, West],
            Self::Hex => &[North, NorthEast, SouthEast, South, SouthWest, NorthWest],
        }
    }

    /// One of each two opposite headings, so that each edge is met from one end only.
    pub(crate) fn onward_headings(self) -> &'static [Heading] {
        let headings = self.headings();
        &headings[1..=headings.len() / 2]
    }

    /// The way from a spot to `other`, if that is its neighbour.
    pub(crate) fn heading_between(self, spot: Spot, other: Spot) -> Option<Heading> {
        self.headings().iter().copied().find(|&way| spot.beside(way) == other)
    }

    /// The heading that a public direction stands for. Among hexes, east and west keep to the row.
    pub(crate) fn heading_for(self, spot: Spot, direction: Direction) -> Heading {
        match (self, direction, spot.is_in_high_column()) {
            (Self::Hex, Direction::East, true) => Heading::SouthEast,
            (Self::Hex, Direction::East, false) => Heading::NorthEast,
            (Self::Hex, Direction::West, true) => Heading::SouthWest,
            (Self::Hex, Direction::West, false) => Heading::NorthWest,
            _ => direction.into(),
        }
    }
}

impl From<Direction> for Heading {
    fn from(direction: Direction) -> Self {
        Self::ALL[2 * direction as usize]
    }
}

impl Heading {
    const ALL: [Self; 8] = {
        use Heading::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Whether this is north or south.
    pub fn is_upright(self) -> bool {
        matches!(self, Self::North | Self::South)
    }
}

impl Spot {
    /// Whether, among hexes, this spot's column stands higher than those beside it.
    pub(crate) fn is_in_high_column(self) -> bool {
        self.col % 2 == 0
    }

    /// The neighbouring spot, which may be off the display.
    pub(crate) fn beside(self, way: Heading) -> Self {
        let high = i32::from(self.is_in_high_column());
        let (down, right) = match way {
            Heading::North => (-1, 0),
            Heading::NorthEast => (-high, 1),
            Heading::East => (0, 1),
            Heading::SouthEast => (1 - high, 1),
            Heading::South => (1, 0),
            Heading::SouthWest => (1 - high, -1),
            Heading::West => (0, -1),
            Heading::NorthWest => (-high, -1),
        };
        Self::new(self.row + down, self.col + right)
    }
}
