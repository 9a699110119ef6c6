//! From the bytes of one save file, of any version, to the app's own types.

use std::sync::Arc;

use super::fields::Fields;
use super::parts::*;
use super::v2::FileV2;
use super::{v1, v3};
use crate::app::date::Day;
use crate::app::drafts::KeptDraft;
use crate::app::games::{GameSummary, WaitingGame};
use crate::app::milestone::Milestone;
use crate::app::origin::{Daily, Origin};
use crate::app::preferences::Preferences;
use crate::app::progress::{OLDER_RELEASES, Progress, Record, Totals, Zones};
use crate::app::request::Screen;
use crate::app::state::Damage;
use crate::app::trial::TRIAL_SIZES;
use crate::app::wanted::WantedLevel;
use crate::game::{LineResult, Round, RoundResult};
use crate::text::Language;

/// The parts of one file that could be read.
#[derive(Default)]
pub(super) struct LoadedSave {
    pub serial: u64,
    pub is_damaged: bool,
    /// Whether it is of a version before 3, and so has no checksums.
    pub is_older: bool,
    pub progress: Progress,
    pub preferences: Option<Preferences>,
    pub game: Option<LoadedGame>,
    pub waiting: Vec<WaitingGame>,
    pub drafts: Vec<KeptDraft>,
    pub place: Option<LoadedPlace>,
}

pub(super) struct LoadedGame {
    pub origin: Origin,
    pub game: Round,
    pub completed: Option<Milestone>,
    /// The time at which a trial's clock was running.
    pub running_at: Option<i64>,
}

#[derive(Default)]
pub(super) struct LoadedPlace {
    pub screens: Vec<Screen>,
    pub pending: Option<WantedLevel>,
    pub damage: Option<Damage>,
}

impl LoadedSave {
    /// `None` if the file comes from a newer version. What a file holds says which version wrote it,
    /// since its `version` may be the thing that is damaged.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let present = v3::read(bytes);
        if !present.is_damaged || !present.parts.is_empty() {
            return Some(Self::of(present));
        }
        let mut fields = Fields::read(bytes);
        let stated: Option<u64> = fields.required("version");
        let (version, older) = if v1::is_one(bytes, &fields) {
            (1, v1::migrate(bytes, &mut fields))
        } else if fields.has("serial") || fields.has("progress") {
            (2, FileV2::read(&mut fields))
        } else {
            return (stated <= Some(v3::VERSION)).then(|| Self::of(present));
        };
        let is_damaged = fields.is_damaged || stated != Some(version);
        Some(Self { is_older: true, ..Self::of(older.migrate(is_damaged)) })
    }

    fn of(SaveFile { serial, parts, is_damaged }: SaveFile) -> Self {
        let mut file = Self { serial, is_damaged, ..Self::default() };
        for part in parts {
            match part {
                Part::Progress(entries) => {
                    entries.into_iter().for_each(|entry| enter(&mut file.progress, entry));
                }
                Part::Settings(saved) => file.preferences = Some(preferences(saved)),
                Part::Game(saved) => {
                    file.game = game(saved);
                    file.is_damaged |= file.game.is_none();
                }
                Part::Waiting(saved) => file.waiting.push(waiting(saved)),
                Part::Draft(saved) => match saved.restore() {
                    Some(draft) => file.drafts.push(draft),
                    None => file.is_damaged = true,
                },
                Part::Place(saved) => file.place = Some(place(saved)),
            }
        }
        file
    }
}

fn enter(progress: &mut Progress, entry: SavedEntry) {
    match entry {
        SavedEntry::Level(code, best, results) => {
            progress.levels.insert(code.into_owned(), record(best, results));
        }
        SavedEntry::Shared(checksum, best, results) => {
            progress.shared.insert(checksum, record(best, results));
        }
        SavedEntry::Daily(puzzle, day, best, results) => {
            progress.dailies.insert((puzzle.into(), Day::new(day)), record(best, results));
        }
        SavedEntry::Day(day, west, east) => {
            progress.days.insert(Day::new(day), Zones { west, east });
        }
        SavedEntry::Undetailed(puzzle, day) => {
            progress.undetailed.extend([(puzzle.into(), Day::new(day))])
        }
        SavedEntry::Opened(puzzle, day) => progress.opened.extend([(puzzle.into(), Day::new(day))]),
        SavedEntry::Forgiven(day) => progress.forgiven.extend([Day::new(day)]),
        SavedEntry::Endless(source, SavedTotals { series, solved, stars, over_par }) => {
            progress.endless.insert((series.into(), source), Totals { solved, stars, over_par });
        }
        SavedEntry::Trial(best) => {
            progress.trials.insert((best.series.into(), best.minutes), best.score.into());
        }
    }
}

fn game(saved: SavedInHand) -> Option<LoadedGame> {
    Some(LoadedGame {
        origin: origin(saved.origin),
        game: Round::restore(saved.state.get().as_bytes()).ok()?,
        completed: saved.completed.map(Into::into),
        running_at: saved.running_at,
    })
}

fn place(SavedPlace { screens, pending, damage }: SavedPlace) -> LoadedPlace {
    LoadedPlace {
        screens: screens.into_iter().map(Screen::from).collect(),
        pending: pending.map(|pending| match pending {
            SavedPending::Deal(from) => WantedLevel::Seeded(origin(from)),
            SavedPending::Import(text) => WantedLevel::Pasted(text),
        }),
        damage: damage.map(Into::into),
    }
}

/// A choice that is not on offer would have every later change of settings refused.
fn preferences(mut saved: SavedSettings) -> Preferences {
    saved.language.take_if(|tag| Language::with_tag(tag).is_none());
    saved.trial_size.take_if(|size| !TRIAL_SIZES.contains(size));
    saved.into()
}

fn waiting(saved: SavedWaiting) -> WaitingGame {
    let SavedWaiting { strokes, par_proven, .. } = saved;
    let (origin, code) = (origin(saved.origin), saved.code.into_owned());
    WaitingGame {
        summary: GameSummary { origin, code, strokes, extent: saved.extent.into(), par_proven },
        state: saved.state.into_owned(),
    }
}

fn origin(saved: SavedOrigin) -> Origin {
    match saved {
        SavedOrigin::Pack => Origin::Pack,
        SavedOrigin::Tour => Origin::Tour,
        SavedOrigin::Shared => Origin::Shared,
        SavedOrigin::Daily { puzzle, day, .. } => {
            Origin::Daily(Daily { puzzle: puzzle.into(), day: Day::new(day) })
        }
        SavedOrigin::Endless { series, seed, best, added } => {
            let older = best.map(|best| (OLDER_RELEASES, (&record(best, Vec::new())).into()));
            let added = added
                .map(|[source, stars, over_par]| (source, Totals { solved: 1, stars, over_par }));
            Origin::Endless { series: series.into(), seed, added: added.or(older) }
        }
        SavedOrigin::Trial(trial) => Origin::Trial(trial.into()),
    }
}

fn record(SavedRecord(best, star, par): SavedRecord, results: SavedResults) -> Record {
    let mut results = results.into_iter().map(|it| it.map(|it| Arc::new(result(it))));
    let best_result = results.next().flatten();
    let first_result = results.next().unwrap_or_else(|| best_result.clone());
    Record { best, star, par, best_result, first_result }
}

fn result(SavedResult(strokes, par, star, hinted, hints, ms, lines): SavedResult) -> RoundResult {
    let lines = lines.into_iter().map(|[strokes, par]| LineResult { strokes, par }).collect();
    RoundResult { strokes, par, star, hinted, hints, ms, lines }
}
