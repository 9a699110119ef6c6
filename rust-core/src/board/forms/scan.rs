//! Walks through a text, passes over its prose, and hands each board to the reader of its form.

use std::collections::BTreeSet;
use std::iter::Peekable;

use super::json::{JsonFile, Nesting};
use super::rows::{RowRun, unclear};
use super::source::{ParseError, TextLine, offset_in};
use super::{address, codes, drawn, honeycomb, prose, separated, sized};
use crate::board::code::{self, wire};
use crate::board::{Board, BoardBuilder, CodeError, MAX_SIDE, Wrap};
use crate::text::{Message, message};

/// Makes an error that points at the start of a board.
pub(super) type ErrorAtBoard<'a> = &'a dyn Fn(Message) -> ParseError;

/// What a line is, or what it begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Blank,
    Comment,
    Prose,
    /// It holds a level code or a puzzle's address.
    Link,
    Drawing,
    Json,
    /// A drawing or JSON begins after some prose.
    Crowded,
    Size,
    Row,
}

pub(super) struct BoardScan<'a, 't, I: Iterator, E> {
    text: &'a str,
    lines: Peekable<I>,
    wrap: Wrap,
    take: &'t mut dyn FnMut(Board, ErrorAtBoard) -> Result<(), E>,
    /// Whether tabs part cells, so that a line of only tabs is a row.
    has_tab_rows: bool,
    /// The widths of the rows with dashes for empty cells. A line of only dashes may be one more.
    dashed_widths: BTreeSet<usize>,
    /// Among sized grids, `#` starts a comment.
    is_among_sized: bool,
    failed_codes: usize,
    /// The fences' labels that have been passed over since the present rows began.
    labels: Vec<TextLine<'a>>,
}

