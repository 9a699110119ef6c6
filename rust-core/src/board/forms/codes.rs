//! Level codes within a text. One may run on over several lines.

use super::source::{ParseError, TextLine, every_line, offset_in};
use crate::board::CodeError;
use crate::board::code::wire::{self, CodeKind, Decode};

/// Each try may read a whole code's worth of text, so only this many may fail.
pub(super) const MAX_FAILED_TRIES: usize = 16;

/// Whether a code or an address in `line` is only mentioned, and counts only if the text has no board.
pub(super) fn is_remark(line: TextLine) -> bool {
    line.is_comment() || line.content().starts_with('#')
}

/// The rest of the file `text`, from each place in `line` where a level code starts.
pub(super) fn starts<'a>(text: &'a str, line: TextLine<'a>) -> impl Iterator<Item = &'a str> {
    let offset = offset_in(text, line.text);
    wire::level_starts(line.text).map(move |at| &text[offset + at..])
}

/// The first good code of this kind, or else what is wrong with the first that is not for the other
/// puzzle. `with_remarks` is whether comments are searched too.
pub(crate) fn first_code<T>(
    text: &str,
    name: &str,
    kind: CodeKind,
    decode: Decode<T>,
    with_remarks: bool,
) -> Option<Result<T, ParseError>> {
    let lines = every_line(text, name).ok()?.filter(|&line| with_remarks || !is_remark(line));
    let places = lines.flat_map(|line| starts(text, line).map(move |code| (line, code)));
    let mut failures = Vec::new();
    for (line, code) in places {
        match wire::read_start(code, kind, decode) {
            Ok((level, _)) => return Some(Ok(level)),
            Err(CodeError::OtherPuzzle) => {}
            Err(error) => failures.push((line, code, error)),
        }
        if failures.len() == MAX_FAILED_TRIES {
            break;
        }
    }
    failures.first().map(|&(line, code, error)| Err(line.error_at(code, error.into())))
}

/// Whether a text has what starts like a Guardians code, outside its comments.
pub(super) fn has_guardians_code(text: &str) -> bool {
    let lines = every_line(text, "").into_iter().flatten().filter(|&line| !is_remark(line));
    lines.flat_map(|line| starts(text, line)).any(|code| code[1..].starts_with(['G', 'g']))
}
