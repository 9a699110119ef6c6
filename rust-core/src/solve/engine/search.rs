//! The engine's main loop: propagate, learn from a conflict, restart, forget clauses, or guess.

use super::{Engine, Forced, Lit, RESTART_UNIT, Reason, Theory};
use crate::budget::OutOfBudget;
use crate::solve::meter::Meter;

/// How many more learned clauses are kept after each reduction.
const MORE_LEARNED: usize = 200;
/// The most learned clauses that are ever kept.
const MOST_LEARNED: usize = 50_000;

impl<T: Theory> Engine<T> {
    /// Whether everything can hold at once. If so, the trail shows how.
    /// A search that ran out may be taken up again.
    pub fn search(&mut self, meter: &mut Meter) -> Result<bool, OutOfBudget> {
        while !self.refuted {
            meter.charge(1 + std::mem::take(&mut self.trail.steps))?;
            if self.propagate().is_err() {
                self.learn();
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if self.clauses.is_over(self.most_learned) {
                self.reduce();
            } else if let Some(last) = self.order.next(&self.trail) {
                self.theory.save();
                let saves_phases = self.conflicts < self.saves_phases_until;
                self.trail.decide(if saves_phases { last } else { !Lit::of(last.var()) });
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn propagate(&mut self) -> Forced {
        while let Some(&lit) = self.trail.lits.get(self.propagated) {
            self.propagated += 1;
            self.trail.steps += 1;
            self.theory.propagate(lit, &mut self.trail)?;
            self.clauses.propagate(lit, &mut self.trail)?;
        }
        Ok(())
    }

    fn learn(&mut self) {
        self.conflicts += 1;
        if self.analyse().is_none() {
            self.refuted = true;
            return;
        }
        let level = self.analysis.clause.get(1).map_or(0, |&lit| self.trail.level_of(lit));
        self.backtrack(level);
        let reason = match self.analysis.clause[..] {
            [_] => Reason::Decision,
            _ => self.clauses.learn(&self.analysis.clause),
        };
        self.trail.assign(self.analysis.clause[0], reason);
        self.order.decay();
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts + 1);
    }

    fn reduce(&mut self) {
        self.backtrack(0);
        self.clauses.reduce(&mut self.trail);
        self.most_learned = MOST_LEARNED.min(self.most_learned + MORE_LEARNED);
    }
}

/// The Luby sequence 1, 1, 2, 1, 1, 2, 4, 1, … gives mostly short runs, and now and then one twice
/// as long as any before.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}
