//! What each key asks for beside a board, and the buttons that a page has.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use warpline::app::{Content, Page, Request, TerminalWords};
use warpline::board::Direction;
use warpline::game::Command;

#[derive(Clone, PartialEq, Eq)]
pub enum PlayerAction {
    Send(Request),
    ToggleLetters,
    Share,
    Quit,
}

pub struct Button {
    pub key: char,
    pub label: String,
    pub is_enabled: bool,
    pub is_chosen: bool,
    pub action: PlayerAction,
}

const fn command(command: Command) -> PlayerAction {
    PlayerAction::Send(Request::Play { command })
}

/// These keys are the same in every language, and work whether or not their button is on show.
static KEYS: [(char, PlayerAction); 13] = [
    ('U', command(Command::Undo)),
    ('Y', command(Command::Redo)),
    ('R', command(Command::Restart)),
    ('H', command(Command::Hint)),
    ('C', command(Command::Check)),
    ('S', command(Command::StrokeHint)),
    ('P', command(Command::ShowPar)),
    ('G', command(Command::GoForPar)),
    ('N', PlayerAction::Send(Request::Next)),
    ('B', PlayerAction::Send(Request::Back)),
    ('L', PlayerAction::ToggleLetters),
    ('X', PlayerAction::Share),
    ('Q', PlayerAction::Quit),
];

/// Those with no key of their own are numbered.
pub fn buttons(page: &Page, words: &TerminalWords) -> Vec<Button> {
    let Content::Play { tools, outcome, .. } = &page.content else { return Vec::new() };
    let controls = outcome
        .as_ref()
        .map_or(tools, |outcome| &outcome.controls)
        .iter()
        .chain(&page.tools)
        .chain(&page.back);
    let of_page = controls.map(|it| {
        (&it.label, it.enabled, it.chosen == Some(true), PlayerAction::Send(it.request.clone()))
    });
    let share = page.share.iter().map(|share| (&share.label, PlayerAction::Share));
    let own = share
        .chain([(&words.letters, PlayerAction::ToggleLetters), (&words.quit, PlayerAction::Quit)]);
    let mut numbers = '1'..='9';
    let button = |(label, is_enabled, is_chosen, action): (&String, _, _, _)| {
        let key =
            KEYS.iter().find(|key| key.1 == action).map(|key| key.0).or_else(|| numbers.next())?;
        Some(Button { key, label: label.clone(), is_enabled, is_chosen, action })
    };
    of_page
        .chain(own.map(|(label, action)| (label, true, false, action)))
        .filter_map(button)
        .collect()
}

pub fn action_of(key: KeyEvent, buttons: &[Button]) -> Option<PlayerAction> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(command(match key.code {
        KeyCode::Char('z') if has_control => Command::Undo,
        KeyCode::Char('y') if has_control => Command::Redo,
        KeyCode::Up => Command::Arrow { direction: Direction::North },
        KeyCode::Right => Command::Arrow { direction: Direction::East },
        KeyCode::Down => Command::Arrow { direction: Direction::South },
        KeyCode::Left => Command::Arrow { direction: Direction::West },
        KeyCode::Char(' ') | KeyCode::Enter => Command::Select,
        KeyCode::Esc => Command::Cancel,
        KeyCode::Char(letter) if !has_control => {
            let fixed = KEYS.iter().map(|(key, action)| (*key, action));
            let mut keys = fixed
                .chain(buttons.iter().filter(|it| it.is_enabled).map(|it| (it.key, &it.action)));
            return keys.find(|key| key.0.eq_ignore_ascii_case(&letter)).map(|key| key.1.clone());
        }
        _ => return None,
    }))
}
