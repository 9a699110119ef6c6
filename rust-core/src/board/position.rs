//! Directions, cells of the board, and spots of the display.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the four ways to step. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// The direction with this [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    /// The change in row and in column.
    pub(crate) fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}

macro_rules! position {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
        #[serde(from = "[i32; 2]", into = "[i32; 2]")]
        pub struct $name {
            /// The top row of the board is 1.
            pub row: i32,
            /// The left column of the board is 1.
            pub col: i32,
        }

        impl $name {
            /// The position `[row, col]`.
            pub const fn new(row: i32, col: i32) -> Self {
                Self { row, col }
            }
        }

        impl From<[i32; 2]> for $name {
            fn from([row, col]: [i32; 2]) -> Self {
                Self { row, col }
            }
        }

        impl From<$name> for [i32; 2] {
            fn from(at: $name) -> Self {
                [at.row, at.col]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "[{},{}]", self.row, self.col)
            }
        }
    };
}

position! {
    /// A position on the board.
    Cell
}

position! {
    /// A position on the display: a main cell, or a copy in the ring (0, or one past the last).
    Spot
}

impl Cell {
    /// The main copy of this cell.
    pub fn spot(self) -> Spot {
        Spot::new(self.row, self.col)
    }
}

impl Spot {
    /// The neighbouring spot, which may be off the display.
    pub(crate) fn towards(self, way: Direction) -> Self {
        let (down, right) = way.offset();
        Self::new(self.row + down, self.col + right)
    }

    /// The way to `other`, if it is a neighbour.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.towards(way) == other)
    }
}
