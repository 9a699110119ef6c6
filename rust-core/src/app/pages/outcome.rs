//! The result of a level or a trial.

use super::card::card;
use super::context::PageContext;
use super::tour::course_total;
use crate::app::glyph::Glyph;
use crate::app::milestone::Milestone;
use crate::app::origin::{Daily, Origin};
use crate::app::page::{Control, Outcome};
use crate::app::profile::Profile;
use crate::app::request::{Request, Screen};
use crate::app::tour::PackLevel;
use crate::app::trial::{Score, Trial};
use crate::game::{Command, Puzzle, ReplayPlace, Standing, Status};
use crate::text::{Message, message, sentences};

pub(super) fn outcome(cx: &PageContext, status: &Status) -> Option<Outcome> {
    match (cx.app.games.trial(), cx.app.games.game.help.replay_place()) {
        (Some(trial), _) if trial.is_over() => Some(time_up(cx, trial)),
        (Some(trial), _) => trial.is_paused.then(|| paused(cx, trial)),
        (None, Some(place)) => Some(replay(cx, status, place)),
        (None, None) => status.standing.is_won().then(|| win(cx, status)),
    }
}

fn win(cx: &PageContext, status: &Status) -> Outcome {
    let (games, knows_par) = (&cx.app.games, cx.app.first_step().is_none());
    let star = status.standing == Standing::AtPar;
    let title = match (games.completed, games.game.round.former_par(), star) {
        (Some(Milestone::Lessons), ..) => message!(result_lessons),
        (Some(Milestone::Course), ..) => message!(result_course),
        (Some(Milestone::Pack), ..) => message!(result_pack),
        (_, Some(former), _) if status.strokes < former => message!(result_beaten),
        (.., true) if knows_par => message!(result_at_par),
        _ => message!(result_solved),
    };
    let is_mode = |screen: &Screen| matches!(screen, Screen::Endless | Screen::Trial);
    let onward = match games.origin {
        // A lesson that was opened from a mode's menu leads back to it.
        Some(Origin::Pack) if cx.app.navigation.screens().iter().any(is_mode) => done(cx),
        Some(Origin::Pack | Origin::Tour | Origin::Endless { .. }) => {
            cx.control(message!(next_level), Glyph::Next, Request::Next)
        }
        _ => done(cx),
    };
    let retry = match star || !knows_par || games.game.round.is_star_waiting() {
        true => again(cx),
        false => command(cx, message!(go_for_par), Glyph::Restart, Command::GoForPar),
    };
    let show = if knows_par { message!(show_par) } else { message!(show_me) };
    let show = command(cx, show, Glyph::Watch, Command::ShowPar);
    Outcome {
        title: cx.text(title),
        detail: cx.text(detail(cx, status)),
        star,
        controls: other_daily(cx).into_iter().chain([onward, retry, show]).collect(),
        card: card(cx, status),
    }
}

/// The way from a daily to the same day's other, until that is solved too.
fn other_daily(cx: &PageContext) -> Option<Control> {
    let Some(Origin::Daily(Daily { day, .. })) = cx.app.games.origin else { return None };
    let puzzle = Puzzle::ALL.into_iter().find(|&it| cx.progress.daily(it, day).is_none())?;
    let request = Request::PastDaily { puzzle, day: day.number() };
    Some(cx.control(message!(puzzle_name, puzzle), Profile::of(puzzle).icon, request))
}

