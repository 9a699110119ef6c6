//! The home screen, and the modes that it leaves to another.

use super::calendar::streak_line;
use super::context::{Body, PageContext, Tint};
use super::names::{game_name, why_no_star};
use super::packs::pack_progress;
use super::tour::tour_progress;
use crate::app::glyph::Glyph;
use crate::app::origin::Slot;
use crate::app::page::{Content, MenuGroup, MenuItem, MenuLayout};
use crate::app::profile::Profile;
use crate::app::request::{Request, Screen};
use crate::app::state::Ahead;
use crate::game::{PackPlace, Puzzle, packs};
use crate::scene::picture;
use crate::text::{Message, headings, list, message};

pub(super) fn home(cx: &PageContext) -> Body {
    let sample = packs::banner();
    let banner = Some(picture::of_board(&sample.board, &sample.solution, &[], &cx.style));
    let groups = vec![dailies(cx), levels(cx)];
    let content = Content::Menu { banner, groups, layout: MenuLayout::Cards };
    let tool = |label, icon, screen| cx.control(label, icon, Request::Show { screen });
    let tools = vec![
        tool(message!(statistics), Glyph::Statistics, Screen::Statistics),
        tool(message!(how_to_play), Glyph::Help, Screen::HowToPlay),
        tool(message!(settings), Glyph::Settings, Screen::Preferences),
    ];
    Body { tools, ..Body::new(message!(app_name), message!(tagline), content) }
}

fn levels(cx: &PageContext) -> MenuGroup {
    let ahead = match cx.app.ahead() {
        Ahead::Game(game) => game_name(cx, &game),
        Ahead::Level(level) => level.title(),
    };
    let has_played = cx.app.games.all().next().is_some() || !cx.progress.levels.is_empty();
    let label = if has_played { message!(carry_on) } else { message!(start) };
    let play = cx.item(label, ahead, (Glyph::Play, Tint::Accent), Request::Continue);
    let warps = cx.app.packs.places().filter(|it| it.level().puzzle() == Puzzle::Warps);
    let (tour, packs) = (tour_progress(cx), pack_progress(cx, warps));
    let more = unfinished_count(cx).unwrap_or(message!(more_ways_about));
    let items = [
        MenuItem { prominent: true, ..play },
        cx.link(message!(tour), tour.message(), (Glyph::Tour, Tint::Accent), Screen::Tour),
        cx.link(
            message!(levels),
            packs.message(),
            (Glyph::Levels, Tint::Of(Puzzle::Warps)),
            Screen::Packs,
        ),
        cx.link(message!(more_ways), more, (Glyph::Endless, Tint::ENDLESS), Screen::More),
    ];
    cx.group(None, items)
}

fn unfinished_count(cx: &PageContext) -> Option<Message> {
    let games = cx.app.games.all().filter(|game| game.is_unfinished()).count();
    (games > 0).then(|| message!(unfinished_count, games))
}

pub(super) fn more(cx: &PageContext) -> Body {
    let link = |label, about, icon, tint, screen| Some(cx.link(label, about, (icon, tint), screen));
    let guardians = pack_progress(cx, PackPlace::all().filter(|it| it.pack.id == "guardians"));
    let (tint, pack) = (Tint::Of(Puzzle::Guardians), Screen::Levels { pack: "guardians".into() });
    let streak = streak_line(cx.app.streaks().today());
    let items = [
        unfinished_count(cx).and_then(|count| {
            link(message!(unfinished), count, Glyph::Play, Tint::UNFINISHED, Screen::Unfinished)
        }),
        link(message!(calendar), streak, Glyph::Daily, Tint::DAILY, Screen::Calendar),
        link(
            message!(endless),
            message!(endless_about),
            Glyph::Endless,
            Tint::ENDLESS,
            Screen::Endless,
        ),
        link(message!(trial), message!(trial_about), Glyph::Timer, Tint::TRIAL, Screen::Trial),
        link(message!(pack_guardians), guardians.message(), Glyph::Guardians, tint, pack),
        guardians_lessons(cx),
        link(
            message!(my_levels),
            message!(my_levels_about),
            Glyph::Pencil,
            Tint::MADE,
            Screen::MyLevels,
        ),
        link(message!(import), message!(import_about), Glyph::Paste, Tint::SHARED, Screen::Import),
    ];
    let group = cx.group(None, items.into_iter().flatten());
    Body::menu(message!(more_ways), None, MenuLayout::Cards, vec![group])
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
        let badge = (Profile::of(puzzle).icon, Tint::DAILY);
        cx.item(message!(daily, puzzle), detail, badge, Request::Daily { puzzle })
    };
    let yesterdays = cx.progress.still_open(today).map(|(puzzle, day)| {
        let request = Request::PastDaily { puzzle, day: day.number() };
        let badge = (Glyph::Daily, Tint::DAILY);
        cx.item(message!(daily_yesterday, puzzle), message!(daily_still_counts), badge, request)
    });
    let heading = match (streak.present, streak.ended) {
        (0, Some(2..)) => headings([message!(today), streak_line(streak)]),
        (0, _) => message!(today),
        (days, _) => message!(today_streak, days),
    };
    cx.group(heading, Puzzle::ALL.map(todays).into_iter().chain(yesterdays))
}
