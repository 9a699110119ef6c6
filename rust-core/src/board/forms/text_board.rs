//! Builds a board from lines of text. It remembers where each dot was, so that errors can point there.

use super::source::{ParseError, TextLine};
use crate::board::{Board, BoardError, Cell, Draft, MAX_COLOURS, MAX_SIDE, Wrap};
use crate::text::{Message, message};

pub(super) struct TextBoard<'a> {
    pub(super) draft: Draft,
    first: TextLine<'a>,
    /// Each dot's label, line and column.
    dots: Vec<(char, TextLine<'a>, usize)>,
}

impl<'a> TextBoard<'a> {
    /// Begins a board, `cols` cells wide, on the line `first`.
    pub(super) fn new(first: TextLine<'a>, cols: usize) -> Result<Self, ParseError> {
        match i32::try_from(cols) {
            Ok(cols @ ..=MAX_SIDE) => {
                Ok(Self { draft: Draft { cols, ..Draft::default() }, first, dots: Vec::new() })
            }
            _ => Err(first.error_at_start(message!(
                bad_side,
                count = cols,
                axis = "column",
                side = MAX_SIDE
            ))),
        }
    }

    /// Begins the next row, and gives its number.
    pub(super) fn add_row(&mut self, line: TextLine<'a>) -> Result<i32, ParseError> {
        self.draft.rows += 1;
        match self.draft.rows {
            row @ ..=MAX_SIDE => Ok(row),
            _ => Err(line.error_at_start(message!(bad_rows, side = MAX_SIDE))),
        }
    }

    /// Fills a cell of the latest row.
    pub(super) fn mark(&mut self, col: i32, mark: char, line: TextLine<'a>, column: usize) {
        let cell = Cell::new(self.draft.rows, col);
        match mark {
            '.' => {}
            '#' => self.draft.holes.push(cell),
            label => {
                self.draft.dots.entry(label).or_default().push(cell);
                self.dots.push((label, line, column));
            }
        }
    }

    /// Adds a row with one character for each cell. `mark_error` gives the cause if a character
    /// is not allowed.
    pub(super) fn add_plain_row(
        &mut self,
        line: TextLine<'a>,
        mark_error: impl Fn(char) -> Option<Message>,
    ) -> Result<(), ParseError> {
        let (row, cols) = (self.add_row(line)?, self.draft.cols as usize);
        let (indent, length) = (line.indent(), line.content().chars().count());
        for (col, mark) in (1..=cols + 1).zip(line.content().chars()) {
            if let Some(cause) = mark_error(mark) {
                return Err(line.error(indent + col, cause));
            }
            self.mark(col as i32, mark, line, indent + col);
        }
        match length == cols {
            true => Ok(()),
            false => Err(line.error(
                indent + length.min(cols) + 1,
                message!(bad_row_length, row, cells = length, width = cols),
            )),
        }
    }

    /// Checks the board, with the whole border open on the axes of `wrap`.
    pub(super) fn finish(self, wrap: Wrap) -> Result<Board, ParseError> {
        let mut seen = std::collections::BTreeSet::new();
        Board::new(self.draft.wrapped(wrap)).map_err(|error| {
            let mut dots = self.dots.iter();
            let dot_at_fault = match error {
                BoardError::Label(label) => dots.find(|dot| dot.0 == label),
                BoardError::DotCount { label, .. } => {
                    dots.filter(|dot| dot.0 == label).take(3).last()
                }
                BoardError::TooManyColours(_) => {
                    dots.find(|dot| seen.insert(dot.0) && seen.len() > MAX_COLOURS)
                }
                _ => None,
            };
            match dot_at_fault {
                Some(&(_, line, column)) => line.error(column, (&error).into()),
                None => self.first.error_at_start((&error).into()),
            }
        })
    }
}
