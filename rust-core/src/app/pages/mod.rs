//! Each screen's view model, as a pure function of the app's state.

mod about;
mod calendar;
mod card;
mod context;
mod editor;
mod home;
mod lessons;
mod modes;
mod my_levels;
mod names;
mod outcome;
mod packs;
mod play;
mod preferences;
mod questions;
mod sharing;
mod statistics;
mod text_boxes;
mod tour;
mod unfinished;

use super::date::Month;
use super::glyph::Glyph;
use super::page::{Notice, Page};
use super::request::{Request, Screen};
use super::state::{AppState, Damage};
use super::wanted::WantedLevel;
use crate::text::message;
use crate::tour::Course;
use context::{Body, PageContext};

/// The date can also change before midnight, with the time zone or the clock.
const DATE_CHECK_MS: u32 = 60_000;
const CHECKED: &str = "what a screen names is checked on the way in";

pub(super) fn page(app: &AppState, has_work: bool) -> Page {
    let cx = PageContext::new(app);
    let Body { title, subtitle, content, share, tools } = body(&cx);
    let notice = |text, label, request| Notice {
        text: cx.text(text),
        control: cx.control(label, Glyph::Close, request),
    };
    let damage = app.damage.map(|damage| match damage {
        Damage::Rescued => message!(save_rescued),
        Damage::Lost => message!(save_lost),
    });
    let busy = app.pending.as_ref().map(|pending| match pending.wanted {
        WantedLevel::Seeded(_) => message!(making),
        WantedLevel::Pasted(_) => message!(checking),
    });
    let depth = app.navigation.screens().len() as u32;
    let tick = app.games.trial().filter(|_| app.clock_running).map(|it| it.next_tick_ms());
    let tick = tick.or_else(|| play::next_tick_ms(&cx));
    let date = (!app.system.in_background).then(|| app.now.ms_to_midnight().min(DATE_CHECK_MS));
    Page {
        screen: app.navigation.current().clone(),
        depth,
        title: cx.text(title),
        subtitle: subtitle.map(|subtitle| cx.text(subtitle)),
        back: (depth > 0).then(|| cx.control(message!(back), Glyph::Back, Request::Back)),
        tools,
        content,
        share,
        notice: damage
            .or(app.notice.clone())
            .map(|text| notice(text, message!(ok), Request::Dismiss)),
        busy: busy.map(|text| notice(text, message!(stop), Request::Stop)),
        dark: cx.style.is_dark(),
        preferences: app.preferences.clone(),
        reduced_motion: cx.style.reduced_motion,
        theme: cx.style.theme_colours(),
        has_work,
        refresh_ms: tick.into_iter().chain(date).min(),
    }
}

fn body(cx: &PageContext) -> Body {
    match *cx.app.navigation.current() {
        Screen::Home => home::home(cx),
        Screen::Packs => packs::packs(cx),
        Screen::Levels { ref pack } => {
            packs::levels(cx, cx.app.packs.with_id(pack).expect(CHECKED))
        }
        Screen::Tour => tour::tour(cx),
        Screen::Course { number } => tour::card(cx, Course::numbered(number).expect(CHECKED)),
        Screen::Languages => preferences::languages(cx),
        Screen::Play => play::play(cx),
        Screen::Endless => modes::endless(cx),
        Screen::Trial => modes::trials(cx),
        Screen::EndlessBoards => modes::endless_boards(cx),
        Screen::TrialBoards => modes::trial_boards(cx),
        Screen::Import => text_boxes::import(cx),
        Screen::Preferences => preferences::preferences(cx),
        Screen::HowToPlay => lessons::how_to_play(cx),
        Screen::Unfinished => unfinished::unfinished(cx),
        Screen::Discard => questions::discard(cx),
        Screen::Remove { ref slot } => questions::remove(cx, slot),
        Screen::Merge => questions::merge(cx),
        Screen::About => about::about(cx),
        Screen::MyLevels => my_levels::list(cx),
        Screen::DraftKinds => my_levels::kinds(cx),
        Screen::DraftSizes { kind } => my_levels::sizes(cx, kind),
        Screen::Editor { number } => {
            editor::editor(cx, number, cx.app.games.game.editor.as_ref().expect(CHECKED))
        }
        Screen::RemoveDraft { number } => questions::remove_draft(cx, number),
        Screen::More => home::more(cx),
        Screen::Difficulty => modes::difficulties(cx),
        Screen::Calendar => calendar::month(cx, cx.app.now.day().month()),
        Screen::Month { year, month } => {
            calendar::month(cx, Month::new(year, month).expect(CHECKED))
        }
        Screen::Statistics => statistics::statistics(cx),
        Screen::Transfer => text_boxes::transfer(cx),
    }
}
