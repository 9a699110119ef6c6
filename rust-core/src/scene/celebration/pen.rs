//! Paints round the middle of the view, wherever the board lies and however large its cells are.

use crate::point::Point;
use crate::scene::palette::{BoardColours, MedalColours};
use crate::scene::{Canvas, faded};

/// How far right and how far down from the middle of the view, in a pen's units.
pub(super) type Offset = (f64, f64);

pub(super) struct Pen<'a, 'style> {
    canvas: &'a mut Canvas<'style>,
    middle: Point,
    /// The pen's unit, in cells.
    unit: f64,
    opacity: f64,
}

impl<'a, 'style> Pen<'a, 'style> {
    /// A pen whose `unit` is given in view units. The view must have room for a cell.
    pub fn new(canvas: &'a mut Canvas<'style>, unit: f64, opacity: f64) -> Self {
        let layout = canvas.layout;
        let middle = layout.to_cells(Point { x: layout.width / 2.0, y: layout.height / 2.0 });
        Self { canvas, middle, unit: unit / layout.cell, opacity }
    }

    pub fn theme(&self) -> BoardColours {
        self.canvas.theme
    }

    pub fn medal(&self) -> MedalColours {
        self.canvas.style.medal_colours()
    }

    pub fn disc(&mut self, centre: Offset, radius: f64, colour: u32) {
        self.circle(centre, radius, 0.0, colour);
    }

    pub fn circle(&mut self, centre: Offset, radius: f64, outline: f64, colour: u32) {
        let (centre, colour) = (self.point(centre), faded(colour, self.opacity));
        self.canvas.circle(centre, radius * self.unit, outline * self.unit, colour);
    }

    pub fn line(&mut self, path: &[Offset], width: f64, colour: u32) {
        self.canvas.line(&self.points(path), width * self.unit, faded(colour, self.opacity));
    }

    pub fn polygon(&mut self, corners: &[Offset], colour: u32) {
        self.canvas.polygon(self.points(corners), faded(colour, self.opacity));
    }

    fn point(&self, (right, down): Offset) -> Point {
        self.middle.shifted(right * self.unit, down * self.unit)
    }

    fn points(&self, offsets: &[Offset]) -> Vec<Point> {
        offsets.iter().map(|&offset| self.point(offset)).collect()
    }
}

/// The offset that is `distance` away, at this share of a turn clockwise from straight up.
pub(super) fn polar(distance: f64, turn: f64) -> Offset {
    let (sine, cosine) = (turn * std::f64::consts::TAU).sin_cos();
    (distance * sine, -distance * cosine)
}
