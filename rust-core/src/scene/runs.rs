//! A line as the display shows it: in unbroken stretches, through every copy of its cells.

use super::sizes::{LINE_WIDTH, RING_LINE_WIDTH};
use super::{Canvas, bridges};
use crate::board::{Board, Cell, Grid, Heading, Spot};
use crate::point::Point;
use crate::surface::Surface;

/// Room for this many spots saves most runs from growing.
const USUAL_RUN: usize = 16;

/// An unbroken stretch of a line on the display.
pub(super) struct Run {
    surface: Surface,
    spots: Vec<Spot>,
    /// The ways in which the line goes on off the display, before the start and after the end.
    beyond: [Option<Heading>; 2],
}

/// A part of a run that is on the main grid.
pub(super) struct MainStretch<'a> {
    pub spots: &'a [Spot],
    /// Where the run crosses to the ring, before the start and after the end.
    crossings: [Option<Point>; 2],
}

impl Run {
    pub fn paint(&self, canvas: &mut Canvas, board: &Board, paint: u32) {
        if self.spots.iter().any(|&spot| !self.surface.grid.is_main(spot)) {
            bridges::path(canvas, board, &self.with_stubs(RING_LINE_WIDTH), RING_LINE_WIDTH, paint);
        }
        for MainStretch { spots, crossings } in self.main_stretches() {
            bridges::path(canvas, board, &self.points(spots, crossings), LINE_WIDTH, paint);
        }
    }

    /// The centres, extended so that a line of this width reaches the display's edge where it goes
    /// on beyond it.
    pub fn with_stubs(&self, width: f64) -> Vec<Point> {
        let stub = |end: Option<&Spot>, way: Option<Heading>| {
            Some(self.surface.centre(*end?).along(way?, 0.5 - width / 2.0))
        };
        let stubs =
            [stub(self.spots.first(), self.beyond[0]), stub(self.spots.last(), self.beyond[1])];
        self.points(&self.spots, stubs)
    }

    pub fn main_stretches(&self) -> impl Iterator<Item = MainStretch<'_>> {
        let is_main = |spot: &Spot| self.surface.grid.is_main(*spot);
        let centre = |at: usize| Some(self.surface.centre(*self.spots.get(at)?));
        let crossing =
            move |after: usize| Some(centre(after.checked_sub(1)?)?.towards(centre(after)?, 0.5));
        let stretches = self.spots.chunk_by(move |one, next| is_main(one) == is_main(next));
        let mut end = 0;
        stretches.filter_map(move |spots| {
            let start = end;
            end += spots.len();
            is_main(&spots[0]).then(|| MainStretch { spots, crossings: [start, end].map(crossing) })
        })
    }

    fn points(&self, spots: &[Spot], [before, after]: [Option<Point>; 2]) -> Vec<Point> {
        before
            .into_iter()
            .chain(spots.iter().map(|&spot| self.surface.centre(spot)))
            .chain(after)
            .collect()
    }
}

/// Every copy of every cell of a line, in one run each.
pub(super) fn runs(grid: Grid, cells: &[Cell]) -> Vec<Run> {
    let ways: Vec<Option<Heading>> =
        cells.windows(2).map(|step| grid.way(step[0], step[1])).collect();
    let way_at = |at: usize, spot: Spot| Some(grid.mirrored_at(spot, (*ways.get(at)?)?));
    let mut runs = Vec::new();
    for (start, &cell) in cells.iter().enumerate() {
        for mut spot in grid.copies(cell) {
            let back = start.checked_sub(1).and_then(|at| way_at(at, spot)).map(Heading::opposite);
            if back.is_some_and(|way| grid.shows(spot.beside(way))) {
                continue;
            }
            let mut spots = Vec::with_capacity(USUAL_RUN);
            spots.push(spot);
            let onward = loop {
                match way_at(start + spots.len() - 1, spot) {
                    Some(way) if grid.shows(spot.beside(way)) => spot = spot.beside(way),
                    onward => break onward,
                }
                spots.push(spot);
            };
            runs.push(Run { surface: grid.surface(), spots, beyond: [back, onward] });
        }
    }
    runs
}
