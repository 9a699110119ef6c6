//! A round's attempts: the one in progress, and those on either side of a restart, which undo and redo reach.

use super::ledger::Ledger;
use crate::game::changes::Changes;
use crate::game::frame::Command;
use crate::game::level::Level;
use crate::game::puzzles::{Attempt, Effect, HistoryLimit, SolvedBoard, Tally};
use crate::game::saving::{OtherAttempt, SavedAttempt, SavedGame, SavedRound, VERSION};
use crate::scene::Style;

/// The most restarts that can be undone.
const MOST_RESTARTS: usize = 10;
/// Large boards keep fewer, so that a state stays within its limit.
const MOST_RESTARTED_CELLS: usize = 1 << 17;
/// A restart ends what could be redone, as a stroke does.
const BEFORE_A_RESTART: HistoryLimit = HistoryLimit { undo: 50, redo: 0 };

#[derive(Debug)]
pub(super) struct Attempts {
    pub current: Box<dyn Attempt>,
    pub ledger: Ledger,
    /// The level's par before the current attempt lowered it.
    pub former_par: Option<u32>,
    /// The latest is last.
    earlier: Vec<SavedAttempt>,
    /// The next to redo is last.
    later: Vec<SavedAttempt>,
}

impl Attempts {
    pub fn new(current: Box<dyn Attempt>, ledger: Ledger) -> Self {
        Self { current, ledger, former_par: None, earlier: Vec::new(), later: Vec::new() }
    }

    /// `None` unless every saved attempt could have been made on the board.
    pub fn restore(level: &Level, mut saved: SavedGame) -> Option<Self> {
        let board = level.solved();
        let current = board.resume(saved.attempt.clone())?;
        let round = saved.round.take().unwrap_or_else(|| into_round(&mut saved, &*current, board));
        let SavedGame { hinted, former_par, earlier, later, .. } = saved;
        (former_par.is_none() || !board.par_proven()).then_some(())?;
        let checked = |others: Vec<OtherAttempt>| {
            let attempts = others.into_iter().map(|other| other.attempt);
            attempts.map(|it| board.resume(it.clone()).and(Some(it))).collect::<Option<Vec<_>>>()
        };
        let (earlier, later) = (checked(earlier)?, checked(later)?);
        Some(Self {
            current,
            ledger: Ledger::restore(hinted, round, level),
            former_par,
            earlier,
            later,
        })
    }

    pub fn save(&self, level: &Level) -> SavedGame {
        let other = |attempt| OtherAttempt { attempt, hinted: false, won: false };
        SavedGame {
            version: VERSION,
            level: level.solved().save(),
            attempt: self.current.save(HistoryLimit::WHOLE),
            hinted: self.ledger.hinted,
            round: Some(self.ledger.save(level)),
            former_par: self.former_par,
            earlier: self.earlier.iter().cloned().map(other).collect(),
            later: self.later.iter().cloned().map(other).collect(),
        }
    }

    pub fn tally(&self) -> Tally {
        let tally = self.current.tally();
        Tally {
            can_undo: tally.can_undo || !self.earlier.is_empty(),
            can_redo: tally.can_redo || !self.later.is_empty(),
            ..tally
        }
    }

    /// After a new stroke or a hint, an undone restart can no longer be redone.
    pub fn forget_later(&mut self) {
        self.later.clear();
    }

    pub fn command(
        &mut self,
        command: Command,
        board: &dyn SolvedBoard,
        style: &Style,
        changes: &mut Changes,
    ) -> Effect {
        if matches!(command, Command::Restart | Command::GoForPar) {
            self.set_aside(board);
        }
        let crossed = match (self.current.command(command, style, changes), command) {
            (Effect::Nothing, Command::Undo) => self.earlier.pop().and_then(|other| {
                self.swap_in(other, HistoryLimit::WHOLE, board).map(|left| self.later.push(left))
            }),
            (Effect::Nothing, Command::Redo) => self.later.pop().and_then(|other| {
                self.swap_in(other, BEFORE_A_RESTART, board).map(|left| self.earlier.push(left))
            }),
            (effect, _) => return effect,
        };
        crossed.map_or(Effect::Nothing, |()| {
            changes.stale.extend(0..self.current.layer_count());
            Effect::HistoryStep
        })
    }

    /// Whether the current attempt differs from a fresh one.
    pub fn holds_anything(&self) -> bool {
        let tally = self.current.tally();
        tally.can_undo || tally.strokes > 0
    }

    /// Keeps the current attempt for undo, unless it is empty, or won and so the end of its round.
    fn set_aside(&mut self, board: &dyn SolvedBoard) {
        if self.current.is_won() {
            (self.ledger, self.earlier) = (Ledger::NEW, Vec::new());
        } else if self.holds_anything() {
            let most = (MOST_RESTARTED_CELLS / board.grid().area()).min(MOST_RESTARTS);
            let least_work = (0..self.earlier.len()).min_by_key(|&at| self.earlier[at].strokes());
            if let Some(at) = least_work.filter(|_| self.earlier.len() >= most) {
                self.earlier.remove(at);
            }
            self.earlier.push(self.current.save(BEFORE_A_RESTART));
        }
        self.forget_later();
        self.former_par = None;
    }

    /// Makes `other` the current attempt, and gives the one that was.
    fn swap_in(
        &mut self,
        other: SavedAttempt,
        history: HistoryLimit,
        board: &dyn SolvedBoard,
    ) -> Option<SavedAttempt> {
        let left = std::mem::replace(&mut self.current, board.resume(other)?);
        self.former_par = None;
        Some(left.save(history))
    }
}

/// Cuts a state from before rounds down to its last round. A star that it shows stays.
fn into_round(saved: &mut SavedGame, current: &dyn Attempt, board: &dyn SolvedBoard) -> SavedRound {
    let start = saved.earlier.iter().rposition(|other| other.won).map_or(0, |won| won + 1);
    saved.earlier.drain(..start);
    let won_in = current.is_won().then(|| saved.attempt.strokes());
    let par = saved.former_par.unwrap_or(board.par());
    let is_at_par = won_in.is_some_and(|strokes| strokes <= par);
    saved.hinted |= !is_at_par && saved.earlier.iter().chain(&saved.later).any(|it| it.hinted);
    SavedRound { hints: (!saved.hinted).then_some(0), ms: None, reported: won_in, transcript: None }
}
