//! Grids whose cells are parted by spaces, tabs, commas or semicolons.

use super::prose::{self, SEPARATORS, is_number, is_separator};
use super::source::{ParseError, TextLine};
use super::text_board::{TextBoard, quoted_start};
use super::{letters, sized};
use crate::board::{Board, Wrap};
use crate::text::message;

/// Whether tabs part the cells of some of a file's lines, none of which is blank.
pub(super) fn has_tab_rows<'a>(lines: impl Iterator<Item = TextLine<'a>> + Clone) -> bool {
    let tabs = |line: TextLine| line.untrimmed.matches('\t').count();
    let has_two_dots = |line: TextLine| {
        let is_size = sized::header(line).is_some() && tabs(line) < 2;
        line.content().contains('\t') && !is_size && !prose::is_prose(line.content())
    };
    // A sparse board may have one dot in each row, and then they shift from column to column.
    let is_shifted = |(above, below): (TextLine, TextLine)| {
        let place = |line: TextLine| line.text.matches('\t').count();
        let has_one_dot = [above, below].iter().all(|it| prose::is_cell_field(it.content()));
        has_one_dot && tabs(above) == tabs(below) && place(above) != place(below)
    };
    lines.clone().any(has_two_dots) || lines.clone().zip(lines.skip(1)).any(is_shifted)
}

/// What parts the cells of these rows, if most of them have a separator. A space stands for any blank.
pub(super) fn separator(rows: &[TextLine], has_tab_rows: bool) -> Option<char> {
    let count = |test: &dyn Fn(&TextLine) -> bool| rows.iter().filter(|row| test(row)).count();
    let parted = count(&|row| row.content().contains(is_separator));
    let is_tabbed = has_tab_rows && count(&|row| row.untrimmed.contains('\t')) == rows.len();
    let found = SEPARATORS.into_iter().find(|&mark| count(&|row| row.content().contains(mark)) > 0);
    match found {
        None if is_tabbed && parted == 0 => Some('\t'),
        _ => (is_tabbed || 2 * parted > rows.len()).then_some(found.unwrap_or(' ')),
    }
}

/// A row's fields, each with its column.
pub(super) fn fields(line: TextLine<'_>, separator: char) -> impl Iterator<Item = (usize, &str)> {
    let parts = move |mark: char| mark == separator || (separator == ' ' && mark.is_whitespace());
    let fields = line.untrimmed.split(parts).scan(1, |column, field| {
        let start = *column + field.chars().take_while(|mark| mark.is_whitespace()).count();
        *column += field.chars().count() + 1;
        Some((start, field.trim()))
    });
    let unquoted = |field| str::strip_prefix(field, '"').and_then(|rest| rest.strip_suffix('"'));
    fields
        .filter(move |(_, field)| separator != ' ' || !field.is_empty())
        .map(move |(column, field)| (column, unquoted(field).unwrap_or(field)))
}

/// Reads the board that has these rows, of which there is at least one.
pub(super) fn read(rows: &[TextLine], separator: char, wrap: Wrap) -> Result<Board, ParseError> {
    let [left, right] = margins(rows, separator);
    let length = |line| fields(line, separator).count() - left - right;
    let width = length(rows[0]);
    let mut builder = TextBoard::new(rows[0], width)?;
    for &line in rows {
        let (row, cells) = (builder.add_row(line)?, length(line));
        for (col, (column, field)) in (1..).zip(fields(line, separator).skip(left).take(cells)) {
            if col as usize > width {
                return Err(line.error(column, message!(bad_row_length, row, cells, width)));
            }
            match field.parse().ok().and_then(|mark| letters::cell(mark).ok()) {
                Some(mark) => builder.mark(col, mark, line, column),
                None if field.is_empty() => {}
                None if is_number(field) => builder.number(col, field, line, column),
                None => {
                    return Err(line.error(column, message!(bad_cell, text = quoted_start(field))));
                }
            }
        }
        if cells < width {
            let end = line.untrimmed.chars().count() + 1;
            return Err(line.error(end, message!(bad_row_length, row, cells, width)));
        }
    }
    builder.clear_unless_paired('0');
    builder.finish(wrap)
}

/// The number of fields at each end of the rows that are no cells. Where every empty cell has a
/// mark, the empty fields there come from an indent, or from a separator after each cell.
fn margins(rows: &[TextLine], separator: char) -> [usize; 2] {
    let (mut margins, mut has_marks) = ([usize::MAX; 2], false);
    let mut most = [0; 2];
    for &line in rows {
        let (mut leading, mut trailing, mut has_begun) = (0, 0, false);
        for (_, field) in fields(line, separator) {
            match (field.is_empty(), has_begun) {
                (true, false) => leading += 1,
                (true, true) => trailing += 1,
                (false, _) if trailing > 0 => return [0; 2],
                (false, _) => has_begun = true,
            }
            has_marks |= matches!(field, "." | "-" | "_");
        }
        margins = [margins[0].min(leading), margins[1].min(trailing)];
        most = [most[0].max(leading), most[1].max(trailing)];
    }
    if has_marks && margins == most { margins } else { [0; 2] }
}
