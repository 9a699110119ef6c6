//! The letter grid: one row a line, with letters or digits for dots.

use super::source::{ParseError, TextLine};
use super::text_board::TextBoard;
use crate::board::{Board, Wrap};
use crate::text::{Message, message};

/// Reads the board that has these rows, of which there is at least one.
pub(super) fn read(rows: &[TextLine], wrap: Wrap) -> Result<Board, ParseError> {
    // The width stops at the first bad character, so that a long line is refused for that character
    // and not for being too wide.
    let width = rows[0].content().chars().take_while(|&mark| cell(mark).is_ok()).count();
    let mut builder = TextBoard::new(rows[0], width)?;
    for &line in rows {
        builder.add_plain_row(line, cell)?;
    }
    builder.clear_unless_paired('0');
    builder.finish(wrap)
}

/// The mark that a character stands for.
pub(super) fn cell(mark: char) -> Result<char, Message> {
    match mark {
        '.' | '-' | '_' => Ok('.'),
        _ if mark == '#' || mark.is_alphanumeric() => Ok(mark),
        _ => Err(message!(bad_letter, mark = format!("{mark:?}"))),
    }
}
