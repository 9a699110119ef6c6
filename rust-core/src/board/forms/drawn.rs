//! The drawn form, which shows walls and warps. Lines of edges alternate with lines of cells.

use std::fmt::{self, Write};

use super::source::{ParseError, TextLine};
use super::text_board::TextBoard;
use crate::board::{Board, Cell, Direction, Wrap};
use crate::text::{Message, message};

/// Reads the board that has the top border `top`.
pub(super) fn read<'a>(
    top: TextLine<'a>,
    mut rest: impl Iterator<Item = TextLine<'a>>,
) -> Result<Board, ParseError> {
    let cols = (top.content().chars().count() / 2).max(1);
    let mut drawing = Drawing { builder: TextBoard::new(top, cols)?, indent: top.indent(), cols };
    let top = drawing.edges(top)?;
    let Some(line) = rest.next() else {
        return Err(top.error(0, message!(bad_no_rows)));
    };
    let first = drawing.cells(line)?;

    let mut row = first.clone();
    loop {
        let Some(line) = rest.next() else {
            return Err(row.error(0, message!(bad_no_bottom)));
        };
        let below = drawing.edges(line)?;
        let Some(line) = rest.next() else {
            drawing.warp_columns([&top, &first], [&below, &row])?;
            return drawing.builder.finish(Wrap::Neither);
        };
        drawing.add_walls(&below);
        row = drawing.cells(line)?;
    }
}

/// One line of a drawing, padded to the board's width.
#[derive(Clone)]
struct PaddedLine<'a> {
    line: TextLine<'a>,
    indent: usize,
    marks: Vec<char>,
    overflows: bool,
}

impl PaddedLine<'_> {
    fn error(&self, at: usize, cause: Message) -> ParseError {
        self.line.error(self.indent + at + 1, cause)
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
}

struct Drawing<'a> {
    builder: TextBoard<'a>,
    indent: usize,
    cols: usize,
}

impl<'a> Drawing<'a> {
    fn padded(&self, line: TextLine<'a>) -> Result<PaddedLine<'a>, ParseError> {
        if line.indent() < self.indent {
            return Err(line.error_at_start(message!(bad_line_left)));
        }
        let mut rest = line.text.chars().skip(self.indent);
        // Web pages and chat apps keep a drawing's shape with no-break spaces.
        let mut next = || rest.next().filter(|&mark| mark != '\u{a0}').unwrap_or(' ');
        let marks = (0..=2 * self.cols).map(|_| next()).collect();
        Ok(PaddedLine { line, indent: self.indent, marks, overflows: rest.next().is_some() })
    }

    fn edges(&self, line: TextLine<'a>) -> Result<PaddedLine<'a>, ParseError> {
        let padded = self.padded(line)?;
        for at in 0..padded.marks.len() {
            match at % 2 {
                0 => padded.expect(at, &['+'], "corner")?,
                _ => padded.expect(at, &['-', ' '], "across")?,
            }
        }
        padded.expect_end()?;
        Ok(padded)
    }

    fn cells(&mut self, line: TextLine<'a>) -> Result<PaddedLine<'a>, ParseError> {
        let (padded, right) = (self.padded(line)?, 2 * self.cols);
        if padded.marks[0] == '+' {
            return Err(padded.error(0, message!(bad_no_cells)));
        }
        let row = self.builder.add_row(line)?;
        for (at, &mark) in padded.marks.iter().enumerate() {
            let col = at.div_ceil(2) as i32;
            if at % 2 == 0 {
                padded.expect(at, &['|', ' '], "down")?;
                if mark == '|' && at != 0 && at != right {
                    self.builder.draft.walls.push([Cell::new(row, col), Cell::new(row, col + 1)]);
                }
            } else if mark != ' ' {
                self.builder.mark(col, mark, line, self.indent + at + 1);
            } else if padded.marks[at..].iter().all(|&mark| mark == ' ') {
                return Err(padded
                    .error(at, message!(bad_row_length, row, cells = at / 2, width = self.cols)));
            } else {
                return Err(padded.error(at, message!(bad_blank_cell)));
            }
        }
        padded.expect_end()?;

        let unmatched =
            |at, side: &'static str| padded.error(at, message!(bad_gap, at = row, side));
        match [0, right, 1, right - 1].map(|at| padded.marks[at]) {
            [_, _, '#', _] | [_, _, _, '#'] | ['|', '|', ..] => {}
            [_, '|', ..] => return Err(unmatched(right, "right")),
            ['|', ..] => return Err(unmatched(0, "left")),
            _ => self.builder.draft.warp_rows.push(row),
        }
        Ok(padded)
    }

    /// Adds the walls below the latest row.
    fn add_walls(&mut self, edges: &PaddedLine) {
        let draft = &mut self.builder.draft;
        let walled = (1..=draft.cols).filter(|col| edges.marks[*col as usize * 2 - 1] == '-');
        let row = draft.rows;
        draft.walls.extend(walled.map(|col| [Cell::new(row, col), Cell::new(row + 1, col)]));
    }

    /// Matches the gaps of the top and the bottom border, each given with the row beside it.
    fn warp_columns(
        &mut self,
        [top, first]: [&PaddedLine; 2],
        [bottom, last]: [&PaddedLine; 2],
    ) -> Result<(), ParseError> {
        for col in 1..=self.cols {
            let at = 2 * col - 1;
            let unmatched = |border: &PaddedLine, side: &'static str| {
                border.error(at, message!(bad_gap, at = col, side))
            };
            match [top, bottom, first, last].map(|padded| padded.marks[at]) {
                [_, _, '#', _] | [_, _, _, '#'] | ['-', '-', ..] => {}
                [_, '-', ..] => return Err(unmatched(bottom, "bottom")),
                ['-', ..] => return Err(unmatched(top, "top")),
                _ => self.builder.draft.warp_cols.push(col as i32),
            }
        }
        Ok(())
    }
}

/// The drawn form, with a newline after every line.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_plain() {
            return writeln!(f, "{}", serde_json::to_string(self).map_err(|_| fmt::Error)?);
        }
        let (rows, cols) = (self.grid().rows, self.grid().cols);
        let inner = self.grid().without_ring();
        // Within a patch of holes, no walls are drawn.
        let is_clear = |cell: Cell, way: Direction| {
            let beyond = inner.neighbour(cell, way.into());
            let in_patch = self.is_hole(cell) && beyond.is_some_and(|other| self.is_hole(other));
            self.is_open(cell, way) || in_patch
        };
        let edges = |f: &mut fmt::Formatter<'_>, row, way| {
            for col in 1..=cols {
                f.write_str(if is_clear(Cell::new(row, col), way) { "+ " } else { "+-" })?;
            }
            f.write_str("+\n")
        };

        edges(f, 1, Direction::North)?;
        for row in 1..=rows {
            for cell in (1..=cols).map(|col| Cell::new(row, col)) {
                f.write_char(if is_clear(cell, Direction::West) { ' ' } else { '|' })?;
                f.write_char(match self.dot_at(cell) {
                    Some(colour) => self.pairs()[colour].label,
                    None if self.is_hole(cell) => '#',
                    None => '.',
                })?;
            }
            f.write_str(if is_clear(Cell::new(row, cols), Direction::East) {
                "\n"
            } else {
                "|\n"
            })?;
            edges(f, row, Direction::South)?;
        }
        Ok(())
    }
}