impl<'a, 't, I, E> BoardScan<'a, 't, I, E>
where
    I: Iterator<Item = TextLine<'a>> + Clone,
    E: From<ParseError>,
{
    /// `lines` are all those of `text`.
    pub fn new(
        text: &'a str,
        lines: I,
        wrap: Wrap,
        take: &'t mut dyn FnMut(Board, ErrorAtBoard) -> Result<(), E>,
    ) -> Self {
        let rows = lines.clone().filter(|line| !sized::is_filler(line));
        let has_tab_rows = text.contains('\t') && separated::has_tab_rows(rows.clone());
        let has_dashes = text.contains(['-', '_']);
        let dashed = rows
            .clone()
            .take_while(|_| has_dashes)
            .map(TextLine::content)
            .filter(|row| prose::is_dashed_row(row));
        Self {
            has_tab_rows,
            dashed_widths: dashed.map(|row| row.chars().count()).collect(),
            is_among_sized: !has_tab_rows && rows.clone().next().and_then(sized::header).is_some(),
            text,
            lines: lines.peekable(),
            wrap,
            take,
            failed_codes: 0,
            labels: Vec::new(),
        }
    }

    pub fn read_all(&mut self) -> Result<(), E> {
        let mut above = None;
        while let Some(line) = self.lines.next() {
            let kind = self.kind(line);
            match kind {
                LineKind::Comment => continue,
                _ if self.is_among_sized && kind != LineKind::Link && sized::is_filler(&line) => {}
                LineKind::Blank | LineKind::Prose => {}
                LineKind::Link => self.read_links(line)?,
                LineKind::Drawing => self.read_drawing(line)?,
                LineKind::Json => self.read_json(line)?,
                LineKind::Crowded => {
                    return Err(line.error_at_start(message!(bad_crowded_line)).into());
                }
                LineKind::Size => self.read_sized(line)?,
                LineKind::Row => self.read_rows(line, above)?,
            }
            above = (kind == LineKind::Prose).then_some(line);
        }
        Ok(())
    }

    /// Reads the codes and addresses in comments, for a text that has no other board.
    pub fn read_remarks(&mut self) -> Result<(), E> {
        while let Some(line) = self.lines.next() {
            self.read_links(line)?;
        }
        Ok(())
    }

    fn kind(&self, line: TextLine) -> LineKind {
        let content = line.content();
        let tabs = || if self.has_tab_rows { line.untrimmed.matches('\t').count() } else { 0 };
        let opens_array = |rest: &str| {
            rest.trim_start().chars().next().is_none_or(|mark| "{[]".contains(mark))
                || !prose::is_prose(content)
        };
        let has_link = || {
            let has_code = wire::level_starts(content).next().is_some() && !content.contains("---");
            has_code || address::find(content).next().is_some()
        };
        if line.is_blank() {
            if tabs() > 0 { LineKind::Row } else { LineKind::Blank }
        } else if line.is_comment() {
            LineKind::Comment
        } else if !line.is_fence_label
            && (content.starts_with('{') || content.strip_prefix('[').is_some_and(opens_array))
        {
            LineKind::Json
        } else if has_link() {
            if codes::is_remark(line) { LineKind::Prose } else { LineKind::Link }
        } else if content.starts_with('+') && !prose::has_word(content) {
            LineKind::Drawing
        } else if content.contains(['+', '"']) && holds_board(content) {
            if prose::has_word(content) { LineKind::Crowded } else { LineKind::Row }
        } else if sized::header(line).is_some() && tabs() < 2 {
            LineKind::Size
        } else if prose::is_prose(content) || self.is_rule(content) {
            LineKind::Prose
        } else {
            LineKind::Row
        }
    }

    /// Whether a line is dashes that underline or part the text, and are no row.
    fn is_rule(&self, line: &str) -> bool {
        // A row may be a cell too long or too short, but two dashes start a signature.
        let slip = usize::from(line.len() > 2);
        let near = || self.dashed_widths.range(line.len() - slip..=line.len() + slip);
        prose::is_rule(line) && near().next().is_none()
    }

    fn give(&mut self, board: Board, first: TextLine) -> Result<(), E> {
        (self.take)(board, &|cause| first.error_at_start(cause))
    }

    /// The next line that is no comment and no fence's label, which is left unread.
    fn peek(&mut self) -> Option<(TextLine<'a>, LineKind)> {
        loop {
            let line = *self.lines.peek()?;
            let kind = self.kind(line);
            if !line.is_aside() || kind == LineKind::Link {
                return Some((line, kind));
            }
            self.labels.extend(self.lines.next().filter(|line| line.is_fence_label));
        }
    }

    fn read_rows(&mut self, first: TextLine<'a>, above: Option<TextLine<'a>>) -> Result<(), E> {
        // There is room for some titles, and what is longer than this is refused as a grid.
        const MOST_LINES: usize = 2 * MAX_SIDE as usize;
        let is_pair = |line: TextLine| line.content().split_whitespace().count() == 2;
        let (mut lines, mut below) = (vec![first], None);
        self.labels.clear();
        while let Some((line, kind)) = self.peek().filter(|_| lines.len() < MOST_LINES) {
            let last = lines[lines.len() - 1];
            match kind {
                LineKind::Row => lines.push(line),
                LineKind::Size if is_pair(last) => lines.push(line),
                LineKind::Blank if lines.len() == 1 && self.kind(first) == LineKind::Size => {}
                _ => {
                    below = (kind == LineKind::Prose).then_some(line);
                    break;
                }
            }
            self.lines.next();
        }
        let (labels, has_tab_rows, wrap) = (&self.labels, self.has_tab_rows, self.wrap);
        match (RowRun { lines: &lines, neighbours: [above, below], labels, has_tab_rows, wrap })
            .read()?
        {
            Some((board, first)) => {
                self.is_among_sized = false;
                self.give(board, first)
            }
            None if lines.len() == MOST_LINES => Err(unclear(first).into()),
            None => Ok(()),
        }
    }

    fn read_sized(&mut self, first: TextLine<'a>) -> Result<(), E> {
        let size = sized::header(first).unwrap_or_default();
        if size.iter().all(|side| side.trim_start_matches('0').is_empty()) {
            let is_more =
                |&line: &TextLine| !sized::is_filler(&line) && self.kind(line) != LineKind::Prose;
            if let Some(line) = self.lines.clone().find(is_more) {
                return Err(line.error_at_start(message!(bad_after_end)).into());
            }
            self.lines.by_ref().for_each(drop);
            return Ok(());
        }
        let read = |with_labels| {
            let mut after = self.lines.clone();
            sized::read(first, size, &mut after, with_labels, self.wrap).map(|board| (board, after))
        };
        let (board, after) = match read(false).or_else(|error| read(true).or(Err(error))) {
            Ok(found) => found,
            Err(error) => {
                let mut rows = self.lines.clone().filter(|line| !line.is_aside());
                let is_separated =
                    rows.find(|&line| self.kind(line) != LineKind::Blank).is_some_and(|top| {
                        top.content().contains(prose::is_separator)
                            || (self.has_tab_rows && top.untrimmed.contains('\t'))
                    });
                return if is_separated { self.read_rows(first, None) } else { Err(error.into()) };
            }
        };
        (self.lines, self.is_among_sized) = (after, true);
        self.check_no_more_rows(first, board.grid().cols as usize)?;
        self.give(board, first)
    }

    /// Refuses a row that follows the last of the sized grid under `size`.
    fn check_no_more_rows(&mut self, size: TextLine, width: usize) -> Result<(), ParseError> {
        let Some((line, kind)) = self.peek().filter(|(line, _)| !sized::is_filler(line)) else {
            return Ok(());
        };
        let may_be_row = match kind {
            LineKind::Row if !prose::is_word(line.content()) => {
                return Err(line.error_at_start(message!(bad_header)));
            }
            LineKind::Row => line.content().chars().count() == width,
            LineKind::Prose => prose::may_hold_row(line.content(), width),
            _ => false,
        };
        if may_be_row && line.fences == size.fences { Err(unclear(line)) } else { Ok(()) }
    }

    fn read_drawing(&mut self, top: TextLine<'a>) -> Result<(), E> {
        // One row past the limit is enough for a refusal.
        const MOST_LINES: usize = 2 * MAX_SIDE as usize + 6;
        let (is_hex, mut lines) = (honeycomb::is_frame(top), vec![top]);
        while let Some((line, kind)) = self.peek().filter(|(line, _)| !line.is_blank()) {
            let could_end = !is_hex && lines.len() > 1 && lines.len() % 2 == 1;
            if lines.len() == MOST_LINES || (could_end && ends_drawing(top, line, kind)?) {
                break;
            }
            lines.extend(self.lines.next());
            if is_hex && line.content().starts_with('+') {
                break;
            }
        }
        let board = if is_hex { honeycomb::read(&lines) } else { drawn::read(&lines) }?;
        self.is_among_sized = false;
        self.give(board, top)
    }

    /// Reads the values that begin on the line `first`.
    fn read_json(&mut self, first: TextLine<'a>) -> Result<(), E> {
        let (mut nesting, mut first_line) = (Nesting::default(), Some(first));
        let lines = std::iter::from_fn(|| {
            let line = first_line.take().or_else(|| self.lines.next_if(|_| nesting.is_open()))?;
            if !line.is_aside() {
                line.text.bytes().for_each(|byte| nesting.pass(byte));
            }
            Some(line)
        });
        let file = JsonFile::of_lines(lines, first.file, (first.number, first.margin))?;
        for value in file.values() {
            for value in value?.flatten()? {
                let parts: BoardBuilder = value.object_or(message!(bad_json_board))?;
                let board = parts.build().map_err(|error| value.fault((&error).into()))?;
                (self.take)(board, &|cause| value.fault(cause))?;
            }
        }
        Ok(())
    }

    fn read_links(&mut self, line: TextLine<'a>) -> Result<(), E> {
        let (mut skipped, mut counted) = (0, 0);
        for path in address::find(line.text) {
            let start = offset_in(line.text, path);
            skipped += line.text[std::mem::replace(&mut counted, start)..start].chars().count();
            let board = address::read(line, path, skipped, self.wrap)?;
            (self.take)(board, &|cause| line.error_at(path, cause))?;
        }

        // A good code makes up for a bad one on the same line, which it may well correct.
        let (mut read_to, mut failure) = (0, None);
        for start in codes::starts(self.text, line) {
            if offset_in(self.text, start) < read_to || self.failed_codes > codes::MAX_FAILED_TRIES
            {
                continue;
            }
            match wire::read_start(start, wire::CodeKind::Lines, code::decode) {
                Ok((board, rest)) => {
                    read_to = offset_in(self.text, rest);
                    (self.take)(board, &|cause| line.error_at(start, cause))?;
                }
                Err(error) => {
                    self.failed_codes += 1;
                    failure.get_or_insert((start, error));
                }
            }
        }
        match failure.filter(|_| read_to == 0 || self.failed_codes > codes::MAX_FAILED_TRIES) {
            Some((start, CodeError::OtherPuzzle)) => {
                return Err(line.error_at(start, message!(bad_guardians)).into());
            }
            Some((start, error)) => return Err(line.error_at(start, error.into()).into()),
            None => {}
        }
        while self.lines.next_if(|next| offset_in(self.text, next.text) < read_to).is_some() {}
        Ok(())
    }
}

/// Whether a line has part of a drawing or of JSON in it.
fn holds_board(line: &str) -> bool {
    ["+-+", "+ + ", "+---", "+~~~", "\"rows\"", "\"dots\""].iter().any(|part| line.contains(part))
}

/// Whether `line`, which stands where a drawing could have its next row, is past the drawing's end.
fn ends_drawing(top: TextLine, line: TextLine, kind: LineKind) -> Result<bool, ParseError> {
    let is_said = match kind {
        LineKind::Prose | LineKind::Link => true,
        _ => prose::is_word(line.content()) && !line.content().contains(prose::is_separator),
    };
    let may_be_row = || {
        line.content().starts_with('|') || prose::may_hold_row(line.content(), drawn::width(top))
    };
    if drawn::could_be_row(top, line) {
        Ok(false)
    } else if line.fences != top.fences {
        Ok(true)
    } else if kind == LineKind::Prose && may_be_row() {
        Err(unclear(line))
    } else {
        Ok(is_said)
    }
}
