//! Where a caller that draws for itself has put the cells.

use crate::board::{Cell, Grid, Spot};
use crate::point::Point;
use crate::surface::Surface;

/// The width that the display is taken to have, where touches come in cell units.
const PHONE_DP: f64 = 360.0;

/// A board's place in the caller's units, which are best dp or points: the smaller a cell is, the more
/// the recognizer forgives. The ring lies outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Geometry {
    /// Half a `cell_width` to the left of the centre of cell `[1, 1]`.
    pub left: f64,
    /// The top of that cell.
    pub top: f64,
    /// From the centres of one column to the next's. Regular hexes have √3/2 of their height.
    pub cell_width: f64,
    /// From one row to the next.
    pub cell_height: f64,
}

/// Why a [`Geometry`] cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a geometry needs finite numbers, and cells with a width and a height over 0")]
pub struct GeometryError;

/// A cell or one of its copies, and where to draw it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ShownSpot {
    /// Its place on the display.
    pub spot: Spot,
    /// The cell that it shows. That has other numbers only in the ring.
    pub cell: Cell,
    /// Its centre's distance to the right.
    pub x: f64,
    /// Its centre's distance down.
    pub y: f64,
}

impl Geometry {
    /// The cell units of a trace.
    pub const CELL_UNITS: Self = Self { left: 1.0, top: 1.0, cell_width: 1.0, cell_height: 1.0 };

    pub(super) fn checked(self) -> Result<Self, GeometryError> {
        let Self { left, top, cell_width, cell_height } = self;
        let is_finite = [left, top, cell_width, cell_height].into_iter().all(f64::is_finite);
        (is_finite && cell_width > 0.0 && cell_height > 0.0).then_some(self).ok_or(GeometryError)
    }

    // Both conversions go by the origin of cell units, so that those units pass through exactly.
    pub(super) fn to_cells(self, Point { x, y }: Point) -> Point {
        let origin = self.origin();
        Point { x: (x - origin.x) / self.cell_width, y: (y - origin.y) / self.cell_height }
    }

    pub(super) fn cell_dp(self, surface: Surface) -> f64 {
        let columns = surface.grid.shown_cols().count() as f64;
        let width = if self == Self::CELL_UNITS { PHONE_DP / columns } else { self.cell_width };
        width / surface.column_width()
    }

    pub(super) fn show(self, grid: Grid, spot: Spot) -> ShownSpot {
        let centre = grid.surface().point_in_trace(grid.surface().centre(spot));
        let Point { x, y } =
            self.origin().shifted(centre.x * self.cell_width, centre.y * self.cell_height);
        ShownSpot { spot, cell: grid.cell_at(spot), x, y }
    }

    fn origin(self) -> Point {
        Point { x: self.left - self.cell_width, y: self.top - self.cell_height }
    }
}
