//! What the player plays, how quickly and how well.

use std::cmp::Reverse;

use super::calendar::streak_line;
use super::context::{Body, PageContext, Tint};
use super::packs::{PackProgress, pack_progress};
use super::tour::tour_progress;
use crate::app::date::clock_face;
use crate::app::glyph::Glyph;
use crate::app::page::{ChartBar, MenuGroup, MenuItem, MenuLayout};
use crate::app::progress::{Record, Totals};
use crate::app::request::Screen;
use crate::app::tour::CourseLevel;
use crate::app::trial::{Score, TRIAL_MINUTES};
use crate::game::{Pack, PackPlace, Puzzle};
use crate::text::{Message, list, message};

/// How many of the most played come before the chart.
const LEADING: usize = 3;
/// The chart's last bar is for this many strokes over par, or more.
const MOST_OVER: usize = 3;

/// A pack or a mode, with how many levels have been solved in it.
type Played = (u32, MenuItem);

pub(super) fn statistics(cx: &PageContext) -> Body {
    let packs = cx.app.packs.all().enumerate().map(|(index, own)| pack(cx, index, own));
    let modes =
        Puzzle::ALL.into_iter().flat_map(|it| [daily(cx, it), endless(cx, it), trial(cx, it)]);
    let all = modes.chain([tour(cx), shared(cx)]).chain(packs);
    let mut played = Vec::from_iter(all.filter(|&(solved, _)| solved > 0));
    played.sort_by_key(|&(solved, _)| Reverse(solved));
    let mut items = played.into_iter().map(|(_, item)| item);
    let badge = (Glyph::Paste, Tint::Accent);
    let transfer = cx.link(message!(transfer), message!(transfer_about), badge, Screen::Transfer);
    let mut groups = vec![
        cx.group(message!(most_played), items.by_ref().take(LEADING)),
        MenuGroup { bars: spread(cx), ..cx.group(message!(score_spread), []) },
        cx.group(message!(also_played), items),
        cx.group(None, [transfer]),
    ];
    groups.retain(|group| !group.items.is_empty() || !group.bars.is_empty());
    let all = with_over_par(&pack_progress(cx, cx.app.packs.places()));
    Body::menu(message!(statistics), Some(all), MenuLayout::Cards, groups)
}

/// How far over par each level's first win was. Endless play and trials keep only their totals.
fn spread(cx: &PageContext) -> Vec<ChartBar> {
    let progress = cx.progress;
    let in_packs = cx.app.packs.places().filter_map(|place| progress.level(place));
    let others = progress.dailies.values().chain(progress.shared.values()).cloned();
    let mut counts = [0_u32; MOST_OVER + 1];
    for record in in_packs.chain(others) {
        let first = record.first_result.as_ref().map(|it| it.strokes.saturating_sub(it.par));
        counts[(first.unwrap_or(record.over_par()) as usize).min(MOST_OVER)] += 1;
    }
    let most = counts.into_iter().max().unwrap_or(0);
    let bar = |(over_par, count): (usize, u32)| {
        let label = match over_par {
            0 => message!(spread_at_par),
            MOST_OVER => message!(spread_or_more, over_par),
            _ => message!(over_par, over_par),
        };
        ChartBar {
            label: cx.text(label),
            value: count.to_string(),
            length: count as f32 / most as f32,
        }
    };
    counts.into_iter().enumerate().filter(|_| most > 0).map(bar).collect()
}

/// The median time of a first win, and the least of any that is kept.
fn times<'a>(records: impl Iterator<Item = &'a Record> + Clone) -> Option<Message> {
    let mut firsts = Vec::from_iter(records.clone().filter_map(|it| it.first_result.as_ref()?.ms));
    firsts.sort_unstable();
    let bests = records.filter_map(|it| it.best_result.as_ref()?.ms);
    let quickest = bests.chain(firsts.first().copied()).min()?;
    let [usual, best] = [*firsts.get(firsts.len() / 2)?, quickest].map(|ms| clock_face(ms / 1_000));
    Some(message!(usual_time, usual, best))
}

