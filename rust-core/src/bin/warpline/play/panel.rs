//! The text beside the board: the score, what the player should know now, and the buttons.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;
use warpline::game::{Command, Level, Puzzle, Standing, Status};

use super::controls::{BUTTONS, PlayerAction};
use super::layout::{PANEL_COLUMNS, PANEL_ROWS};
use super::theme::TerminalTheme;
use crate::output::counted;
use crate::text_grid::TextGrid;

/// The row on which each part begins, under the title.
const SCORE_ROW: usize = 2;
const MESSAGE_ROW: usize = 5;
const HELP_ROW: usize = 11;
const BUTTON_ROW: usize = PANEL_ROWS - BUTTONS.len() / 2;
/// The score and the buttons stand in two columns of this width.
const HALF: usize = PANEL_COLUMNS / 2;

const WARPS_HELP: [&str; 4] = [
    "Drag with the mouse, or:",
    "Arrows  move, or draw",
    "Space   pick up, or lift",
    "Esc     cancel the stroke",
];
const HEXES_HELP: [&str; 4] = [
    "Drag, or use the arrows.",
    "Space   pick up, or lift",
    "↑ ↓     draw up or down",
    "← →     aim; then ↑ ↓ slant",
];
const GUARDIANS_HELP: [&str; 4] = [
    "Arrows or a drag move you.",
    "The cat copies you.",
    "The bat mirrors you.",
    "Get both on to the goals.",
];

pub struct SidePanel<'a> {
    pub level: &'a Level,
    pub status: Status,
    pub has_hexes: bool,
    /// Why the last thing that the player tried did nothing.
    pub refusal: Option<&'a str>,
    pub theme: TerminalTheme,
}

impl SidePanel<'_> {
    pub fn draw(&self) -> TextGrid {
        let (theme, colours) = (self.theme, self.theme.colours());
        let mut grid = TextGrid::filled(PANEL_COLUMNS, PANEL_ROWS, theme.text(colours.ink));
        let title = self.level.title().unwrap_or_else(|| "Your board".into());
        grid.write(0, 0, &title, theme.text(colours.accent).bold());
        for (at, (label, value)) in self.score().into_iter().enumerate() {
            let (column, row) = (at % 2 * HALF, SCORE_ROW + at / 2);
            grid.write(column, row, label, theme.text(colours.muted));
            grid.write(column + label.len() + 1, row, &value, theme.text(colours.ink).bold());
        }
        let message = self.message();
        let lines = message.iter().flat_map(|(text, style)| {
            wrap(text, PANEL_COLUMNS).into_iter().map(move |line| (line, *style))
        });
        // A long message takes the place of the help.
        let has_room_for_help = lines.clone().count() <= HELP_ROW - MESSAGE_ROW;
        for ((line, style), row) in lines.zip(MESSAGE_ROW..BUTTON_ROW) {
            grid.write(0, row, &line, style);
        }
        let help = match self.status.puzzle {
            Puzzle::Warps if self.has_hexes => HEXES_HELP,
            Puzzle::Warps => WARPS_HELP,
            Puzzle::Guardians => GUARDIANS_HELP,
        };
        for (line, row) in help.into_iter().zip(HELP_ROW..).filter(|_| has_room_for_help) {
            grid.write(0, row, line, theme.text(colours.muted));
        }
        for (at, (key, label, action)) in BUTTONS.into_iter().enumerate() {
            let (column, row) = (at % 2 * HALF, BUTTON_ROW + at / 2);
            let (key_style, label_style) = match self.is_useful(action) {
                true => (theme.text(colours.accent).bold(), theme.text(colours.ink)),
                false => (theme.text(colours.muted).dimmed(), theme.text(colours.muted).dimmed()),
            };
            grid.write(column, row, &key.to_string(), key_style);
            grid.write(column + 2, row, label, label_style);
        }
        grid
    }

    fn score(&self) -> Vec<(&'static str, String)> {
        let Status { strokes, par, pairs_joined, pairs, cells_left, .. } = self.status;
        let par =
            ("Par", if self.status.par_proven { par.to_string() } else { format!("≤ {par}") });
        let (strokes, joined) = (strokes.to_string(), format!("{pairs_joined}/{pairs}"));
        match self.status.puzzle {
            Puzzle::Warps => {
                vec![
                    ("Strokes", strokes),
                    par,
                    ("Pairs", joined),
                    ("Empty", cells_left.to_string()),
                ]
            }
            Puzzle::Guardians => vec![("Moves", strokes), par, ("On goals", joined)],
        }
    }

    /// The paragraphs to show under the score.
    fn message(&self) -> Vec<(String, Style)> {
        let colours = self.theme.colours();
        let (plain, striking) = (self.theme.text(colours.ink), self.theme.text(colours.star));
        let (note, is_won) = (self.status.note.clone(), self.status.standing.is_won());
        if let Some(note) = self.refusal.map(String::from).or(note.clone().filter(|_| !is_won)) {
            return vec![(note, striking)];
        }
        if !is_won {
            return Vec::from_iter(self.level.lesson().map(|lesson| (lesson, plain)));
        }
        let Status { puzzle, strokes, par, standing, hinted, .. } = self.status;
        let count = counted(strokes, if puzzle == Puzzle::Warps { "stroke" } else { "move" });
        let (verdict, detail) = match standing {
            Standing::AtPar => ("★ At par!", format!("You took {count}.")),
            _ if hinted => ("Solved", format!("You took {count}, with a hint.")),
            _ => ("Solved", format!("You took {count}, which is {} over par.", strokes - par)),
        };
        let onward = match self.is_useful(PlayerAction::NextLevel) {
            true => "Press N for the next level.",
            false => "Press R to play again.",
        };
        let scorecard_or_onward = note.unwrap_or_else(|| onward.into());
        vec![(verdict.into(), striking.bold()), (detail, plain), (scorecard_or_onward, plain)]
    }

    fn is_useful(&self, action: PlayerAction) -> bool {
        let status = &self.status;
        match action {
            PlayerAction::Game(Command::Undo) => status.can_undo,
            PlayerAction::Game(Command::Redo) => status.can_redo,
            PlayerAction::Game(Command::Hint | Command::StrokeHint | Command::Check) => {
                !status.standing.is_won()
            }
            PlayerAction::Game(Command::ShowPar) => status.standing.is_won(),
            PlayerAction::NextLevel => self.level.next_built_in().is_some(),
            PlayerAction::ToggleLetters => {
                status.puzzle == Puzzle::Warps && self.theme != TerminalTheme::Monochrome
            }
            _ => true,
        }
    }
}

/// The action of the button at a column and a row of the panel.
pub fn button_at(column: usize, row: usize) -> Option<PlayerAction> {
    let at = 2 * row.checked_sub(BUTTON_ROW)? + column / HALF;
    BUTTONS.get(at).filter(|_| column < PANEL_COLUMNS).map(|button| button.2)
}

/// Breaks text between words, into lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
