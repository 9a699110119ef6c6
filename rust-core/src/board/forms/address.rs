//! Addresses of puzz.link and its kin, which hold the whole puzzle. Nothing is downloaded.

use super::prose::is_number;
use super::source::{ParseError, TextLine, offset_in};
use super::text_board::{TextBoard, side};
use crate::board::{Board, Wrap};
use crate::text::message;

const PUZZLES: [&str; 3] = ["numlin/", "numberlink/", "arukone/"];

/// The text after the puzzle's name, for each Numberlink address in a line.
pub(super) fn find(line: &str) -> impl Iterator<Item = &str> {
    line.match_indices('?').filter_map(|(at, _)| {
        PUZZLES.into_iter().find_map(|name| line[at + 1..].strip_prefix(name))
    })
}

/// A web address in a line, whatever it leads to.
pub(super) fn find_any(line: &str) -> Option<&str> {
    let is_address =
        |word: &&str| ["://", "www.", "/p?", ".html?"].iter().any(|it| word.contains(it));
    line.split_whitespace().find(is_address)
}

/// Reads `WIDTH/HEIGHT/BODY` from the start of `path`, which is in `line` after `skipped` characters.
pub(super) fn read(
    line: TextLine,
    path: &str,
    skipped: usize,
    wrap: Wrap,
) -> Result<Board, ParseError> {
    let is_part = |mark: char| mark.is_ascii_alphanumeric() || "/.+-%:=".contains(mark);
    let path = path.split(|mark| !is_part(mark)).next().unwrap_or(path);
    // The path is ASCII, so its bytes are columns.
    let column = |part: &str| skipped + offset_in(path, part) + 1;
    let is_flag = |part: &&str| !part.is_empty() && !is_number(part);
    let mut parts = path.split('/').skip_while(is_flag);
    let mut next_side = |axis| match parts.next().filter(|part| is_number(part)) {
        Some(digits) => side(digits, axis).map_err(|cause| line.error(column(digits), cause)),
        None => Err(line.error(column(path), message!(bad_address_size))),
    };
    let (width, height) = (next_side("column")?, next_side("row")?);
    if width == 0 || height == 0 {
        return Err(line.error(column(path), message!(bad_zero_side)));
    }

    let (mut builder, mut cell) = (TextBoard::new(line, width)?, 0);
    let mut body = parts.next().unwrap_or_default();
    // Once the board is full, a full stop or a dash belongs to the message.
    while cell < width * height || body.contains(|mark: char| mark.is_ascii_alphanumeric()) {
        let fault = |cause| Err(line.error(column(body), cause));
        let (start, end) = match body.bytes().next() {
            None => break,
            Some(_) if cell >= width * height => return fault(message!(bad_address_long)),
            Some(b'.') => return fault(message!(bad_address_clue)),
            Some(run @ b'g'..=b'z') => {
                (cell, body) = (cell + usize::from(run - b'f'), &body[1..]);
                continue;
            }
            Some(b'-') => (1, 3),
            Some(b'+') => (1, 4),
            Some(_) => (0, 1),
        };
        let is_hex =
            |digits: &&str| digits.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'));
        let digits = body.get(start..end).filter(is_hex);
        let Some(number) = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()) else {
            return fault(message!(
                bad_address_mark,
                text = body[..end.min(body.len())].to_owned()
            ));
        };
        builder.parts.rows = (cell / width) as i32 + 1;
        builder.number((cell % width) as i32 + 1, &number.to_string(), line, column(body));
        (cell, body) = (cell + 1, &body[end..]);
    }
    builder.parts.rows = height as i32;
    builder.finish(wrap)
}
