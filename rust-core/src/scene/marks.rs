//! What is painted over a board to guide the player: fingers, the cursor, warnings and ripples.

use super::sizes::DOT_RADIUS;
use super::{Canvas, faded, ink_on};
use crate::board::{Cell, Grid, Spot};
use crate::point::Point;

/// A disc in the line's colour under the finger. It is wider than a fingertip, so that it shows.
pub(crate) fn halo(canvas: &mut Canvas, finger: Point, paint: u32) {
    canvas.disc(finger, 0.85, faded(paint, 0.28));
}

/// Shows which copy the head stands on.
pub(crate) fn head(canvas: &mut Canvas, spot: Spot, paint: u32) {
    canvas.disc(canvas.surface().centre(spot), 0.26, paint);
}

/// Brackets round the other spots that show the same cell as `spot`.
pub(crate) fn other_copies(canvas: &mut Canvas, spot: Spot, paint: u32) {
    const ARM: f64 = 0.17;
    let reach = 0.42 * canvas.surface().column_width();
    let grid = canvas.layout.grid;
    for centre in grid
        .copies(grid.cell_at(spot))
        .filter(|&copy| copy != spot)
        .map(|copy| grid.surface().centre(copy))
    {
        canvas.brackets(centre, [reach - ARM, reach], 0.08, paint);
    }
}

pub(crate) fn cursor(canvas: &mut Canvas, spot: Spot) {
    canvas.circle(canvas.surface().centre(spot), 0.46, 0.07, canvas.theme.accent);
}

/// Shows a spot to which the next key may take the head.
pub(crate) fn aim(canvas: &mut Canvas, spot: Spot) {
    canvas.circle(canvas.surface().centre(spot), 0.2, 0.07, canvas.theme.accent);
}

pub(crate) fn unfilled(canvas: &mut Canvas, cell: Cell) {
    let centre = canvas.surface().centre(cell.spot());
    canvas.square(
        centre,
        0.8 * canvas.surface().column_width(),
        0.16,
        faded(canvas.theme.star, 0.22),
    );
    canvas.circle(centre, 0.17, 0.07, canvas.theme.star);
}

/// On small cells it outgrows its own, so that it is never missed.
pub(crate) fn cross(canvas: &mut Canvas, centre: Point) {
    const LEAST_RADIUS_DP: f64 = 13.0;
    let radius = (LEAST_RADIUS_DP / canvas.layout.cell).clamp(0.3, 0.55);
    let paint = canvas.theme.ink;
    canvas.disc(centre, 1.14 * radius, canvas.theme.cell);
    canvas.disc(centre, radius, paint);
    saltire(canvas, centre, 0.4 * radius, 0.28 * radius, ink_on(paint));
}

pub(super) fn saltire(canvas: &mut Canvas, centre: Point, reach: f64, width: f64, paint: u32) {
    for slope in [-reach, reach] {
        canvas.line(&[centre.shifted(-reach, -slope), centre.shifted(reach, slope)], width, paint);
    }
}

/// Between two points that are about a cell apart.
pub(super) fn arrow(canvas: &mut Canvas, from: Point, to: Point, paint: u32) {
    let back = from.offset_from(to);
    let barb =
        |side: f64| to.shifted(0.2 * (back.x + side * back.y), 0.2 * (back.y - side * back.x));
    canvas.line(&[from, to], 0.1, paint);
    canvas.line(&[barb(-1.0), to, barb(1.0)], 0.1, paint);
}

pub(super) fn dots(canvas: &mut Canvas, from: Point, to: Point, paint: u32) {
    (0..=5).for_each(|fifths| canvas.disc(from.towards(to, f64::from(fifths) / 5.0), 0.06, paint));
}

/// The centres of a step's two cells, wherever they are shown side by side.
pub(super) fn copies_of_link(
    grid: Grid,
    [from, to]: [Cell; 2],
) -> impl Iterator<Item = [Point; 2]> {
    let beside =
        move |spot| Some([spot, grid.spots_beside(spot).find(|&it| grid.cell_at(it) == to)?]);
    grid.copies(from).filter_map(beside).map(move |ends| ends.map(|it| grid.surface().centre(it)))
}

/// Shows that a lift would finish the line, from its head to its twin.
pub(crate) fn within_reach(canvas: &mut Canvas, link: [Cell; 2], paint: u32) {
    let grid = canvas.layout.grid;
    copies_of_link(grid, link).for_each(|[head, twin]| dots(canvas, head, twin, paint));
    for twin in grid.copies(link[1]).map(|spot| grid.surface().centre(spot)) {
        canvas.disc(twin, 0.6, faded(paint, 0.3));
        canvas.circle(twin, 0.47, 0.08, canvas.theme.ink);
    }
}

/// A ring that spreads and fades as `progress` goes from 0 to 1.
pub(crate) fn ripple(canvas: &mut Canvas, cell: Cell, paint: u32, progress: f64) {
    let spread = 1.0 - (1.0 - progress) * (1.0 - progress);
    for spot in canvas.layout.grid.copies(cell) {
        canvas.circle(
            canvas.surface().centre(spot),
            DOT_RADIUS + 0.45 * spread,
            0.1,
            faded(paint, 0.8 * (1.0 - progress)),
        );
    }
}

/// The path that a ghost finger has taken.
pub(crate) fn trail(canvas: &mut Canvas, points: &[Point]) {
    canvas.line(points, 0.14, faded(canvas.theme.ink, 0.7));
    if let Some(&start) = points.first() {
        canvas.circle(start, 0.44, 0.06, canvas.theme.ink);
    }
}

/// The hand that the game shows when it demonstrates a stroke, with its fingertip `at` this point.
pub(crate) fn ghost_finger(canvas: &mut Canvas, at: Point) {
    /// Each is two ends and a width: the pointing finger, the three that are curled, the thumb and the palm.
    const PARTS: [([f64; 2], [f64; 2], f64); 6] = [
        ([0.0, 0.04], [0.0, 0.7], 0.2),
        ([0.2, 0.42], [0.2, 0.7], 0.19),
        ([0.38, 0.48], [0.38, 0.7], 0.19),
        ([0.55, 0.56], [0.53, 0.8], 0.17),
        ([-0.27, 0.62], [0.0, 0.92], 0.19),
        ([0.15, 0.86], [0.34, 0.86], 0.5),
    ];
    // On a board of a few large cells, a hand of their size would hide the rest.
    let side = canvas.layout.width.min(canvas.layout.height);
    let size = (side / 5.0 / f64::from(canvas.layout.length(1.0))).min(1.0);
    canvas.disc(at, 0.34 * size, faded(canvas.theme.accent, 0.55));
    // It leans as a right hand does.
    let place =
        |[x, y]: [f64; 2]| at.shifted(size * (0.85 * x + 0.3 * y), size * (0.85 * y - 0.3 * x));
    for (outline, paint) in [(0.09, canvas.theme.cell), (0.0, canvas.theme.ink)] {
        for (from, to, width) in PARTS {
            canvas.line(&[place(from), place(to)], size * (0.9 * width + outline), paint);
        }
    }
}
