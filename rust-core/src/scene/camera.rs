//! Which part of the display a view shows, and how large.

use super::Layout;
use crate::point::Point;

/// At the greatest zoom the view's shorter side holds this many cells.
const FEWEST_CELLS: f64 = 5.0;
/// Even a small board can be enlarged this much.
const LEAST_RANGE: f64 = 1.5;
/// A pinch that ends this near to the fitted size means that size.
const SNAP: f64 = 1.04;
/// The thickness of the bar that holds the fit button, in view units, and at most as a share of the view.
const BAR: f64 = 44.0;
const BAR_SHARE: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    fitted: Layout,
    /// 1 shows the whole display.
    zoom: f64,
    /// The point in the middle of the view, in cell units.
    centre: Point,
}

impl Camera {
    pub fn new(fitted: Layout) -> Self {
        let (start, end) = fitted.grid.surface().corners();
        Self { fitted, zoom: 1.0, centre: start.towards(end, 0.5) }
    }

    pub fn fitted(self) -> Layout {
        self.fitted
    }

    pub fn zoom(self) -> f64 {
        self.zoom
    }

    pub fn centre(self) -> Point {
        self.centre
    }

    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.0
    }

    pub fn can_zoom_in(self) -> bool {
        self.zoom < self.greatest_zoom()
    }

    pub fn layout(self) -> Layout {
        self.fitted.scaled(self.zoom, self.centre)
    }

    /// The middle of the view, in view units.
    pub fn middle(self) -> Point {
        Point { x: self.fitted.width / 2.0, y: self.fitted.height / 2.0 }
    }

    pub fn shorter_side(self) -> f64 {
        self.fitted.width.min(self.fitted.height)
    }

    /// The corners of the part of a zoomed view that shows the board. The rest is a bar for the fit
    /// button, along the top or the right, where a fitted board leaves most room.
    pub fn window(self) -> (Point, Point) {
        let (Layout { width, height, .. }, bar) = (self.fitted, self.bar());
        match width > height {
            true => (Point { x: 0.0, y: 0.0 }, Point { x: width - bar, y: height }),
            false => (Point { x: 0.0, y: bar }, Point { x: width, y: height }),
        }
    }

    /// The nearest point of the view that shows the board.
    pub fn in_sight(self, point: Point) -> Point {
        if self.is_zoomed() { point.clamped(self.window()) } else { point }
    }

    /// The centre and the radius of the button that fits the board, in view units.
    pub fn fit_button(self) -> (Point, f64) {
        let half = self.bar() / 2.0;
        (Point { x: self.fitted.width - half, y: half }, 0.82 * half)
    }

    fn bar(self) -> f64 {
        BAR.min(BAR_SHARE * self.shorter_side())
    }

    /// The nearest camera to the one with this zoom that shows `point`, in cell units, `at` a place in the view.
    pub fn showing(self, point: Point, at: Point, zoom: f64) -> Self {
        if zoom.is_nan() || zoom < SNAP || self.fitted.cell <= 0.0 {
            return Self::new(self.fitted);
        }
        let zoom = zoom.min(self.greatest_zoom());
        let (cell, middle) = (self.fitted.cell * zoom, self.middle());
        let wanted = point.shifted((middle.x - at.x) / cell, (middle.y - at.y) / cell);
        let (start, end) = self.fitted.grid.surface().corners();
        // The board can be pulled clear of the bar, and of the screen's edges.
        let clearance = 1.3 * self.bar() / cell;
        let within = |wanted: f64, start: f64, end: f64, half_view: f64| {
            let excess = ((end - start) / 2.0 + clearance - half_view / cell).max(0.0);
            let middle = (start + end) / 2.0;
            wanted.clamp(middle - excess, middle + excess)
        };
        let centre = Point {
            x: within(wanted.x, start.x, end.x, middle.x),
            y: within(wanted.y, start.y, end.y, middle.y),
        };
        centre.finite().map_or(self, |centre| Self { zoom, centre, ..self })
    }

    pub fn centred_on(self, point: Point) -> Self {
        self.showing(point, self.middle(), self.zoom)
    }

    fn greatest_zoom(self) -> f64 {
        (self.shorter_side() / FEWEST_CELLS / self.fitted.cell).max(LEAST_RANGE)
    }
}
