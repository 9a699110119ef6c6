//! The letter grid: one row a line, with letters or digits for dots.

use super::source::{ParseError, TextLine};
use super::text_board::TextBoard;
use crate::board::{Board, Wrap};
use crate::text::{Message, message};

/// Reads the board that has the rows `first` and `rest`.
pub(super) fn read<'a>(
    first: TextLine<'a>,
    rest: impl Iterator<Item = TextLine<'a>>,
    wrap: Wrap,
) -> Result<Board, ParseError> {
    // The width stops at the first bad character, so that prose is refused for that character and
    // not for being too wide.
    let width = first.content().chars().take_while(|&mark| mark_error(mark).is_none()).count();
    let mut builder = TextBoard::new(first, width)?;
    for line in std::iter::once(first).chain(rest) {
        builder.add_plain_row(line, mark_error)?;
    }
    builder.finish(wrap)
}

fn mark_error(mark: char) -> Option<Message> {
    let is_cell = mark.is_alphanumeric() || matches!(mark, '.' | '#');
    (!is_cell).then(|| message!(bad_letter, mark = format!("{mark:?}")))
}
