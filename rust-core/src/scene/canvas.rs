//! Collects figures that are described in cell units.

use super::palette::BoardColours;
use super::{Figure, Layout, Style, Vertex};
use crate::board::Board;
use crate::point::Point;
use crate::surface::Surface;

pub(crate) struct Canvas<'a> {
    pub layout: Layout,
    pub style: &'a Style,
    pub theme: BoardColours,
    pub figures: Vec<Figure>,
}

impl<'a> Canvas<'a> {
    pub fn new(layout: Layout, style: &'a Style) -> Self {
        Self { layout, style, theme: style.board_colours(), figures: Vec::new() }
    }

    pub fn surface(&self) -> Surface {
        self.layout.grid.surface()
    }

    /// The ARGB colour of a board's pair.
    pub fn paint_of(&self, board: &Board, colour: usize) -> u32 {
        self.style.pair_colour(colour, &board.pairs()[colour])
    }

    pub fn background(&mut self) {
        let (width, height) = (self.layout.width as f32, self.layout.height as f32);
        let colour = self.theme.background;
        if !self.style.is_transparent() {
            self.figures.push(Figure::Rect { x: 0.0, y: 0.0, width, height, radius: 0.0, colour });
        }
    }

    pub fn rect(&mut self, from: Point, to: Point, radius: f64, colour: u32) {
        let Vertex { x, y } = self.layout.vertex(from);
        let [width, height, radius] =
            [to.x - from.x, to.y - from.y, radius].map(|cells| self.layout.length(cells));
        self.figures.push(Figure::Rect { x, y, width, height, radius, colour });
    }

    pub fn square(&mut self, centre: Point, side: f64, radius: f64, colour: u32) {
        let half = side / 2.0;
        self.rect(centre.shifted(-half, -half), centre.shifted(half, half), radius, colour);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: u32) {
        self.circle(centre, radius, 0.0, colour);
    }

    pub fn circle(&mut self, centre: Point, radius: f64, outline: f64, colour: u32) {
        let Vertex { x, y } = self.layout.vertex(centre);
        let (radius, outline) = (self.layout.length(radius), self.layout.length(outline));
        self.figures.push(Figure::Disc { x, y, radius, outline, colour });
    }

    /// A path with round ends.
    pub fn line(&mut self, points: &[Point], width: f64, colour: u32) {
        self.polyline(points, width, false, colour);
    }

    /// A path with square ends.
    pub fn band(&mut self, points: &[Point], width: f64, colour: u32) {
        self.polyline(points, width, true, colour);
    }

    /// The four corners of a square, each from `inner` to `outer` of the way out from its centre.
    pub fn brackets(&mut self, centre: Point, [inner, outer]: [f64; 2], width: f64, colour: u32) {
        for (right, down) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let corner = [(inner, outer), (outer, outer), (outer, inner)];
            self.line(&corner.map(|(x, y)| centre.shifted(x * right, y * down)), width, colour);
        }
    }

    pub fn polygon(&mut self, points: impl IntoIterator<Item = Point>, colour: u32) {
        let points = points.into_iter().map(|point| self.layout.vertex(point)).collect();
        self.figures.push(Figure::Polygon { points, colour });
    }

    pub fn letter(&mut self, centre: Point, size: f64, text: String, colour: u32) {
        let Vertex { x, y } = self.layout.vertex(centre);
        self.figures.push(Figure::Letter { x, y, size: self.layout.length(size), text, colour });
    }

    fn polyline(&mut self, points: &[Point], width: f64, square: bool, colour: u32) {
        // Painters disagree about a path with no length, so none is sent.
        if points.iter().all(|&point| point == points[0]) {
            let radius = if square { 0.0 } else { width / 2.0 };
            return points
                .iter()
                .take(1)
                .for_each(|&point| self.square(point, width, radius, colour));
        }
        // Each point takes time to pass to the shell, so those within a straight stretch are left out.
        let turns = |&at: &usize| match (at.checked_sub(1), points.get(at + 1)) {
            (Some(before), Some(&after)) => !lies_between(points[before], points[at], after),
            _ => true,
        };
        let mut corners = Vec::with_capacity(points.len());
        corners.extend((0..points.len()).filter(turns).map(|at| self.layout.vertex(points[at])));
        self.figures.push(Figure::Polyline {
            points: corners,
            width: self.layout.length(width),
            square,
            colour,
        });
    }
}

/// Whether `here` is strictly between the other two, in one row or one column.
fn lies_between(from: Point, here: Point, to: Point) -> bool {
    let inside = |from: f64, here: f64, to: f64| (here - from) * (to - here) > 0.0;
    from.y == here.y && here.y == to.y && inside(from.x, here.x, to.x)
        || from.x == here.x && here.x == to.x && inside(from.y, here.y, to.y)
}

#[test]
fn only_points_on_a_straight_are_dropped() {
    let between = |points: [(f64, f64); 3]| {
        let [from, here, to] = points.map(|(x, y)| Point { x, y });
        lies_between(from, here, to)
    };
    assert!(between([(0.0, 0.0), (0.0, 1.0), (0.0, 3.0)]));
    assert!(!between([(0.0, 0.0), (0.5, 1.0), (0.0, 2.0)]), "a notch");
    assert!(!between([(0.0, 0.0), (2.0, 0.0), (1.0, 0.0)]), "a turn back");
}
