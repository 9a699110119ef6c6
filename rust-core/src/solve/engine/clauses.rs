//! Given and learned clauses. A long one is watched on its first two literals. A short one is
//! stored only in its watches.

use super::watches::{LONG, Watch, Watches};
use super::{Forced, Lit, Reason, Trail};

/// A clause in the arena starts with its length and its activity.
const HEADER: usize = 2;
/// The activity of a clause that is never forgotten.
const GIVEN: u32 = u32::MAX;
/// What each conflict adds to the activity of a clause in it. Each reduction halves the activity.
const ACTIVITY_BUMP: u32 = 64;
/// Learned clauses may fill this many words, which bounds the memory of a long search.
const MOST_WORDS: usize = 1 << 20;

pub(super) struct Clauses {
    arena: Vec<Lit>,
    watches: Watches,
    /// Watches that must be added to another list once the present one has been visited.
    moved: Vec<(Lit, Watch)>,
    learned: Vec<u32>,
    learned_words: usize,
}

impl Clauses {
    pub fn new(vars: usize) -> Self {
        let watches = Watches::new(2 * vars);
        Self {
            arena: Vec::new(),
            watches,
            moved: Vec::new(),
            learned: Vec::new(),
            learned_words: 0,
        }
    }

    /// Adds a clause of two literals or more, for good.
    #[inline]
    pub fn require(&mut self, lits: &[Lit]) {
        self.insert(lits, GIVEN);
    }

    /// Adds one that may be forgotten, and returns it as the reason for its first literal.
    pub fn learn(&mut self, lits: &[Lit]) -> Reason {
        self.insert(lits, ACTIVITY_BUMP / 2)
    }

    #[inline]
    fn insert(&mut self, lits: &[Lit], activity: u32) -> Reason {
        match *lits {
            [a, b] => {
                self.watch(a, b, Lit::FALSE.0);
                Reason::Both(!b, Lit::TRUE)
            }
            [a, b, c] if activity == GIVEN => {
                self.watch(a, b, c.0);
                self.watches.push(!c, Watch { blocker: a, rest: b.0 });
                Reason::Both(!b, !c)
            }
            _ => {
                let clause = self.arena.len() as u32;
                self.arena.extend([Lit(lits.len() as u32), Lit(activity)]);
                self.arena.extend_from_slice(lits);
                self.watch(lits[0], lits[1], clause | LONG);
                if activity != GIVEN {
                    self.learned.push(clause);
                    self.learned_words += HEADER + lits.len();
                }
                Reason::Clause(clause)
            }
        }
    }

    #[inline]
    fn watch(&mut self, one: Lit, other: Lit, rest: u32) {
        self.watches.push(!one, Watch { blocker: other, rest });
        self.watches.push(!other, Watch { blocker: one, rest });
    }

    #[inline]
    pub fn lits(&self, clause: u32) -> &[Lit] {
        let start = clause as usize + HEADER;
        &self.arena[start..start + self.arena[clause as usize].index()]
    }

    pub fn mark_used(&mut self, clause: u32) {
        let activity = &mut self.arena[clause as usize + 1].0;
        *activity = activity.saturating_add(ACTIVITY_BUMP);
    }

    /// Forces what the clauses demand now that `lit` holds.
    #[inline]
    pub fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Forced {
        if self.watches.of(lit).is_empty() { Ok(()) } else { self.visit(lit, trail) }
    }

    // This is not inlined, so that the loop over literals and this one each fit the registers.
    #[inline(never)]
    fn visit(&mut self, lit: Lit, trail: &mut Trail) -> Forced {
        let places = self.watches.of(lit);
        let (list, arena) = (&mut self.watches.pool[places.clone()], &mut self.arena[..]);
        trail.steps += list.len() as u64 / 4;
        let (mut at, mut end, mut result) = (0, list.len(), Ok(()));
        while at < end && result.is_ok() {
            let watch = &mut list[at];
            at += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            if watch.rest & LONG == 0 {
                let (one, other) = (watch.blocker, Lit(watch.rest));
                if trail.fails(other) {
                    result = trail.force(one, Reason::Both(lit, !other));
                } else if trail.fails(one) {
                    result = trail.force(other, Reason::Both(lit, !one));
                }
                continue;
            }
            let clause = watch.rest & !LONG;
            let [length, _, first, second, rest @ ..] = &mut arena[clause as usize..] else {
                continue;
            };
            let other = Lit(first.0 ^ second.0 ^ (!lit).0);
            watch.blocker = other;
            if trail.holds(other) {
                continue;
            }
            match rest[..length.index() - 2].iter_mut().find(|lit| !trail.fails(**lit)) {
                Some(free) => {
                    (*first, *second) = (other, std::mem::replace(free, !lit));
                    self.moved.push((!*second, *watch));
                    (at, end) = (at - 1, end - 1);
                    list[at] = list[end];
                }
                None => {
                    (*first, *second) = (other, !lit);
                    result = trail.force(other, Reason::Clause(clause));
                }
            }
        }
        self.watches.truncate(lit, places.start + end);
        for (lit, watch) in self.moved.drain(..) {
            self.watches.push(lit, watch);
        }
        result
    }

    /// Whether the learned clauses have outgrown `count`, or their memory.
    pub fn is_over(&self, count: usize) -> bool {
        self.learned.len() > count || self.learned_words > MOST_WORDS
    }

    /// Forgets the longer, less used half of the learned clauses. No decision may be in force.
    pub fn reduce(&mut self, trail: &mut Trail) {
        let mut learned = std::mem::take(&mut self.learned);
        learned.sort_by_cached_key(|&clause| {
            let [length, activity] = [0, 1].map(|at| u64::from(self.arena[clause as usize + at].0));
            (length * 10_000 / (activity + 4), !clause)
        });
        let mut words = 0;
        for (rank, &clause) in learned.iter().enumerate() {
            words += HEADER + self.lits(clause).len();
            if rank > learned.len() / 2 || words > MOST_WORDS / 2 {
                // A clause that holds is dropped below.
                self.arena[clause as usize + HEADER] = Lit::TRUE;
            }
        }
        self.watches.retain(|watch| watch.rest & LONG == 0 && !trail.holds(watch.blocker));
        self.learned_words = 0;
        let old = std::mem::take(&mut self.arena);
        trail.steps += (old.len() + self.watches.pool.len()) as u64 / 8;
        let (mut rest, mut open) = (&old[..], Vec::new());
        while let [length, Lit(activity), tail @ ..] = rest {
            let lits;
            (lits, rest) = tail.split_at(length.index());
            if !lits.iter().any(|&lit| trail.holds(lit)) {
                open.clear();
                open.extend(lits.iter().filter(|&&lit| trail.is_open(lit)));
                self.insert(&open, if *activity == GIVEN { GIVEN } else { activity / 2 });
            }
        }
    }
}
