//! The characters of a diagram, and where each spot lies among them.

use anstyle::Style;
use warpline::board::{Grid, Shape, Spot};

use crate::text_grid::TextGrid;

pub struct DiagramSheet {
    pub grid: Grid,
    /// The spot at the top left.
    origin: Spot,
    pub text_grid: TextGrid,
}

impl DiagramSheet {
    pub fn new(grid: Grid) -> Self {
        let (above, beside) = (i32::from(grid.wrap().cols()), i32::from(grid.wrap().rows()));
        let (rows, cols) = (grid.rows() + 2 * above, grid.cols() + 2 * beside);
        let (width, height) = match grid.shape() {
            Shape::Hex => (6 * cols + 4, 4 * rows + 3 - 4 * above),
            _ => (4 * cols + 1, 2 * rows + 1),
        };
        let text_grid = TextGrid::new(width as usize, height as usize);
        Self { grid, origin: Spot::new(1 - above, 1 - beside), text_grid }
    }

    /// The column and the line of the middle of `spot`.
    pub fn middle(&self, spot: Spot) -> (i32, i32) {
        let (right, down) = (spot.col - self.origin.col, spot.row - self.origin.row);
        match self.grid.shape() {
            // The ring has no outline, so it needs no room above it.
            Shape::Hex => (6 * right + 4, 4 * down + 2 * (spot.col & 1) + 2 * self.origin.row),
            _ => (4 * right + 2, 2 * down + 1),
        }
    }

    /// Writes at an offset from the middle of `spot`.
    pub fn write(&mut self, spot: Spot, (right, down): (i32, i32), text: &str, style: Style) {
        let (x, y) = self.middle(spot);
        self.text_grid.write((x + right) as usize, (y + down) as usize, text, style);
    }

    pub fn mark(&mut self, spot: Spot, text: &str, style: Style) {
        self.write(spot, (0, 0), text, style);
    }

    pub fn badge(&mut self, spot: Spot, text: &str, style: Style) {
        self.write(spot, (-1, 0), "   ", style);
        self.write(spot, (-i32::from(text.chars().count() > 2), 0), text, style);
    }

    pub fn shade(&self, spot: Spot, style: Style) -> Style {
        if self.grid.is_main(spot) { style } else { style.dimmed() }
    }
}

/// The spots that touch `spot`, whether the display shows them or not.
pub fn touching(shape: Shape, spot: Spot) -> impl Iterator<Item = Spot> {
    let slant = if spot.col & 1 == 1 { 1 } else { -1 };
    let steps = [(-1, 0), (0, 1), (1, 0), (0, -1), (slant, 1), (slant, -1)];
    let steps = steps.into_iter().take(if shape == Shape::Hex { 6 } else { 4 });
    steps.map(move |(down, right)| Spot::new(spot.row + down, spot.col + right))
}

/// Those of the [`touching`] spots that copy a cell, as all do beyond a border that wraps.
pub fn spots_around(grid: Grid, spot: Spot) -> impl Iterator<Item = Spot> {
    touching(grid.shape(), spot).filter(move |next| {
        (grid.wrap().cols() || (1..=grid.rows()).contains(&next.row))
            && (grid.wrap().rows() || (1..=grid.cols()).contains(&next.col))
    })
}
