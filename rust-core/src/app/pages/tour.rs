//! The Tour, and each course's card.

use super::context::{Body, PageContext, Tint};
use super::packs::{PackProgress, pack_progress, tiles};
use crate::app::glyph::Glyph;
use crate::app::page::{MenuItem, MenuLayout};
use crate::app::request::{Request, Screen};
use crate::app::tour::CourseLevel;
use crate::text::{Message, list, message};
use crate::tour::{COURSES, Course};

pub(super) fn tour_progress(cx: &PageContext) -> PackProgress {
    pack_progress(cx, CourseLevel::all().map(|level| level.place))
}

/// How far the levels that have been solved are over their par.
pub(super) fn course_over_par(cx: &PageContext, course: &'static Course) -> u32 {
    pack_progress(cx, course.places().map(|level| level.place)).totals.over_par
}

/// The strokes of the levels that have been solved, against their par, and how many lack a star for a hint.
pub(super) fn course_total(cx: &PageContext, course: &'static Course) -> Message {
    let records: Vec<_> =
        course.places().filter_map(|level| cx.progress.level(level.place)).collect();
    let total = records.iter().map(|record| record.best).fold(0, u32::saturating_add);
    let over = course_over_par(cx, course);
    let par: u32 = course.places().map(|level| level.place.level().par()).sum();
    let hinted = records.iter().filter(|record| record.is_hinted()).count();
    let total = match (records.len(), records.len() == course.places().count(), over) {
        (0, ..) => message!(course_unplayed, par),
        (_, true, 0) => message!(course_at_par, total),
        (_, true, _) => message!(course_over_par, total, par, over),
        (levels, false, 0) => message!(course_even, levels),
        (levels, false, _) => message!(course_behind, levels, over),
    };
    list([total].into_iter().chain((hinted > 0).then(|| message!(course_hinted, levels = hinted))))
}

pub(super) fn tour(cx: &PageContext) -> Body {
    let item = |course: &'static Course| {
        let number = course.number;
        let progress = pack_progress(cx, course.places().map(|level| level.place));
        let title = message!(course_title, number, course = course.title.clone());
        let badge = (Glyph::Levels, Tint::Accent);
        MenuItem {
            detail: Some(cx.lines([course.about.clone(), course_total(cx, course)])),
            picture: course.places().last().map(|level| level.place.level().thumbnail(&cx.style)),
            ..cx.link(title, None, badge, Screen::Course { number })
                .with_progress(progress.totals.solved, progress.levels)
        }
    };
    let parts = COURSES.chunk_by(|_, next| next.heading.is_none());
    let groups = parts.map(|part| cx.group(part[0].heading.clone(), part.iter().map(item)));
    Body::menu(
        message!(tour),
        Some(tour_progress(cx).message()),
        MenuLayout::Cards,
        groups.collect(),
    )
}

pub(super) fn card(cx: &PageContext, course: &'static Course) -> Body {
    let open = |level: CourseLevel| {
        (level.place, Request::OpenInCourse { course: course.number, number: level.number })
    };
    Body::new(course.title.clone(), course_total(cx, course), tiles(cx, course.places().map(open)))
}
