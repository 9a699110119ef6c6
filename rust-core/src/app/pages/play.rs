//! The play screen.

use super::context::{Body, PageContext};
use super::names::{series_name, size_of, trial_name};
use super::outcome::{outcome, score_to_beat};
use crate::app::glyph::Glyph;
use crate::app::origin::{Daily, Origin};
use crate::app::page::{Content, Control, Share, Stat};
use crate::app::profile::Profile;
use crate::app::request::Request;
use crate::app::tour::PackLevel;
use crate::game::{Command, Standing, Status};
use crate::text::{Message, message, sentences};

/// The clock asks for the player's eye below this.
const HURRY_MS: u32 = 10_000;
/// A player with this many stars needs no more tips.
const STARS_TO_KNOW: usize = 50;

pub(super) fn play(cx: &PageContext) -> Body {
    let games = &cx.app.games;
    let status = games.game.brief_status();
    let content = Content::Play {
        stats: stats(cx, &status),
        tools: tools(cx, &status),
        outcome: outcome(cx, &status),
        note: note(cx, &status).map(|note| cx.text(note)),
    };
    let (title, subtitle) = heading(cx);
    Body { share: share(cx, &status), ..Body::new(title, subtitle, content) }
}

fn heading(cx: &PageContext) -> (Message, Message) {
    let games = &cx.app.games;
    match (games.origin, cx.app.pack_level()) {
        (_, Some(level)) => match (level.place().lesson().and_then(|it| it.title.clone()), level) {
            (Some(title), _) => (title, level.title()),
            (None, PackLevel::InPack(place)) => {
                (message!(level, number = place.number()), place.pack.title.clone())
            }
            (None, PackLevel::InTour(level)) => {
                (message!(level_in_course, number = level.number), level.course.title.clone())
            }
        },
        (Some(Origin::Daily(Daily { puzzle, day })), _) => {
            let weekday = message!(weekday_name, weekday = day.weekday());
            (message!(daily, puzzle), if day == cx.app.now.day() { weekday } else { cx.date(day) })
        }
        (Some(Origin::Endless { series, .. }), _) => (message!(endless), series_name(series)),
        (Some(Origin::Trial(trial)), _) => (message!(trial), trial_name(&trial)),
        _ => (message!(shared), size_of(games.game.level())),
    }
}

/// The game's own note, or else a lesson, or else how scoring works just now.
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
    let lost_star = (status.hinted && is_playing).then(|| message!(tip_hinted));
    if let Some(note) = games.game.note() {
        return Some(sentences([note].into_iter().chain(lost_star)));
    }
    let is_wasting = is_playing
        && status.can_undo
        && (games.game.round.tally().has_reworked || status.strokes >= status.par);
    let undo = is_wasting.then(|| message!(tip_undo, puzzle));
    let lesson = cx.app.pack_level().and_then(|level| Some(level.place().lesson()?.text.clone()));
    let is_learning = cx.progress.levels.values().filter(|it| it.star).count() < STARS_TO_KNOW;
    let help = (access.hints && is_learning).then(|| message!(tip_help));
    lost_star.or(undo.filter(|_| is_learning)).or(lesson).or(help)
}

fn stats(cx: &PageContext, status: &Status) -> Vec<Stat> {
    let stat = |label, value: String, alert| Stat { label: cx.text(label), value, alert };
    let (trial, puzzle) = (cx.app.games.trial(), status.puzzle);
    let par = format!("{}{}", if status.par_proven { "" } else { "≤ " }, status.par);
    let mut stats = Vec::new();
    if let Some(trial) = trial {
        stats.push(stat(message!(stat_time), trial.clock(), trial.left_ms <= HURRY_MS));
        stats.push(stat(message!(stat_solved), trial.score.solved.to_string(), false));
    }
    let is_over_par = status.strokes > status.par;
    stats.push(stat(message!(stat_strokes, puzzle), status.strokes.to_string(), is_over_par));
    stats.push(stat(message!(stat_par), par, false));
    if trial.is_none() {
        let joined = format!("{}/{}", status.pairs_joined, status.pairs);
        stats.push(stat(message!(stat_pairs, puzzle), joined, false));
    }
    if Profile::of(puzzle).has_lines {
        let is_unfilled = status.standing == Standing::Unfilled;
        stats.push(stat(message!(stat_cells), status.cells_left.to_string(), is_unfilled));
    }
    stats
}

fn tools(cx: &PageContext, status: &Status) -> Vec<Control> {
    let games = &cx.app.games;
    let access = games.game.view.access();
    let tool = |label, icon, request, enabled: bool| Control {
        enabled: enabled && access.input,
        ..cx.control(label, icon, request)
    };
    let play = |command| Request::Play { command };
    let mut tools = vec![
        tool(message!(undo), Glyph::Undo, play(Command::Undo), status.can_undo),
        tool(message!(redo), Glyph::Redo, play(Command::Redo), status.can_redo),
        tool(
            message!(restart),
            Glyph::Restart,
            play(Command::Restart),
            games.game.round.can_restart(),
        ),
    ];
    if access.hints {
        let is_playing = !status.standing.is_won();
        let can_check = is_playing && status.strokes > 0;
        tools.push(tool(message!(check), Glyph::Help, play(Command::Check), can_check));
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

/// The level, or once a daily is solved its first result, which gives nothing of it away.
fn share(cx: &PageContext, status: &Status) -> Option<Share> {
    let Status { puzzle, par, .. } = *status;
    let result = match cx.app.games.origin? {
        Origin::Trial(_) => return None,
        Origin::Daily(daily) => daily_result(cx, daily, par),
        _ => None,
    };
    let text = result.unwrap_or_else(|| {
        message!(share_level, puzzle, strokes = par, code = cx.app.games.game.level().code())
    });
    Some(Share { label: cx.text(message!(share)), text: cx.text(text) })
}

fn daily_result(cx: &PageContext, Daily { puzzle, day }: Daily, par: u32) -> Option<Message> {
    let result = cx.progress.daily(puzzle, day)?.earliest_result(par)?;
    let parts = [
        Some(message!(share_daily, puzzle, date = cx.date(day))),
        Some(message!(summary_strokes, puzzle, strokes = result.strokes, par)),
        result.star.then(|| message!(share_star)),
        result.hinted.then(|| message!(share_hinted)),
        cx.app.streaks().on(day).map(|days| message!(share_streak, days)),
    ];
    Some(sentences(parts.into_iter().flatten()))
}
