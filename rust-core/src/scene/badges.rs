//! Small labels and buttons that lie over a board.

use super::{Camera, Canvas};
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

/// The bar of a zoomed view, and on it the button that fits the board: four corners of a frame.
pub(crate) fn fit_bar(canvas: &mut Canvas, camera: Camera) {
    let (layout, (start, end), (centre, radius)) =
        (canvas.layout, camera.window(), camera.fit_button());
    let corners = match start.y > 0.0 {
        true => [Point { x: 0.0, y: 0.0 }, Point { y: start.y, ..end }],
        false => [Point { x: end.x, ..start }, Point { x: layout.width, ..end }],
    };
    let [from, to] = corners.map(|corner| layout.to_cells(corner));
    canvas.rect(from, to, 0.0, canvas.theme.background);
    let (centre, radius) = (layout.to_cells(centre), radius / layout.cell);
    canvas.disc(centre, radius, canvas.theme.accent);
    canvas.brackets(centre, [0.14 * radius, 0.42 * radius], 0.11 * radius, canvas.theme.on_accent);
}
