//! The drawn form of squares. Lines of edges alternate with lines of cells.
//!
//! Any printable character can be a label, so the marks of bridges and twists stand where no label
//! can: `=` on both sides of a `#`, and arrows in place of the corners along a twisted border.

use std::fmt::{self, Write};

use super::error::{Cause, ParseError};
use super::legend;
use super::lines::Line;
use super::text_board::TextBoard;
use crate::board::{Board, BoardError, Cell, Direction, Twist, Wrap};
use crate::text::{Message, message};

/// The mark of the corner that has `row` rows above it and `col` columns to its left. Each side of
/// a twisted border is an arrow that starts from a `+`, and the two are joined head to head.
fn corner(twist: Option<Twist>, [rows, cols]: [usize; 2], [row, col]: [usize; 2]) -> char {
    match twist {
        Some(Twist::Rows) if col == 0 && row > 0 => 'v',
        Some(Twist::Rows) if col == cols && row < rows => '^',
        Some(Twist::Cols) if row == 0 && col > 0 => '>',
        Some(Twist::Cols) if row == rows && col < cols => '<',
        _ => '+',
    }
}

/// The number of columns under the top border `top`.
pub(super) fn width(top: Line) -> usize {
    (top.content().chars().count() / 2).max(1)
}

/// Whether a line has the length and the rhythm of a row under `top`, whatever its labels.
pub(super) fn could_be_row(top: Line, line: Line) -> bool {
    let has_sides = |start| {
        line.content().chars().skip(start).step_by(2).all(|mark| "|= \u{a0}".contains(mark))
    };
    let length = line.content().chars().count();
    length.abs_diff(2 * width(top)) <= 1 && (has_sides(0) || has_sides(1)) && !is_edges(line)
}

fn is_edges(line: Line) -> bool {
    line.content().chars().step_by(2).all(|mark| mark == '+')
        && line.content().len() > 1
        && (width(line) > 1 || line.content().contains('-'))
}

/// Reads a drawing, whose first line is its top border.
pub(super) fn read(lines: &[Line]) -> Result<Board, ParseError> {
    let (lines, legend) = legend::split(lines);
    let (cols, rows) = (width(lines[0]), lines.len() / 2);
    let builder = TextBoard::new(lines[0], cols)?;
    let mut drawing = Drawing { builder, indent: lines[0].indent(), size: [rows, cols] };
    drawing.read_twist(lines[0])?;
    let top = drawing.edges(lines[0], 0)?;
    if rows == 0 {
        return Err(top.error(0, message!(bad_no_rows)));
    }

    let (mut cells, mut bottom) = (Vec::new(), top.clone());
    for (pair, row) in lines[1..].chunks(2).zip(1..) {
        let padded = drawing.cells(pair[0])?;
        let Some(&below) = pair.get(1) else {
            return Err(padded.error(0, message!(bad_no_bottom)));
        };
        bottom = drawing.edges(below, row)?;
        if row < rows {
            drawing.add_walls(&bottom);
        }
        cells.push(padded);
    }
    drawing.warp_rows(&cells)?;
    drawing.warp_columns([&top, &cells[0]], [&bottom, &cells[rows - 1]])?;
    legend::read(legend, &mut drawing.builder.parts);
    drawing.builder.finish(Wrap::Neither)
}

/// One line of a drawing, padded to the board's width.
#[derive(Clone)]
struct PaddedLine<'a> {
    line: Line<'a>,
    /// The column of the first mark, which is 0 if a chat has trimmed that away.
    start: usize,
    marks: Vec<char>,
    overflows: bool,
}

impl PaddedLine<'_> {
    fn error(&self, at: usize, cause: impl Into<Cause>) -> ParseError {
        self.line.error((self.start + at).max(1), cause)
    }

    fn expect(&self, at: usize, allowed: &[char], wanted: &'static str) -> Result<(), ParseError> {
        match self.marks[at] {
            mark if allowed.contains(&mark) => Ok(()),
            mark => Err(self.error(at, message!(bad_mark, wanted, mark = format!("{mark:?}")))),
        }
    }

    fn expect_end(&self) -> Result<(), ParseError> {
        match self.overflows {
            true => Err(self.error(self.marks.len(), message!(bad_line_long))),
            false => Ok(()),
        }
    }

    fn is_bridge(&self, at: usize) -> bool {
        self.marks.get(at.wrapping_sub(1)..=at + 1) == Some(&['=', '#', '='])
    }

    fn is_hole(&self, at: usize) -> bool {
        self.marks[at] == '#' && !self.is_bridge(at)
    }
}

struct Drawing<'a> {
    builder: TextBoard<'a>,
    indent: usize,
    /// The rows and the columns.
    size: [usize; 2],
}

