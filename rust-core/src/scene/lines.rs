//! Paints a board of lines: the floor, each line on all its copies, and the dots and walls above.
//!
//! Faded orange is brown, and faded yellow is olive. So in the ring only the floor and the walls are
//! dimmed, and the rest differs by shape: dots are hollow, and lines are thin and tint no cells.

use super::palette::{ink_on, mixed};
use super::{Canvas, LINE_COLOURS, Layout, faded};
use crate::board::{Board, Cell, Direction, Grid, Line, Spot, Wrap};
use crate::point::Point;

const LINE_WIDTH: f64 = 0.36;
const RING_LINE_WIDTH: f64 = 0.18;
const TRACING_WIDTH: f64 = 0.07;
pub(super) const DOT_RADIUS: f64 = 0.35;
/// The opacity of a line's colour in the cells that it fills.
pub(super) const TINT: f64 = 0.17;
const WALL_WIDTH: f64 = 0.12;
const GRID_LINE_WIDTH: f64 = 0.025;
/// How far the ring's floor and walls are mixed with the background.
const DIMMING: f64 = 0.58;

/// The floor, the lines, and what lies above them.
pub(crate) fn whole(canvas: &mut Canvas, board: &Board, lines: &[Line]) {
    floor(canvas, board);
    for (colour, cells) in lines.iter().enumerate() {
        line(canvas, colour, cells);
    }
    top(canvas, board);
}

/// What lies under the lines: the cells, the grid lines, the holes and the ring's dimming.
pub(crate) fn floor(canvas: &mut Canvas, board: &Board) {
    let grid = board.grid();
    let (start, end) = Layout::corners(grid);
    canvas.rect(start, end, 0.0, canvas.tones.surface);
    let grid_line = faded(canvas.tones.muted, 0.24);
    for y in grid.shown_rows().skip(1).map(f64::from) {
        let (from, to) = (
            Point { y: y - GRID_LINE_WIDTH / 2.0, ..start },
            Point { y: y + GRID_LINE_WIDTH / 2.0, ..end },
        );
        canvas.rect(from, to, 0.0, grid_line);
    }
    for x in grid.shown_cols().skip(1).map(f64::from) {
        let (from, to) = (
            Point { x: x - GRID_LINE_WIDTH / 2.0, ..start },
            Point { x: x + GRID_LINE_WIDTH / 2.0, ..end },
        );
        canvas.rect(from, to, 0.0, grid_line);
    }
    for spot in grid.spots().filter(|&spot| board.is_hole(grid.cell_at(spot))) {
        canvas.square(
            Point::centre(spot),
            1.0 + 2.0 * GRID_LINE_WIDTH,
            0.0,
            canvas.tones.background,
        );
    }
    if grid != without_ring(grid) {
        dim_ring(canvas, grid);
    }
}

/// A reminder of where a line ran in an earlier solution. It goes on the floor.
pub(crate) fn tracing(canvas: &mut Canvas, colour: usize, cells: &[Cell]) {
    if cells.len() < 2 {
        return;
    }
    let paint = faded(canvas.style.line_colour(colour), 0.55);
    for run in runs(canvas.layout.grid, cells) {
        canvas.line(&run.with_stubs(TRACING_WIDTH), TRACING_WIDTH, paint);
    }
}

pub(crate) fn line(canvas: &mut Canvas, colour: usize, cells: &[Cell]) {
    if cells.len() < 2 {
        return;
    }
    let (grid, paint) = (canvas.layout.grid, canvas.style.line_colour(colour));
    let runs = runs(grid, cells);
    for stretch in runs.iter().flat_map(|run| run.main_stretches(grid)) {
        canvas.band(stretch.centres, 1.0, faded(paint, TINT));
    }
    runs.iter().for_each(|run| run.paint(canvas, paint));
}

/// What lies above the lines: the dots, their shadows and the walls.
pub(crate) fn top(canvas: &mut Canvas, board: &Board) {
    let grid = board.grid();
    let lettered =
        canvas.style.letters || board.pairs().len() > LINE_COLOURS.max(canvas.style.colours.len());
    for (colour, pair) in board.pairs().iter().enumerate() {
        let (paint, label) = (canvas.style.line_colour(colour), lettered.then_some(pair.label));
        for spot in pair.dots.into_iter().flat_map(|dot| grid.copies(dot)) {
            let painter = if grid.is_main(spot) { dot } else { shadow };
            painter(canvas, Point::centre(spot), paint, label);
        }
    }
    if grid != without_ring(grid) {
        walls(canvas, board, grid, mixed(canvas.tones.ink, canvas.tones.background, DIMMING));
    }
    walls(canvas, board, without_ring(grid), canvas.tones.ink);
}

fn dot(canvas: &mut Canvas, centre: Point, paint: u32, label: Option<char>) {
    canvas.disc(centre, DOT_RADIUS, paint);
    if let Some(label) = label {
        canvas.letter(centre, 0.44, label.into(), ink_on(paint));
    }
}

fn shadow(canvas: &mut Canvas, centre: Point, paint: u32, label: Option<char>) {
    // A broad rim shows its colour best, so the hollow is wide only when it must hold a letter.
    let (inner, outer) = if label.is_some() { (0.27, 0.39) } else { (0.19, DOT_RADIUS) };
    let middle = f64::midpoint(inner, outer);
    // This hides the end of the line.
    canvas.disc(centre, middle, canvas.tones.surface);
    canvas.circle(centre, middle, outer - inner, paint);
    if let Some(label) = label {
        canvas.letter(centre, 0.4, label.into(), canvas.tones.ink);
    }
}

