//! Recognises a Guardians board, so that it is never judged as a grid of letters.

use super::prose::{self, is_tile};
use super::source::{TextLine, numbered_lines};

fn marks(line: TextLine<'_>) -> impl Iterator<Item = char> + Clone {
    line.text.chars().filter(|&mark| !mark.is_whitespace() && mark != '#')
}

/// Whether a line is a row of tiles, perhaps with a slip in it.
fn is_tile_row(line: TextLine) -> bool {
    let (tiles, all) = (marks(line).filter(|&mark| is_tile(mark)).count(), marks(line).count());
    match line.is_fence_label {
        // Many a language's name is mostly tiles.
        true => line.text.contains("xx"),
        false => 2 * tiles + usize::from(line.text.contains('x')) > all && !line.text.contains('.'),
    }
}

/// Whether a line says something about a Guardians board, and is no part of it.
pub(crate) fn is_beside_tiles(line: TextLine) -> bool {
    let holds_row =
        line.text.split(|mark: char| !mark.is_alphanumeric() && mark != '#').any(|word| {
            word.len() > 1
                && word.contains(['x', '#'])
                && word.chars().all(|it| is_tile(it) || it == '#')
        });
    let is_said = prose::has_word(line.text) || prose::is_prose(line.content());
    (is_said || line.is_fence_label) && !holds_row && !is_tile_row(line)
}

/// Whether a text has only tiles and gaps, with one player. No grid of letters is like that.
pub(super) fn is_only_tiles(text: &str) -> bool {
    numbered_lines(text, "").is_ok_and(|lines| {
        let marks = lines.filter(|line| !line.is_fence_label).flat_map(marks);
        marks.clone().all(is_tile) && marks.filter(|mark| matches!(mark, 'p' | 'P')).count() == 1
    })
}

/// Whether a text that is no board of dots has rows of tiles, with most of the pieces on them.
pub(super) fn has_tile_rows(text: &str) -> bool {
    numbered_lines(text, "").is_ok_and(|lines| {
        let mut counts = [0; 5];
        for mark in lines.filter(|&line| is_tile_row(line)).flat_map(marks) {
            prose::TILE_MARKS.find(mark).into_iter().for_each(|kind| counts[kind] += 1);
        }
        let [tiles, _, players, ..] = counts;
        let kinds = counts[1..].iter().filter(|&&count| count > 0).count();
        (kinds == 4 && players == 1) || (kinds >= 3 && tiles >= 3)
    })
}
