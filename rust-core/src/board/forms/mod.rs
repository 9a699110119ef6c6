//! Boards as text: a small reader for each form, and the scan that finds them in a file or a message.

mod address;
mod codes;
mod drawn;
mod honeycomb;
mod json;
mod letters;
mod prose;
mod rows;
mod scan;
mod separated;
mod sized;
mod source;
mod text_board;
mod tiles;

use std::fmt;
use std::str::FromStr;

pub(crate) use codes::first_code;
pub use json::{JsonFile, JsonValue};
pub(crate) use prose::TILE_MARKS;
use scan::{BoardScan, ErrorAtBoard};
pub use source::{MAX_FILE_BYTES, ParseError};
pub(crate) use source::{TextLine, numbered_lines};
pub(crate) use tiles::is_beside_tiles;

use super::code::{self, wire::CodeKind};
use super::{Board, Shape, Wrap};
use crate::text::message;

/// Reads every board of a file, in any form. There is at least one.
///
/// Errors call the file `name`. `wrap` opens the border of the forms that cannot state warps: grids
/// and addresses. Prose may stand round the boards.
///
/// ```
/// use warpline::board::{Wrap, parse_all};
///
/// assert_eq!(parse_all("A.A\nB.B\n\nAB\nAB\n", "two.txt", Wrap::Neither)?.len(), 2);
///
/// let error = parse_all("R.R\n.R.\n", "bad.txt", Wrap::Neither).unwrap_err();
/// assert_eq!(error.to_string(), "bad.txt:2:2: colour R has 3 dots, and needs 2");
/// # Ok::<(), warpline::board::ParseError>(())
/// ```
pub fn parse_all(text: &str, name: &str, wrap: Wrap) -> Result<Vec<Board>, ParseError> {
    let mut boards = Vec::new();
    parse_each(text, name, wrap, |board| {
        boards.push(board);
        Ok::<_, ParseError>(())
    })?;
    Ok(boards)
}

/// [`parse_all`], holding one board at a time. It stops at the first error, the file's or `take`'s.
pub fn parse_each<E: From<ParseError>>(
    text: &str,
    name: &str,
    wrap: Wrap,
    mut take: impl FnMut(Board) -> Result<(), E>,
) -> Result<(), E> {
    read(text, name, wrap, |board, _| take(board))
}

/// [`parse_all`], for a file that must hold exactly one board. A good level code that is not in a
/// comment is that board, whatever else the text has.
pub fn parse_one(text: &str, name: &str, wrap: Wrap) -> Result<Board, ParseError> {
    if let Some(Ok(board)) = first_code(text, name, CodeKind::Lines, code::decode, false) {
        return Ok(board);
    }
    let mut only = None;
    read(text, name, wrap, |board, error_at_board| match only.replace(board) {
        Some(_) => Err(error_at_board(message!(bad_second_board))),
        None => Ok(()),
    })?;
    only.ok_or_else(|| no_board(text, name))
}

/// Whether a text is meant as a Guardians board or its code, which may still have faults.
pub(crate) fn is_for_guardians(text: &str) -> bool {
    parse_one(text, "", Wrap::Neither).is_err_and(|error| *error.message == message!(bad_guardians))
}

/// Reads exactly one board, in any form.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_one(text, "board", Wrap::Neither)
    }
}

/// The drawn form or the honeycomb, with a newline after every line.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.grid().shape {
            Shape::Square => drawn::write(self, f),
            Shape::Hex => honeycomb::write(self, f),
        }
    }
}

/// Why the reading of a file stopped.
enum ReadingStop<E> {
    Unreadable(ParseError),
    Refused(E),
}

impl<E> From<ParseError> for ReadingStop<E> {
    fn from(error: ParseError) -> Self {
        Self::Unreadable(error)
    }
}

fn read<E: From<ParseError>>(
    text: &str,
    name: &str,
    wrap: Wrap,
    mut take: impl FnMut(Board, ErrorAtBoard) -> Result<(), E>,
) -> Result<(), E> {
    let lines = source::every_line(text, name)?;
    let for_guardians = || ParseError::new(name, 1, 1, message!(bad_guardians));
    if tiles::is_only_tiles(text) {
        return Err(for_guardians().into());
    }
    let cells = std::cell::Cell::new(0);
    let mut take = |board: Board, error_at_board: ErrorAtBoard| {
        // A few bytes can ask for the largest board, so a file may have only as many cells as a
        // letter grid could hold.
        cells.set(cells.get() + board.grid().area());
        if cells.get() > MAX_FILE_BYTES {
            return Err(error_at_board(message!(bad_file_cells, cells = MAX_FILE_BYTES)).into());
        }
        take(board, error_at_board).map_err(ReadingStop::Refused)
    };
    let mut outcome = BoardScan::new(text, lines.clone(), wrap, &mut take).read_all();
    if outcome.is_ok() && cells.get() == 0 && !tiles::has_tile_rows(text) {
        outcome = BoardScan::new(text, lines, wrap, &mut take).read_remarks();
    }
    let error = match outcome {
        Ok(()) if cells.get() > 0 => return Ok(()),
        Ok(()) => no_board(text, name),
        Err(ReadingStop::Refused(error)) => return Err(error),
        Err(ReadingStop::Unreadable(error)) => error,
    };
    let is_guardians = *error.message != message!(bad_guardians)
        && (tiles::has_tile_rows(text) || codes::has_guardians_code(text));
    Err(if is_guardians { for_guardians() } else { error }.into())
}

fn no_board(text: &str, name: &str) -> ParseError {
    let mut lines = numbered_lines(text, name).into_iter().flatten();
    match lines.find_map(|line| Some((line, address::find_any(line.text)?))) {
        Some((line, address)) => line.error_at(address, message!(bad_address)),
        None => ParseError::new(name, 1, 1, message!(bad_no_board)),
    }
}
