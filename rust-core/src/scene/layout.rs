//! Fits the display into a view, and converts between cell units and view units.

use super::Vertex;
use crate::board::Grid;
use crate::point::Point;
use crate::touch::Sample;

/// Room round the display for the walls on its edge, in cells.
const MARGIN: f64 = 0.08;
/// A cell's height in a picture, which has no view to fit.
pub(crate) const NATURAL_CELL: f64 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub grid: Grid,
    pub width: f64,
    pub height: f64,
    /// A cell's height. It is 0 in a view with no room, where no touch lands.
    pub cell: f64,
    /// Where the cell units' origin is.
    origin: Point,
}

impl Layout {
    /// The largest display that fits, centred.
    pub fn new(grid: Grid, width: f64, height: f64) -> Self {
        let (start, end) = grid.surface().corners();
        let room = |view: f64, cells: f64| view / (cells + 2.0 * MARGIN);
        let cell = room(width, end.x - start.x).min(room(height, end.y - start.y));
        Self { grid, width, height, cell, origin: start }.scaled(1.0, start.towards(end, 0.5))
    }

    /// The same view, with cells `zoom` times as large and this point in its middle.
    pub fn scaled(self, zoom: f64, centre: Point) -> Self {
        let cell = self.cell * zoom;
        let origin =
            Point { x: self.width / 2.0 - centre.x * cell, y: self.height / 2.0 - centre.y * cell };
        Self { cell, origin, ..self }
    }

    pub fn natural(grid: Grid) -> Self {
        let (start, end) = grid.surface().corners();
        let side = |cells: f64| ((cells + 2.0 * MARGIN) * NATURAL_CELL).round();
        Self::new(grid, side(end.x - start.x), side(end.y - start.y))
    }

    pub fn to_view(self, point: Point) -> Point {
        Point { x: self.origin.x + point.x * self.cell, y: self.origin.y + point.y * self.cell }
    }

    pub fn to_cells(self, point: Point) -> Point {
        Point { x: (point.x - self.origin.x) / self.cell, y: (point.y - self.origin.y) / self.cell }
    }

    pub fn vertex(self, point: Point) -> Vertex {
        let Point { x, y } = self.to_view(point);
        Vertex { x: x as f32, y: y as f32 }
    }

    pub fn length(self, cells: f64) -> f32 {
        (cells * self.cell) as f32
    }

    pub fn sample_to_cells(self, sample: Sample) -> Sample {
        sample.moved(|point| self.to_cells(point))
    }
}
