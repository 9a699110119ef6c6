//! Small labels and buttons that lie over a board.

use super::{Canvas, faded};
use crate::board::Cell;
use crate::point::Point;

/// Marks the middle of a line with the strokes that it took over its par.
pub(crate) fn extra_strokes(canvas: &mut Canvas, cells: &[Cell], paint: u32, extra: u32) {
    let centre = canvas.surface().centre(cells[cells.len() / 2].spot());
    canvas.disc(centre, 0.5, paint);
    canvas.disc(centre, 0.42, canvas.theme.ink);
    let size = if extra < 10 { 0.5 } else { 0.38 };
    canvas.letter(centre, size, format!("+{}", extra.min(99)), canvas.theme.cell);
}

/// The button that fits a zoomed board: four corners of a frame. `centre` and `radius` are in view units.
pub(crate) fn fit_button(canvas: &mut Canvas, centre: Point, radius: f64) {
    let (centre, radius) = (canvas.layout.to_cells(centre), radius / canvas.layout.cell);
    canvas.disc(centre, radius, faded(canvas.theme.accent, 0.92));
    canvas.brackets(centre, [0.14 * radius, 0.42 * radius], 0.11 * radius, canvas.theme.on_accent);
}
