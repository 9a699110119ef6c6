//! The drawn form of hexes. Its frame is `~` where the border wraps, and keeps each line in place
//! when a chat trims spaces. An edge of `#` is a wall.
//!
//! ```text
//! +-------------------+
//! ~      ___     ___  ~
//! ~  ___/ B \___/ . \ ~
//! ~ / A \___/ . \___/ ~
//! ~ \___/ . #___/ B \ ~
//! ~ / . \###/ A \___/ ~
//! ~ \___/   \___/     ~
//! +-------------------+
//! ```

use std::fmt;
use std::ops::Range;

use super::drawn::mark_of;
use super::error::{Cause, ParseError};
use super::legend;
use super::lines::Line;
use super::text_board::TextBoard;
use crate::board::{Board, BoardError, Cell, Grid, Heading, Shape, Wrap};
use crate::text::message;

const WALL: char = '#';
const WARP: char = '~';

/// Lines of characters, from the frame's top left corner.
type Sheet = Vec<Vec<char>>;

/// Whether a line is the top of a frame.
pub(super) fn is_frame(top: Line) -> bool {
    ["+--", "+~~~"].iter().any(|start| top.content().starts_with(start))
}

/// The line and the position of a cell's mark.
fn centre(cell: Cell) -> (usize, usize) {
    ((2 * cell.row + cell.col % 2) as usize, 4 * cell.col as usize)
}

/// The line, the positions and the open mark of a cell's edge.
fn edge(cell: Cell, way: Heading) -> (usize, Range<usize>, char) {
    let (y, x) = centre(cell);
    match way {
        Heading::North => (y - 1, x - 1..x + 2, '_'),
        Heading::South => (y + 1, x - 1..x + 2, '_'),
        Heading::NorthEast | Heading::East => (y, x + 2..x + 3, '\\'),
        Heading::SouthEast => (y + 1, x + 2..x + 3, '/'),
        Heading::SouthWest => (y + 1, x - 2..x - 1, '\\'),
        Heading::NorthWest | Heading::West => (y, x - 2..x - 1, '/'),
    }
}

fn edges(grid: Grid) -> impl Iterator<Item = (Cell, Heading)> {
    grid.cells().flat_map(|cell| Shape::Hex.headings().iter().map(move |&way| (cell, way)))
}

fn draw(grid: Grid, mark: impl Fn(Cell) -> char, is_wall: impl Fn(Cell, Heading) -> bool) -> Sheet {
    let (height, width) = (2 * grid.rows as usize + 4, 4 * grid.cols as usize + 5);
    let line = |end, middle| [vec![end], vec![middle; width - 2], vec![end]].concat();
    let mut sheet = vec![line(if grid.wrap.rows() { WARP } else { '|' }, ' '); height];
    for y in [0, height - 1] {
        sheet[y] = line('+', if grid.wrap.cols() { WARP } else { '-' });
    }
    for (cell, way) in edges(grid) {
        let (y, span, open) = edge(cell, way);
        sheet[y][span].fill(if is_wall(cell, way) { WALL } else { open });
    }
    for cell in grid.cells() {
        let (y, x) = centre(cell);
        sheet[y][x] = mark(cell);
    }
    sheet
}

pub(super) fn write(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let grid = board.grid();
    let is_wall = |cell, way| {
        let other = grid.neighbour(cell, way).filter(|&other| !board.is_hole(other));
        !board.is_hole(cell) && other.is_some_and(|other| !board.connects(cell, other))
    };
    let sheet = draw(grid, |cell| mark_of(board, cell), is_wall);
    sheet.iter().try_for_each(|line| writeln!(f, "{}", String::from_iter(line)))
}

/// Reads a honeycomb, whose first line is the top of its frame.
pub(super) fn read(lines: &[Line]) -> Result<Board, ParseError> {
    let (lines, legend) = legend::split(lines);
    let (top, last) = (lines[0], lines[lines.len() - 1]);
    let width = top.content().chars().count();
    if width < 9 || width % 4 != 1 {
        return Err(top.error_at_start(message!(bad_frame_width)));
    }
    let mut builder = TextBoard::new(top, (width - 5) / 4)?;
    let space = |mark| if mark == '\u{a0}' { ' ' } else { mark };
    let padded = |line: &Line| {
        line.content().chars().map(space).chain(std::iter::repeat(' ')).take(width).collect()
    };
    let found: Sheet = lines.iter().map(padded).collect();
    let column = |y: usize, x: usize| lines[y].indent() + x + 1;
    let error = |y: usize, x, cause: Cause| lines[y].error(column(y, x), cause);

    for row in 1..=(lines.len() as i32 - 4) / 2 {
        builder.add_row(lines[2 * row as usize])?;
        for col in 1..=builder.parts.cols {
            let (y, x) = centre(Cell::new(row, col));
            builder.mark(col, found[y][x], lines[y], column(y, x));
        }
    }
    if lines.len() == 1 || !last.content().starts_with('+') {
        return Err(last.error_at_start(message!(bad_no_bottom)));
    } else if lines.len() < 6 || lines.len() % 2 == 1 {
        return Err(last.error_at_start(message!(bad_frame_height)));
    }
    let (rows, cols) = (builder.parts.rows, builder.parts.cols);
    let wrap = Wrap::of(found[1][0] == WARP, found[0][1] == WARP);
    if wrap.rows() && (cols % 2 == 1 || cols < 4) {
        return Err(error(1, 0, (&BoardError::HexColumns(cols)).into()));
    }
    let grid = Grid { shape: Shape::Hex, ..Grid::square(rows, cols, wrap) };

    // All but the cells and the walls is fixed, so the text is compared with a drawing of those.
    let is_wall = |cell, way| {
        let (y, span, _) = edge(cell, way);
        found[y][span].contains(&WALL)
    };
    let mark = |cell| found[centre(cell).0][centre(cell).1];
    for (y, wanted) in draw(grid, mark, is_wall).iter().enumerate() {
        if let Some(x) = (0..width).find(|&x| wanted[x] != found[y][x]) {
            let [wanted, mark] = [wanted[x], found[y][x]].map(|mark| format!("{mark:?}"));
            return Err(error(y, x, message!(bad_honeycomb, wanted, mark).into()));
        } else if lines[y].content().chars().count() > width {
            return Err(error(y, width, message!(bad_line_long).into()));
        }
    }
    if let Some((y, x)) = grid.cells().find(|&cell| mark(cell) == ' ').map(centre) {
        return Err(error(y, x, message!(bad_blank_cell).into()));
    }
    for (cell, way) in edges(grid).filter(|&(cell, way)| is_wall(cell, way)) {
        let Some(other) = grid.neighbour(cell, way) else { continue };
        if !is_wall(other, way.opposite()) && mark(cell) != '#' && mark(other) != '#' {
            let (y, span, _) = edge(other, way.opposite());
            let [one, other] = [cell, other].map(|cell| cell.to_string());
            return Err(error(y, span.start, message!(bad_half_wall, one, other).into()));
        }
        builder.parts.walls.push([cell, other]);
    }
    builder.parts.shape = Shape::Hex;
    legend::read(legend, &mut builder.parts);
    builder.finish(wrap)
}
