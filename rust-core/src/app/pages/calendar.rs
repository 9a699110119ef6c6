//! Past dailies of both puzzles, a month at a time.

use std::collections::BTreeSet;

use super::context::{Body, PageContext};
use super::names::{mark_of, why_no_star};
use crate::app::date::{Day, Month};
use crate::app::glyph::Glyph;
use crate::app::origin::Origin;
use crate::app::page::{CalendarDay, Content, Control, DailyTile, Mark, Tile};
use crate::app::profile::Profile;
use crate::app::progress::{Record, Streak};
use crate::app::request::{Request, Screen};
use crate::game::Puzzle;
use crate::text::{Message, list, message};

/// Earlier months are reached only if something was played in them.
const MONTHS_ON_OFFER: usize = 12;

pub(super) fn streak_line(streak: Streak) -> Message {
    let Streak { present, best, ended } = streak;
    match ended.filter(|&days| days > 1) {
        Some(days) => message!(streak_ended, days, best),
        None if best > 0 => message!(streak_and_best, days = present, best),
        None => message!(calendar_about),
    }
}

pub(super) fn month(cx: &PageContext, month: Month) -> Body {
    let (today, streaks) = (cx.app.now.day(), cx.app.streaks());
    let begun = cx.app.games.all().filter_map(|game| match game.origin {
        Origin::Daily(daily) if game.is_half_played() => Some((daily.puzzle, daily.day)),
        _ => None,
    });
    let begun = BTreeSet::from_iter(begun);
    let day = |day: Day| {
        let (is_kept, is_forgiven) = (streaks.on(day).is_some(), streaks.is_forgiven(day));
        let tile = |puzzle| {
            let streak = match cx.progress.daily(puzzle, day) {
                _ if is_kept => Some(message!(day_in_streak)),
                _ if is_forgiven => Some(message!(day_forgiven)),
                solved => solved.map(|_| message!(day_caught_up)),
            };
            daily(cx, puzzle, day, streak, begun.contains(&(puzzle, day)))
        };
        let dailies = Puzzle::ALL.into_iter().filter(|_| day <= today).map(tile).collect();
        CalendarDay {
            label: day.of_month().to_string(),
            dailies,
            in_streak: is_kept || is_forgiven,
        }
    };
    let first = cx.app.system.region.first_weekday;
    let heading = |column: usize| cx.text(message!(weekday_short, weekday = (first + column) % 7));
    let content = Content::Calendar {
        weekdays: (0..7).map(heading).collect(),
        offset: ((month.first_day().weekday() + 7 - first) % 7) as u32,
        days: month.days().map(day).collect(),
        legend: cx.lines([streak_line(streaks.today()), message!(calendar_legend)]),
    };
    Body { tools: steps(cx, month), ..Body::new(month.name(), month_progress(cx, month), content) }
}

fn daily(
    cx: &PageContext,
    puzzle: Puzzle,
    day: Day,
    streak: Option<Message>,
    half_played: bool,
) -> DailyTile {
    let result = match cx.progress.daily(puzzle, day) {
        Some(Record { star: true, .. }) => message!(day_at_par),
        Some(record) => {
            list([message!(day_solved, best = record.best)].into_iter().chain(why_no_star(record)))
        }
        None if cx.progress.has_only_the_date(puzzle, day) => message!(day_kept_streak),
        None => message!(day_unplayed),
    };
    let (name, weekday) =
        (message!(puzzle_name, puzzle), message!(weekday_name, weekday = day.weekday()));
    let said = [weekday, cx.date(day), name.clone(), result].into_iter().chain(streak);
    let tile = Tile {
        label: cx.text(name),
        mark: mark(cx, puzzle, day),
        description: cx.text(list(said.chain(half_played.then(|| message!(half_played))))),
        request: Request::PastDaily { puzzle, day: day.number() },
    };
    DailyTile { tile, icon: Profile::of(puzzle).icon, half_played }
}

/// The ways to the month before and the month after.
fn steps(cx: &PageContext, shown: Month) -> Vec<Control> {
    let this_month = cx.app.now.day().month();
    let recent = std::iter::successors(Some(this_month), |month| Some(month.previous()));
    let played = cx.progress.dailies.keys().map(|(_, day)| day).chain(cx.progress.days.keys());
    let played = played.map(|day| day.month()).filter(|&month| month <= this_month);
    let months: BTreeSet<Month> = recent.take(MONTHS_ON_OFFER).chain(played).collect();
    let step = |label, icon, to: Option<&Month>| {
        let (year, month) = to.unwrap_or(&shown).year_and_number();
        let request = Request::Show { screen: Screen::Month { year, month } };
        Control { enabled: to.is_some(), ..cx.control(label, icon, request) }
    };
    vec![
        step(message!(month_earlier), Glyph::Earlier, months.range(..shown).next_back()),
        step(message!(month_later), Glyph::Later, months.iter().find(|&&month| month > shown)),
    ]
}

fn mark(cx: &PageContext, puzzle: Puzzle, day: Day) -> Mark {
    match cx.progress.has_only_the_date(puzzle, day) {
        true => Mark::Solved,
        false => mark_of(cx.progress.daily(puzzle, day)),
    }
}

fn month_progress(cx: &PageContext, month: Month) -> Message {
    let days = month.days().take_while(|&day| day <= cx.app.now.day());
    let marks =
        Vec::from_iter(days.flat_map(|day| Puzzle::ALL.map(|puzzle| mark(cx, puzzle, day))));
    let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    let (stars, levels) = (count(Mark::AtPar), marks.len());
    message!(pack_progress, solved = levels - count(Mark::Unplayed), levels, stars)
}