fn without_ring(grid: Grid) -> Grid {
    Grid { wrap: Wrap::Neither, ..grid }
}

fn dim_ring(canvas: &mut Canvas, grid: Grid) {
    let (start, end) = Layout::corners(grid);
    let (inner_start, inner_end) = Layout::corners(without_ring(grid));
    // The ring is one polygon, which goes round the display and back round the board, because
    // separate rectangles would show seams.
    let round = |from: Point, to: Point| {
        [from, Point { y: from.y, ..to }, to, Point { x: from.x, ..to }, from]
    };
    let frame =
        round(start, end).into_iter().chain(round(inner_start, inner_end).into_iter().rev());
    canvas.polygon(frame, faded(canvas.tones.background, DIMMING));
    canvas.band(
        &round(inner_start, inner_end),
        GRID_LINE_WIDTH * 1.5,
        faded(canvas.tones.muted, 0.55),
    );
}

/// The closed edges of the spots that `area` shows, with each straight stretch as one figure.
fn walls(canvas: &mut Canvas, board: &Board, area: Grid, paint: u32) {
    let grid = board.grid();
    let is_cell = |spot: Spot| area.shows(spot) && !board.is_hole(grid.cell_at(spot));
    let closes =
        |spot: Spot, way: Direction| is_cell(spot) && !board.is_open(grid.cell_at(spot), way);
    let (rows, cols) = (area.shown_rows(), area.shown_cols());
    for (side, along) in [(Direction::North, Direction::East), (Direction::West, Direction::South)]
    {
        let has_wall =
            |spot: Spot| closes(spot, side) || closes(spot.towards(side), side.opposite());
        for row in *rows.start()..=rows.end() + 1 {
            for start in (*cols.start()..=cols.end() + 1).map(|col| Spot::new(row, col)) {
                if has_wall(start) && !has_wall(start.towards(along.opposite())) {
                    let mut end = start;
                    while has_wall(end) {
                        end = end.towards(along);
                    }
                    canvas.line(&[start, end].map(Point::corner), WALL_WIDTH, paint);
                }
            }
        }
    }
}

/// An unbroken stretch of a line on the display.
pub(super) struct Run {
    centres: Vec<Point>,
    /// The ways in which the line goes on off the display, before the start and after the end.
    beyond: [Option<Direction>; 2],
}

/// A part of a run that is on the main grid.
struct MainStretch<'a> {
    centres: &'a [Point],
    /// Where the run crosses to the ring, before the start and after the end.
    crossings: [Option<Point>; 2],
}

impl Run {
    pub fn paint(&self, canvas: &mut Canvas, paint: u32) {
        let grid = canvas.layout.grid;
        if self.centres.iter().any(|centre| !grid.is_main(centre.spot())) {
            canvas.line(&self.with_stubs(RING_LINE_WIDTH), RING_LINE_WIDTH, paint);
        }
        for MainStretch { centres, crossings } in self.main_stretches(grid) {
            canvas.line(&extended(centres, crossings), LINE_WIDTH, paint);
        }
    }

    /// The centres, extended so that a line of this width reaches the display's edge where it goes
    /// on beyond it.
    fn with_stubs(&self, width: f64) -> Vec<Point> {
        let stub =
            |end: Option<&Point>, way: Option<Direction>| Some(end?.along(way?, 0.5 - width / 2.0));
        let (first, last) = (self.centres.first(), self.centres.last());
        extended(&self.centres, [stub(first, self.beyond[0]), stub(last, self.beyond[1])])
    }

    fn main_stretches(&self, grid: Grid) -> impl Iterator<Item = MainStretch<'_>> {
        let is_main = move |centre: &Point| grid.is_main(centre.spot());
        let crossing = |after: usize| {
            Some(self.centres[after.checked_sub(1)?].towards(*self.centres.get(after)?, 0.5))
        };
        let stretches = self.centres.chunk_by(move |one, next| is_main(one) == is_main(next));
        let mut end = 0;
        stretches.filter_map(move |centres| {
            let start = end;
            end += centres.len();
            is_main(&centres[0])
                .then(|| MainStretch { centres, crossings: [start, end].map(crossing) })
        })
    }
}

fn extended(centres: &[Point], [before, after]: [Option<Point>; 2]) -> Vec<Point> {
    before.into_iter().chain(centres.iter().copied()).chain(after).collect()
}

/// Every copy of every cell of a line, in one run each.
pub(super) fn runs(grid: Grid, cells: &[Cell]) -> Vec<Run> {
    let ways: Vec<Option<Direction>> = cells
        .windows(2)
        .map(|step| {
            Direction::ALL
                .into_iter()
                .find(|&way| grid.neighbour(step[0], way.into()) == Some(step[1]))
        })
        .collect();
    let onward = |at: usize| ways.get(at).copied().flatten();
    let mut runs = Vec::new();
    for (start, &cell) in cells.iter().enumerate() {
        let back = start.checked_sub(1).and_then(onward).map(Direction::opposite);
        for mut spot in
            grid.copies(cell).filter(|spot| back.is_none_or(|way| !grid.shows(spot.towards(way))))
        {
            let mut centres = vec![Point::centre(spot)];
            while let Some(way) =
                onward(start + centres.len() - 1).filter(|&way| grid.shows(spot.towards(way)))
            {
                spot = spot.towards(way);
                centres.push(Point::centre(spot));
            }
            runs.push(Run { beyond: [back, onward(start + centres.len() - 1)], centres });
        }
    }
    runs
}