/// What the card's figures do not say: why there is a star or none, a course's total, how a daily
/// stands, and what a lesson's player missed or else the scorecard.
fn detail(cx: &PageContext, status: &Status) -> Message {
    let (games, &Status { puzzle, strokes, par, .. }) = (&cx.app.games, status);
    let count = match (status.standing == Standing::AtPar, status.hinted) {
        _ if cx.app.first_step().is_some() || games.game.round.is_star_waiting() => {
            message!(stroke_count, puzzle, strokes)
        }
        (true, _) if status.par_proven => message!(result_perfect, puzzle, strokes),
        (true, _) if games.game.round.former_par().is_some() => {
            message!(stroke_count, puzzle, strokes)
        }
        (true, _) => message!(result_best_known, strokes),
        (false, true) => message!(result_hinted, puzzle, strokes),
        (false, false) => message!(result_over, puzzle, strokes, over = strokes - par),
    };
    let total = match (games.completed, cx.app.pack_level()) {
        (Some(Milestone::Course), Some(PackLevel::InTour(level))) => {
            Some(message!(result_course_total, total = course_total(cx, level.course)))
        }
        _ => None,
    };
    let lesson = cx.app.pack_level().and_then(|level| level.place().lesson());
    let missed = lesson.and_then(|lesson| lesson.words_for(games.game.round.slip_in(lesson.line)?));
    let more = missed.or_else(|| games.game.note_beside_chips());
    let count = (total.is_none() || status.standing != Standing::AtPar).then_some(count);
    sentences([count, total, other_round(cx), more, next_daily(cx)].into_iter().flatten())
}

fn next_daily(cx: &PageContext) -> Option<Message> {
    let Some(Origin::Daily(daily)) = cx.app.games.origin else { return None };
    let left = cx.app.now.ms_to_midnight().div_ceil(60_000);
    (daily.day == cx.app.now.day())
        .then(|| message!(result_next_daily, hours = left / 60, minutes = left % 60))
}

/// How a daily's result on show stands to those of its other rounds.
fn other_round(cx: &PageContext) -> Option<Message> {
    let Some(Origin::Daily(daily)) = cx.app.games.origin else { return None };
    let (record, shown) =
        (cx.progress.daily(daily.puzzle, daily.day)?, cx.app.games.game.result()?);
    let first = record.first_result.as_ref()?;
    if (first.strokes, first.hinted) != (shown.strokes, shown.hinted) {
        Some(message!(result_shares_first))
    } else if record.star && !shown.star {
        Some(message!(result_star_since))
    } else {
        (record.best < shown.strokes).then(|| message!(result_best_since, best = record.best))
    }
}

fn replay(cx: &PageContext, status: &Status, ReplayPlace { number, of }: ReplayPlace) -> Outcome {
    let step = |label, icon, step, enabled| Control { enabled, ..command(cx, label, icon, step) };
    Outcome {
        title: cx.text(message!(replay_title, puzzle = status.puzzle)),
        detail: status.note.clone().unwrap_or_default(),
        star: false,
        controls: vec![
            step(message!(replay_next), Glyph::Redo, Command::ShowNext, number < of),
            step(message!(replay_previous), Glyph::Undo, Command::ShowPrevious, number > 1),
            command(cx, message!(stop), Glyph::Close, Command::StopShowing),
        ],
        card: card(cx, status),
    }
}

pub(super) fn score_to_beat(cx: &PageContext, trial: &Trial) -> Option<Message> {
    let &Score { solved, at_par } = cx.progress.trials.get(&(trial.series, trial.minutes))?;
    Some(message!(trial_to_beat, solved, at_par))
}

fn paused(cx: &PageContext, trial: &Trial) -> Outcome {
    let resume = cx.control(message!(resume), Glyph::Play, Request::PauseTrial { paused: false });
    Outcome {
        title: cx.text(message!(paused)),
        detail: cx.lines([message!(trial_paused)].into_iter().chain(score_to_beat(cx, trial))),
        star: false,
        controls: vec![resume, done(cx)],
        card: None,
    }
}

fn time_up(cx: &PageContext, trial: &Trial) -> Outcome {
    let Score { solved, at_par } = trial.score;
    let to_beat = score_to_beat(cx, trial).filter(|_| !trial.is_best);
    Outcome {
        title: cx.text(if trial.is_best { message!(new_best) } else { message!(time_up) }),
        detail: cx.lines([message!(trial_score, solved, at_par)].into_iter().chain(to_beat)),
        star: trial.is_best,
        controls: vec![again(cx), done(cx)],
        card: None,
    }
}

fn command(cx: &PageContext, label: Message, icon: Glyph, command: Command) -> Control {
    cx.control(label, icon, Request::Play { command })
}

fn again(cx: &PageContext) -> Control {
    cx.control(message!(again), Glyph::Restart, Request::Again)
}

fn done(cx: &PageContext) -> Control {
    cx.control(message!(done), Glyph::Close, Request::Leave)
}
