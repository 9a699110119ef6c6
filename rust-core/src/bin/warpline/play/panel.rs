//! The text beside the board: the score, what the player should know now, and the buttons.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use warpline::app::{Content, LineChip, Outcome, Page, Stat};

use super::controls::Button;
use super::layout::PANEL_COLUMNS;
use super::theme::TerminalTheme;
use crate::text_grid::TextGrid;

/// The row under the title and the subtitle.
const SCORE_ROW: usize = 2;
/// The score and the buttons stand in two columns of this width, where they fit.
const HALF: usize = PANEL_COLUMNS / 2;

pub struct SidePanel<'a> {
    pub page: &'a Page,
    pub buttons: &'a [Button],
    /// How the keys work on this board.
    pub help: &'a str,
    /// Why the last thing that the player tried did nothing.
    pub refusal: Option<&'a str>,
    pub theme: TerminalTheme,
    pub rows: usize,
}

impl SidePanel<'_> {
    pub fn draw(&self) -> TextGrid {
        let (theme, colours) = (self.theme, self.theme.colours());
        let (plain, muted) = (theme.text(colours.ink), theme.text(colours.muted));
        let mut grid = TextGrid::filled(PANEL_COLUMNS, self.rows, plain);
        let Content::Play { stats, note, outcome, lesson, .. } = &self.page.content else {
            return grid;
        };
        grid.write(0, 0, &self.page.title, theme.text(colours.accent).bold());
        grid.write(0, 1, self.page.subtitle.as_deref().unwrap_or_default(), muted);

        let card = outcome.as_ref().and_then(|outcome| outcome.card.as_ref());
        let (stats, mut row) = (card.map_or(stats, |card| &card.figures), SCORE_ROW);
        let widths = stats.iter().map(|stat| stat.label.width() + 1 + stat.value.width());
        for (Stat { label, value, .. }, (column, line)) in stats.iter().zip(in_halves(widths)) {
            row = SCORE_ROW + line;
            grid.write(column, row, label, muted);
            grid.write(column + label.width() + 1, row, value, plain.bold());
        }
        if let Some(card) = card {
            row = self.write_chips(&mut grid, &card.chips, row + 1);
        }

        let striking = theme.text(colours.star);
        let paragraphs = match outcome {
            Some(Outcome { title, detail, star, .. }) => {
                vec![
                    (format!("{}{title}", if *star { "★ " } else { "" }), striking.bold()),
                    (detail.clone(), plain),
                ]
            }
            None => {
                let all = [
                    (self.refusal.or(note.as_deref()), striking),
                    (lesson.as_deref(), plain),
                    (Some(self.help), muted),
                ];
                all.into_iter()
                    .filter_map(|(text, style)| Some((text?.to_owned(), style)))
                    .collect()
            }
        };
        let places = self.button_places();
        write_paragraphs(&mut grid, &paragraphs, row + 2..places[0].1);
        for (button, (column, row)) in self.buttons.iter().zip(places) {
            let (key_style, label_style) = match (button.is_enabled, button.is_chosen) {
                (false, _) => (muted.dimmed(), muted.dimmed()),
                (true, is_chosen) => (
                    theme.text(colours.accent).bold(),
                    if is_chosen { plain.underline().bold() } else { plain },
                ),
            };
            grid.write(column, row, &button.key.to_string(), key_style);
            grid.write(column + 2, row, &button.label, label_style);
        }
        grid
    }

    pub fn button_at(&self, column: usize, row: usize) -> Option<&Button> {
        let buttons = self.buttons.iter().zip(self.button_places());
        let under =
            buttons.filter(|&(_, at)| at.1 == row && (at.0..PANEL_COLUMNS).contains(&column));
        under.map(|(button, _)| button).next_back().filter(|button| button.is_enabled)
    }

    /// They stand at the foot.
    fn button_places(&self) -> Vec<(usize, usize)> {
        let places = in_halves(self.buttons.iter().map(|button| 2 + button.label.width()));
        let top = self.rows.saturating_sub(places.last().map_or(0, |last| last.1 + 1));
        places.into_iter().map(|(column, row)| (column, top + row)).collect()
    }

    /// On two rows at most. It gives the last that it used.
    fn write_chips(&self, grid: &mut TextGrid, chips: &[LineChip], first_row: usize) -> usize {
        let (mut column, mut row) = (0, first_row);
        for chip in chips {
            if column + chip.label.width() > PANEL_COLUMNS {
                if row > first_row {
                    break;
                }
                (column, row) = (0, row + 1);
            }
            grid.write(column, row, &chip.label, self.theme.style(chip.ink, chip.colour));
            column += chip.label.width() + 1;
        }
        row
    }
}

/// The first is cut if it must be, and a later one is left out unless it fits whole.
fn write_paragraphs(
    grid: &mut TextGrid,
    paragraphs: &[(String, Style)],
    mut rows: std::ops::Range<usize>,
) {
    for (at, (text, style)) in paragraphs.iter().enumerate() {
        let lines = textwrap::wrap(text, PANEL_COLUMNS);
        if at == 0 || lines.len() <= rows.len() {
            lines.iter().zip(&mut rows).for_each(|(line, row)| grid.write(0, row, line, *style));
        }
    }
}

/// The column and the row of each of some items, which have these widths.
fn in_halves(widths: impl Iterator<Item = usize>) -> Vec<(usize, usize)> {
    let (mut rows, mut has_room) = (0, false);
    let place = |width| {
        let is_second = has_room && width <= HALF;
        rows += usize::from(!is_second);
        has_room = !is_second && width < HALF;
        (if is_second { HALF } else { 0 }, rows - 1)
    };
    widths.map(place).collect()
}
