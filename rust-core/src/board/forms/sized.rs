//! Sized grids: a `WIDTH HEIGHT` line, then that many rows.

use super::prose::{is_number, is_separator};
use super::source::{ParseError, TextLine};
use super::text_board::{TextBoard, side};
use crate::board::{Board, Wrap};
use crate::text::message;

/// Whether `line` is one of those that may stand between boards.
pub(super) fn is_filler(line: &TextLine) -> bool {
    line.is_blank() || line.is_aside() || line.content().starts_with('#')
}

/// The width and the height, if `line` is two integers.
pub(super) fn header(line: TextLine<'_>) -> Option<[&str; 2]> {
    let (width, height) = line.content().split_once(char::is_whitespace)?;
    let size = [width, height.trim_start()];
    size.into_iter().all(is_number).then_some(size)
}

/// Reads the board whose `size` is on the line `first`. The line after a fence is a row only if
/// `with_labels` is set.
pub(super) fn read<'a>(
    first: TextLine<'a>,
    size: [&str; 2],
    lines: &mut (impl Iterator<Item = TextLine<'a>> + Clone),
    with_labels: bool,
    wrap: Wrap,
) -> Result<Board, ParseError> {
    let side = |digits, axis| side(digits, axis).map_err(|cause| first.error_at_start(cause));
    let (mut width, mut height) = (side(size[0], "column")?, side(size[1], "row")?);
    if width == 0 || height == 0 {
        return Err(first.error_at_start(message!(bad_zero_side)));
    }

    // '/' may be a label, so a line that starts like a comment is a row if it could be one.
    let fills = |line: &TextLine, width| {
        line.content().chars().count() == width && !line.content().contains(' ')
    };
    let is_row = |line: &TextLine, width| {
        !line.is_aside() || (fills(line, width) && (with_labels || !line.is_fence_label))
    };
    let top = lines.clone().find(|line| !line.is_blank() && is_row(line, width));
    let is_swapped = width != height
        && top.is_some_and(|top| fills(&top, height) && !top.text.contains(is_separator));
    if is_swapped {
        (width, height) = (height, width);
    }

    let mut rows = lines.filter(|line| is_row(line, width)).skip_while(|line| line.is_blank());
    let (mut builder, mut has_points) = (TextBoard::new(first, width)?, false);
    for found in 0..height {
        let Some(line) = rows.next().filter(|&line| !line.is_blank() && header(line).is_none())
        else {
            return Err(first.error_at_start(message!(bad_height, height, found)));
        };
        let cell = |mark: char| match mark {
            _ if mark.is_whitespace() => Err(message!(bad_space)),
            // The collections that use these as labels give the width first.
            '-' | '_' if is_swapped => Ok('.'),
            _ => Ok(mark),
        };
        builder.add_plain_row(line, cell)?;
        has_points |= line.text.contains('.');
    }
    if !has_points {
        "-_0".chars().for_each(|mark| builder.clear_unless_paired(mark));
    }
    builder.finish(wrap)
}
