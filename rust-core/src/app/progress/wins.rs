//! Entering wins into the player's progress.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use super::records::{OLDER_RELEASES, Progress, Record, Source, Totals, Zones, checksum};
use crate::app::date::{Day, Now};
use crate::app::origin::{Daily, Origin};
use crate::app::trial::Trial;
use crate::game::{Level, Puzzle, RoundResult};

#[derive(Debug)]
pub(in crate::app) struct Wins {
    all: Progress,
    /// What has been added since the whole save before last.
    recent: Progress,
    since_whole_save: Progress,
    source: Source,
}

impl Wins {
    pub fn new() -> Self {
        // Two phones may agree on the time and on all that they hold, so only chance tells them apart.
        let source = (RandomState::new().hash_one(()) as Source).max(OLDER_RELEASES + 1);
        let [all, recent, since_whole_save] = Default::default();
        Self { all, recent, since_whole_save, source }
    }

    pub fn all(&self) -> &Progress {
        &self.all
    }

    /// What is not yet in two whole saves. It is small, so each stroke's save can hold it.
    pub fn recent(&self) -> &Progress {
        &self.recent
    }

    pub fn note_whole_save(&mut self) {
        self.recent = std::mem::take(&mut self.since_whole_save);
    }

    /// Takes in what a whole save holds.
    pub fn load(&mut self, progress: &Progress) {
        self.all.merge(progress);
    }

    /// Says how many records are new or better.
    pub fn add(&mut self, progress: &Progress) -> usize {
        let changed = self.all.merge(progress);
        // The merged records, so that the first result is the same whichever file is loaded first.
        let added = Progress {
            levels: as_merged(&progress.levels, &self.all.levels),
            shared: as_merged(&progress.shared, &self.all.shared),
            dailies: as_merged(&progress.dailies, &self.all.dailies),
            ..progress.clone()
        };
        self.recent.merge(&added);
        self.since_whole_save.merge(&added);
        changed
    }

    pub fn open_on_its_day(&mut self, puzzle: Puzzle, day: Day) {
        self.add(&Progress { opened: [(puzzle, day)].into(), ..Progress::default() });
    }

    /// Enters a win of the level with this code. A trial's win waits for its clock to be read.
    pub fn enter(&mut self, origin: &mut Origin, code: &str, result: RoundResult, now: Now) {
        let (record, mut win) = (Record::from(result), Progress::default());
        match origin {
            Origin::Pack | Origin::Tour => win.levels.extend([(code.into(), record)]),
            Origin::Shared => win.shared.extend([(checksum(code), record)]),
            &mut Origin::Daily(Daily { puzzle, day }) => {
                win.dailies.insert((puzzle, day), record);
                let today = now.day();
                // The date goes back when the player goes west.
                let is_open = today.since(day) <= 1 && self.all.opened.contains(&(puzzle, day));
                let zones = Zones { west: now.zone(), east: now.zone() };
                win.days.extend((day == today || is_open).then_some((day, zones)));
            }
            Origin::Endless { series, added, .. } => {
                let (source, before) = added.unwrap_or((self.source, Totals::default()));
                let after = before.best_with((&record).into());
                let totals = self.all.endless.get(&(*series, source)).copied().unwrap_or_default();
                win.endless.insert((*series, source), totals.minus(before).plus(after));
                *added = Some((source, after));
            }
            Origin::Trial(_) => {}
        }
        self.add(&win);
    }

    /// Judges a pasted level's best win by its proven par, since that win may have left the board.
    pub fn settle_par(&mut self, level: &Level) {
        let (key, par) = (checksum(level.code_ref()), level.par());
        if let Some(best) = self.all.shared.get(&key).and_then(|it| it.best_result.as_deref()) {
            let star = best.star || !best.hinted && best.strokes <= par;
            let shared = [(key, RoundResult { star, par, ..best.clone() }.into())].into();
            self.add(&Progress { shared, ..Progress::default() });
        }
    }

    /// Enters the score of a trial whose time is up, and says whether it is a new best.
    pub fn enter_trial(&mut self, trial: &Trial) -> bool {
        let trials = [((trial.series, trial.minutes), trial.score)].into();
        trial.score.solved > 0 && self.add(&Progress { trials, ..Progress::default() }) > 0
    }
}

fn as_merged<K: Ord + Clone>(
    added: &BTreeMap<K, Record>,
    all: &BTreeMap<K, Record>,
) -> BTreeMap<K, Record> {
    added.keys().map(|key| (key.clone(), all[key].clone())).collect()
}
