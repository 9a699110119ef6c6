//! The menus of endless play and the time trial.

use super::context::{Body, PageContext, Tint};
use super::lessons::lesson_link;
use crate::app::glyph::Glyph;
use crate::app::origin::{Origin, Slot};
use crate::app::page::{MenuGroup, MenuItem, MenuLayout};
use crate::app::preferences::Preferences;
use crate::app::profile::Profile;
use crate::app::request::{Request, Screen};
use crate::app::series::{BoardKind, Difficulty};
use crate::app::trial::{Score, TRIAL_MINUTES, TRIAL_SIZES};
use crate::game::{Pack, Puzzle};
use crate::text::{Message, headings, message};

const DIFFICULTY: (Glyph, Tint) = (Glyph::Statistics, Tint::Accent);

pub(super) fn endless(cx: &PageContext) -> Body {
    let item = |puzzle: Puzzle, size: u32| {
        let (profile, series) =
            (Profile::of(puzzle), cx.app.preferences.endless_series(puzzle, size));
        let slot = Slot::endless(series);
        let detail = match cx.app.games.find(&slot).filter(|game| game.is_half_played()) {
            Some(_) => Some(message!(half_played)),
            None => {
                let solved = cx.progress.endless_totals(|of| of == series).solved;
                (solved > 0).then(|| message!(n_solved, solved))
            }
        };
        let badge = (profile.endless_icon, Tint::Of(puzzle));
        cx.item((profile.size_name)(size), detail, badge, Request::Endless { puzzle, size })
    };
    let group = |puzzle: Puzzle| {
        let sizes = cx.app.preferences.endless_sizes(puzzle).into_iter();
        cx.group(message!(puzzle_name, puzzle), sizes.map(|size| item(puzzle, size)))
    };
    let kind = cx.app.preferences.endless_kind;
    let choice = choice_of_boards(cx, kind, kind.name_and_about().0, Screen::EndlessBoards);
    let groups =
        [choice, choice_of_difficulty(cx)].into_iter().chain(Puzzle::ALL.map(group)).collect();
    Body::menu(message!(endless), Some(message!(endless_about)), MenuLayout::Tiles, groups)
}

pub(super) fn trials(cx: &PageContext) -> Body {
    let item = |puzzle: Puzzle, minutes: u32| {
        let series = cx.app.preferences.trial_series(puzzle);
        let slot = Slot::trial(series, minutes);
        let waiting = cx.app.games.find(&slot).filter(|game| game.is_open());
        let waits = waiting.and_then(|game| match game.origin {
            Origin::Trial(trial) => Some(message!(trial_waits, time = trial.clock())),
            _ => None,
        });
        let best = match cx.progress.trials.get(&(series, minutes)) {
            Some(&Score { solved, at_par }) => Some(message!(trial_best, solved, at_par)),
            None => waits.is_none().then(|| message!(trial_no_best)),
        };
        let (badge, request) =
            ((Glyph::Timer, Tint::Of(puzzle)), Request::Trial { puzzle, minutes });
        let detail = Some(cx.lines(waits.into_iter().chain(best)));
        MenuItem { detail, ..cx.item(message!(minutes, minutes), None, badge, request) }
    };
    let group = |puzzle: Puzzle| {
        cx.group(message!(puzzle_name, puzzle), TRIAL_MINUTES.map(|minutes| item(puzzle, minutes)))
    };
    let settings = &cx.app.preferences;
    let chosen =
        headings([settings.trial_kind.name_and_about().0, trial_size(settings.trial_size)]);
    let choice = choice_of_boards(cx, settings.trial_kind, chosen, Screen::TrialBoards);
    let groups =
        [choice, choice_of_difficulty(cx)].into_iter().chain(Puzzle::ALL.map(group)).collect();
    Body::menu(message!(trial), Some(message!(trial_about)), MenuLayout::Tiles, groups)
}

pub(super) fn endless_boards(cx: &PageContext) -> Body {
    let kinds = kinds(cx, |preferences| &mut preferences.endless_kind);
    Body::menu(message!(boards), Some(message!(endless)), MenuLayout::Column, vec![kinds])
}

pub(super) fn trial_boards(cx: &PageContext) -> Body {
    let choice = |offer: Option<u32>| {
        let about = offer.is_none().then(|| message!(size_growing_about));
        cx.choice(trial_size(offer), about, (Glyph::Levels, Tint::Accent), |it| {
            it.trial_size = offer
        })
    };
    let sizes = [None].into_iter().chain(TRIAL_SIZES.map(Some)).map(choice);
    let kinds = kinds(cx, |preferences| &mut preferences.trial_kind);
    Body::menu(
        message!(boards),
        Some(message!(trial)),
        MenuLayout::Column,
        vec![kinds, cx.group(message!(board_size), sizes)],
    )
}

pub(super) fn difficulties(cx: &PageContext) -> Body {
    let choice = |offer: Difficulty| {
        cx.choice(offer.name(), offer.about(), DIFFICULTY, |it| it.difficulty = offer)
    };
    let group = cx.group(None, Difficulty::ALL.map(choice));
    Body::menu(message!(difficulty), None, MenuLayout::Column, vec![group])
}

fn choice_of_difficulty(cx: &PageContext) -> MenuGroup {
    let chosen = cx.app.preferences.difficulty.name();
    cx.group(None, [cx.link(message!(difficulty), chosen, DIFFICULTY, Screen::Difficulty)])
}

fn trial_size(size: Option<u32>) -> Message {
    size.map_or(message!(size_growing), |size| message!(size, rows = size, columns = size))
}

/// The way to the choice of boards, and to the chosen kind's lesson if that is new to the player.
fn choice_of_boards(
    cx: &PageContext,
    kind: BoardKind,
    chosen: Message,
    screen: Screen,
) -> MenuGroup {
    let link = cx.link(message!(boards), chosen, (Glyph::Settings, Tint::Accent), screen);
    let lesson = Pack::built_in(kind.id()).ok().and_then(|pack| lesson_link(cx, pack));
    cx.group(None, [link].into_iter().chain(lesson))
}

fn kinds(cx: &PageContext, setting: fn(&mut Preferences) -> &mut BoardKind) -> MenuGroup {
    let choice = |kind: BoardKind| {
        let (name, about) = kind.name_and_about();
        let item =
            cx.choice(name, about, (Glyph::Endless, Tint::ENDLESS), |it| *setting(it) = kind);
        let picture = Pack::built_in(kind.id()).ok().map(|pack| cx.sample(pack));
        MenuItem { picture, ..item }
    };
    cx.group(message!(board_kind), BoardKind::ALL.map(choice))
}
