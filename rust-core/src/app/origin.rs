//! Where a game came from, and the slot in which it waits.

use super::date::Day;
use super::packs::Packs;
use super::progress::{Source, Totals};
use super::series::Series;
use super::tour::{CourseLevel, PackLevel};
use super::trial::Trial;
use crate::game::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    /// Which pack, and where in it, is looked up by the level's code.
    Pack,
    /// A pack level, as a level of the Tour. It shares its slot and its record with the pack.
    Tour,
    Shared,
    Daily(Daily),
    /// `added` is what this level has added to the totals so far.
    Endless {
        series: Series,
        seed: u64,
        added: Option<(Source, Totals)>,
    },
    Trial(Trial),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Daily {
    pub puzzle: Puzzle,
    pub day: Day,
}

/// A place for one game: a pack level, a shared board, a day's puzzle, an endless series or a trial.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(pub String);

impl Slot {
    pub fn daily(puzzle: Puzzle, day: Day) -> Self {
        Self(format!("daily {} {}", puzzle.key(), day.number()))
    }

    pub fn endless(series: Series) -> Self {
        Self(format!("endless {} {} {}", series.puzzle.key(), series.id(), series.size))
    }

    pub fn trial(series: Series, minutes: u32) -> Self {
        Self(format!("trial {} {} {} {minutes}", series.puzzle.key(), series.id(), series.size))
    }
}

impl Origin {
    /// The slot of a game from here whose level has this code.
    pub fn slot(&self, code: &str) -> Slot {
        match *self {
            Self::Pack | Self::Tour => Slot(format!("pack {code}")),
            Self::Shared => Slot(format!("shared {code}")),
            Self::Daily(daily) => Slot::daily(daily.puzzle, daily.day),
            Self::Endless { series, .. } => Slot::endless(series),
            Self::Trial(trial) => Slot::trial(trial.series, trial.minutes),
        }
    }

    /// Whether its slot gets one level after another.
    pub fn is_replaceable(&self) -> bool {
        matches!(self, Self::Endless { .. } | Self::Trial(_))
    }

    pub fn is_in_pack(&self) -> bool {
        matches!(self, Self::Pack | Self::Tour)
    }

    /// The pack's level with this code, as it was reached. The host may have dropped it since.
    pub fn pack_level<'a>(&self, code: &str, packs: &'a Packs) -> Option<PackLevel<'a>> {
        let place = self.is_in_pack().then(|| packs.place_of(code))??;
        let level = (*self == Self::Tour).then(|| CourseLevel::of(place)).flatten();
        Some(level.map_or(PackLevel::InPack(place), PackLevel::InTour))
    }

    pub fn seed(&self) -> Option<u64> {
        match *self {
            Self::Endless { seed, .. } | Self::Trial(Trial { seed, .. }) => Some(seed),
            Self::Pack | Self::Tour | Self::Shared | Self::Daily(_) => None,
        }
    }
}
