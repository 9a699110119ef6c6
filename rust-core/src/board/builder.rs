//! The parts of a board of any shape, before they are checked.

use std::collections::BTreeMap;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::grid::Wrap;
use super::position::Cell;
use super::shape::{Shape, Twist};

/// Builds a board of any shape. This is also the JSON form.
///
/// ```
/// use warpline::board::{BoardBuilder, Cell, Twist, Wrap};
///
/// // A Möbius strip, with a bridge in the middle.
/// let board = BoardBuilder::new(3, 3)
///     .wrap(Wrap::Rows)
///     .twist(Twist::Rows)
///     .bridge(Cell::new(2, 2))
///     .dots('A', [Cell::new(1, 2), Cell::new(3, 2)])
///     .build()?;
/// assert!(board.connects(Cell::new(1, 1), Cell::new(3, 3)));
/// # Ok::<(), warpline::board::BoardError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[must_use]
pub struct BoardBuilder {
    /// The height.
    pub rows: i32,
    /// The width.
    pub cols: i32,
    /// The two dots of each colour, by label.
    #[serde(deserialize_with = "each_label_once")]
    pub dots: BTreeMap<char, Vec<Cell>>,
    /// The number, from 10 to 9,999, that a label stands in for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub numbers: BTreeMap<char, u16>,
    /// Cells that are not there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holes: Vec<Cell>,
    /// Neighbours with a wall between them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub walls: Vec<[Cell; 2]>,
    /// Rows of squares that are open at the left and the right.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warp_rows: Vec<i32>,
    /// Columns of squares that are open at the top and the bottom.
    #[serde(default, skip_serializing_if = "is_default")]
    pub warp_cols: Vec<i32>,
    /// Cells where two lines cross.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bridges: Vec<Cell>,
    /// The axis that is joined upside down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub twist: Option<Twist>,
    /// The shape of the cells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shape: Shape,
    /// The axes whose whole border is open.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrap: Wrap,
    /// Whether cells may stay empty, as in newspaper Numberlink.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_fill: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl BoardBuilder {
    /// Square cells, with a closed border and nothing in them.
    pub fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols, ..Self::default() }
    }

    /// Places a colour's two dots, in place of any that it had.
    pub fn dots(mut self, label: char, dots: [Cell; 2]) -> Self {
        self.dots.insert(label, dots.into());
        self
    }

    /// Leaves a cell out.
    pub fn hole(mut self, cell: Cell) -> Self {
        self.holes.push(cell);
        self
    }

    /// Closes the edge between two neighbours, which may be a warp.
    pub fn wall(mut self, one: Cell, other: Cell) -> Self {
        self.walls.push([one, other]);
        self
    }

    /// Opens the whole border on these axes.
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Opens the warp at the left end of a row of squares.
    pub fn warp_row(mut self, row: i32) -> Self {
        self.warp_rows.push(row);
        self
    }

    /// Opens the warp at the top of a column of squares.
    pub fn warp_col(mut self, col: i32) -> Self {
        self.warp_cols.push(col);
        self
    }

    /// Makes a square cell a bridge, where two lines cross. Its four edges must be open.
    pub fn bridge(mut self, cell: Cell) -> Self {
        self.bridges.push(cell);
        self
    }

    /// Joins the far side upside down on one axis, which needs a warp. The cells must be squares.
    pub fn twist(self, twist: Twist) -> Self {
        Self { twist: Some(twist), ..self }
    }

    /// Chooses the shape of the cells.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }
}

/// A plain map would keep the last of two entries with one label, and say nothing.
fn each_label_once<'de, D: Deserializer<'de>>(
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
