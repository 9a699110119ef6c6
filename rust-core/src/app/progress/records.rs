//! What the player has achieved, and how two accounts of it merge.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crc::{CRC_32_ISCSI, Crc};

use crate::Cancel;
use crate::app::date::Day;
use crate::app::series::Series;
use crate::app::trial::Score;
use crate::game::{Level, PackPlace, Puzzle, Round, RoundResult};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::app) struct Progress {
    /// By level code, so that reordering a pack loses nothing.
    pub levels: BTreeMap<String, Record>,
    /// By the checksum of the level's code, which is much shorter.
    pub shared: BTreeMap<u32, Record>,
    pub dailies: BTreeMap<(Puzzle, Day), Record>,
    /// Every day whose own daily was solved in time to keep the streak.
    pub days: BTreeMap<Day, Zones>,
    /// The dailies of which version 1 of the save leaves only the date.
    pub undetailed: BTreeSet<(Puzzle, Day)>,
    /// The unsolved dailies that were opened on their own day, and so may be finished on the next.
    pub opened: BTreeSet<(Puzzle, Day)>,
    /// Missed days that older releases forgave for a smaller change of zone than is needed now.
    pub forgiven: BTreeSet<Day>,
    /// Kept apart by [`Source`], so that two phones' wins add up and the same wins do not.
    pub endless: BTreeMap<(Series, Source), Totals>,
    /// Best scores, by minutes.
    pub trials: BTreeMap<(Series, u32), Score>,
}

/// What stands for a level where its code would be too long.
pub(super) fn checksum(code: &str) -> u32 {
    const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    CHECKSUM.checksum(code.as_bytes())
}

/// The run of the app in which endless wins were made. It is not the phone, whose save a backup may
/// copy to another.
pub(in crate::app) type Source = u32;

/// Older releases kept one total for all their runs.
pub(in crate::app) const OLDER_RELEASES: Source = 0;

/// What is kept of a level's wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Record {
    pub best: u32,
    pub star: bool,
    /// Version 1 of the save did not keep it.
    pub par: Option<u32>,
    /// Saves before version 3 kept neither of these.
    pub best_result: Option<Arc<RoundResult>>,
    pub first_result: Option<Arc<RoundResult>>,
}

/// The records of many levels, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Totals {
    pub solved: u32,
    pub stars: u32,
    pub over_par: u32,
}

/// The most western and the most eastern time zone in which a day's puzzles were solved, in minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) struct Zones {
    pub west: i32,
    pub east: i32,
}

impl From<RoundResult> for Record {
    fn from(result: RoundResult) -> Self {
        let (counts, result) =
            (Self::bare(result.strokes, result.star, Some(result.par)), Arc::new(result));
        Self { best_result: Some(result.clone()), first_result: Some(result), ..counts }
    }
}

impl Record {
    pub fn bare(best: u32, star: bool, par: Option<u32>) -> Self {
        Self { best, star, par, best_result: None, first_result: None }
    }

    pub fn over_par(&self) -> u32 {
        self.par.map_or(0, |par| self.best.saturating_sub(par))
    }

    /// Whether the level has no star, and its best win is known to have had a hint.
    pub fn is_hinted(&self) -> bool {
        let is_implied = self.par.is_some_and(|par| self.best <= par);
        !self.star && self.best_result.as_ref().map_or(is_implied, |result| result.hinted)
    }

    /// The first result, or if that was not kept as much as is known of the best. `None` if the
    /// record is of a level with another par.
    pub fn earliest_result(&self, par: u32) -> Option<RoundResult> {
        (self.par.is_none_or(|own| own == par) && self.best >= par).then_some(())?;
        let kept = self.first_result.as_deref().or(self.best_result.as_deref()).cloned();
        Some(kept.unwrap_or(RoundResult {
            strokes: self.best,
            par,
            star: self.star,
            hinted: !self.star && self.best == par,
            hints: self.star.then_some(0),
            ms: None,
            lines: Vec::new(),
        }))
    }

    /// The level as it stood after that result.
    pub fn as_round(&self, level: &Level, cancel: &Cancel) -> Option<Round> {
        Round::won_with(level.clone(), &self.earliest_result(level.par())?, cancel)
    }

