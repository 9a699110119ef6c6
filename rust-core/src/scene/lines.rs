//! Paints a board of lines: the floor, each line on all its copies, and the dots and walls above.
//!
//! Faded orange is brown, and faded yellow is olive. So in the ring only the walls are dimmed, and
//! the rest differs by shape: cells stand apart, dots are small and hollow, and lines are thin and tint no cells.

use super::palette::{ink_on, mixed};
use super::runs::runs;
use super::sizes::{DIMMING, DOT_RADIUS};
use super::{Canvas, bridges, doors, faded, hexes, squares, twist};
use crate::board::{Board, Cell, Grid, Line, Shape, Spot};
use crate::point::Point;

const TRACING_WIDTH: f64 = 0.07;
/// The opacity of a line's colour in the cells that it fills.
const TINT: f64 = 0.17;

/// The painting that depends on the shape of the cells.
struct ShapePainter {
    floor: fn(&mut Canvas, &Board),
    fill: fn(&mut Canvas, &Board, &[Spot], u32),
    walls: fn(&mut Canvas, &Board, Grid, u32),
}

impl ShapePainter {
    fn of(board: &Board) -> Self {
        match board.grid().shape() {
            Shape::Square => {
                Self { floor: squares::floor, fill: squares::fill, walls: squares::walls }
            }
            Shape::Hex => Self { floor: hexes::floor, fill: hexes::fill, walls: hexes::walls },
        }
    }
}

/// The floor, the lines, and what lies above them.
pub(crate) fn whole(canvas: &mut Canvas, board: &Board, lines: &[Line]) {
    floor(canvas, board);
    for (colour, cells) in lines.iter().enumerate() {
        line(canvas, board, colour, cells);
    }
    top(canvas, board);
}

/// What lies under the lines: the cells, the grid lines, the ring and the doors.
pub(crate) fn floor(canvas: &mut Canvas, board: &Board) {
    (ShapePainter::of(board).floor)(canvas, board);
    doors::thresholds(canvas, board);
    twist::numbers(canvas, board);
}

/// A reminder of where a line ran in an earlier solution. It goes on the floor.
pub(crate) fn tracing(canvas: &mut Canvas, paint: u32, cells: &[Cell]) {
    if cells.len() < 2 {
        return;
    }
    let paint = faded(paint, 0.55);
    for run in runs(canvas.layout.grid, cells) {
        canvas.line(&run.with_stubs(TRACING_WIDTH), TRACING_WIDTH, paint);
    }
}

pub(crate) fn line(canvas: &mut Canvas, board: &Board, colour: usize, cells: &[Cell]) {
    if cells.len() < 2 {
        return;
    }
    let (grid, paint) = (canvas.layout.grid, canvas.paint_of(board, colour));
    let runs = runs(grid, cells);
    for stretch in runs.iter().flat_map(|run| run.main_stretches()) {
        tint(canvas, board, stretch.spots, paint);
    }
    runs.iter().for_each(|run| run.paint(canvas, board, paint));
}

/// Fills a chain of spots faintly with a line's colour.
pub(super) fn tint(canvas: &mut Canvas, board: &Board, spots: &[Spot], paint: u32) {
    (ShapePainter::of(board).fill)(canvas, board, spots, faded(paint, TINT));
}

/// What lies above the lines: the dots, their copies, the bridges and the walls.
pub(crate) fn top(canvas: &mut Canvas, board: &Board) {
    let grid = board.grid();
    let lettered = canvas.style.is_lettered(board.pairs());
    for (colour, pair) in board.pairs().iter().enumerate() {
        let (paint, label) = (canvas.paint_of(board, colour), lettered.then(|| pair.name()));
        for spot in pair.dots.into_iter().flat_map(|dot| grid.copies(dot)) {
            let painter = if grid.is_main(spot) { dot } else { hollow_dot };
            painter(canvas, grid.surface().centre(spot), paint, label.as_deref());
        }
    }
    bridges::parapets(canvas, board);
    let walls = ShapePainter::of(board).walls;
    if grid != grid.without_ring() {
        walls(canvas, board, grid, mixed(canvas.theme.wall, canvas.theme.distance, DIMMING));
    }
    walls(canvas, board, grid.without_ring(), canvas.theme.wall);
    doors::posts(canvas, board);
    twist::arrows(canvas, board);
}

fn dot(canvas: &mut Canvas, centre: Point, paint: u32, label: Option<&str>) {
    canvas.disc(centre, DOT_RADIUS, paint);
    if let Some(label) = label {
        canvas.letter(centre, fitted(0.44, label), label.into(), ink_on(paint));
    }
}

fn hollow_dot(canvas: &mut Canvas, centre: Point, paint: u32, label: Option<&str>) {
    // It is small, so that it does not pass for another pair, unless it must hold a letter.
    let (inner, outer) = if label.is_some() { (0.27, 0.35) } else { (0.12, 0.24) };
    let middle = f64::midpoint(inner, outer);
    // This hides the end of the line.
    canvas.disc(centre, middle, canvas.theme.ring);
    canvas.circle(centre, middle, outer - inner, paint);
    if let Some(label) = label {
        canvas.letter(centre, fitted(0.4, label), label.into(), canvas.theme.ink);
    }
}

/// The size at which a label fits where one character has this size.
fn fitted(size: f64, label: &str) -> f64 {
    size * (1.75 / label.chars().count() as f64).min(1.0)
}
