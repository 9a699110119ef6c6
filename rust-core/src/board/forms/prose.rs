//! Tells the words of a message from the rows of a board, by their spelling alone.
//!
//! A lost row shows itself as a colour with one dot, unless it holds only empty cells and whole
//! pairs. So nothing that is spelt like such a row ever counts as a word.

/// What may part the cells of a row, besides spaces. The first that a board has is the one that counts.
pub(super) const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// The marks of a Guardians board's tiles.
pub(crate) const TILE_MARKS: &str = "xgpsm";

pub(super) fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || SEPARATORS.contains(&mark)
}

/// Whether this is a cell with no dot, or what autocorrection makes of some.
fn is_bare(mark: char) -> bool {
    matches!(mark, '.' | '#' | '-' | '_' | '…' | '–' | '—')
}

fn is_cell(mark: char) -> bool {
    mark.is_alphanumeric() || is_bare(mark)
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_tile(mark: char) -> bool {
    TILE_MARKS.contains(mark.to_ascii_lowercase())
}

pub(super) fn is_date(text: &str) -> bool {
    let parts = text.split(['-', '.']).map(|part| if is_number(part) { part.len() } else { 0 });
    parts.clone().eq([4, 2, 2]) || parts.eq([2, 2, 4])
}

/// The different letters and digits of a text, but for `0`, which may be an empty cell.
#[derive(Default)]
struct LabelTally {
    all: usize,
    /// Those that stand once.
    single: usize,
    /// Those that stand an odd number of times.
    odd: usize,
}

fn tally(marks: impl Iterator<Item = char>) -> LabelTally {
    const ENOUGH: usize = 4096;
    let mut labels =
        Vec::from_iter(marks.filter(|&mark| mark.is_alphanumeric() && mark != '0').take(ENOUGH));
    labels.sort_unstable();
    let mut tally = LabelTally::default();
    for same in labels.chunk_by(char::eq) {
        tally.all += 1;
        tally.single += usize::from(same.len() == 1);
        tally.odd += same.len() % 2;
    }
    tally
}

/// Whether most of the letters and digits lack the partner that a dot would have.
pub(super) fn is_mostly_unpaired(marks: impl Iterator<Item = char>) -> bool {
    let LabelTally { all, single, .. } = tally(marks);
    2 * single > all
}

/// Whether a text with no separator in it is spelt like a word, a name or a number. It may be a row
/// all the same.
pub(super) fn is_word(token: &str) -> bool {
    const LONGEST: usize = 64;
    let core = token.trim_matches(|mark: char| !mark.is_alphanumeric());
    let count = |test: fn(char) -> bool| core.chars().filter(|&mark| test(mark)).count();
    let (length, bare) = (core.chars().count(), count(is_bare) + core.matches("00").count());
    if core.chars().all(|mark| is_tile(mark) || mark == '#')
        || token.starts_with("..")
        || ["--", "__"].iter().any(|run| token.contains(run))
        || (length > LONGEST && token.chars().all(is_cell))
    {
        return false;
    }
    if is_date(core) {
        return true;
    } else if is_number(core) && !token.trim_start_matches('#').contains(is_bare) {
        return tally(core.chars()).odd > 0 && !core.starts_with('0');
    }
    let has_small_letter = count(|mark| mark.is_alphabetic() && !mark.is_uppercase()) > 0;
    let is_spelt = match has_small_letter {
        true => tally(core.chars()).odd > 0,
        false => is_mostly_unpaired(core.chars()) && !token.contains(is_bare),
    };
    length > 1 && 4 * bare < length && is_spelt
}

/// The fields of a line, by any separator. Those between two commas or the like are empty.
fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(SEPARATORS).flat_map(|part| {
        let words = part.split(|mark: char| mark.is_whitespace() || mark == '|');
        words
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_matches('"'))
            .chain(part.trim().is_empty().then_some(""))
    })
}

pub(super) fn is_cell_field(field: &str) -> bool {
    is_number(field) || (field.chars().nth(1).is_none() && field.chars().all(is_cell))
}

