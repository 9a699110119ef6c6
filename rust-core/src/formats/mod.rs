//! Boards of both puzzles as text, in every form and inside messages.
//!
//! The text is cut into blocks, and each form has a strict reader that takes a block whole or says why
//! not. Where two readings give different boards, the text is refused.
//!
//! ```
//! use warpline::board::Wrap;
//! use warpline::formats::{Fault, parse_all};
//!
//! assert_eq!(parse_all("A.A\nB.B\n\nAB\nAB\n", "two.txt", Wrap::Neither)?.len(), 2);
//!
//! let error = parse_all("R.R\n.R.\n", "bad.txt", Wrap::Neither).unwrap_err();
//! assert_eq!(error.to_string(), "bad.txt:2:2: colour R has 3 dots, and needs 2");
//! assert_eq!((error.fault, error.row), (Fault::Parts, Some(2)));
//! # Ok::<(), warpline::formats::ParseError>(())
//! ```

mod address;
mod blocks;
mod codes;
mod doubts;
mod drawn;
mod error;
mod fields;
mod frame;
mod grid;
mod guardians;
mod honeycomb;
mod json;
mod legend;
mod letters;
mod lines;
mod reading;
mod saved_file;
mod sheet;
mod sized;
mod spelling;
mod text_board;

use std::fmt;
use std::str::FromStr;

pub use error::{Fault, ParseError};
// The command reads stroke and trace files with these. They are not part of the stable interface.
#[doc(hidden)]
pub use json::{JsonFile, JsonValue};
pub use lines::MAX_FILE_BYTES;

use crate::board::code::{self, wire::CodeKind};
use crate::board::{Board, Shape, Wrap};
use crate::guardians::GuardiansBoard;
use crate::text::message;
use error::Cause;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. A byte that is neither may stand
/// in a title, and is refused in a row.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// A board of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, clippy::large_enum_variant)] // The names say it, and there is one at a time.
pub enum AnyBoard {
    Warps(Board),
    Guardians(GuardiansBoard),
}

impl From<Board> for AnyBoard {
    fn from(board: Board) -> Self {
        Self::Warps(board)
    }
}

impl AnyBoard {
    /// Reads the one board of a text, as [`parse_one`] or [`GuardiansBoard::parse`] does.
    pub fn parse(text: &str, name: &str, wrap: Wrap) -> Result<Self, ParseError> {
        match parse_one(text, name, wrap) {
            Err(error) if error.fault == Fault::OtherPuzzle => {
                GuardiansBoard::parse(text, name).map(Self::Guardians)
            }
            board => board.map(Self::Warps),
        }
    }
}

/// Reads every board of dots in a file. There is at least one.
///
/// Errors call the file `name`. `wrap` opens the border of the forms that cannot state warps: grids
/// and addresses.
pub fn parse_all(text: &str, name: &str, wrap: Wrap) -> Result<Vec<Board>, ParseError> {
    let mut boards = Vec::new();
    parse_each(text, name, wrap, |board| {
        boards.push(board);
        Ok::<_, ParseError>(())
    })?;
    Ok(boards)
}

/// [`parse_all`], holding few boards at a time. It stops at the first error, the file's or `take`'s.
pub fn parse_each<E: From<ParseError>>(
    text: &str,
    name: &str,
    wrap: Wrap,
    mut take: impl FnMut(Board) -> Result<(), E>,
) -> Result<(), E> {
    reading::read(text, name, wrap, &mut |board, _| take(board))
}

/// [`parse_all`], for a file that must hold exactly one board. A good level code that is not in a
/// comment is that board, whatever else the text has.
pub fn parse_one(text: &str, name: &str, wrap: Wrap) -> Result<Board, ParseError> {
    // A board in JSON may have been edited since its code was written beside it.
    if !(text.contains("\"dots\"") && text.contains("\"code\""))
        && let Some(Ok(board)) = codes::first_code(text, name, CodeKind::Lines, code::decode, false)
    {
        return Ok(board);
    }
    let mut only = None;
    reading::read(text, name, wrap, &mut |board, error_at_board| match only.replace(board) {
        Some(_) => Err(error_at_board(Cause(Fault::SecondBoard, message!(bad_second_board)))),
        None => Ok(()),
    })?;
    Ok(only.expect("a text with no board is an error"))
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
            Shape::Square => drawn::write(self, f)?,
            Shape::Hex => honeycomb::write(self, f)?,
        }
        legend::write(self, f)
    }
}
