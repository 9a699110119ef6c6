//! Addresses of puzz.link and its kin, which hold the whole puzzle. Nothing is downloaded.

use percent_encoding::percent_decode_str;

use super::error::ParseError;
use super::lines::{Line, offset_in};
use super::saved_file::{self, PUZZLES};
use super::spelling::is_number;
use super::text_board::{TextBoard, side};
use crate::board::{Board, BoardBuilder, Wrap};
use crate::text::message;

/// What follows the `?` of an address.
enum Query<'t> {
    /// The text after the puzzle's name.
    Path(&'t str),
    SavedFile(&'t str),
}

fn queries(word: &str) -> impl Iterator<Item = Query<'_>> {
    word.split('?').skip(1).filter_map(|query| {
        // Settings such as `type=player&` come first.
        let settings = query.split('/').next()?.rfind('&').map_or(0, |at| at + 1);
        let query = &query[settings..];
        let query =
            query.strip_prefix("v:").and_then(|it| it.split_once('/')).map_or(query, |it| it.1);
        let (name, path) = query.split_once('/')?;
        let puzzle =
            ["_edit", "_play"].iter().find_map(|mode| name.strip_suffix(mode)).unwrap_or(name);
        match name.starts_with("pzprv3") {
            true => Some(Query::SavedFile(query)),
            false => PUZZLES.contains(&puzzle).then_some(Query::Path(path)),
        }
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().filter(|word| word.contains(['?', '%']))
}

pub(super) fn is_in(line: &str) -> bool {
    line.contains(['?', '%'])
        && words(line)
            .any(|word| queries(&percent_decode_str(word).decode_utf8_lossy()).next().is_some())
}

/// Reads each address of a line, and gives its board with the line narrowed to it.
pub(super) fn read_all<'a, E: From<ParseError>>(
    line: Line<'a>,
    wrap: Wrap,
    mut take: impl FnMut(Board, Line<'a>) -> Result<(), E>,
) -> Result<(), E> {
    let mut rest = line;
    for word in words(line.text) {
        rest = rest.part(&line.text[offset_in(line.text, word)..]);
        let (line, decoded) = (rest.part(word), percent_decode_str(word).decode_utf8_lossy());
        // A column within an address that was escaped would not be the file's.
        let is_exact = decoded == word && word.is_ascii();
        let column = |part: &str| if is_exact { offset_in(&decoded, part) + 1 } else { 1 };
        for query in queries(&decoded) {
            let board = match query {
                Query::Path(path) => read(line, path, column, wrap),
                Query::SavedFile(file) => {
                    saved_file::read(line, file.split('/').map(|it| (line, it)), wrap)
                }
            };
            take(board?, line)?;
        }
    }
    Ok(())
}

/// A web address in a line, whatever it leads to.
pub(super) fn find_any(line: &str) -> Option<&str> {
    let is_address =
        |word: &&str| ["://", "www.", "/p?", ".html?"].iter().any(|it| word.contains(it));
    line.split_whitespace().find(is_address)
}

/// Reads `WIDTH/HEIGHT/BODY` from the start of `path`.
fn read(
    line: Line,
    path: &str,
    column: impl Fn(&str) -> usize,
    wrap: Wrap,
) -> Result<Board, ParseError> {
    let is_part = |mark: char| mark.is_ascii_alphanumeric() || "/.+-:=".contains(mark);
    let path = path.split(|mark| !is_part(mark)).next().unwrap_or(path);
    let is_flag = |part: &&str| !part.is_empty() && !is_number(part);
    let mut parts = path.split('/').skip_while(is_flag);
    let mut next_side = |axis| match parts.next().filter(|part| is_number(part)) {
        Some(digits) => side(digits, axis).map_err(|cause| line.error(column(digits), cause)),
        None => Err(line.error(column(path), message!(bad_address_size))),
    };
    let (width, height) = (next_side("column")?, next_side("row")?);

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

impl Board {
    /// Its address at puzz.link, with its pairs numbered. A board has none if it has anything but
    /// dots on a rectangle of squares.
    ///
    /// ```
    /// let board: warpline::board::Board = "A..A\nB..B".parse()?;
    /// assert_eq!(board.puzz_link().as_deref(), Some("https://puzz.link/p?numlin/4/2/1h12h2"));
    /// # Ok::<(), warpline::formats::ParseError>(())
    /// ```
    pub fn puzz_link(&self) -> Option<String> {
        const LONGEST_GAP: usize = 20;
        let (board, grid) = (self.numbered(), self.grid());
        let parts = board.to_builder();
        let BoardBuilder { dots, numbers, no_fill, .. } = parts.clone();
        let bare =
            BoardBuilder { dots, numbers, no_fill, ..BoardBuilder::new(grid.rows, grid.cols) };
        (parts == bare).then_some(())?;

        let number = |cell| board.pairs()[board.dot_at(cell)?].name().parse::<u16>().ok();
        let (cells, mut body) = (Vec::from_iter(grid.cells().map(number)), String::new());
        let runs = cells.chunk_by(|one, next| one.or(*next).is_none());
        for run in runs.flat_map(|run| run.chunks(LONGEST_GAP)) {
            body += &match run[0] {
                None => char::from(b'f' + run.len() as u8).into(),
                Some(number @ ..0x10) => format!("{number:x}"),
                Some(number @ ..0x100) => format!("-{number:x}"),
                Some(number) => format!("+{number:x}"),
            };
        }
        Some(format!("https://puzz.link/p?numlin/{}/{}/{body}", grid.cols, grid.rows))
    }
}
