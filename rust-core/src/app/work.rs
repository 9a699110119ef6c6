//! Making and solving levels away from the app, so that no frame waits for it.

use super::date::Day;
use super::origin::Daily;
use super::profile::deal_daily;
use super::progress::Record;
use super::wanted::WantedLevel;
use crate::Cancel;
use crate::budget::Errand;
use crate::game::{Level, LevelError, Round, SavedGame};

/// A level to make or solve. It holds nothing of the app, so it can [`run`](Self::run) on any thread.
#[derive(Debug)]
pub struct LevelToMake {
    wanted: WantedLevel,
    /// The result to open the level with, if it is to be shown as solved.
    result: Option<Record>,
    today: Day,
    cancel: Cancel,
}

/// What [`LevelToMake`] made.
#[derive(Debug)]
pub struct MadeLevel {
    pub(super) game: Result<SavedGame, LevelError>,
    /// Whether it is the round of a transcript.
    pub(super) is_received: bool,
    /// The daily that such a round is of.
    pub(super) daily: Option<Daily>,
    pub(super) cancel: Cancel,
}

impl LevelToMake {
    /// Does the work, which stops early if the player moves on.
    pub fn run(self) -> MadeLevel {
        if let Some(round) = self.wanted.receive(&self.cancel) {
            let daily = round.as_ref().ok().and_then(|round| self.daily_that_is(round.level()));
            let game = round.map(|round| round.save());
            return MadeLevel { game, is_received: true, daily, cancel: self.cancel };
        }
        let game = self.wanted.make(&self.cancel).map(|level| {
            let solved = self.result.and_then(|record| record.as_round(&level, &self.cancel));
            solved.unwrap_or_else(|| Round::new(level)).save()
        });
        MadeLevel { game, is_received: false, daily: None, cancel: self.cancel }
    }

    /// Only today's and yesterday's are tried, since each has to be made. They alone count for the streak.
    fn daily_that_is(&self, level: &Level) -> Option<Daily> {
        let puzzle = level.puzzle();
        let is_it =
            |&day: &Day| deal_daily(puzzle, day, &self.cancel).is_ok_and(|it| it.is_same_as(level));
        [self.today, self.today.plus(-1)].into_iter().find(is_it).map(|day| Daily { puzzle, day })
    }
}

/// The level that the player is waiting for. Dropping this stops the work on it.
#[derive(Debug)]
pub(super) struct PendingLevel {
    pub wanted: WantedLevel,
    pub errand: Errand,
}

impl PendingLevel {
    pub fn new(wanted: WantedLevel) -> Self {
        Self { wanted, errand: Errand::default() }
    }

    /// `None` if it has been taken already.
    pub fn take_work(&mut self, result: Option<Record>, today: Day) -> Option<LevelToMake> {
        let cancel = self.errand.take()?;
        Some(LevelToMake { wanted: self.wanted.clone(), result, today, cancel })
    }
}
