//! What a caller asks the generator for.

use super::error::GenerateError;
use super::limits::{MAX_FLAT_SIDE, MAX_SHAPED_SIDE, MAX_SIDE, MIN_SHAPED_SIDE, MIN_SIDE};
use crate::board::{BoardBuilder, Cell, Shape, Twist, Wrap};

/// Names one level, on every platform and in every release.
///
/// Each side is from 4 to 14, or with no warps to 20, or with bridges, a twist or hexes from 5 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[must_use]
pub struct Recipe {
    /// The height.
    pub rows: i32,
    /// The width.
    pub cols: i32,
    /// The axes that have warps. The solution uses each of them.
    ///
    /// Without a choice both have, with three exceptions. A twisted axis wraps alone, as a Möbius strip.
    /// Among hexes, rows of an odd length cannot wrap, so only the columns do. A side of over 14 allows none.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub wrap: Option<Wrap>,
    /// Whether there are walls, on at most a tenth of the inner edges.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub walls: bool,
    /// Whether there are holes.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub holes: bool,
    /// Chooses among the levels that have these features. Any number will do.
    #[cfg_attr(feature = "uniffi", uniffi(default = 0))]
    pub seed: u64,
    /// Whether there are bridges: more on a larger board. The cells must be squares.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub bridges: bool,
    /// The axis, which must wrap, whose far side is joined upside down. The cells must be squares.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub twist: Option<Twist>,
    /// The shape of the cells, if they are not squares.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub shape: Option<Shape>,
    /// Whether each axis that wraps is open from end to end. Otherwise it may have gates, and a torus
    /// of over 144 cells always has.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub open_border: bool,
}

#[allow(missing_docs)] // Each setter is explained by its field.
impl Recipe {
    /// A bare torus of squares, with seed 0.
    pub fn new(rows: i32, cols: i32) -> Self {
        let [bridges, walls, holes, open_border] = [false; 4];
        Self {
            rows,
            cols,
            wrap: None,
            shape: None,
            twist: None,
            bridges,
            walls,
            holes,
            open_border,
            seed: 0,
        }
    }

    pub fn wrap(self, wrap: impl Into<Option<Wrap>>) -> Self {
        Self { wrap: wrap.into(), ..self }
    }

    pub fn shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    pub fn twist(self, twist: impl Into<Option<Twist>>) -> Self {
        Self { twist: twist.into(), ..self }
    }

    pub fn bridges(self, bridges: bool) -> Self {
        Self { bridges, ..self }
    }

    pub fn walls(self, walls: bool) -> Self {
        Self { walls, ..self }
    }

    pub fn holes(self, holes: bool) -> Self {
        Self { holes, ..self }
    }

    pub fn open_border(self, open_border: bool) -> Self {
        Self { open_border, ..self }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(super) fn cell_shape(&self) -> Shape {
        self.shape.unwrap_or_default()
    }

    /// The axes that have warps, whether chosen or by default.
    pub(super) fn warps(&self) -> Wrap {
        self.wrap.unwrap_or(match self.twist {
            Some(Twist::Rows) => Wrap::Rows,
            Some(Twist::Cols) => Wrap::Cols,
            None if self.cell_shape().is_staggered() && self.cols % 2 == 1 => Wrap::Cols,
            None if self.is_large() && !self.open_border => Wrap::Neither,
            None => Wrap::Both,
        })
    }

    /// Whether it is too large for warps.
    pub(super) fn is_large(&self) -> bool {
        self.rows.max(self.cols) > MAX_SIDE
    }

    /// Whether it has no bridges, twist or hexes.
    pub(super) fn is_plain(&self) -> bool {
        self.cell_shape() == Shape::default() && self.twist.is_none() && !self.bridges
    }

    /// Refuses a size out of range, and features that no board can have together.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let Self { rows, cols, .. } = *self;
        let fits = |least, most| rows.min(cols) >= least && rows.max(cols) <= most;
        if self.is_plain() {
            let most = if self.warps() == Wrap::Neither { MAX_FLAT_SIDE } else { MAX_SIDE };
            return fits(MIN_SIDE, most).then_some(()).ok_or(GenerateError::Size { rows, cols });
        }
        if !fits(MIN_SHAPED_SIDE, MAX_SHAPED_SIDE) {
            return Err(GenerateError::ShapedSize { rows, cols });
        }
        let bridge = self.bridges.then_some(Cell::new(2, 2));
        bridge.into_iter().fold(self.bare_board(), BoardBuilder::bridge).build()?;
        Ok(())
    }

    /// The board with nothing on it, and its border open wherever it wraps. A board needs a pair of
    /// dots, so two corners have some, which the first line's will replace.
    pub(super) fn bare_board(&self) -> BoardBuilder {
        let corners = [Cell::new(1, 1), Cell::new(self.rows, self.cols)];
        let parts =
            BoardBuilder::new(self.rows, self.cols).shape(self.cell_shape()).wrap(self.warps());
        self.twist.into_iter().fold(parts, BoardBuilder::twist).dots('A', corners)
    }
}
