//! Version 1 of the save, and its migration to version 2.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::fields::Fields;
use super::parts::*;
use super::v2::{FileV2, ProgressV2, WaitingV2};
use crate::app::profile::FIRST_GRADED_DAY;
use crate::app::series::BoardKind;
use crate::game::Round;

/// How many records of each puzzle's dailies this version kept.
const DAILIES_KEPT: usize = 7;
/// How every file of this version began.
const OPENING: &[u8] = br#"{"version":1,"player":"#;

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldProgress {
    levels: BTreeMap<String, OldRecord>,
    dailies: BTreeMap<SavedPuzzle, BTreeMap<i64, OldRecord>>,
    days: BTreeMap<i64, [i32; 2]>,
    /// Levels solved, by size.
    endless: BTreeMap<SavedPuzzle, BTreeMap<u32, u32>>,
    /// Best scores, by minutes.
    trials: BTreeMap<SavedPuzzle, BTreeMap<u32, SavedScore>>,
}

#[derive(Deserialize)]
struct OldRecord {
    best: u32,
    star: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldMode {
    Pack,
    Shared,
    Daily {
        puzzle: SavedPuzzle,
        day: i64,
    },
    Endless {
        puzzle: SavedPuzzle,
        size: u32,
        seed: u64,
        counted: bool,
    },
    Trial {
        puzzle: SavedPuzzle,
        minutes: u32,
        seed: u64,
        left_ms: u32,
        score: SavedScore,
        is_best: bool,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldOrder {
    Deal(OldMode),
    Import(String),
}

pub(super) fn is_one(bytes: &[u8], fields: &Fields) -> bool {
    fields.has("player") || bytes.starts_with(OPENING)
}

pub(super) fn migrate<'a>(bytes: &'a [u8], fields: &mut Fields<'a>) -> FileV2<'a> {
    let whole = fields.required::<&RawValue>("player").map(|player| player.get().as_bytes());
    let mut player = Fields::read(whole.or(bytes.strip_prefix(OPENING)).unwrap_or_default());
    let game = player.optional::<OldMode>("mode").zip(fields.required::<&RawValue>("game"));
    let parked = player.optional::<Vec<(OldMode, &RawValue)>>("parked").map(|parked| {
        let count = parked.len();
        let games: Vec<_> = parked.into_iter().filter_map(waiting).collect();
        player.is_damaged |= games.len() < count;
        games
    });
    let pending = player.optional("order").map(|order| match order {
        OldOrder::Deal(mode) => SavedPending::Deal(origin(mode, false)),
        OldOrder::Import(text) => SavedPending::Import(text),
    });
    let file = FileV2 {
        serial: 0,
        progress: player.required("progress").map(progress).unwrap_or_default(),
        // The four preferences have kept their names.
        settings: player.optional("preferences"),
        game: game.map(|(mode, state)| {
            let is_won = restore(state).is_some_and(|game| game.is_won());
            SavedInHand {
                origin: origin(mode, is_won),
                running_at: None,
                completed: None,
                state: Cow::Borrowed(state),
            }
        }),
        waiting: parked.unwrap_or_default(),
        place: player.optional("screens").map(|screens| SavedPlace {
            screens,
            pending,
            damage: None,
        }),
    };
    fields.is_damaged |= player.is_damaged;
    file
}

fn restore(state: &RawValue) -> Option<Round> {
    Round::restore(state.get().as_bytes()).ok()
}

/// Only half-played games were parked.
fn waiting((mode, state): (OldMode, &RawValue)) -> Option<WaitingV2<'_>> {
    let game = restore(state)?;
    Some(WaitingV2 {
        origin: origin(mode, false),
        code: game.level().code().into(),
        strokes: game.tally().strokes,
        begun: true,
        won: false,
        par_proven: game.level().par_proven(),
        state: Cow::Borrowed(state),
    })
}

fn origin(mode: OldMode, is_won: bool) -> SavedOrigin {
    match mode {
        OldMode::Pack => SavedOrigin::Pack,
        OldMode::Shared => SavedOrigin::Shared,
        // Only the day's own could be opened.
        OldMode::Daily { puzzle, day } => SavedOrigin::Daily { puzzle, day, on_time: true },
        OldMode::Endless { puzzle, size, seed, counted } => {
            let best = counted.then_some(SavedRecord(0, false, None));
            SavedOrigin::Endless { series: series(puzzle, size), seed, best, added: None }
        }
        // A win was counted at once.
        OldMode::Trial { puzzle, minutes, seed, left_ms, score, is_best } => {
            let (series, counted, is_paused) = (series(puzzle, 0), is_won, false);
            SavedOrigin::Trial(SavedTrial {
                series,
                minutes,
                seed,
                left_ms,
                score,
                counted,
                is_best,
                is_paused,
            })
        }
    }
}

fn series(puzzle: SavedPuzzle, size: u32) -> SavedSeries {
    SavedSeries { puzzle, kind: BoardKind::Mixed.into(), size, difficulty: Default::default() }
}

fn progress(old: OldProgress) -> ProgressV2 {
    let mut new = ProgressV2 { levels: records(old.levels), ..Default::default() };
    let has_record = |day: &i64| old.dailies.values().any(|days| days.contains_key(day));
    let forgotten: Vec<i64> = old.days.keys().copied().filter(|day| !has_record(day)).collect();
    for (puzzle, mut days) in old.dailies {
        // Only a puzzle whose list was full can have had a day pushed out of it.
        let pushed_out = forgotten.iter().filter(|_| days.len() >= DAILIES_KEPT);
        // Version 1 dealt other boards on these days, so their counts would be untrue of today's.
        let of_other_boards = days.range(FIRST_GRADED_DAY..).map(|(day, _)| day);
        new.undetailed.extend(pushed_out.chain(of_other_boards).map(|&day| (puzzle, day)));
        days.retain(|&day, _| day < FIRST_GRADED_DAY);
        new.dailies.insert(puzzle, records(days));
    }
    new.days = old.days;
    for (puzzle, sizes) in old.endless {
        new.endless.extend(sizes.into_iter().map(|(size, solved)| SavedTotals {
            series: series(puzzle, size),
            solved,
            stars: 0,
            over_par: 0,
        }));
    }
    for (puzzle, lengths) in old.trials {
        let best = |(minutes, score)| SavedBestScore { series: series(puzzle, 0), minutes, score };
        new.trials.extend(lengths.into_iter().map(best));
    }
    new
}

fn records<K: Ord>(old: BTreeMap<K, OldRecord>) -> BTreeMap<K, SavedRecord> {
    let record = |OldRecord { best, star }| SavedRecord(best, star, star.then_some(best));
    old.into_iter().map(|(key, old)| (key, record(old))).collect()
}
