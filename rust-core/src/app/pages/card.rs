//! The card of a won level.

use super::context::PageContext;
use super::tour::course_total;
use crate::app::date::clock_face;
use crate::app::milestone::Milestone;
use crate::app::origin::Origin;
use crate::app::page::{CourseColumn, LineChip, Stat, WinCard};
use crate::app::tour::{CourseLevel, PackLevel};
use crate::game::{LineResult, RoundResult, Status};
use crate::scene::ink_on;
use crate::text::{list, message};

pub(super) fn card(cx: &PageContext, status: &Status) -> Option<WinCard> {
    let result = cx.app.games.game.result()?;
    let is_daily = matches!(cx.app.games.origin, Some(Origin::Daily(_)));
    let streak = Some(cx.app.streaks().today().present).filter(|&days| is_daily && days > 0);
    let mut figures = figures(cx, status, &result);
    figures.extend(streak.map(|days| cx.stat(message!(stat_streak), days)));
    let course = match cx.app.pack_level() {
        Some(PackLevel::InTour(level)) if is_at_the_end(cx, level) => course(cx, level),
        _ => Vec::new(),
    };
    Some(WinCard { figures, chips: chips(cx, &result), course, has_share: is_daily })
}

/// The strokes, par and the time.
pub(super) fn figures(cx: &PageContext, status: &Status, result: &RoundResult) -> Vec<Stat> {
    let strokes = cx.stat(message!(stat_strokes, puzzle = status.puzzle), result.strokes);
    let par = cx.app.games.game.round.par_on_show().map(|_| par_stat(cx, status));
    let time = result.ms.map(|ms| cx.stat(message!(stat_time), clock_face(ms / 1_000)));
    [Some(strokes), par, time].into_iter().flatten().collect()
}

pub(super) fn par_stat(cx: &PageContext, status: &Status) -> Stat {
    let bound = if status.par_proven { "" } else { "≤ " };
    cx.stat(message!(stat_par), format!("{bound}{}", status.par))
}

fn chips(cx: &PageContext, result: &RoundResult) -> Vec<LineChip> {
    let game = &cx.app.games.game;
    let shows_par = game.round.par_on_show().is_some();
    let lines = result.lines.iter().zip(game.colours()).zip(game.line_names());
    let chips = lines.map(|((&LineResult { strokes, par }, colour), (name, letter))| {
        let letter = letter.map(|letter| format!("{letter} ")).unwrap_or_default();
        let extra = Some(strokes.saturating_sub(par)).filter(|&extra| shows_par && extra > 0);
        let extra = extra.map(|extra| format!(" (+{extra})")).unwrap_or_default();
        let description = match shows_par {
            true => message!(card_line, colour = name, took = strokes, par),
            false => list([name, message!(stroke_count, puzzle = game.level().puzzle(), strokes)]),
        };
        let label = format!("{letter}{strokes}{extra}");
        LineChip { label, colour, ink: ink_on(colour), description: cx.text(description) }
    });
    chips.collect()
}

fn is_at_the_end(cx: &PageContext, level: CourseLevel) -> bool {
    level.number as usize == level.course.levels.len()
        || cx.app.games.completed == Some(Milestone::Course)
}

/// Each level's best count.
fn course(cx: &PageContext, CourseLevel { course, place, .. }: CourseLevel) -> Vec<CourseColumn> {
    let strokes = message!(stat_strokes, puzzle = place.level().puzzle());
    let captions = [message!(course_card_level), message!(stat_par), strokes].map(|it| cx.text(it));
    let mut columns = vec![CourseColumn { cells: captions.into(), star: false, description: None }];
    let (mut pars, mut total) = (0, 0_u32);
    for CourseLevel { number, place, .. } in course.places() {
        let (par, record) = (place.level().par(), cx.progress.level(place));
        let (best, description) = match &record {
            Some(record) => {
                (record.best.to_string(), message!(tile_solved, number, best = record.best, par))
            }
            None => ("–".into(), message!(tile_unplayed, number, par)),
        };
        if let Some(record) = &record {
            (pars, total) = (pars + par, total.saturating_add(record.best));
        }
        columns.push(CourseColumn {
            cells: vec![number.to_string(), par.to_string(), best],
            star: record.is_some_and(|record| record.star),
            description: Some(cx.text(description)),
        });
    }
    let cells = vec!["Σ".into(), pars.to_string(), total.to_string()];
    columns.push(CourseColumn {
        cells,
        star: false,
        description: Some(cx.text(course_total(cx, course))),
    });
    columns
}
