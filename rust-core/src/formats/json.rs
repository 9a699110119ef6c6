//! Files of JSON values, with the comments and the errors of every other form.

use std::fmt::Display;
use std::iter::repeat_n;

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::error::{Cause, Fault, ParseError};
use super::lines::{Line, lines, offset_in};
use super::spelling::is_fence_label;
use crate::board::{Board, Remarked};
use crate::text::{Message, message};

/// The deepest that arrays and objects may nest.
const MAX_NESTING: usize = 128;

/// How deep in arrays and objects the bytes so far have led.
#[derive(Default)]
pub(super) struct Nesting {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Nesting {
    pub(super) fn pass(&mut self, byte: u8) {
        match byte {
            _ if self.escaped => self.escaped = false,
            b'\\' if self.in_string => self.escaped = true,
            b'"' => self.in_string = !self.in_string,
            _ if self.in_string => {}
            b'[' | b'{' => self.depth += 1,
            b']' | b'}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }
}

/// JSON values, one after another.
pub struct JsonFile<'a> {
    name: &'a str,
    /// The line on which the text begins, and the number of characters before it there.
    start: (usize, usize),
    /// The text with its comments and fences blanked, so that everything keeps its place.
    text: String,
}

/// One value of a [`JsonFile`], well formed but not yet read.
#[derive(Clone, Copy)]
pub struct JsonValue<'a> {
    file: &'a JsonFile<'a>,
    text: &'a str,
}

impl<'a> JsonFile<'a> {
    /// Takes the text of the file `name`.
    pub fn new(text: &str, name: &'a str) -> Result<Self, ParseError> {
        Self::of_lines(lines(text, name)?, name, (1, 0))
    }

    /// Takes some lines of the file `name`, from this line and margin on.
    fn of_lines<'t>(
        lines: impl Iterator<Item = Line<'t>>,
        name: &'a str,
        start: (usize, usize),
    ) -> Result<Self, ParseError> {
        let (mut text, (mut number, mut copied)) = (String::new(), start);
        for line in lines.filter(|line| !line.is_comment() && !is_fence_label(*line)) {
            if line.number > number {
                text.extend(repeat_n('\n', line.number - number));
                (number, copied) = (line.number, 0);
            }
            text.extend(repeat_n(' ', line.margin - copied));
            text.push_str(line.text);
            copied = line.margin + line.text.chars().count();
        }
        text.truncate(text.trim_end().len());
        let file = Self { name, start, text };
        file.check_nesting()?;
        Ok(file)
    }

    /// The values, up to the first that is not well formed.
    pub fn values(&self) -> impl Iterator<Item = Result<JsonValue<'_>, ParseError>> {
        serde_json::Deserializer::from_str(&self.text).into_iter::<&RawValue>().map(|value| {
            let value = value.map_err(|error| self.explain(&self.text, &error))?;
            Ok(JsonValue { file: self, text: value.get() })
        })
    }

    /// Enforces [`MAX_NESTING`], because serde_json has no limit for values that it skips.
    fn check_nesting(&self) -> Result<(), ParseError> {
        let mut nesting = Nesting::default();
        let too_deep = self.text.bytes().position(|byte| {
            nesting.pass(byte);
            nesting.depth > MAX_NESTING
        });
        let cause = Cause(Fault::OverLimit, message!(bad_json_depth, limit = MAX_NESTING));
        too_deep.map_or(Ok(()), |at| Err(self.error(at, cause)))
    }

    fn error(&self, offset: usize, cause: impl Into<Cause>) -> ParseError {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let (margin, last) =
            before.rsplit_once('\n').map_or((self.start.1, before), |it| (0, it.1));
        let line = self.start.0 + before.matches('\n').count();
        let text = self.text[before.len() - last.len()..].lines().next().unwrap_or_default();
        ParseError::new(self.name, [line, margin + last.chars().count() + 1], text.trim(), cause)
    }

    /// Rewords an error that serde_json found in `part`, and gives it its place in the whole file.
    fn explain(&self, part: &str, error: &serde_json::Error) -> ParseError {
        let lines = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let full = error.to_string();
        let cause = full.rsplit_once(" at line ").map_or(&*full, |(cause, _)| cause);
        let cause = match error.classify() {
            Category::Eof => message!(bad_json_end),
            Category::Syntax => message!(bad_json, cause = cause.to_owned()),
            _ => {
                Message::untranslated(short_and_printable(&cause.replace("i32", "a whole number")))
            }
        };
        self.error(offset_in(&self.text, part) + offset, cause)
    }
}

/// Reads the boards on these lines. `take` gets each with a way to point at it.
pub(super) fn read_all<E: From<ParseError>>(
    lines: &[Line],
    mut take: impl FnMut(Board, &dyn Fn(Cause) -> ParseError) -> Result<(), E>,
) -> Result<(), E> {
    let file = JsonFile::of_lines(
        lines.iter().copied(),
        lines[0].file,
        (lines[0].number, lines[0].margin),
    )?;
    for value in file.values() {
        for value in value?.flatten()? {
            let Remarked(parts) = value.object_or(message!(bad_json_board))?;
            take(parts.build().map_err(|error| value.fault(&error))?, &|cause| value.fault(cause))?;
        }
    }
    Ok(())
}

/// Shortens and escapes a cause from serde, which may quote any amount of the file's text.
fn short_and_printable(cause: &str) -> String {
    const LONGEST: usize = 200;
    let mut marks = cause.chars();
    let mut quote = String::new();
    for mark in marks.by_ref().take(LONGEST) {
        match mark.is_ascii_graphic() {
            true => quote.push(mark),
            false => quote.extend(mark.escape_debug()),
        }
    }
    quote + marks.next().map_or("", |_| "…")
}

impl<'a> JsonValue<'a> {
    /// Whether this is `[…]`.
    pub fn is_array(self) -> bool {
        self.text.starts_with('[')
    }

    /// Whether this is `[{…}, …]`.
    pub fn is_array_of_objects(self) -> bool {
        self.text.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('{'))
    }

    /// Reads the value.
    pub fn read<T: Deserialize<'a>>(self) -> Result<T, ParseError> {
        serde_json::from_str(self.text).map_err(|error| self.file.explain(self.text, &error))
    }

    /// Reads `{…}`. serde alone would also take a struct's fields, unnamed, from an array.
    pub fn read_object<T: Deserialize<'a>>(self, what: &str) -> Result<T, ParseError> {
        self.object_or(Message::untranslated(format_args!("expected {what}, as a JSON object")))
    }

    fn object_or<T: Deserialize<'a>>(self, cause: Message) -> Result<T, ParseError> {
        if self.text.starts_with('{') { self.read() } else { Err(self.fault(cause)) }
    }

    /// The elements of an array, or else the value itself.
    pub fn flatten(self) -> Result<impl Iterator<Item = Self>, ParseError> {
        let items: Vec<&RawValue> = if self.is_array() { self.read()? } else { vec![self.read()?] };
        Ok(items.into_iter().map(move |item| Self { text: item.get(), ..self }))
    }

    /// An error where the value begins.
    pub fn error(self, cause: impl Display) -> ParseError {
        self.fault(Message::untranslated(cause))
    }

    fn fault(self, cause: impl Into<Cause>) -> ParseError {
        self.file.error(offset_in(&self.file.text, self.text), cause)
    }
}