    /// This record's first result stays, even if it is not known, but gains a star that it waited for.
    fn best_with(self, other: Self) -> Self {
        let starred = other.first_result.filter(|later| {
            let is_same = |first: &RoundResult| {
                RoundResult { star: true, par: later.par, ..first.clone() } == **later
            };
            self.first_result.as_deref().is_some_and(is_same)
        });
        let best_result = match (self.best, !self.star).cmp(&(other.best, !other.star)) {
            Ordering::Less => self.best_result,
            Ordering::Equal => self.best_result.or(other.best_result),
            Ordering::Greater => other.best_result,
        };
        Self {
            best: self.best.min(other.best),
            star: self.star || other.star,
            par: self.par.into_iter().chain(other.par).min(),
            best_result,
            first_result: starred.or(self.first_result),
        }
    }
}

impl Totals {
    pub fn plus(self, other: Self) -> Self {
        Self {
            solved: self.solved.saturating_add(other.solved),
            stars: self.stars.saturating_add(other.stars),
            over_par: self.over_par.saturating_add(other.over_par),
        }
    }

    pub fn minus(self, other: Self) -> Self {
        Self {
            solved: self.solved.saturating_sub(other.solved),
            stars: self.stars.saturating_sub(other.stars),
            over_par: self.over_par.saturating_sub(other.over_par),
        }
    }

    /// The later of two accounts of the same wins.
    pub fn best_with(self, other: Self) -> Self {
        let merit = |totals: &Self| (totals.solved, std::cmp::Reverse(totals.over_par));
        Self { stars: self.stars.max(other.stars), ..std::cmp::max_by_key(self, other, merit) }
    }
}

impl From<&Record> for Totals {
    fn from(record: &Record) -> Self {
        Self { solved: 1, stars: record.star.into(), over_par: record.over_par() }
    }
}

impl<T: Into<Totals>> FromIterator<T> for Totals {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().map(T::into).fold(Self::default(), Self::plus)
    }
}

impl Progress {
    /// Takes whatever is better in `other`, and says how many records that changed.
    pub fn merge(&mut self, other: &Self) -> usize {
        let widest = |one: Zones, other: Zones| Zones {
            west: one.west.min(other.west),
            east: one.east.max(other.east),
        };
        let dates = |of: &Self| of.undetailed.len() + of.forgiven.len();
        let (dates_before, opened_before) = (dates(self), self.opened.clone());
        let days = merge(&mut self.days, &other.days, widest);
        let records = merge(&mut self.levels, &other.levels, Record::best_with)
            + merge(&mut self.shared, &other.shared, Record::best_with)
            + merge(&mut self.dailies, &other.dailies, Record::best_with)
            + merge(&mut self.endless, &other.endless, Totals::best_with)
            + merge(&mut self.trials, &other.trials, Score::max);
        self.undetailed.extend(&other.undetailed);
        self.forgiven.extend(&other.forgiven);
        self.opened.extend(&other.opened);
        self.opened.retain(|daily| !self.dailies.contains_key(daily));
        // A change to the streak alone is a record too.
        let has_new_dates = days > 0 || dates(self) > dates_before || self.opened != opened_before;
        records.max(has_new_dates.into())
    }

    pub fn level(&self, place: PackPlace) -> Option<Record> {
        self.record_of(place.level())
    }

    pub fn record_of(&self, level: &Level) -> Option<Record> {
        let record = self.levels.get(level.code_ref())?;
        Some(Record { par: Some(level.par()), ..record.clone() })
    }

    pub fn daily(&self, puzzle: Puzzle, day: Day) -> Option<&Record> {
        self.dailies.get(&(puzzle, day))
    }

    pub fn endless_totals(&self, is_counted: impl Fn(Series) -> bool) -> Totals {
        let counted = self.endless.iter().filter(|((series, _), _)| is_counted(*series));
        counted.map(|(_, &totals)| totals).collect()
    }

    /// The dailies of the day before that can still be finished for the streak.
    pub fn still_open(&self, today: Day) -> impl Iterator<Item = (Puzzle, Day)> {
        let yesterdays = Puzzle::ALL.map(|puzzle| (puzzle, today.plus(-1)));
        yesterdays.into_iter().filter(|daily| self.opened.contains(daily))
    }

    pub fn has_only_the_date(&self, puzzle: Puzzle, day: Day) -> bool {
        self.undetailed.contains(&(puzzle, day)) && self.daily(puzzle, day).is_none()
    }
}

fn merge<K: Ord + Clone, V: Clone + PartialEq>(
    own: &mut BTreeMap<K, V>,
    other: &BTreeMap<K, V>,
    best: impl Fn(V, V) -> V,
) -> usize {
    let mut changed = 0;
    for (key, value) in other {
        let old = own.get(key);
        let new = old.map_or(value.clone(), |old| best(old.clone(), value.clone()));
        if old != Some(&new) {
            own.insert(key.clone(), new);
            changed += 1;
        }
    }
    changed
}
