//! The four forms of a board file: drawn, letter grid, sized grids and JSON.

mod drawn;
mod json;
mod letters;
mod sized;
mod source;
mod text_board;

use std::str::FromStr;

pub use json::{JsonFile, JsonValue};
pub use source::{MAX_FILE_BYTES, ParseError};
pub(crate) use source::{TextLine, numbered_lines};

use super::{Board, BoardBuilder, Wrap};
use crate::text::{Message, message};

/// Reads every board of a file, in any form. There is at least one.
///
/// Errors call the file `name`. `wrap` opens the border of the forms that cannot state warps: letter
/// grids and sized grids.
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

/// [`parse_all`], for a file that must hold exactly one board.
pub fn parse_one(text: &str, name: &str, wrap: Wrap) -> Result<Board, ParseError> {
    let mut only = None;
    read(text, name, wrap, |board, error_at_board| match only.replace(board) {
        Some(_) => Err(error_at_board(message!(bad_second_board))),
        None => Ok(()),
    })?;
    only.ok_or_else(|| no_board(name))
}

/// Reads exactly one board, in any form.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_one(text, "board", Wrap::Neither)
    }
}

/// Makes an error that points at the start of a board.
type ErrorAtBoard<'a> = &'a dyn Fn(Message) -> ParseError;

fn read<E: From<ParseError>>(
    text: &str,
    name: &str,
    wrap: Wrap,
    mut take: impl FnMut(Board, ErrorAtBoard) -> Result<(), E>,
) -> Result<(), E> {
    let mut cells = 0;
    let mut take = |board: Board, error_at_board: ErrorAtBoard| {
        // A few bytes of JSON can ask for the largest board, so a file may have only as many cells
        // as the text forms could hold.
        cells += board.grid().area();
        if cells > MAX_FILE_BYTES {
            let cause = message!(bad_file_cells, cells = MAX_FILE_BYTES);
            return Err(error_at_board(cause).into());
        }
        take(board, error_at_board)
    };

    let mut lines = numbered_lines(text, name)?;
    let first_mark = lines.clone().find_map(|line| line.content().chars().next());
    let size = lines.clone().find(|line| !sized::is_filler(line)).and_then(sized::header);
    if let Some('{' | '[') = first_mark {
        for value in JsonFile::new(text, name)?.values() {
            for value in value?.flatten()? {
                let parts: BoardBuilder = value.object_or(message!(bad_json_board))?;
                let board = parts.build().map_err(|error| value.fault((&error).into()))?;
                take(board, &|cause| value.fault(cause))?;
            }
        }
    } else if size.is_some() {
        let mut lines = source::every_line(text, name)?;
        while let Some(first) = lines.find(|line| !sized::is_filler(line)) {
            let Some(board) = sized::read(first, &mut lines, wrap)? else { break };
            take(board, &|cause| first.error_at_start(cause))?;
        }
    } else {
        while let Some(first) = lines.find(|line| !line.is_blank()) {
            let rest = lines.by_ref().take_while(|line: &TextLine| !line.is_blank());
            let board = match first_mark {
                Some('+') => drawn::read(first, rest)?,
                _ => letters::read(first, rest, wrap)?,
            };
            take(board, &|cause| first.error_at_start(cause))?;
        }
    }
    if cells == 0 { Err(no_board(name).into()) } else { Ok(()) }
}

fn no_board(name: &str) -> ParseError {
    ParseError::new(name, 1, 1, message!(bad_no_board))
}
