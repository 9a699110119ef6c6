//! What the play screen shares: a level, or a result that gives nothing of it away.

use super::card::figures;
use super::context::PageContext;
use super::names::{heading, with_sign};
use crate::app::date::clock_face;
use crate::app::origin::{Daily, Origin};
use crate::app::page::{Share, SharedCard, Stat};
use crate::game::{RoundResult, Status};
use crate::scene::poster::Poster;
use crate::text::{Message, headings, message};

/// The day of daily number 1: 1 January 2026.
const FIRST_NUMBERED_DAY: i64 = 20_454;
/// More would not fit a line of a message.
const MOST_SQUARES: usize = 40;

pub(super) fn share(cx: &PageContext, status: &Status) -> Option<Share> {
    let (game, &Status { puzzle, par, .. }) = (&cx.app.games.game, status);
    let challenge = || {
        message!(
            share_level,
            puzzle,
            strokes = par,
            code = cx.app.links.to(game.level().code_ref())
        )
    };
    let result = match cx.app.games.origin? {
        Origin::Trial(_) => return None,
        // A solved daily shares its first result, whatever is played on it later.
        Origin::Daily(daily) => cx.progress.daily(puzzle, daily.day).and_then(|record| {
            let streak = cx.app.streaks().on(daily.day).map(|days| message!(share_streak, days));
            Some((record.earliest_result(par)?, daily_name(cx, daily), streak, false))
        }),
        _ => game.result().filter(|_| game.round.par_on_show().is_some()).map(|result| {
            let (title, subtitle) = heading(cx);
            (result, [message!(app_name), headings([subtitle, title])], None, true)
        }),
    };
    let Some((result, name, streak, has_code)) = result else {
        return Some(cx.share(message!(share), challenge()));
    };
    let lines = [
        Some(headings(name.clone())),
        Some(score(status, &result)),
        squares(&result),
        streak.clone(),
        has_code.then(challenge),
    ];
    let poster = poster(cx, status, &result, name, streak);
    let card =
        SharedCard { label: cx.text(message!(share_card)), picture: poster.paint(&cx.style) };
    let (label, text) = (cx.text(message!(share)), cx.lines(lines.into_iter().flatten()));
    Some(Share { label, text, card: Some(card) })
}

/// "Warpline #366" and "Daily Warps".
fn daily_name(cx: &PageContext, Daily { puzzle, day }: Daily) -> [Message; 2] {
    let title = match day.number() - FIRST_NUMBERED_DAY + 1 {
        ..1 => headings([message!(app_name), cx.date(day)]),
        number => message!(share_number, number = number.to_string()),
    };
    [title, message!(daily, puzzle)]
}

/// "Strokes 9 · Par 8 (+1) · 2:41 · no hints".
fn score(status: &Status, result: &RoundResult) -> Message {
    let &RoundResult { strokes, par, star, ms, .. } = result;
    let over =
        if star { "⭐".into() } else { format!("({})", with_sign(strokes.saturating_sub(par))) };
    let count = message!(
        share_score,
        label = message!(stat_strokes, puzzle = status.puzzle),
        strokes,
        par,
        over
    );
    let time = ms.map(|ms| Message::untranslated(clock_face(ms / 1_000)));
    headings([Some(count), time, hints(result)].into_iter().flatten())
}

fn hints(result: &RoundResult) -> Option<Message> {
    match result.hints {
        Some(0) => Some(message!(share_no_hints)),
        Some(hints) => Some(message!(share_hints, hints)),
        None => result.hinted.then(|| message!(with_hint)),
    }
}

/// One for each line, by how far it was over its par. In Guardians, one for each move.
fn squares(result: &RoundResult) -> Option<Message> {
    let extras: Vec<u32> = match result.lines.is_empty() {
        true => (0..result.strokes)
            .take(MOST_SQUARES + 1)
            .map(|made| (made >= result.par).into())
            .collect(),
        false => result.lines.iter().map(|line| line.strokes.saturating_sub(line.par)).collect(),
    };
    let square = |&extra: &u32| ['🟩', '🟨', '🟥'][extra.min(2) as usize];
    (extras.len() <= MOST_SQUARES)
        .then(|| Message::untranslated(String::from_iter(extras.iter().map(square))))
}

fn poster(
    cx: &PageContext,
    status: &Status,
    result: &RoundResult,
    [title, subtitle]: [Message; 2],
    streak: Option<Message>,
) -> Poster {
    let game = &cx.app.games.game;
    let figure = |Stat { label, value, .. }| [value, label];
    let extras = result.lines.iter().map(|line| line.strokes.saturating_sub(line.par));
    let star = result.star.then(|| message!(result_at_par));
    Poster {
        title: cx.text(title),
        subtitle: cx.text(subtitle),
        board: game.level().thumbnail(&cx.style),
        figures: figures(cx, status, result).into_iter().map(figure).collect(),
        lines: game.colours().into_iter().zip(extras).collect(),
        footer: cx.text(headings([star, hints(result), streak].into_iter().flatten())),
    }
}