impl<'a> Drawing<'a> {
    /// With `is_trimmed`, the line has lost the space of a warp at its start.
    fn padded(&self, line: Line<'a>, is_trimmed: bool) -> Result<PaddedLine<'a>, ParseError> {
        if line.indent() < self.indent {
            return Err(line.error_at_start(message!(bad_line_left)));
        }
        let mut rest =
            is_trimmed.then_some(' ').into_iter().chain(line.text.chars().skip(self.indent));
        // Web pages and chat apps keep a drawing's shape with no-break spaces.
        let mut next = || rest.next().filter(|&mark| mark != '\u{a0}').unwrap_or(' ');
        let marks = (0..=2 * self.size[1]).map(|_| next()).collect();
        let start = self.indent + usize::from(!is_trimmed);
        Ok(PaddedLine { line, start, marks, overflows: rest.next().is_some() })
    }

    fn read_twist(&mut self, top: Line<'a>) -> Result<(), ParseError> {
        let (padded, right) = (self.padded(top, false)?, 2 * self.size[1]);
        self.builder.parts.twist = match [padded.marks[2], padded.marks[right]] {
            ['>', '^'] => return Err(padded.error(right, message!(bad_two_twists))),
            ['>', _] => Some(Twist::Cols),
            [_, '^'] => Some(Twist::Rows),
            _ => None,
        };
        Ok(())
    }

    /// Checks the line of edges that has `row` rows above it.
    fn edges(&self, line: Line<'a>, row: usize) -> Result<PaddedLine<'a>, ParseError> {
        let padded = self.padded(line, false)?;
        for (at, &mark) in padded.marks.iter().enumerate() {
            match corner(self.builder.parts.twist, self.size, [row, at / 2]) {
                _ if at % 2 == 1 => padded.expect(at, &['-', ' '], "across")?,
                '+' => padded.expect(at, &['+'], "corner")?,
                arrow if arrow == mark => {}
                arrow => {
                    let mark = format!("{mark:?}");
                    return Err(padded.error(at, message!(bad_arrow, arrow, mark)));
                }
            }
        }
        padded.expect_end()?;
        Ok(padded)
    }

    fn cells(&mut self, line: Line<'a>) -> Result<PaddedLine<'a>, ParseError> {
        let (as_written, cols) = (self.padded(line, false)?, self.size[1]);
        if as_written.marks[0] == '+' && (is_edges(line) || as_written.marks[1] == '-') {
            return Err(as_written.error(0, message!(bad_no_cells)));
        }
        // Whatever is no side is a cell, and the first such mark shows where the cells stand.
        let first_cell = as_written.marks.iter().position(|&mark| !"|= ".contains(mark));
        let is_trimmed = as_written.marks[0] != ' '
            && first_cell.map_or(as_written.marks[1] == ' ', |at| at % 2 == 0);
        let line = self.builder.add_row(line)?;
        let padded =
            if is_trimmed { self.padded(line, true)? } else { PaddedLine { line, ..as_written } };
        let row = self.builder.parts.rows;
        for (at, &mark) in padded.marks.iter().enumerate() {
            let (col, column) = (at.div_ceil(2) as i32, padded.start + at);
            if at % 2 == 0 {
                self.side(&padded, at)?;
            } else if padded.is_bridge(at) {
                self.builder.bridge(col, line, column);
            } else if mark != ' ' {
                self.builder.mark(col, mark, line, column);
            } else if padded.marks[at..].iter().all(|&mark| mark == ' ') {
                let cause = message!(bad_row_length, row, cells = at / 2, width = cols);
                return Err(padded.error(at, cause));
            } else {
                return Err(padded.error(at, message!(bad_blank_cell)));
            }
        }
        padded.expect_end()?;
        Ok(padded)
    }

    /// Reads what stands between two cells of the latest row, or at one of its ends.
    fn side(&mut self, padded: &PaddedLine, at: usize) -> Result<(), ParseError> {
        let (row, col) = (self.builder.parts.rows, at as i32 / 2);
        match padded.marks[at..] {
            ['|', _, ..] if at > 0 => {
                self.builder.parts.walls.push([Cell::new(row, col), Cell::new(row, col + 1)]);
                Ok(())
            }
            ['=', ..] if padded.is_bridge(at + 1) || padded.is_bridge(at.saturating_sub(1)) => {
                Ok(())
            }
            ['=', ..] => {
                let is_dot = |&cell: &usize| {
                    let marks = padded.marks.get(cell.wrapping_sub(1)..=cell + 1);
                    matches!(marks, Some(['=', label, '=']) if !matches!(label, '.' | ' '))
                };
                let Some(dot) = [at.saturating_sub(1), at + 1].into_iter().find(is_dot) else {
                    return Err(padded.error(at, message!(bad_bridge_mark)));
                };
                let cause = BoardError::DotOnBridge(Cell::new(row, dot.div_ceil(2) as i32));
                Err(padded.error(dot, &cause))
            }
            _ => padded.expect(at, &['|', ' '], "down"),
        }
    }

    /// Adds the walls below the latest row.
    fn add_walls(&mut self, edges: &PaddedLine) {
        let parts = &mut self.builder.parts;
        let walled = (1..=parts.cols).filter(|col| edges.marks[*col as usize * 2 - 1] == '-');
        let row = parts.rows;
        parts.walls.extend(walled.map(|col| [Cell::new(row, col), Cell::new(row + 1, col)]));
    }

    /// The row or column that the one numbered `at` meets beyond the border.
    fn opposite(&self, axis: Twist, at: usize) -> usize {
        let count = self.size[usize::from(axis == Twist::Cols)];
        if self.builder.parts.twist == Some(axis) { count + 1 - at } else { at }
    }

    /// Matches the gaps of the left and the right border.
    fn warp_rows(&mut self, rows: &[PaddedLine]) -> Result<(), ParseError> {
        let end = 2 * self.size[1];
        for (left, row) in rows.iter().zip(1..) {
            let far_row = self.opposite(Twist::Rows, row);
            let right = &rows[far_row - 1];
            match [left.marks[0], right.marks[end]] {
                _ if left.is_hole(1) || right.is_hole(end - 1) => {}
                ['|', '|'] => {}
                [_, '|'] => return Err(right.error(end, no_gap(row, far_row, "right"))),
                ['|', _] => return Err(left.error(0, no_gap(far_row, row, "left"))),
                _ => self.builder.parts.warp_rows.push(row as i32),
            }
        }
        Ok(())
    }

    /// Matches the gaps of the top and the bottom border, each given with the row beside it.
    fn warp_columns(
        &mut self,
        [top, first]: [&PaddedLine; 2],
        [bottom, last]: [&PaddedLine; 2],
    ) -> Result<(), ParseError> {
        for col in 1..=self.size[1] {
            let far_col = self.opposite(Twist::Cols, col);
            let (near, far) = (2 * col - 1, 2 * far_col - 1);
            match [top.marks[near], bottom.marks[far]] {
                _ if first.is_hole(near) || last.is_hole(far) => {}
                ['-', '-'] => {}
                [_, '-'] => return Err(bottom.error(far, no_gap(col, far_col, "bottom"))),
                ['-', _] => return Err(top.error(near, no_gap(far_col, col, "top"))),
                _ => self.builder.parts.warp_cols.push(col as i32),
            }
        }
        Ok(())
    }
}

/// The cause when the gap `at` a row or column leads to a wall at `far`, on this side.
fn no_gap(at: usize, far: usize, side: &'static str) -> Message {
    if at == far { message!(bad_gap, at, side) } else { message!(bad_twisted_gap, at, far, side) }
}

pub(super) fn write(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (grid, inner) = (board.grid(), board.grid().without_ring());
    // Within a patch of holes, no walls are drawn.
    let is_clear = |cell: Cell, way: Direction| {
        let beyond = inner.neighbour(cell, way.into());
        let in_patch = board.is_hole(cell) && beyond.is_some_and(|other| board.is_hole(other));
        board.is_open(cell, way) || in_patch
    };
    let edges = |f: &mut fmt::Formatter<'_>, row: i32| {
        let size = [grid.rows as usize, grid.cols as usize];
        let way = if row == 0 { Direction::North } else { Direction::South };
        f.write_char(corner(grid.twist, size, [row as usize, 0]))?;
        for col in 1..=grid.cols {
            f.write_char(if is_clear(Cell::new(row.max(1), col), way) { ' ' } else { '-' })?;
            f.write_char(corner(grid.twist, size, [row as usize, col as usize]))?;
        }
        f.write_char('\n')
    };
    let side = |cell: Cell, way| {
        let beyond = cell.spot().towards(way);
        match [cell, Cell::new(beyond.row, beyond.col)].map(|it| board.is_bridge(it)) {
            [false, false] if is_clear(cell, way) => " ",
            [false, false] => "|",
            _ => "=",
        }
    };

    edges(f, 0)?;
    for row in 1..=grid.rows {
        for cell in (1..=grid.cols).map(|col| Cell::new(row, col)) {
            f.write_str(side(cell, Direction::West))?;
            f.write_char(mark_of(board, cell))?;
        }
        writeln!(f, "{}", side(Cell::new(row, grid.cols), Direction::East).trim_end())?;
        edges(f, row)?;
    }
    Ok(())
}

/// The character that stands for a cell.
pub(super) fn mark_of(board: &Board, cell: Cell) -> char {
    match board.dot_at(cell) {
        Some(colour) => board.pairs()[colour].label,
        None if board.is_hole(cell) || board.is_bridge(cell) => '#',
        None => '.',
    }
}