fn times_in<'a>(
    cx: &PageContext,
    places: impl Iterator<Item = PackPlace<'a>> + Clone,
) -> Option<Message> {
    times(places.filter_map(|place| cx.progress.levels.get(place.code())))
}

fn with_over_par(progress: &PackProgress) -> Message {
    let Totals { solved, over_par, .. } = progress.totals;
    list([progress.message()].into_iter().chain((solved > 0).then(|| message!(over_par, over_par))))
}

fn in_words(Totals { solved, stars, over_par }: Totals) -> Message {
    list([message!(mode_progress, solved, stars), message!(over_par, over_par)])
}

fn row(
    cx: &PageContext,
    label: Message,
    lines: impl IntoIterator<Item = Option<Message>>,
    badge: (Glyph, Tint),
    screen: Screen,
) -> MenuItem {
    let detail = Some(cx.lines(lines.into_iter().flatten()));
    MenuItem { detail, ..cx.link(label, None, badge, screen) }
}

fn pack(cx: &PageContext, index: usize, pack: &Pack) -> Played {
    let progress = pack_progress(cx, pack.places());
    let lines = [Some(with_over_par(&progress)), times_in(cx, pack.places())];
    let (badge, screen) =
        ((Glyph::Levels, Tint::Line(index)), Screen::Levels { pack: pack.id.clone() });
    let solved = progress.totals.solved;
    (
        solved,
        row(cx, pack.title.clone(), lines, badge, screen).with_progress(solved, progress.levels),
    )
}

fn tour(cx: &PageContext) -> Played {
    let progress = tour_progress(cx);
    let lines =
        [Some(with_over_par(&progress)), times_in(cx, CourseLevel::all().map(|it| it.place))];
    (
        progress.totals.solved,
        row(cx, message!(tour), lines, (Glyph::Tour, Tint::Accent), Screen::Tour),
    )
}

fn daily(cx: &PageContext, puzzle: Puzzle) -> Played {
    let progress = cx.progress;
    let records = progress.dailies.iter().filter(|((of, _), _)| *of == puzzle).map(|(_, it)| it);
    let is_bare = |&&(of, day): &&_| of == puzzle && progress.has_only_the_date(of, day);
    let dates = progress.undetailed.iter().filter(is_bare).count() as u32;
    let totals = Totals { solved: dates, ..Totals::default() }.plus(records.clone().collect());
    let streak = Some(cx.app.streaks().today()).filter(|streak| streak.best > 0);
    let lines = [Some(in_words(totals)), times(records), streak.map(streak_line)];
    (
        totals.solved,
        row(cx, message!(daily, puzzle), lines, (Glyph::Daily, Tint::DAILY), Screen::Calendar),
    )
}

fn endless(cx: &PageContext, puzzle: Puzzle) -> Played {
    let totals = cx.progress.endless_totals(|series| series.puzzle == puzzle);
    let label = list([message!(endless), message!(puzzle_name, puzzle)]);
    let badge = (Glyph::Endless, Tint::ENDLESS);
    (totals.solved, row(cx, label, [Some(in_words(totals))], badge, Screen::Endless))
}

fn trial(cx: &PageContext, puzzle: Puzzle) -> Played {
    let scores = cx.progress.trials.iter().filter(|((series, _), _)| series.puzzle == puzzle);
    let best_in = |minutes: u32| {
        let own = scores.clone().filter(|((_, of), _)| *of == minutes);
        let &Score { solved, at_par } = own.map(|(_, score)| score).max()?;
        Some(message!(trial_best_in, minutes, solved, at_par))
    };
    let (label, lines) =
        (list([message!(trial), message!(puzzle_name, puzzle)]), TRIAL_MINUTES.map(best_in));
    let solved = scores.map(|(_, score)| score.solved).fold(0, u32::saturating_add);
    (solved, row(cx, label, lines, (Glyph::Timer, Tint::TRIAL), Screen::Trial))
}

fn shared(cx: &PageContext) -> Played {
    let totals: Totals = cx.progress.shared.values().collect();
    let lines = [Some(in_words(totals)), times(cx.progress.shared.values())];
    (
        totals.solved,
        row(cx, message!(shared_levels), lines, (Glyph::Paste, Tint::SHARED), Screen::Import),
    )
}
