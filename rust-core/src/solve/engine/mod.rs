//! Conflict-driven clause learning (CDCL): backtracking that learns a clause from each dead end.
//! The engine knows nothing of boards. A [`Theory`] supplies the rules.

mod analysis;
mod clauses;
mod learn;
mod order;
mod search;
mod trail;
mod watches;

use analysis::ConflictAnalysis;
use clauses::Clauses;
use order::VariableOrder;
pub(super) use trail::{Forced, Lit, Reason, Trail};

/// Conflicts in the shortest run between two restarts.
const RESTART_UNIT: u64 = 30;
/// How many learned clauses are kept at first.
const FIRST_LEARNED: usize = 2000;

/// Rules that are cheaper as code than as clauses.
pub(super) trait Theory {
    /// Forces what follows from `lit`. It is called for each literal of the trail, in order.
    fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Forced;

    /// Adds the causes of `lit`, which was forced with [`Reason::Lazy`].
    fn explain(&self, lit: Lit, note: [u32; 2], causes: &mut Vec<Lit>);

    /// Remembers the present state, because a guess is about to be made.
    fn save(&mut self);

    /// Goes back to when `level` guesses were in force.
    fn restore(&mut self, level: u32);
}

pub(super) struct Engine<T> {
    pub theory: T,
    pub trail: Trail,
    clauses: Clauses,
    order: VariableOrder,
    analysis: ConflictAnalysis,
    /// How much of the trail has been propagated.
    propagated: usize,
    refuted: bool,
    conflicts: u64,
    /// Until this many conflicts, a variable is guessed as it last stood.
    saves_phases_until: u64,
    restarts: u64,
    next_restart: u64,
    most_learned: usize,
}

impl<T: Theory> Engine<T> {
    pub fn new(theory: T, vars: usize) -> Self {
        Self {
            theory,
            trail: Trail::new(vars),
            clauses: Clauses::new(vars),
            order: VariableOrder::new(vars),
            analysis: ConflictAnalysis::new(vars),
            propagated: 0,
            refuted: false,
            conflicts: 0,
            saves_phases_until: u64::MAX,
            restarts: 0,
            next_restart: RESTART_UNIT,
            most_learned: FIRST_LEARNED,
        }
    }

    /// Demands that one of `lits` holds. No variable may come twice.
    pub fn require(&mut self, lits: &[Lit]) {
        self.backtrack(0);
        if lits.iter().any(|&lit| self.trail.holds(lit)) {
            return;
        }
        let open = &mut self.analysis.clause;
        open.clear();
        open.extend(lits.iter().filter(|&&lit| self.trail.is_open(lit)));
        match open[..] {
            [] => self.refuted = true,
            [only] => self.trail.assign(only, Reason::Decision),
            _ => self.clauses.require(open),
        }
    }

    /// Makes `lit` the first guess for its variable.
    pub fn prefer(&mut self, lit: Lit) {
        self.order.prefer(lit);
    }

    /// After so many more conflicts, guesses every variable false. That is quicker where there is no solution.
    pub fn guess_false_after(&mut self, conflicts: u64) {
        self.saves_phases_until = self.conflicts + conflicts;
    }

    /// Takes back every guess after the first `level`.
    pub fn backtrack(&mut self, level: u32) {
        if level < self.trail.level() {
            self.trail.undo(level, |lit| self.order.free(lit));
            self.theory.restore(level);
            self.propagated = self.trail.lits.len();
        }
    }
}
