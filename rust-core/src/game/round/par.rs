//! How a round's par can fall: by its level's proof, or by a win that finds a better solution.

use super::Round;
use crate::game::changes::Changes;
use crate::game::frame::{GameEvent, Standing};
use crate::game::level::Level;
use crate::game::puzzles::Tally;
use crate::text::message;

impl Round {
    /// The par that the present win has lowered.
    pub fn former_par(&self) -> Option<u32> {
        self.attempts.former_par.filter(|_| self.is_won())
    }

    /// Whether the present win has a star, unless the proof finds a lower par.
    pub fn is_star_waiting(&self) -> bool {
        self.level.is_par_pending() && self.meets_par(&self.attempts.tally())
    }

    /// Settles par, and with it a star that was waiting.
    pub fn take_proof(&mut self, found: Level, changes: &mut Changes) {
        let (shown, was_waiting, found_par) =
            (self.level.par(), self.is_star_waiting(), found.par());
        self.set_level(self.level.settled_by(found));
        let par = self.level.par();
        self.attempts.former_par =
            self.former_par().and(Some(found_par)).filter(|_| par < found_par);
        self.update_scorecard(changes);
        self.is_unsaved = true;
        if par < shown {
            changes.say(message!(par_found, former = shown, par));
        }
        let starred = self.result().filter(|result| was_waiting && result.star);
        changes.report(GameEvent::Proof { par, at_par: starred.is_some() });
        if let Some(result) = starred {
            let (puzzle, strokes) = (self.level.puzzle(), result.strokes);
            changes.say(message!(solved_at_par, puzzle, strokes));
            self.new_win = Some(result);
        }
    }

    /// A win is judged against the par that was on show, even if it has lowered that.
    pub(super) fn meets_par(&self, tally: &Tally) -> bool {
        let par = self.former_par().unwrap_or(self.level.par());
        tally.standing == Standing::Solved && tally.strokes <= par && !self.is_hinted()
    }

    /// Where par is not proven, the player's solution may be better than any that was known.
    pub(super) fn lower_par(&mut self) {
        if let Some(board) = self.level.solved().improved_by(self.attempt()) {
            self.attempts.former_par = Some(self.level.par());
            self.set_level(Level::new(board));
        }
    }

    /// Later hints lead to this level's solution.
    fn set_level(&mut self, level: Level) {
        self.attempts.current.learn(level.solved());
        self.level = level;
    }
}
