//! The home screen.

use super::calendar::streak_line;
use super::context::{Body, PageContext, Tint};
use super::names::{game_name, why_no_star};
use super::packs::pack_progress;
use super::tour::tour_progress;
use crate::app::glyph::Glyph;
use crate::app::origin::Slot;
use crate::app::page::{Content, MenuGroup, MenuItem, MenuLayout};
use crate::app::request::{Request, Screen};
use crate::app::state::Ahead;
use crate::game::{PackPlace, Puzzle, packs};
use crate::scene::picture;
use crate::text::{list, message};

pub(super) fn home(cx: &PageContext) -> Body {
    let sample = packs::banner();
    let banner = Some(picture::of_board(&sample.board, &sample.solution, &[], &cx.style));
    let groups = vec![levels(cx), dailies(cx), modes(cx), about(cx)];
    let content = Content::Menu { banner, groups, layout: MenuLayout::Cards };
    Body::new(message!(app_name), message!(tagline), content)
}

fn levels(cx: &PageContext) -> MenuGroup {
    let ahead = match cx.app.ahead() {
        Ahead::Game(game) => game_name(cx, &game),
        Ahead::Level(level) => level.title(),
    };
    let has_played = cx.app.games.all().next().is_some() || !cx.progress.levels.is_empty();
    let label = if has_played { message!(carry_on) } else { message!(start) };
    let play = cx.item(label, ahead, (Glyph::Play, Tint::Accent), Request::Continue);
    let tour = cx.link(
        message!(tour),
        tour_progress(cx).message(),
        (Glyph::Tour, Tint::Accent),
        Screen::Tour,
    );
    let warps =
        pack_progress(cx, cx.app.packs.places().filter(|it| it.level().puzzle() == Puzzle::Warps));
    let guardians = pack_progress(cx, PackPlace::all().filter(|it| it.pack.id == "guardians"));
    let items = [
        MenuItem { prominent: true, ..play },
        tour,
        cx.link(
            message!(levels),
            warps.message(),
            (Glyph::Levels, Tint::Of(Puzzle::Warps)),
            Screen::Packs,
        ),
        cx.link(
            message!(pack_guardians),
            guardians.message(),
            (Glyph::Guardians, Tint::Of(Puzzle::Guardians)),
            Screen::Levels { pack: "guardians".into() },
        ),
    ];
    cx.group(None, items.into_iter().chain(guardians_lessons(cx)))
}

/// The way to the lessons of Guardians, until they are done or the player has solved another of its levels.
fn guardians_lessons(cx: &PageContext) -> Option<MenuItem> {
    let own = PackPlace::all().filter(|place| place.level().puzzle() == Puzzle::Guardians);
    let (lessons, others): (Vec<_>, Vec<_>) =
        own.partition(|place| place.pack.opens_with_lessons());
    let is_solved = |place: &&PackPlace| cx.progress.level(**place).is_some();
    let pack = lessons.iter().find(|place| !is_solved(place))?.pack;
    let (badge, screen) =
        ((Glyph::Help, Tint::Of(Puzzle::Guardians)), Screen::Levels { pack: pack.id.clone() });
    let is_new = !others.iter().any(|place| is_solved(&place));
    is_new.then(|| cx.link(pack.title.clone(), pack.about.clone(), badge, screen))
}

fn dailies(cx: &PageContext) -> MenuGroup {
    const BADGE: (Glyph, Tint) = (Glyph::Daily, Tint::DAILY);
    let (today, streak) = (cx.app.now.day(), cx.app.streaks().today());
    let todays = |puzzle| {
        let slot = Slot::daily(puzzle, today);
        let is_begun = cx.app.games.find(&slot).is_some_and(|game| game.is_half_played());
        let detail = match cx.progress.daily(puzzle, today) {
            Some(record) if record.star => message!(solved_at_par, puzzle, strokes = record.best),
            Some(record) if why_no_star(record).next().is_some() => {
                message!(daily_no_star, strokes = record.best, why = list(why_no_star(record)))
            }
            Some(record) => message!(solved_in, puzzle, strokes = record.best),
            None if is_begun => message!(daily_begun),
            None => message!(daily_open, weekday = today.weekday()),
        };
        cx.item(message!(daily, puzzle), detail, BADGE, Request::Daily { puzzle })
    };
    let yesterdays = cx.progress.still_open(today).map(|(puzzle, day)| {
        let request = Request::PastDaily { puzzle, day: day.number() };
        cx.item(message!(daily_yesterday, puzzle), message!(daily_still_counts), BADGE, request)
    });
    let calendar = cx.link(message!(calendar), streak_line(streak), BADGE, Screen::Calendar);
    let heading = match streak.present {
        0 => message!(today),
        days => message!(today_streak, days),
    };
    cx.group(heading, Puzzle::ALL.map(todays).into_iter().chain(yesterdays).chain([calendar]))
}

fn modes(cx: &PageContext) -> MenuGroup {
    let modes = [
        (
            message!(endless),
            message!(endless_about),
            (Glyph::Endless, Tint::ENDLESS),
            Screen::Endless,
        ),
        (message!(trial), message!(trial_about), (Glyph::Timer, Tint::TRIAL), Screen::Trial),
        (message!(import), message!(import_about), (Glyph::Paste, Tint::SHARED), Screen::Import),
    ];
    let games = cx.app.games.all().filter(|game| game.is_unfinished()).count();
    let unfinished = (games > 0).then(|| {
        let (about, badge) = (message!(unfinished_count, games), (Glyph::Play, Tint::UNFINISHED));
        (message!(unfinished), about, badge, Screen::Unfinished)
    });
    let links = modes.into_iter().chain(unfinished);
    let links = links.map(|(label, about, badge, screen)| cx.link(label, about, badge, screen));
    cx.group(message!(more_ways), links)
}

fn about(cx: &PageContext) -> MenuGroup {
    let link = |label, icon, screen| cx.link(label, None, (icon, Tint::Muted), screen);
    let links = [
        link(message!(statistics), Glyph::Statistics, Screen::Statistics),
        link(message!(how_to_play), Glyph::Help, Screen::HowToPlay),
        link(message!(settings), Glyph::Settings, Screen::Preferences),
        link(message!(about), Glyph::About, Screen::About),
    ];
    cx.group(None, links)
}
