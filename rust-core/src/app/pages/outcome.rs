//! The result of a level or a trial.

use super::context::PageContext;
use super::tour::course_total;
use crate::app::milestone::Milestone;
use crate::app::origin::Origin;
use crate::app::page::{Control, Glyph, Outcome};
use crate::app::request::{Request, Screen};
use crate::app::tour::BuiltIn;
use crate::app::trial::{Score, Trial};
use crate::game::{Command, ReplayPlace, Standing, Status};
use crate::text::{Message, message, sentences};

pub(super) fn outcome(cx: &PageContext, status: &Status) -> Option<Outcome> {
    match (cx.app.games.trial(), cx.app.games.game.replay_place()) {
        (Some(trial), _) => trial.is_over().then(|| time_up(cx, trial)),
        (None, Some(place)) => Some(replay(cx, status, place)),
        (None, None) => status.standing.is_won().then(|| win(cx, status)),
    }
}

fn win(cx: &PageContext, status: &Status) -> Outcome {
    let (games, star) = (&cx.app.games, status.standing == Standing::AtPar);
    let title = match (games.completed, games.game.former_par(), star) {
        (Some(Milestone::Lessons), ..) => message!(result_lessons),
        (Some(Milestone::Course), ..) => message!(result_course),
        (Some(Milestone::Pack), ..) => message!(result_pack),
        (_, Some(former), _) if status.strokes < former => message!(result_beaten),
        (.., true) => message!(result_at_par),
        (.., false) => message!(result_solved),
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
    let show_par = command(cx, message!(show_par), Glyph::Watch, Command::ShowPar);
    let controls = match star {
        true => vec![onward, again(cx), show_par],
        false => vec![
            command(cx, message!(go_for_par), Glyph::Restart, Command::GoForPar),
            onward,
            show_par,
        ],
    };
    Outcome { title: cx.text(title), detail: cx.text(detail(cx, status)), star, controls }
}

/// The count or a finished course's total, and then what a lesson's player missed or the scorecard.
fn detail(cx: &PageContext, status: &Status) -> Message {
    let (games, &Status { puzzle, strokes, par, .. }) = (&cx.app.games, status);
    let count = match (status.standing == Standing::AtPar, status.hinted) {
        (true, _) if status.par_proven => message!(result_perfect, puzzle, strokes),
        (true, _) if games.game.former_par().is_some() => message!(stroke_count, puzzle, strokes),
        (true, _) => message!(result_best_known, strokes),
        (false, true) => message!(result_hinted, puzzle, strokes),
        (false, false) => message!(result_over, puzzle, strokes, over = strokes - par),
    };
    let total = match (games.completed, games.built_in()) {
        (Some(Milestone::Course), Some(BuiltIn::InTour(hole))) => {
            Some(message!(result_course_total, total = course_total(cx, hole.course)))
        }
        _ => None,
    };
    let lesson = games.built_in().and_then(|level| level.place().lesson());
    let missed = lesson.filter(|lesson| games.game.is_costly(lesson.line));
    let more = missed.and_then(|lesson| lesson.missed.clone()).or_else(|| games.game.note());
    sentences([total.unwrap_or(count)].into_iter().chain(more))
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
    }
}

fn time_up(cx: &PageContext, trial: &Trial) -> Outcome {
    let Score { solved, at_par } = trial.score;
    Outcome {
        title: cx.text(if trial.is_best { message!(new_best) } else { message!(time_up) }),
        detail: cx.text(message!(trial_score, solved, at_par)),
        star: trial.is_best,
        controls: vec![again(cx), done(cx)],
    }
}

fn command(cx: &PageContext, label: Message, icon: Glyph, command: Command) -> Control {
    cx.control(label, icon, Request::Play { command })
}

fn again(cx: &PageContext) -> Control {
    cx.control(message!(again), Glyph::Restart, Request::Again)
}

fn done(cx: &PageContext) -> Control {
    cx.control(message!(done), Glyph::Close, Request::Back)
}
