//! Sized grids: a `WIDTH HEIGHT` line, then that many rows.

use super::source::{ParseError, TextLine};
use super::text_board::TextBoard;
use crate::board::{Board, MAX_SIDE, Wrap};
use crate::text::message;

/// Whether `line` is one of those that may stand between boards.
pub(super) fn is_filler(line: &TextLine) -> bool {
    line.is_blank() || line.is_comment() || line.content().starts_with('#')
}

/// The width and the height, if `line` is two integers.
pub(super) fn header(line: TextLine<'_>) -> Option<[&str; 2]> {
    let (width, height) = line.content().split_once(char::is_whitespace)?;
    let size = [width, height.trim_start()];
    size.iter().all(|side| side.bytes().all(|byte| byte.is_ascii_digit())).then_some(size)
}

/// Reads the board whose size is on the line `first`. There is none after a closing `0 0`.
pub(super) fn read<'a>(
    first: TextLine<'a>,
    lines: &mut impl Iterator<Item = TextLine<'a>>,
    wrap: Wrap,
) -> Result<Option<Board>, ParseError> {
    let (width, height) = size(first)?;
    if (width, height) == (0, 0) {
        return match lines.find(|line| !is_filler(line)) {
            Some(line) => Err(line.error_at_start(message!(bad_after_end))),
            None => Ok(None),
        };
    }
    if width == 0 || height == 0 {
        return Err(first.error_at_start(message!(bad_zero_side)));
    }

    // '/' may be a label, so a line that starts like a comment is a row if it could be one.
    let could_be_row = |text: &str| text.chars().count() == width && !text.contains(' ');
    let mut rows = lines
        .filter(|line| !line.is_comment() || could_be_row(line.content()))
        .skip_while(|line| line.is_blank());
    let mut builder = TextBoard::new(first, width)?;
    for found in 0..height {
        let Some(line) = rows.next().filter(|&line| !line.is_blank() && header(line).is_none())
        else {
            let cause = message!(bad_height, height, found);
            return Err(first.error_at_start(cause));
        };
        builder.add_plain_row(line, |mark| mark.is_whitespace().then(|| message!(bad_space)))?;
    }
    builder.finish(wrap).map(Some)
}

fn size(line: TextLine) -> Result<(usize, usize), ParseError> {
    let Some([width, height]) = header(line) else {
        let cause = message!(bad_header);
        return Err(line.error_at_start(cause));
    };
    let side = |digits: &str, axis: &'static str| match digits.parse::<usize>() {
        Ok(side) if side <= MAX_SIDE as usize => Ok(side),
        Ok(count) => Err(line.error_at_start(message!(bad_side, count, axis, side = MAX_SIDE))),
        Err(_) => Err(line.error_at_start(message!(bad_side_huge, axis, side = MAX_SIDE))),
    };
    Ok((side(width, "column")?, side(height, "row")?))
}
