//! What each request about a draft does.

use super::request::{Edit, Screen};
use super::state::AppState;
use super::wanted::WantedLevel;
use super::work::PendingLevel;
use crate::game::WarplineError;

pub(super) fn edit(app: &mut AppState, edit: Edit) -> Result<(), WarplineError> {
    let game = &mut app.games.game;
    match (edit, &mut game.editor) {
        (Edit::New { kind, rows, columns }, _) => {
            let number = app.drafts.begin(kind, [rows, columns])?;
            // Back leads to the list, and not to the choices that have been made.
            app.navigation.show(Screen::MyLevels);
            app.navigation.show(Screen::Editor { number });
            app.pending = None;
        }
        (Edit::Remove { number }, _)
            if *app.navigation.current() == (Screen::RemoveDraft { number }) =>
        {
            app.drafts.all.retain(|draft| draft.number != number);
        }
        (Edit::Remove { number }, _) => app.navigation.show(Screen::RemoveDraft { number }),
        (Edit::Choose { tool }, Some(editor)) => editor.choose(tool, &mut game.view.changes),
        (Edit::Tighten, Some(editor)) => editor.tighten(&mut game.view.changes),
        (Edit::Play, Some(editor)) if !editor.history.now.lines().is_empty() => {
            app.pending =
                Some(PendingLevel::new(WantedLevel::Pasted(editor.history.now.board().code())));
            // The game is to lead back here, wherever else it has been.
            app.navigation.remove(&Screen::Play);
        }
        (Edit::Choose { .. } | Edit::Tighten | Edit::Play, _) => {}
    }
    Ok(())
}
