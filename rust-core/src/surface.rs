//! Where the spots of a display lie: their centres and outlines, and which is under a point.
//!
//! The unit is the distance between neighbouring centres, in every direction and for every shape.

use crate::board::{Grid, Heading, Shape, Spot};
use crate::point::{COS_30, Point};

/// From a hex's centre to a corner, which is also the length of a side.
const HEX_RADIUS: f64 = 0.5 / COS_30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub grid: Grid,
}

impl Grid {
    pub(crate) fn surface(self) -> Surface {
        Surface { grid: self }
    }
}

impl Surface {
    pub fn column_width(self) -> f64 {
        if self.is_hex() { COS_30 } else { 1.0 }
    }

    pub fn side_length(self) -> f64 {
        if self.is_hex() { HEX_RADIUS } else { 1.0 }
    }

    /// The point for one in the units of a trace, where every column is 1 wide.
    pub fn point_of_trace(self, point: Point) -> Point {
        Point { x: point.x * self.column_width(), ..point }
    }

    pub fn point_in_trace(self, point: Point) -> Point {
        Point { x: point.x / self.column_width(), ..point }
    }

    pub fn centre(self, spot: Spot) -> Point {
        let down = if self.is_hex() && spot.is_in_high_column() { 0.0 } else { 0.5 };
        self.point_of_trace(Point { x: f64::from(spot.col) + 0.5, y: f64::from(spot.row) + down })
    }

    /// The spot that covers a point, which may be off the display.
    pub fn spot_at(self, point: Point) -> Spot {
        let across = self.point_in_trace(point).x;
        if !self.is_hex() {
            return Spot::new(point.y.floor() as i32, across.floor() as i32);
        }
        // The point lies between the centres of these two columns.
        let left = (across - 0.5).floor() as i32;
        let [left, right] = [left, left.saturating_add(1)].map(|col| {
            let top = self.centre(Spot::new(0, col)).y;
            Spot::new((point.y - top + 0.5).floor() as i32, col)
        });
        let offset = |spot| point.offset_from(self.centre(spot));
        if offset(left).dot(offset(left)) <= offset(right).dot(offset(right)) {
            left
        } else {
            right
        }
    }

    /// The ends of the side that faces this way, clockwise.
    pub fn side(self, spot: Spot, way: Heading) -> [Point; 2] {
        let (middle, out) = (self.centre(spot).along(way, 0.5), Point::unit(way));
        let half = self.side_length() / 2.0;
        [-half, half].map(|length| middle.shifted(-out.y * length, out.x * length))
    }

    /// A spot's corners, clockwise.
    pub fn outline(self, spot: Spot) -> impl Iterator<Item = Point> + Clone {
        self.grid.shape().headings().iter().map(move |&way| self.side(spot, way)[0])
    }

    /// The heading that is nearest to an offset's.
    pub fn heading_of(self, offset: Point) -> Heading {
        let along = |way: &&Heading| offset.dot(Point::unit(**way));
        let headings = self.grid.shape().headings().iter();
        *headings
            .max_by(|one, other| along(one).total_cmp(&along(other)))
            .unwrap_or(&Heading::North)
    }

    /// The centres of the top left and the bottom right of the display, as far out as any centre.
    pub fn outer_centres(self) -> (Point, Point) {
        let (rows, cols) = (self.grid.shown_rows(), self.grid.shown_cols());
        let first = self.centre(Spot::new(*rows.start(), *cols.start()));
        let last = self.centre(Spot::new(*rows.end(), *cols.end()));
        let top = self.centre(Spot::new(*rows.start(), self.grid.cols().min(2))).y;
        let bottom = self.centre(Spot::new(*rows.end(), 1)).y;
        (Point { y: top, ..first }, Point { y: bottom, ..last })
    }

    /// The top left and the bottom right of the box round the display.
    pub fn corners(self) -> (Point, Point) {
        let (first, last) = self.outer_centres();
        let across = if self.is_hex() { HEX_RADIUS } else { 0.5 };
        (first.shifted(-across, -0.5), last.shifted(across, 0.5))
    }

    fn is_hex(self) -> bool {
        self.grid.shape() == Shape::Hex
    }
}

#[test]
fn a_hex_is_found_at_its_centre_and_a_rounding_error_away() {
    let grid = Grid { shape: Shape::Hex, ..Grid::square(3, 14, crate::board::Wrap::Both) };
    for spot in grid.spots() {
        let centre = grid.surface().centre(spot);
        for x in [centre.x.next_down(), centre.x, centre.x.next_up()] {
            assert_eq!(grid.surface().spot_at(Point { x, ..centre }), spot);
        }
    }
}
