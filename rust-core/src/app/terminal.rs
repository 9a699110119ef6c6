//! The few words that the terminal's shell needs besides those of its pages.

use super::arcade::Arcade;
use crate::text::message;

/// Not part of the stable interface.
#[allow(missing_docs)]
#[derive(Debug)]
pub struct TerminalWords {
    pub board_keys: String,
    pub hex_keys: String,
    pub guardians_keys: String,
    pub menu_keys: String,
    pub letters: String,
    pub quit: String,
    pub too_small: String,
}

impl Arcade {
    /// For a `window` of so many columns and rows, and a board that `needs` so many.
    #[doc(hidden)]
    pub fn terminal_words(&self, window: (usize, usize), needs: (usize, usize)) -> TerminalWords {
        let text = |message| self.language().text(&message);
        let [has, needs] = [window, needs].map(|(columns, rows)| format!("{columns}x{rows}"));
        TerminalWords {
            board_keys: text(message!(terminal_board_keys)),
            hex_keys: text(message!(terminal_hex_keys)),
            guardians_keys: text(message!(terminal_guardians_keys)),
            menu_keys: text(message!(terminal_menu_keys)),
            letters: text(message!(terminal_letters)),
            quit: text(message!(terminal_quit)),
            too_small: text(message!(terminal_too_small, has, needs)),
        }
    }
}
