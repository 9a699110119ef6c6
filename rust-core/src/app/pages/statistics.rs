//! What has been solved.

use super::calendar::streak_line;
use super::context::{Body, PageContext, Tint};
use super::packs::{PackProgress, pack_progress};
use super::tour::tour_progress;
use crate::app::glyph::Glyph;
use crate::app::page::{MenuGroup, MenuLayout};
use crate::app::progress::Totals;
use crate::app::request::Screen;
use crate::app::trial::{Score, TRIAL_MINUTES};
use crate::game::{Pack, Puzzle};
use crate::text::{Message, list, message};

pub(super) fn statistics(cx: &PageContext) -> Body {
    let badge = (Glyph::Paste, Tint::Accent);
    let transfer = cx.link(message!(transfer), message!(transfer_about), badge, Screen::Transfer);
    let pack = |(index, pack): (usize, &Pack)| {
        let progress = pack_progress(cx, pack.places());
        let screen = Screen::Levels { pack: pack.id.clone() };
        let badge = (Glyph::Levels, Tint::Line(index));
        cx.link(pack.title.clone(), with_over_par(&progress), badge, screen)
            .with_progress(progress.totals.solved, progress.levels)
    };
    let packs = cx.group(message!(by_pack), cx.app.packs.all().enumerate().map(pack));
    let all = with_over_par(&pack_progress(cx, cx.app.packs.places()));
    Body::menu(
        message!(statistics),
        Some(all),
        MenuLayout::Cards,
        vec![cx.group(None, [transfer]), packs, modes(cx)],
    )
}

fn with_over_par(progress: &PackProgress) -> Message {
    let Totals { solved, over_par, .. } = progress.totals;
    list([progress.message()].into_iter().chain((solved > 0).then(|| message!(over_par, over_par))))
}

fn modes(cx: &PageContext) -> MenuGroup {
    let progress = cx.progress;
    let in_words = |Totals { solved, stars, over_par }| match solved {
        0 => message!(none_solved),
        _ => list([message!(mode_progress, solved, stars), message!(over_par, over_par)]),
    };
    let daily = |puzzle| {
        let records = progress.dailies.iter().filter(|((of, _), _)| *of == puzzle);
        let dates = progress
            .undetailed
            .iter()
            .filter(|&&(of, day)| of == puzzle && progress.has_only_the_date(of, day));
        let dates = Totals { solved: dates.count() as u32, ..Totals::default() };
        let totals = in_words(dates.plus(records.map(|(_, record)| record).collect()));
        cx.link(message!(daily, puzzle), totals, (Glyph::Daily, Tint::DAILY), Screen::Calendar)
    };
    let endless = |puzzle| {
        let totals = in_words(progress.endless_totals(|series| series.puzzle == puzzle));
        let label = list([message!(endless), message!(puzzle_name, puzzle)]);
        cx.link(label, totals, (Glyph::Endless, Tint::ENDLESS), Screen::Endless)
    };
    let trial = |puzzle: Puzzle| {
        let best_in = |minutes: u32| {
            let scores = progress.trials.iter();
            let own = scores.filter(|((series, of), _)| series.puzzle == puzzle && *of == minutes);
            let &Score { solved, at_par } = own.map(|(_, score)| score).max()?;
            Some(message!(trial_best_in, minutes, solved, at_par))
        };
        let label = list([message!(trial), message!(puzzle_name, puzzle)]);
        let mut item =
            cx.link(label, message!(trial_no_best), (Glyph::Timer, Tint::TRIAL), Screen::Trial);
        let bests = cx.lines(TRIAL_MINUTES.into_iter().filter_map(best_in));
        item.detail = Some(bests).filter(|bests| !bests.is_empty()).or(item.detail);
        item
    };
    let streak = streak_line(cx.app.streaks().today());
    let streak = cx.link(message!(calendar), streak, (Glyph::Daily, Tint::DAILY), Screen::Calendar);
    let shared = in_words(progress.shared.values().collect());
    let shared =
        cx.link(message!(shared_levels), shared, (Glyph::Paste, Tint::SHARED), Screen::Import);
    let tour = with_over_par(&tour_progress(cx));
    let tour = cx.link(message!(tour), tour, (Glyph::Tour, Tint::Accent), Screen::Tour);
    let items = [tour]
        .into_iter()
        .chain(Puzzle::ALL.map(daily))
        .chain([streak])
        .chain(Puzzle::ALL.map(endless));
    cx.group(message!(by_mode), items.chain(Puzzle::ALL.map(trial)).chain([shared]))
}