/// Whether a line has a word that is no number.
pub(super) fn has_word(line: &str) -> bool {
    fields(line).any(|field| !is_number(field) && is_word(field))
}

/// Whether this is a title in a spreadsheet's first column, with empty fields after it.
pub(super) fn is_padded_title(line: &str) -> bool {
    let title = line.trim_end_matches(is_separator);
    let last = fields(title).last().unwrap_or_default();
    !title.ends_with(':')
        && !last.chars().all(is_bare)
        && (!title.contains(SEPARATORS) || title.matches('"').count() == 2)
        && line[title.len()..].starts_with(SEPARATORS)
}

/// Whether a line cannot be a row of any grid. A lone word such as `hard` could be one.
pub(super) fn is_prose(line: &str) -> bool {
    if line.chars().all(is_cell) {
        return false;
    }
    if !has_word(line) {
        // A smiley, or a line of ornaments.
        let count = |test: fn(char) -> bool| line.chars().filter(|&mark| test(mark)).count();
        return count(|mark| !is_cell(mark) && !is_separator(mark) && mark != '"') > 0
            && count(is_cell) <= 1
            && !line.contains(['.', '#']);
    }
    let count = |test: fn(&str) -> bool| fields(line).filter(|field| test(field)).count();
    let is_mostly_cells = 2 * count(is_cell_field) > count(|_| true)
        && count(|field| is_cell_field(field) && field.chars().all(is_bare)) > 1;
    !is_mostly_cells || is_padded_title(line)
}

/// Whether a line is only dashes or only underscores, as under a heading.
pub(super) fn is_rule(line: &str) -> bool {
    ['-', '_'].into_iter().any(|mark| line.trim_start_matches(mark).is_empty())
}

/// Whether a line is a row with dashes or underscores for its empty cells.
pub(super) fn is_dashed_row(line: &str) -> bool {
    let is_hyphenated = || is_word(line) && line.trim_matches(['-', '_']) == line;
    line.contains(['-', '_']) && line.chars().all(is_cell) && !is_rule(line) && !is_hyphenated()
}

/// Whether a line of prose could be, or could hold, a row of a board this wide.
pub(super) fn may_hold_row(line: &str, width: usize) -> bool {
    let length = |text: &str| text.chars().count() + 2 * text.matches('…').count();
    let is_packed_row = |run: &str| {
        let is_paired = tally(run.chars()).odd == 0;
        let fits = match length(run) {
            length if length == width => run.contains(is_bare) || is_paired || run.starts_with('0'),
            length => length + 1 >= width && ["..", "--", "__"].iter().any(|it| run.contains(it)),
        };
        fits && width > 1 && (!is_word(run) || run.starts_with('0'))
    };
    if !has_word(line) {
        return length(line.trim()) == width || fields(line).count() == width.max(2);
    }
    let tokens = line.split_whitespace().filter(|token| !token.contains('/'));
    let (cells, all) = (fields(line).filter(|it| is_cell_field(it)).count(), fields(line).count());
    let has_separators = line.split(SEPARATORS).count() >= width.max(3);
    let is_separated_row = cells >= width.max(3)
        || (cells + 1 >= width && (has_separators || 2 * cells > all))
        || (has_separators && fields(line).any(str::is_empty));
    (is_separated_row && !is_padded_title(line))
        || tokens.flat_map(|token| token.split(|mark| !is_cell(mark))).any(is_packed_row)
}

/// Whether the text after a code fence is a language's name or a remark. It may be a row all the same.
pub(super) fn is_fence_label(text: &str) -> bool {
    let is_letter = matches!(text.trim_end_matches(['+', '#']).as_bytes(), [b'a'..=b'z']);
    let is_name = !text.contains(is_separator)
        && !text.starts_with(|mark: char| mark.is_ascii_digit() || (is_bare(mark) && mark != '.'))
        && !text.ends_with(['.', '-', '_'])
        && (is_word(text) || (is_letter && !text.starts_with(is_tile)));
    let starts_board = text.starts_with(['+', '[']) || text == "{" || text.contains("\":");
    !starts_board && (is_name || is_prose(text))
}
