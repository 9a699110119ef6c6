//! Turns a conflict into a clause that rules out its cause: the first unique implication point.

use super::analysis::VarMark;
use super::{Engine, Lit, Reason, Theory};

/// How far back a literal's causes are followed to show that it is not needed. This bounds the
/// stack too.
const DEEPEST: u32 = 40;

impl<T: Theory> Engine<T> {
    /// Leaves a clause in `self.analysis`. `None` means that the conflict follows from no guess, so
    /// there is no solution.
    #[inline(never)]
    pub(super) fn analyse(&mut self) -> Option<()> {
        let (failed, reason) = self.trail.conflict;
        self.analysis.causes.clear();
        self.analysis.causes.push(!failed);
        self.add_causes(failed, reason);
        let level = self.analysis.causes.iter().map(|&lit| self.trail.level_of(lit)).max()?;
        if level == 0 {
            return None;
        }
        self.resolve(level, reason);
        self.minimise(level);
        self.bump_causes();
        let analysis = &mut self.analysis;
        analysis.marked.drain(..).for_each(|var| analysis.marks[var as usize] = VarMark::Unseen);
        let latest =
            (1..analysis.clause.len()).max_by_key(|&at| self.trail.level_of(analysis.clause[at]));
        analysis.clause.swap(latest.map_or(0, |_| 1), latest.unwrap_or(0));
        Some(())
    }

    /// Replaces literals of `level` by their causes, latest first, until one is left.
    fn resolve(&mut self, level: u32, mut reason: Reason) {
        self.analysis.clause.clear();
        self.analysis.clause.push(Lit::FALSE);
        let (mut pending, mut at) = (0, self.trail.lits.len());
        loop {
            if let Reason::Clause(clause) = reason {
                self.clauses.mark_used(clause);
            }
            while let Some(cause) = self.analysis.causes.pop() {
                let settled = self.trail.level_of(cause);
                if settled > 0 && self.analysis.marks[cause.var()] == VarMark::Unseen {
                    self.analysis.mark(cause, VarMark::Covered);
                    self.order.bump(cause.var());
                    if settled == level {
                        pending += 1;
                    } else {
                        self.analysis.clause.push(!cause);
                    }
                }
            }
            at -= 1;
            while self.analysis.marks[self.trail.lits[at].var()] == VarMark::Unseen {
                at -= 1;
            }
            let lit = self.trail.lits[at];
            pending -= 1;
            if pending == 0 {
                self.analysis.clause[0] = !lit;
                return;
            }
            reason = self.trail.origins[lit.var()].reason;
            self.add_causes(lit, reason);
        }
    }

    /// Drops the literals that the others imply.
    fn minimise(&mut self, level: u32) {
        let mut clause = std::mem::take(&mut self.analysis.clause);
        if self.analysis.per_level.len() <= level as usize {
            self.analysis.per_level.resize(level as usize + 1, 0);
        }
        for &lit in &clause {
            self.analysis.per_level[self.trail.level_of(lit) as usize] += 1;
        }
        clause.retain(|&lit| {
            self.analysis.per_level[self.trail.level_of(lit) as usize] == 1
                || !self.is_implied(!lit, 0)
        });
        for &lit in &clause {
            self.analysis.per_level[self.trail.level_of(lit) as usize] = 0;
        }
        self.analysis.clause = clause;
    }

    /// What forced the clause's literals is near the conflict too, and so worth guessing soon.
    fn bump_causes(&mut self) {
        for at in 1..self.analysis.clause.len() {
            let lit = !self.analysis.clause[at];
            self.add_causes(lit, self.trail.origins[lit.var()].reason);
        }
        // Going two steps back was measured to beat going one.
        let (direct, mut at) = (self.analysis.causes.len(), 0);
        while let Some(&cause) = self.analysis.causes.get(at) {
            if self.analysis.marks[cause.var()] != VarMark::Covered
                && self.trail.level_of(cause) > 0
            {
                self.analysis.mark(cause, VarMark::Covered);
                self.order.bump(cause.var());
                if at < direct {
                    self.add_causes(cause, self.trail.origins[cause.var()].reason);
                }
            }
            at += 1;
        }
    }

    fn is_implied(&mut self, lit: Lit, depth: u32) -> bool {
        let reason = self.trail.origins[lit.var()].reason;
        if matches!(reason, Reason::Decision) || depth > DEEPEST {
            return false;
        }
        let start = self.analysis.causes.len();
        self.add_causes(lit, reason);
        let implied = (start..self.analysis.causes.len()).all(|at| {
            let cause = self.analysis.causes[at];
            let level = self.trail.level_of(cause) as usize;
            match self.analysis.marks[cause.var()] {
                VarMark::Covered => true,
                VarMark::Needed => false,
                VarMark::Unseen if level == 0 => true,
                VarMark::Unseen => {
                    let implied =
                        self.analysis.per_level[level] > 0 && self.is_implied(cause, depth + 1);
                    self.analysis
                        .mark(cause, if implied { VarMark::Covered } else { VarMark::Needed });
                    implied
                }
            }
        });
        self.analysis.causes.truncate(start);
        implied
    }

    #[inline(always)]
    fn add_causes(&mut self, lit: Lit, reason: Reason) {
        let causes = &mut self.analysis.causes;
        let before = causes.len();
        match reason {
            Reason::Decision => {}
            Reason::Both(one, other) => causes.extend_from_slice(&[one, other]),
            Reason::Clause(at) => causes.extend(self.clauses.lits(at)[1..].iter().map(|&lit| !lit)),
            Reason::Stored(start, end) => {
                causes.extend_from_slice(&self.trail.stored[start as usize..end as usize]);
            }
            Reason::Lazy(one, other) => self.theory.explain(lit, [one, other], causes),
        }
        self.trail.steps += 1 + (causes.len() - before) as u64 / 8;
    }
}
