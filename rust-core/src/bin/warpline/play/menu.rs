//! Every page that has no board, as a list.

use anstyle::Style;
use warpline::app::{Accessory, Content, Control, Mark, MenuGroup, Page, Request, Tile};

use super::theme::TerminalTheme;
use crate::text_grid::TextGrid;

const WIDEST: usize = 76;
const INDENT: usize = 2;
/// The title, the subtitle and a gap.
const HEAD_ROWS: usize = 3;
const FOOT_ROWS: usize = 2;
const LONGEST_BAR: f32 = 30.0;

/// Which choice is selected, and which line is the first in view.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub selected: usize,
    pub top: usize,
}

#[derive(Clone, Copy)]
enum Weight {
    Heading,
    Plain,
    Detail,
}

pub struct Menu {
    width: usize,
    rows: usize,
    /// Each with the index of the choice that it is part of.
    lines: Vec<(String, Weight, Option<usize>)>,
    pub choices: Vec<Request>,
    /// The choice that the page opens at.
    pub first: usize,
}

impl Menu {
    /// A notice takes the whole page. `typed` is what stands in a text box.
    pub fn of(page: &Page, typed: &str, (columns, rows): (usize, usize)) -> Self {
        let (width, rows) = (
            columns.min(WIDEST).saturating_sub(2 * INDENT).max(1),
            rows.saturating_sub(HEAD_ROWS + FOOT_ROWS).max(1),
        );
        let mut menu = Self { width, rows, lines: Vec::new(), choices: Vec::new(), first: 0 };
        if let Some(notice) = page.notice.as_ref().or(page.busy.as_ref()) {
            menu.text(&notice.text, Weight::Plain);
            menu.control(&notice.control);
            return menu;
        }
        match &page.content {
            Content::Menu { groups, .. } => groups.iter().for_each(|group| menu.group(group)),
            Content::Levels { levels, scroll_to } => {
                levels.iter().for_each(|level| menu.tile(&level.tile));
                menu.first = scroll_to.unwrap_or(0) as usize;
            }
            Content::Calendar { days, .. } => {
                days.iter()
                    .rev()
                    .flat_map(|day| &day.dailies)
                    .for_each(|daily| menu.tile(&daily.tile));
            }
            Content::Lessons { lessons } => {
                lessons.iter().for_each(|it| menu.passage(&it.title, &it.text))
            }
            Content::Text { passages } => {
                passages.iter().for_each(|it| menu.passage(&it.heading, &it.text))
            }
            Content::Import { prompt, open_label, .. } => {
                menu.text(prompt, Weight::Detail);
                let skipped = typed.chars().count().saturating_sub(width / 2);
                menu.text(
                    &format!("> {}", String::from_iter(typed.chars().skip(skipped))),
                    Weight::Plain,
                );
                menu.choice(open_label, None, Request::Import { text: typed.into() });
            }
            Content::Play { .. } => {}
        }
        page.tools.iter().for_each(|tool| menu.control(tool));
        menu
    }

    fn group(&mut self, group: &MenuGroup) {
        group.heading.iter().for_each(|heading| self.text(heading, Weight::Heading));
        for bar in &group.bars {
            let length = "█".repeat((bar.length * LONGEST_BAR).ceil() as usize);
            self.text(&format!("{}: {} {length}", bar.label, bar.value), Weight::Plain);
        }
        for item in &group.items {
            let mark = match item.accessory {
                Accessory::Toggle { on: true } | Accessory::Choice { chosen: true } => "[x] ",
                Accessory::Toggle { .. } | Accessory::Choice { .. } => "[ ] ",
                Accessory::Plain | Accessory::Progress { .. } => "",
            };
            self.choice(
                &format!("{mark}{}", item.control.label),
                item.detail.as_deref(),
                item.control.request.clone(),
            );
            item.secondary.iter().for_each(|control| self.control(control));
        }
        self.text("", Weight::Plain);
    }

    fn tile(&mut self, tile: &Tile) {
        let mark = match tile.mark {
            Mark::Unplayed => '·',
            Mark::AtPar => '★',
            _ => '✓',
        };
        self.choice(&format!("{mark} {}", tile.description), None, tile.request.clone());
    }

    fn passage(&mut self, heading: &str, text: &str) {
        self.text(heading, Weight::Heading);
        self.text(&format!("{text}\n"), Weight::Plain);
    }

    fn control(&mut self, control: &Control) {
        if control.enabled {
            self.choice(&control.label, None, control.request.clone());
        }
    }

    fn choice(&mut self, label: &str, detail: Option<&str>, request: Request) {
        let first = self.lines.len();
        self.text(label, Weight::Plain);
        detail.into_iter().for_each(|detail| self.text(detail, Weight::Detail));
        self.lines[first..].iter_mut().for_each(|line| line.2 = Some(self.choices.len()));
        self.choices.push(request);
    }

    fn text(&mut self, text: &str, weight: Weight) {
        let printable = |line: &str| line.replace(char::is_control, " ");
        self.lines.extend(
            textwrap::wrap(text, self.width).iter().map(|line| (printable(line), weight, None)),
        );
    }

    /// So many choices on, with the selected one in view. With no choices, it scrolls.
    pub fn moved(&self, Position { selected, top }: Position, by: isize) -> Position {
        let selected = selected.saturating_add_signed(by).min(self.choices.len().saturating_sub(1));
        let is_selected = |line: &(_, _, Option<usize>)| line.2 == Some(selected);
        let top = match self
            .lines
            .iter()
            .position(is_selected)
            .zip(self.lines.iter().rposition(is_selected))
        {
            // What stands over a choice comes into view with it.
            Some((first, last)) => top
                .min(first.saturating_sub(self.rows / 3))
                .max((last + 1).saturating_sub(self.rows)),
            None => top.saturating_add_signed(by),
        };
        Position { selected, top: top.min(self.lines.len().saturating_sub(self.rows)) }
    }

    pub fn choice_at(&self, position: Position, row: usize) -> Option<&Request> {
        let line = row.checked_sub(HEAD_ROWS).filter(|&line| line < self.rows)?;
        self.choices.get(self.lines.get(position.top + line)?.2?)
    }

    /// On a `grid` of so many `rows`.
    pub fn draw(
        &self,
        grid: &mut TextGrid,
        rows: usize,
        page: &Page,
        position: Position,
        keys: &str,
        theme: TerminalTheme,
    ) {
        let colours = theme.colours();
        let [plain, muted, accent] =
            [colours.ink, colours.muted, colours.accent].map(|colour| theme.text(colour));
        let mut write = |column, row, text: &str, style: Style| {
            if row < rows {
                grid.write(column, row, text, style);
            }
        };
        write(INDENT, 0, &page.title, accent.bold());
        write(INDENT, 1, page.subtitle.as_deref().unwrap_or_default(), muted);
        for ((text, weight, choice), row) in
            self.lines.iter().skip(position.top).take(self.rows).zip(HEAD_ROWS..)
        {
            let is_selected = *choice == Some(position.selected);
            let style = match weight {
                Weight::Heading => accent,
                Weight::Plain if is_selected => plain.bold(),
                Weight::Plain => plain,
                Weight::Detail => muted,
            };
            write(0, row, if is_selected { "▌" } else { " " }, accent);
            write(INDENT, row, text, style);
        }
        let share = page
            .share
            .as_ref()
            .map(|share| format!(" · Ctrl-X {}", share.label))
            .unwrap_or_default();
        write(INDENT, HEAD_ROWS + self.rows + 1, &format!("{keys}{share}"), muted);
    }
}
