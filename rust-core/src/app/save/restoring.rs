//! Makes the app's state from the files that were loaded.

use super::loading::{LoadedGame, LoadedPlace, LoadedSave};
use crate::app::navigation::Navigation;
use crate::app::progress::{Progress, forgiven_by_older_releases};
use crate::app::request::Screen;
use crate::app::state::AppState;
use crate::app::trial::TICK_MS;
use crate::app::work::PendingLevel;

/// Takes the parts of each file in the order in which they were written. Each comes with whether it is
/// a whole save. What a damaged file has lost stays as the files before it left it.
pub(super) fn restore(app: &mut AppState, mut files: Vec<(LoadedSave, bool)>) {
    files.sort_by_key(|(file, _)| file.serial);
    let (mut place, mut clock_ran_at) = (LoadedPlace::default(), None);
    let mut older = Progress::default();
    for (file, is_whole) in files {
        match is_whole {
            true => app.wins.load(&file.progress),
            false => drop(app.wins.add(&file.progress)),
        }
        if file.is_older {
            older.merge(&file.progress);
        }
        if let Some(preferences) = file.preferences {
            app.preferences = preferences;
        }
        // A level that was being made before a later game was saved has been opened since.
        place.pending.take_if(|_| file.game.is_some());
        place = file.place.unwrap_or(place);
        if is_whole && !file.is_damaged {
            app.games.forget(|_| true);
            app.drafts.all.clear();
        }
        file.drafts.into_iter().for_each(|draft| app.drafts.keep(draft));
        app.games.put_by(file.waiting);
        if let Some(LoadedGame { origin, game, completed, running_at }) = file.game {
            app.games.take_up(origin, game);
            (app.games.completed, clock_ran_at) = (completed, running_at);
        }
    }
    let forgiven = forgiven_by_older_releases(&older);
    app.wins.add(&Progress { forgiven, ..Progress::default() });
    return_to(app, place);
    // A running clock is saved at each tick, so the app was killed before the next.
    if let Some(since) = clock_ran_at {
        app.charge_trial(app.now.unix_ms.saturating_sub(since).min(TICK_MS.into()));
    }
}

fn return_to(app: &mut AppState, place: LoadedPlace) {
    app.navigation = Navigation::default();
    for screen in place.screens {
        let is_possible = match screen {
            Screen::Play => app.games.origin.is_some(),
            Screen::Discard => app.games.origin.is_some_and(|origin| origin.is_replaceable()),
            // What was pasted is not saved.
            Screen::Merge => false,
            _ => true,
        };
        if is_possible && app.navigation.try_show(screen, &app.packs).is_err() {
            break;
        }
    }
    (app.pending, app.damage) = (place.pending.map(PendingLevel::new), place.damage);
}
