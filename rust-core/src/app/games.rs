//! The game in hand, and the games that wait to be gone back to.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde_json::value::{RawValue, to_raw_value};

use super::milestone::Milestone;
use super::origin::{Origin, Slot};
use super::packs::Packs;
use super::tour::PackLevel;
use super::trial::Trial;
use crate::game::{Game, PackPlace, Round, SavedGame, WarplineError};

#[derive(Debug)]
pub(super) struct Games {
    /// `None` while no level is open. Then `game` is a stand-in, which takes no input.
    pub origin: Option<Origin>,
    pub game: Game,
    /// What the last win of the game in hand completed.
    pub completed: Option<Milestone>,
    /// The latest is last.
    pub waiting: Vec<WaitingGame>,
}

#[derive(Clone, Debug)]
pub(super) struct WaitingGame {
    pub summary: GameSummary,
    /// Left as JSON, so that many waiting games cost little to load and to save.
    pub state: Box<RawValue>,
}

/// What menus need to know of a game.
#[derive(Clone, Debug)]
pub(super) struct GameSummary {
    pub origin: Origin,
    pub code: String,
    pub strokes: u32,
    pub extent: Extent,
    pub par_proven: bool,
}

/// How far a game has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// Its round holds nothing but time.
    Untouched,
    /// Its round holds a hint, and no strokes.
    Hinted,
    /// Its board is empty, but there is something to undo or redo.
    Cleared,
    Marked,
    Won,
}

impl GameSummary {
    pub fn of(origin: Origin, round: &Round) -> Self {
        let (tally, level) = (round.tally(), round.level());
        let extent = match tally {
            _ if round.is_won() => Extent::Won,
            _ if tally.has_marks => Extent::Marked,
            _ if tally.can_undo || tally.can_redo => Extent::Cleared,
            _ if round.is_hinted() => Extent::Hinted,
            _ => Extent::Untouched,
        };
        let (code, par_proven) = (level.code(), level.par_proven());
        Self { origin, code, strokes: tally.strokes, extent, par_proven }
    }

    pub fn slot(&self) -> Slot {
        self.origin.slot(&self.code)
    }

    /// Whether it has still to be finished.
    pub fn is_open(&self) -> bool {
        match self.origin {
            Origin::Trial(trial) => !trial.is_over(),
            _ => self.extent != Extent::Won,
        }
    }

    /// Whether it is open, and the player has put something into it.
    pub fn holds_work(&self) -> bool {
        self.is_unfinished() || self.is_open() && self.extent == Extent::Cleared
    }

    /// Whether it is open, with something on its board.
    pub fn is_half_played(&self) -> bool {
        self.is_open() && self.extent == Extent::Marked
    }

    /// Whether it has something to show for itself, and so is listed for the player to finish.
    pub fn is_unfinished(&self) -> bool {
        match self.origin {
            Origin::Trial(trial) if trial.score.solved > 0 => self.is_open(),
            // The list is the only way back to it, and so to what Undo can bring back.
            Origin::Shared if self.extent == Extent::Cleared => true,
            _ => self.is_half_played(),
        }
    }

    /// Whether opening its slot gives this game, and not a fresh one. A round that has only been
    /// looked at goes on too, with its clock.
    pub fn is_resumed(&self) -> bool {
        // The player's solution may be better than any that the solver would find again.
        self.is_open() || self.origin == Origin::Shared && !self.par_proven
    }

    /// Whether it is a level of a pack that has been won.
    pub fn is_passed(&self) -> bool {
        self.origin.is_in_pack() && self.extent == Extent::Won
    }

    pub fn pack_level<'a>(&self, packs: &'a Packs) -> Option<PackLevel<'a>> {
        self.origin.pack_level(&self.code, packs)
    }
}

impl WaitingGame {
    pub fn new(origin: Origin, round: &Round) -> Self {
        Self { summary: GameSummary::of(origin, round), state: as_json(&round.save()) }
    }

    fn round(&self) -> Result<Round, WarplineError> {
        let round = Round::restore(self.state.get().as_bytes());
        round.inspect_err(|error| log::error!("a waiting game is damaged: {error}"))
    }
}

pub(super) fn as_json(game: &SavedGame) -> Box<RawValue> {
    to_raw_value(game).expect("a game's state is plain data")
}

