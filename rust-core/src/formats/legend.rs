//! The line under a drawing that gives its letters their numbers, or drops the fill rule: `A=10 B=17 no-fill`.

use std::fmt;

use super::lines::Line;
use crate::board::{Board, BoardBuilder};

const NO_FILL: &str = "no-fill";

fn number(text: &str) -> Option<(char, u16)> {
    let mut marks = text.chars();
    let (label, digits) = (marks.next()?, marks.as_str().strip_prefix('=')?);
    Some((label, digits.parse().ok().filter(|_| digits.len() > 1)?))
}

pub(super) fn is_one(line: Line) -> bool {
    let is_entry = |text: &str| text.eq_ignore_ascii_case(NO_FILL) || number(text).is_some();
    !line.is_blank() && line.text.split_whitespace().all(is_entry)
}

/// A drawing without its legend, and the legend if it has one.
pub(super) fn split<'l, 'a>(lines: &'l [Line<'a>]) -> (&'l [Line<'a>], &'l [Line<'a>]) {
    lines.split_at(lines.len() - usize::from(is_one(lines[lines.len() - 1])))
}

pub(super) fn read(legend: &[Line], parts: &mut BoardBuilder) {
    for entry in legend.iter().flat_map(|line| line.text.split_whitespace()) {
        parts.numbers.extend(number(entry));
        parts.no_fill |= entry.eq_ignore_ascii_case(NO_FILL);
    }
}

pub(super) fn write(board: &Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let numbers =
        board.pairs().iter().filter_map(|pair| Some(format!("{}={}", pair.label, pair.number?)));
    let entries = numbers.chain((!board.must_fill()).then(|| NO_FILL.into()));
    match Vec::from_iter(entries).join(" ") {
        legend if legend.is_empty() => Ok(()),
        legend => writeln!(f, "{legend}"),
    }
}
