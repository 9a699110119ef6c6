//! Finds the grid in a run of lines that could all be rows, though a title may be among them.

use super::prose::{self, is_mostly_unpaired, is_number, is_separator, is_word};
use super::source::{ParseError, TextLine};
use super::{letters, separated};
use crate::board::{Board, Wrap};
use crate::text::message;

/// Lines that follow each other, of which there is at least one.
#[derive(Clone, Copy)]
pub(super) struct RowRun<'r, 'a> {
    pub lines: &'r [TextLine<'a>],
    /// The prose just above and just below.
    pub neighbours: [Option<TextLine<'a>>; 2],
    /// The words after each fence that stands among the lines.
    pub labels: &'r [TextLine<'a>],
    /// Whether tabs part cells anywhere in the file.
    pub has_tab_rows: bool,
    pub wrap: Wrap,
}

impl<'a> RowRun<'_, 'a> {
    /// The board and its first line, or `None` if the lines are only words.
    pub fn read(self) -> Result<Option<(Board, TextLine<'a>)>, ParseError> {
        let whole = self.grid(self.lines);
        if let Ok(board) = whole {
            self.check_neighbours(self.lines)?;
            let (first, rest) = (self.lines[0], &self.lines[1..]);
            let is_size_too = |size| self.grid(rest).is_ok_and(|other| has_size(&other, size));
            return match !rest.is_empty() && size(first).is_some_and(is_size_too) {
                true => Err(unclear(first)),
                false => Ok(Some((board, first))),
            };
        }

        let [above, rows, below] = self.split();
        let board = self.grid(rows);
        let has_rows = || rows.len() > 1 && (board.is_ok() || self.doubtful_end(rows).is_some());
        if are_only_words(self.lines) && !has_rows() {
            return Ok(None);
        }
        self.check_neighbours(rows)?;
        let outside = || above.iter().chain(below).copied();
        let board = match board {
            Ok(board) => board,
            // A short row looks like a title, if it is all dots.
            Err(_) if outside().any(|line| !is_spelt_out(line) && size(line).is_none()) => {
                return whole.map(|_| None);
            }
            Err(error) => return Err(self.doubtful_end(rows).map_or(error, unclear)),
        };
        let is_doubtful = |words: &&[TextLine]| {
            let is_as_wide = |pair: &[TextLine]| pair[0].text.len() == pair[1].text.len();
            words.windows(2).any(is_as_wide) && !are_only_words(words)
        };
        if let Some(words) = [above, below].into_iter().find(is_doubtful) {
            return Err(unclear(words[0]));
        }
        for line in outside() {
            match size(line) {
                Some(size) if !has_size(&board, size) => {
                    let (rows, columns) = (board.grid().rows, board.grid().cols);
                    return Err(line.error_at_start(message!(bad_size_line, rows, columns)));
                }
                None if !is_title(line) && !is_fenced_off(line, rows) => return Err(unclear(line)),
                _ => {}
            }
        }
        Ok(Some((board, rows[0])))
    }

    fn grid(self, rows: &[TextLine]) -> Result<Board, ParseError> {
        match separated::separator(rows, self.has_tab_rows) {
            Some(separator) => separated::read(rows, separator, self.wrap),
            None => letters::read(rows, self.wrap),
        }
    }

    /// The number of cells in `line`, if it were one of `rows`.
    fn width(self, line: TextLine, rows: &[TextLine]) -> usize {
        match separated::separator(rows, self.has_tab_rows) {
            Some(separator) => separated::fields(line, separator).count(),
            None => line.content().chars().count(),
        }
    }

    /// The words above the board, its rows, and the words below.
    fn split(&self) -> [&[TextLine<'a>]; 3] {
        let lines = self.lines;
        if let [label, rows @ ..] = lines
            && label.is_fence_label
            && !rows.is_empty()
            && is_fenced_off(*label, rows)
            && self.grid(rows).is_ok()
        {
            return [&lines[..1], rows, &[]];
        }
        let sure = lines.iter().position(|&line| !may_be_prose(line)).unwrap_or(lines.len() / 2);
        let anchor = &lines[sure..=sure];
        let width = self.width(lines[sure], anchor);
        let is_outside = |&&line: &&TextLine| {
            may_be_prose(line) && (self.width(line, anchor) != width || is_fenced_off(line, anchor))
        };
        let titles = lines[..sure].iter().take_while(is_outside).count();
        // Only one line gives the size, and rows of two numbers may follow it.
        let mut heading = lines[..lines.len() - 1].iter().take(titles + 1);
        let start = heading.position(|&line| size(line).is_some()).map_or(titles, |at| at + 1);
        let after = lines[sure.max(start) + 1..].iter().rev();
        let end = lines.len() - after.take_while(is_outside).count();
        // What looks like a size or a language's name is a row, if the board reads with it.
        let start = start - usize::from(start > 0 && self.grid(&lines[start - 1..end]).is_ok());
        [&lines[..start], &lines[start..end], &lines[end..]]
    }

    /// The first or the last of `rows`, if it is a word without which they are a board.
    fn doubtful_end(self, rows: &[TextLine<'a>]) -> Option<TextLine<'a>> {
        let ends = [rows.split_first()?, rows.split_last()?].into_iter();
        let mut words = ends.filter(|(end, rest)| may_be_prose(**end) && !rest.is_empty());
        words.find(|(_, rest)| self.grid(rest).is_ok()).map(|(&end, _)| end)
    }

    fn check_neighbours(self, rows: &[TextLine]) -> Result<(), ParseError> {
        // A spreadsheet writes the space under a title just as it writes an empty row.
        let [above, _] = self.neighbours;
        if above.is_some_and(|line| prose::is_padded_title(line.untrimmed))
            && rows[0].text.chars().all(is_separator)
        {
            return Err(unclear(rows[0]));
        }
        let mut near = self.neighbours.into_iter().flatten().chain(self.labels.iter().copied());
        let may_be_row = |line: &TextLine| {
            !is_fenced_off(*line, rows)
                && prose::may_hold_row(line.untrimmed, self.width(rows[0], rows))
        };
        near.find(may_be_row).map_or(Ok(()), |line| Err(unclear(line)))
    }
}

pub(super) fn unclear(line: TextLine) -> ParseError {
    line.error_at_start(message!(bad_unclear))
}

/// The two numbers of a line such as `5x4`, `5 × 4` or `5,4`.
fn size(line: TextLine) -> Option<[i32; 2]> {
    let is_between = |mark| is_separator(mark) || matches!(mark, 'x' | 'X' | '×');
    let (one, other) = line.content().trim_end_matches(is_separator).split_once(is_between)?;
    let number = |digits: &str| digits.parse().ok().filter(|&it| it > 0 && is_number(digits));
    let gap = other.len() - other.trim_start_matches(is_between).len();
    (!other[..gap].contains(prose::SEPARATORS)).then_some([number(one)?, number(&other[gap..])?])
}

fn has_size(board: &Board, size: [i32; 2]) -> bool {
    let (rows, cols) = (board.grid().rows, board.grid().cols);
    size == [rows, cols] || size == [cols, rows]
}

fn may_be_prose(line: TextLine) -> bool {
    let is_lone_word = !line.content().contains(is_separator) && is_word(line.content());
    line.is_fence_label || (is_lone_word && !is_tab_cell(line)) || size(line).is_some()
}

/// Whether this is a spreadsheet's row with one number in it.
fn is_tab_cell(line: TextLine) -> bool {
    is_number(line.content()) && line.untrimmed.contains('\t')
}

/// Whether a word has a small letter, or one of a script without capitals.
fn is_spelt_out(line: TextLine) -> bool {
    line.text.contains(|mark: char| mark.is_alphabetic() && !mark.is_uppercase())
}

/// Whether a word is too unlike a row to be one with a cell missing.
fn is_title(line: TextLine) -> bool {
    let is_capitalised = line.content().starts_with(char::is_uppercase) && is_spelt_out(line);
    line.is_fence_label
        || is_capitalised
        || prose::is_date(line.content())
        || is_mostly_unpaired(line.text.chars())
}

/// Whether a code fence shows that `line` is not one of `rows`.
fn is_fenced_off(line: TextLine, rows: &[TextLine]) -> bool {
    let is_language = line.is_fence_label
        && !line.content().contains(is_separator)
        && (is_spelt_out(line) || line.content() == "TEXT");
    is_language || line.fences < rows[0].fences || line.fences > rows[rows.len() - 1].fences
}

/// Whether these lines are words, and not the rows of a board that is nearly all dots.
fn are_only_words(lines: &[TextLine]) -> bool {
    let marks = lines.iter().flat_map(|line| line.text.chars());
    let is_capitalised = |line: &TextLine| {
        let mut marks = line.content().chars();
        marks.next().is_some_and(char::is_uppercase) && !marks.any(char::is_uppercase)
    };
    lines.iter().all(|&line| may_be_prose(line) && !line.text.ends_with(is_separator))
        && (lines.len() == 1
            || is_mostly_unpaired(marks)
            || lines.iter().all(|line| line.is_fence_label || is_capitalised(line)))
}
