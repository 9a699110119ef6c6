//! What games, series and results are called, on whichever page they appear.

use super::context::PageContext;
use crate::app::games::GameSummary;
use crate::app::origin::{Daily, Origin};
use crate::app::page::Mark;
use crate::app::profile::Profile;
use crate::app::progress::Record;
use crate::app::request::Screen;
use crate::app::series::{BoardKind, Difficulty, GROWING, Series};
use crate::app::tour::PackLevel;
use crate::app::trial::Trial;
use crate::game::Level;
use crate::text::{Message, list, message};

/// The title and the subtitle of the game in hand.
pub(super) fn heading(cx: &PageContext) -> (Message, Message) {
    let games = &cx.app.games;
    match (games.origin, cx.app.pack_level()) {
        (_, Some(level)) => match (level.place().lesson().and_then(|it| it.title.clone()), level) {
            (Some(title), _) => (title, level.title()),
            (None, PackLevel::InPack(place)) => {
                (message!(level, number = place.number()), place.pack.title.clone())
            }
            (None, PackLevel::InTour(level)) => (
                message!(level_in_course, number = level.number, of = level.course.levels.len()),
                level.course.title.clone(),
            ),
        },
        (Some(Origin::Daily(Daily { puzzle, day })), _) => {
            let weekday = message!(weekday_name, weekday = day.weekday());
            (message!(daily, puzzle), if day == cx.app.now.day() { weekday } else { cx.date(day) })
        }
        (Some(Origin::Endless { series, .. }), _) => (message!(endless), series_name(series)),
        (Some(Origin::Trial(trial)), _) => (message!(trial), trial_name(&trial)),
        _ => (own_level(cx).unwrap_or(message!(shared)), size_of(games.game.level())),
    }
}

/// The name of the game in hand, if it has just come from the editor.
fn own_level(cx: &PageContext) -> Option<Message> {
    let [.., Screen::Editor { number }, Screen::Play] = *cx.app.navigation.screens() else {
        return None;
    };
    let dots = cx.app.games.game.level().board().pairs.into_iter().map(|pair| pair.dots);
    let own =
        cx.app.drafts.numbered(number)?.history.now.board().pairs().iter().map(|pair| pair.dots);
    dots.eq(own).then(|| message!(draft_name, number))
}

/// "+2", or "±0".
pub(super) fn with_sign(over_par: u32) -> String {
    format!("{}{over_par}", if over_par == 0 { '±' } else { '+' })
}

/// A game's name in a menu.
pub(super) fn game_name(cx: &PageContext, game: &GameSummary) -> Message {
    match (game.origin, game.pack_level(&cx.app.packs)) {
        (_, Some(level)) => level.title(),
        (Origin::Daily(daily), _) => {
            list([message!(daily, puzzle = daily.puzzle), cx.date(daily.day)])
        }
        (Origin::Endless { series, .. }, _) => list([message!(endless), series_name(series)]),
        (Origin::Trial(trial), _) => list([message!(trial), trial_name(&trial)]),
        (Origin::Pack | Origin::Tour | Origin::Shared, _) => message!(shared),
    }
}

/// "7 × 7", or "7 × 7, Torus".
pub(super) fn series_name(series: Series) -> Message {
    list(choices_of(series))
}

/// "2 minutes", or "2 minutes, 7 × 7, Torus".
pub(super) fn trial_name(trial: &Trial) -> Message {
    list([message!(minutes, minutes = trial.minutes)].into_iter().chain(choices_of(trial.series)))
}

/// Only what differs from a mix of growing boards.
fn choices_of(Series { puzzle, kind, size, difficulty }: Series) -> impl Iterator<Item = Message> {
    let size = (size != GROWING).then(|| (Profile::of(puzzle).size_name)(size));
    let kind = (kind != BoardKind::Mixed).then(|| kind.name_and_about().0);
    [size, kind, (difficulty != Difficulty::Mixed).then(|| difficulty.name())].into_iter().flatten()
}

pub(super) fn size_of(level: &Level) -> Message {
    message!(size, rows = level.grid().rows(), columns = level.grid().cols())
}

pub(super) fn mark_of(record: Option<&Record>) -> Mark {
    match record {
        None => Mark::Unplayed,
        Some(record) if record.star => Mark::AtPar,
        Some(record) if record.is_hinted() => Mark::Hinted,
        Some(_) => Mark::Solved,
    }
}

/// Why a solved level has no star, as far as is known.
pub(super) fn why_no_star(record: &Record) -> impl Iterator<Item = Message> + use<> {
    let over_par = record.over_par();
    let over = (over_par > 0 && !record.star).then(|| message!(over_par, over_par));
    over.into_iter().chain(record.is_hinted().then(|| message!(with_hint)))
}
