//! The play screen.

use super::card::par_stat;
use super::context::{Body, PageContext};
use super::lessons::lesson_in_hand;
use super::names::{heading, with_sign};
use super::outcome::{outcome, score_to_beat};
use super::sharing::share;
use super::tour::course_over_par;
use crate::app::date::clock_face;
use crate::app::glyph::Glyph;
use crate::app::page::{Content, Control, Stat};
use crate::app::request::{Request, Screen};
use crate::app::tour::PackLevel;
use crate::app::trial::TICK_MS;
use crate::game::{Command, Standing, Status};
use crate::text::{Message, message, sentences};

/// The clock asks for the player's eye below this.
const HURRY_MS: u32 = 10_000;
/// A player with this many stars needs no more tips.
const STARS_TO_KNOW: usize = 50;

// The first lessons that have each of these. Redo and the clock wait for par.
const PAIRS_FROM: u32 = 2;
const CHECK_FROM: u32 = 2;
const HINT_FROM: u32 = 3;

pub(super) fn play(cx: &PageContext) -> Body {
    let games = &cx.app.games;
    let status = games.game.brief_status();
    // A trial goes straight on, so its board stays where it is.
    let is_won = status.standing.is_won() && games.trial().is_none();
    let content = Content::Play {
        stats: stats(cx, &status),
        tools: tools(cx, &status),
        outcome: outcome(cx, &status),
        note: note(cx, &status).map(|note| cx.text(note)),
        lesson: lesson_in_hand(cx).filter(|_| !is_won).map(|lesson| cx.text(lesson)),
    };
    let (title, subtitle) = heading(cx);
    Body { share: share(cx, &status), ..Body::new(title, subtitle, content) }
}

/// In how long the round's clock next changes, if it is running in view.
pub(super) fn next_tick_ms(cx: &PageContext) -> Option<u32> {
    let game = &cx.app.games.game;
    let is_running = *cx.app.navigation.current() == Screen::Play && game.view.access().clock;
    let ms = time_on_show(cx).filter(|_| is_running && !game.round.is_won())?;
    Some(TICK_MS - (ms % u64::from(TICK_MS)) as u32)
}

fn time_on_show(cx: &PageContext) -> Option<u64> {
    let is_wanted = cx.app.preferences.clock && cx.app.games.trial().is_none();
    cx.app.games.game.round.ms().filter(|_| is_wanted && cx.app.first_step().is_none())
}

/// Whether the player has come as far as this one of the first lessons.
fn has_reached(cx: &PageContext, lesson: u32) -> bool {
    cx.app.first_step().is_none_or(|step| step >= lesson)
}

/// The game's own note, or else how scoring works just now.
fn note(cx: &PageContext, status: &Status) -> Option<Message> {
    let games = &cx.app.games;
    let access = games.game.view.access();
    if !access.view {
        return Some(message!(trial_paused));
    }
    if let Some(to_beat) = games.trial().and_then(|trial| score_to_beat(cx, trial)) {
        return Some(sentences(games.game.note().into_iter().chain([to_beat])));
    }
    let (puzzle, is_playing) = (status.puzzle, !status.standing.is_won());
    let knows_stars = cx.app.first_step().is_none();
    let lost_star = (status.hinted && is_playing && knows_stars).then(|| message!(tip_hinted));
    if let Some(note) = games.game.note() {
        // A reason needs all the room.
        let lost_star = lost_star.filter(|_| games.game.help.is_step_drawn().is_none());
        return Some(sentences([note].into_iter().chain(lost_star)));
    }
    let is_wasting = is_playing
        && status.can_undo
        && (games.game.round.tally().has_reworked || knows_stars && status.strokes >= status.par);
    let undo = is_wasting.then(|| message!(tip_undo, puzzle));
    let is_learning = cx.progress.levels.values().filter(|it| it.star).count() < STARS_TO_KNOW;
    let help = (access.hints && is_learning && knows_stars).then(|| message!(tip_help));
    lost_star.or(undo.filter(|_| is_learning)).or(help)
}

fn stats(cx: &PageContext, status: &Status) -> Vec<Stat> {
    let alerting = |alert, stat| Stat { alert, ..stat };
    let (trial, puzzle) = (cx.app.games.trial(), status.puzzle);
    let par = cx.app.games.game.round.par_on_show();
    let course = match cx.app.pack_level() {
        Some(PackLevel::InTour(level)) => Some(level.course),
        _ => None,
    };
    let stats = [
        trial.and_then(|trial| {
            let is_hurried = trial.left_ms <= HURRY_MS;
            let clock = alerting(is_hurried, cx.stat(message!(stat_time), trial.clock()));
            (is_hurried || cx.app.preferences.clock).then_some(clock)
        }),
        trial.map(|trial| cx.stat(message!(stat_solved), trial.score.solved)),
        Some(alerting(
            par.is_some_and(|par| status.strokes > par),
            cx.stat(message!(stat_strokes, puzzle), status.strokes),
        )),
        par.map(|_| par_stat(cx, status)),
        course.map(|course| cx.stat(message!(stat_total), with_sign(course_over_par(cx, course)))),
        (trial.is_none() && course.is_none() && has_reached(cx, PAIRS_FROM)).then(|| {
            cx.stat(
                message!(stat_pairs, puzzle),
                format!("{}/{}", status.pairs_joined, status.pairs),
            )
        }),
        cx.app.games.game.level().must_fill().then(|| {
            let is_unfilled = status.standing == Standing::Unfilled;
            alerting(is_unfilled, cx.stat(message!(stat_cells), status.cells_left))
        }),
        time_on_show(cx).map(|ms| cx.stat(message!(stat_time), clock_face(ms / 1_000))),
    ];
    stats.into_iter().flatten().collect()
}

fn tools(cx: &PageContext, status: &Status) -> Vec<Control> {
    let games = &cx.app.games;
    let access = games.game.view.access();
    let tool = |label, icon, request, enabled: bool| Control {
        enabled: enabled && access.input,
        ..cx.control(label, icon, request)
    };
    let play = |command| Request::Play { command };
    let mut tools = vec![tool(message!(undo), Glyph::Undo, play(Command::Undo), status.can_undo)];
    if cx.app.first_step().is_none() {
        tools.push(tool(message!(redo), Glyph::Redo, play(Command::Redo), status.can_redo));
    }
    let can_restart = games.game.round.can_restart();
    tools.push(tool(message!(restart), Glyph::Restart, play(Command::Restart), can_restart));
    let (is_playing, is_step_drawn) = (!status.standing.is_won(), games.game.help.is_step_drawn());
    // There is no room for both, and a reason has just said what Check would.
    if is_step_drawn.is_some() {
        tools.push(tool(message!(hint_stroke_tool), Glyph::Watch, play(Command::StrokeHint), true));
    } else if access.hints && has_reached(cx, CHECK_FROM) {
        let can_check = is_playing && status.strokes > 0;
        tools.push(tool(message!(check), Glyph::Help, play(Command::Check), can_check));
    }
    if is_step_drawn == Some(false) {
        tools.push(tool(message!(hint_draw), Glyph::Pencil, play(Command::Hint), true));
    } else if access.hints && has_reached(cx, HINT_FROM) {
        tools.push(tool(message!(hint), Glyph::Hint, play(Command::Hint), is_playing));
    }
    if games.trial().is_some() {
        tools.push(tool(message!(pause), Glyph::Pause, Request::PauseTrial { paused: true }, true));
    }
    if games.origin.is_some_and(|origin| origin.is_replaceable()) {
        tools.push(tool(message!(another), Glyph::Next, Request::Another, true));
    }
    tools
}
