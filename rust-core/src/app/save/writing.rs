//! From the app's state to the present version of the save.

use std::borrow::Cow;

use super::drafts::{STEPS_SAVED, SavedDraft};
use super::parts::*;
use crate::app::games::{WaitingGame, as_json};
use crate::app::origin::{Daily, Origin};
use crate::app::progress::{Progress, Record, Totals};
use crate::app::series::Series;
use crate::app::state::AppState;
use crate::app::trial::Score;
use crate::app::wanted::WantedLevel;
use crate::game::RoundResult;

/// Damage to a part loses no more records than this.
const ENTRIES_IN_A_PART: usize = 16;
/// Earlier drafts are saved without their histories.
const DRAFTS_WITH_HISTORY: usize = 4;

/// The game and the draft in hand, and the recent wins. Its size does not depend on how much has been played.
pub(super) fn small_save(app: &AppState) -> Vec<Part<'_>> {
    let draft = app.drafts.in_hand.and_then(|number| app.drafts.numbered(number));
    let draft = draft.map(|draft| Part::Draft(SavedDraft::of(draft, STEPS_SAVED).into()));
    progress(app.wins.recent()).chain(draft).chain(in_hand(app)).collect()
}

/// The most precious parts come first, as files get cut short.
pub(super) fn whole_save(app: &AppState) -> Vec<Part<'_>> {
    let place = SavedPlace {
        screens: app.navigation.screens().iter().cloned().map(Into::into).collect(),
        pending: app.pending.as_ref().map(|pending| match &pending.wanted {
            WantedLevel::Seeded(from) => SavedPending::Deal(origin(*from)),
            WantedLevel::Pasted(text) => SavedPending::Import(text.clone()),
        }),
        damage: app.damage.map(Into::into),
    };
    let drafts = app.drafts.all.iter().rev().enumerate().rev().map(|(age, draft)| {
        Part::Draft(
            SavedDraft::of(draft, if age < DRAFTS_WITH_HISTORY { STEPS_SAVED } else { 0 }).into(),
        )
    });
    progress(app.wins.all())
        .chain(drafts)
        .chain([Part::Settings(app.preferences.clone().into())])
        .chain(in_hand(app))
        .chain(app.games.waiting.iter().map(|game| Part::Waiting(waiting(game))))
        .chain([Part::Place(place)])
        .collect()
}

fn in_hand(app: &AppState) -> Option<Part<'_>> {
    Some(Part::Game(SavedInHand {
        origin: origin(app.games.origin?),
        running_at: app.clock_running.then_some(app.now.unix_ms),
        completed: app.games.completed.map(Into::into),
        state: Cow::Owned(as_json(&app.games.game.round.save())),
    }))
}

fn progress(progress: &Progress) -> impl Iterator<Item = Part<'_>> {
    use SavedEntry::{Daily, Day, Endless, Forgiven, Level, Opened, Shared, Trial, Undetailed};
    let Progress { levels, shared, dailies, days, undetailed, opened, forgiven, endless, trials } =
        progress;
    let totals = |(&(of, source), &Totals { solved, stars, over_par }): (&(Series, u32), _)| {
        Endless(source, SavedTotals { series: of.into(), solved, stars, over_par })
    };
    let best = |(&(of, minutes), &best): (&(Series, u32), &Score)| {
        Trial(SavedBestScore { series: of.into(), minutes, score: best.into() })
    };
    let mut entries = (levels.iter().map(|(code, it)| Level(code.into(), record(it), results(it))))
        .chain(shared.iter().map(|(&checksum, it)| Shared(checksum, record(it), results(it))))
        .chain(
            dailies
                .iter()
                .map(|(&(of, day), it)| Daily(of.into(), day.number(), record(it), results(it))),
        )
        .chain(days.iter().map(|(day, zones)| Day(day.number(), zones.west, zones.east)))
        .chain(undetailed.iter().map(|&(puzzle, day)| Undetailed(puzzle.into(), day.number())))
        .chain(opened.iter().map(|&(puzzle, day)| Opened(puzzle.into(), day.number())))
        .chain(forgiven.iter().map(|day| Forgiven(day.number())))
        .chain(endless.iter().map(totals))
        .chain(trials.iter().map(best));
    std::iter::from_fn(move || {
        let part: Vec<_> = entries.by_ref().take(ENTRIES_IN_A_PART).collect();
        (!part.is_empty()).then_some(Part::Progress(part))
    })
}

fn waiting(WaitingGame { summary, state }: &WaitingGame) -> SavedWaiting<'_> {
    SavedWaiting {
        origin: origin(summary.origin),
        code: Cow::Borrowed(&summary.code),
        strokes: summary.strokes,
        extent: summary.extent.into(),
        par_proven: summary.par_proven,
        state: Cow::Borrowed(state),
    }
}

fn origin(origin: Origin) -> SavedOrigin {
    match origin {
        Origin::Pack => SavedOrigin::Pack,
        Origin::Tour => SavedOrigin::Tour,
        Origin::Shared => SavedOrigin::Shared,
        Origin::Daily(Daily { puzzle, day }) => {
            SavedOrigin::Daily { puzzle: puzzle.into(), day: day.number(), on_time: false }
        }
        Origin::Endless { series: of, seed, added } => {
            let added = added.map(|(source, totals)| [source, totals.stars, totals.over_par]);
            SavedOrigin::Endless { series: of.into(), seed, best: None, added }
        }
        Origin::Trial(trial) => SavedOrigin::Trial(trial.into()),
    }
}

fn record(record: &Record) -> SavedRecord {
    SavedRecord(record.best, record.star, record.par)
}

fn results(Record { best_result, first_result, .. }: &Record) -> SavedResults {
    let first = (first_result != best_result).then_some(first_result);
    [best_result].into_iter().chain(first).map(|it| it.as_deref().map(result)).collect()
}

fn result(result: &RoundResult) -> SavedResult {
    let &RoundResult { strokes, par, star, hinted, hints, ms, .. } = result;
    let lines = result.lines.iter().map(|line| [line.strokes, line.par]).collect();
    SavedResult(strokes, par, star, hinted, hints, ms, lines)
}