impl Games {
    pub fn new() -> Self {
        let first = PackPlace::all().next().expect("the packs have levels");
        let game = Game::new(first.level().clone());
        Self { origin: None, game, completed: None, waiting: Vec::new() }
    }

    pub fn in_hand(&self) -> Option<GameSummary> {
        self.origin.map(|origin| GameSummary::of(origin, &self.game.round))
    }

    /// The game in hand, and then the others from the latest back.
    pub fn all(&self) -> impl Iterator<Item = Cow<'_, GameSummary>> {
        let waiting = self.waiting.iter().rev().map(|game| Cow::Borrowed(&game.summary));
        self.in_hand().map(Cow::Owned).into_iter().chain(waiting)
    }

    pub fn find(&self, slot: &Slot) -> Option<Cow<'_, GameSummary>> {
        self.all().find(|game| game.slot() == *slot)
    }

    pub fn trial(&self) -> Option<&Trial> {
        match &self.origin {
            Some(Origin::Trial(trial)) => Some(trial),
            _ => None,
        }
    }

    /// Takes up the game that is under way in a slot. False if there is none.
    pub fn resume(&mut self, slot: &Slot) -> Result<bool, WarplineError> {
        let is_wanted = |game: &GameSummary| game.is_resumed() && game.slot() == *slot;
        if self.in_hand().as_ref().is_some_and(is_wanted) {
            return Ok(true);
        }
        let Some(index) = self.waiting.iter().position(|game| is_wanted(&game.summary)) else {
            return Ok(false);
        };
        // One that cannot be restored leaves the list too, or its row would lead nowhere.
        let waiting = self.waiting.remove(index);
        self.take_up(waiting.summary.origin, waiting.round()?);
        Ok(true)
    }

    /// A copy of the round in a slot, if it is still held and is one that `is_wanted`.
    pub fn round_in(&self, slot: &Slot, is_wanted: fn(&GameSummary) -> bool) -> Option<Round> {
        let is_wanted = |game: &GameSummary| is_wanted(game) && game.slot() == *slot;
        match self.in_hand().filter(is_wanted) {
            Some(_) => Round::from_saved(self.game.round.save()),
            None => self.waiting.iter().find(|game| is_wanted(&game.summary))?.round().ok(),
        }
    }

    /// Puts a game in hand, in place of any other in its slot. The one that was in hand waits.
    pub fn take_up(&mut self, origin: Origin, round: Round) {
        self.waiting.extend(self.origin.map(|origin| WaitingGame::new(origin, &self.game.round)));
        let slot = origin.slot(round.level().code_ref());
        self.game.load(round);
        (self.origin, self.completed) = (Some(origin), None);

        // Continue goes on from the latest win in the packs, so that one stays.
        let latest_passed = self.all().find(|game| game.is_passed()).map(|game| game.slot());
        self.waiting.retain(|WaitingGame { summary, .. }| {
            let own = summary.slot();
            own != slot && (summary.is_resumed() || Some(own) == latest_passed)
        });
    }

    /// Makes these the latest games that wait, in place of any others in their slots.
    pub fn put_by(&mut self, games: Vec<WaitingGame>) {
        let slots: BTreeSet<Slot> = games.iter().map(|game| game.summary.slot()).collect();
        self.forget(|game| slots.contains(&game.slot()));
        self.waiting.extend(games);
    }

    pub fn forget(&mut self, is_forgotten: impl Fn(&GameSummary) -> bool) {
        if self.in_hand().as_ref().is_some_and(&is_forgotten) {
            self.origin = None;
        }
        self.waiting.retain(|game| !is_forgotten(&game.summary));
    }

    /// Throws away what was played in a slot. A level that can be opened again keeps its round,
    /// or this would take back a hint.
    pub fn remove(&mut self, slot: &Slot) {
        self.forget(|game| game.slot() == *slot && game.origin.is_replaceable());
        if self.in_hand().is_some_and(|game| game.slot() == *slot) {
            self.game.load(self.game.round.cleared());
        }
        self.waiting.retain_mut(|waiting| {
            let origin = waiting.summary.origin;
            waiting.summary.slot() != *slot
                || waiting
                    .round()
                    .map(|it| *waiting = WaitingGame::new(origin, &it.cleared()))
                    .is_ok()
        });
    }
}
