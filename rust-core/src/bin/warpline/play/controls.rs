//! What each key asks for. The panel's buttons come from the same table.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use warpline::board::Direction;
use warpline::game::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayerAction {
    Game(Command),
    NextLevel,
    ToggleLetters,
    Quit,
}

/// Each button's key, label and action.
pub const BUTTONS: [(char, &str, PlayerAction); 10] = [
    ('U', "Undo", PlayerAction::Game(Command::Undo)),
    ('Y', "Redo", PlayerAction::Game(Command::Redo)),
    ('R', "Restart", PlayerAction::Game(Command::Restart)),
    ('H', "Hint", PlayerAction::Game(Command::Hint)),
    ('C', "Check", PlayerAction::Game(Command::Check)),
    ('S', "Stroke hint", PlayerAction::Game(Command::StrokeHint)),
    ('N', "Next level", PlayerAction::NextLevel),
    ('P', "Show par", PlayerAction::Game(Command::ShowPar)),
    ('L', "Letters", PlayerAction::ToggleLetters),
    ('Q', "Quit", PlayerAction::Quit),
];

pub fn action_of(key: KeyEvent) -> Option<PlayerAction> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let command = match key.code {
        KeyCode::Char('c') if has_control => return Some(PlayerAction::Quit),
        KeyCode::Char('z') if has_control => Command::Undo,
        KeyCode::Char('y') if has_control => Command::Redo,
        KeyCode::Up => Command::Arrow { direction: Direction::North },
        KeyCode::Right => Command::Arrow { direction: Direction::East },
        KeyCode::Down => Command::Arrow { direction: Direction::South },
        KeyCode::Left => Command::Arrow { direction: Direction::West },
        KeyCode::Char(' ') | KeyCode::Enter => Command::Select,
        KeyCode::Esc => Command::Cancel,
        KeyCode::Char(letter) if !has_control => {
            let button = BUTTONS.iter().find(|button| button.0.eq_ignore_ascii_case(&letter));
            return button.map(|button| button.2);
        }
        _ => return None,
    };
    Some(PlayerAction::Game(command))
}
