//! A board's parts before they are checked.

use std::collections::BTreeMap;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Cell, MAX_SIDE, Wrap};

/// The parts of a board of squares, unchecked. [`Board::new`](super::Board::new) checks them.
///
/// For bridges, twists and hexes, see [`BoardBuilder`](super::BoardBuilder).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The height.
    pub rows: i32,
    /// The width.
    pub cols: i32,
    /// The two dots of each colour, by label.
    #[serde(deserialize_with = "each_label_once")]
    pub dots: BTreeMap<char, Vec<Cell>>,
    /// Cells that are not there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Cell>,
    /// Neighbouring cells with a wall between them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<[Cell; 2]>,
    /// Rows that are open at the left and the right.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warp_rows: Vec<i32>,
    /// Columns that are open at the top and the bottom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warp_cols: Vec<i32>,
}

/// A plain map would keep the last of two entries with one label, and say nothing.
pub(super) fn each_label_once<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<BTreeMap<char, Vec<Cell>>, D::Error> {
    struct DotsVisitor;
    impl<'de> Visitor<'de> for DotsVisitor {
        type Value = BTreeMap<char, Vec<Cell>>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("the two dots of each colour, by label")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let mut dots = BTreeMap::new();
            while let Some(label) = entries.next_key()? {
                if dots.contains_key(&label) {
                    return Err(A::Error::custom(format_args!("colour {label} is listed twice")));
                }
                dots.insert(label, entries.next_value()?);
            }
            Ok(dots)
        }
    }
    input.deserialize_map(DotsVisitor)
}

impl Draft {
    /// Opens the whole border on the axes of `wrap`.
    pub fn wrapped(mut self, wrap: Wrap) -> Self {
        // A size past the limit is refused later, and must not be allocated first.
        if wrap.rows() {
            self.warp_rows = (1..=self.rows.min(MAX_SIDE)).collect();
        }
        if wrap.cols() {
            self.warp_cols = (1..=self.cols.min(MAX_SIDE)).collect();
        }
        self
    }
}
