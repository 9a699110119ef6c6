//! Splits a file into numbered lines, and makes errors that point into them.

use super::prose;
use crate::text::{Message, message};

/// The most bytes that a file may have.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}:{column}: {cause}")]
#[non_exhaustive]
pub struct ParseError {
    /// The name that the text was given.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, in characters from 1.
    pub column: usize,
    /// The cause, in the user's terms.
    pub cause: String,
    /// The same, for the app to put into the player's language.
    pub(crate) message: Box<Message>,
}

impl ParseError {
    pub(crate) fn new(file: &str, line: usize, column: usize, cause: Message) -> Self {
        Self {
            file: file.to_owned(),
            line,
            column,
            cause: cause.to_string(),
            message: cause.into(),
        }
    }
}

/// One line of a file, or its part before or after a code fence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextLine<'a> {
    pub(crate) file: &'a str,
    pub(crate) number: usize,
    /// Without a byte-order mark, trailing spaces or the line's ending.
    pub(crate) text: &'a str,
    /// The text with its trailing tabs, which may part empty cells.
    pub(super) untrimmed: &'a str,
    /// The number of characters before the text on the same line.
    pub(super) margin: usize,
    /// The number of code fences so far.
    pub(super) fences: usize,
    /// Whether this follows a fence and reads like a language's name or a remark.
    pub(crate) is_fence_label: bool,
}

impl<'a> TextLine<'a> {
    pub(crate) fn is_blank(self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn is_comment(self) -> bool {
        self.content().starts_with("//")
    }

    /// Whether this is a comment or a fence's label, which may stand even between a board's rows.
    pub(super) fn is_aside(self) -> bool {
        self.is_comment() || self.is_fence_label
    }

    /// The text without its indent.
    pub(crate) fn content(self) -> &'a str {
        self.text.trim_start()
    }

    /// The number of characters before the [`content`](Self::content).
    pub(crate) fn indent(self) -> usize {
        self.text.chars().take_while(|mark| mark.is_whitespace()).count()
    }

    /// An error at this column of the text, from 1.
    pub(crate) fn error(self, column: usize, cause: Message) -> ParseError {
        ParseError::new(self.file, self.number, self.margin + column, cause)
    }

    /// An error where `part` begins. It is a slice of the file, and starts within this line.
    pub(super) fn error_at(self, part: &str, cause: Message) -> ParseError {
        let before = &self.untrimmed[..offset_in(self.untrimmed, part)];
        self.error(before.chars().count() + 1, cause)
    }

    /// An error where the content begins.
    pub(crate) fn error_at_start(self, cause: Message) -> ParseError {
        self.error(self.indent() + 1, cause)
    }
}

/// Where `part`, a slice of `whole`, begins.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The lines of a file that are not comments, blank ones included.
pub(crate) fn numbered_lines<'a>(
    text: &'a str,
    file: &'a str,
) -> Result<impl Iterator<Item = TextLine<'a>> + Clone, ParseError> {
    Ok(every_line(text, file)?.filter(|line| !line.is_comment()))
}

/// The lines of a file, comments included. Markdown's code fences are left out, but not the text
/// that shares their lines.
pub(super) fn every_line<'a>(
    text: &'a str,
    file: &'a str,
) -> Result<impl Iterator<Item = TextLine<'a>> + Clone, ParseError> {
    if text.len() > MAX_FILE_BYTES {
        let cause = message!(bad_file_size, mib = MAX_FILE_BYTES >> 20);
        return Err(ParseError::new(file, 1, 1, cause));
    }
    let mut lines = text.lines().flat_map(|line| without_ending(line).split('\r'));
    let (mut number, mut fences, mut passed, mut unread) = (0, 0, 0, None);
    Ok(std::iter::from_fn(move || {
        loop {
            let follows_fence = unread.is_some();
            if !follows_fence {
                // Files that were joined end to end have a byte-order mark at each seam.
                unread = Some(lines.next()?.trim_start_matches('\u{feff}'));
                (number, passed) = (number + 1, 0);
            }
            fences += usize::from(follows_fence);
            let (rest, margin) = (unread?, passed);
            let piece;
            (piece, unread) = split_at_fence(rest);
            let untrimmed =
                piece.trim_end_matches(|mark: char| mark.is_whitespace() && mark != '\t');
            passed += unread.map_or(0, |after| rest[..offset_in(rest, after)].chars().count());
            let (text, content) = (untrimmed.trim_end(), untrimmed.trim());
            let is_empty_row = untrimmed.contains(if fences % 2 == 1 { "\t" } else { "\t\t" });
            if (follows_fence || unread.is_some()) && text.is_empty() && !is_empty_row {
                continue;
            }
            let ends_sentence = fences % 2 == 0 && content == ".";
            let is_fence_label = follows_fence && (ends_sentence || prose::is_fence_label(content));
            return Some(TextLine {
                file,
                number,
                text,
                untrimmed,
                margin,
                fences,
                is_fence_label,
            });
        }
    }))
}

/// Drops the carriage returns at a line's end, unless a row of empty fields follows them.
fn without_ending(line: &str) -> &str {
    let ending = &line[line.trim_end().len()..];
    match ending.find('\r').filter(|&at| !ending[at..].contains("\t\t")) {
        Some(at) => &line[..line.len() - ending.len() + at],
        None => line.trim_end_matches('\r'),
    }
}

/// The text before a code fence, and the text after it if there is one.
fn split_at_fence(text: &str) -> (&str, Option<&str>) {
    let has_fence = text.contains('`') && !text.trim_start().starts_with("//");
    let Some((before, after)) = has_fence.then(|| text.split_once("```")).flatten() else {
        return (text, None);
    };
    let after = after.trim_start_matches('`');
    let json = after.strip_prefix("json").filter(|it| it.trim_start().starts_with(['{', '[']));
    (before, Some(json.unwrap_or(after)))
}
