//! Counts the steps of a [`Budget`], and shares them out among threads.
//!
//! Work that runs side by side is given its steps beforehand, and its results are read in a fixed
//! order. So neither an answer nor its count of steps depends on how many threads there are.

use rayon::prelude::*;

use crate::budget::{Budget, Cancel, OutOfBudget};

/// A search keeps to its own thread for this many turns. Most end sooner than another would wake.
const TURNS_ALONE: u64 = 2;

/// What a turn comes to: `None` if its work has not finished, but there are steps left.
pub(super) type Turn<R> = Result<Option<R>, OutOfBudget>;

#[derive(Clone)]
pub(super) struct Meter<'a> {
    spent: u64,
    limit: u64,
    /// The steps that a method takes at a stretch, where several take turns.
    pub turn_steps: u64,
    cancel: &'a Cancel,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            spent: 0,
            limit: budget.steps,
            turn_steps: budget.turn_steps,
            cancel: &budget.cancel,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub fn charge(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        self.spent += steps;
        if self.spent >= self.limit || self.cancel.is_cancelled() {
            Err(OutOfBudget)
        } else {
            Ok(())
        }
    }

    /// Gives `work` a turn of `steps`.
    pub fn turn<R>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<R, OutOfBudget>,
    ) -> Turn<R> {
        self.within(steps, work).map(Some).or_else(|OutOfBudget| self.charge(0).map(|()| None))
    }

    /// Runs `work` on at most `steps` of what is left.
    pub fn within<R>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.limit = limit;
        result
    }

    /// Lets two methods take their turns side by side. Early in a search, the `other` goes second,
    /// and only if the `one` finds nothing.
    pub fn race<A: Send, B: Send>(
        &mut self,
        one: impl FnOnce(&mut Self) -> Turn<A> + Send,
        other: impl FnOnce(&mut Self) -> Turn<B> + Send,
    ) -> Result<(Option<A>, Option<B>), OutOfBudget> {
        if self.is_early() {
            return Ok(match one(self)? {
                None => (None, other(self)?),
                found => (found, None),
            });
        }
        let share = self.share(2);
        let ((one, spent), (other, also_spent)) =
            rayon::join(|| share.run(one), || share.run(other));
        self.spent += spent + also_spent;
        Ok((one?, other?))
    }

    /// Gives each worker one turn, side by side.
    pub fn turn_each<W: Send, R: Send>(
        &mut self,
        workers: Vec<W>,
        work: impl Fn(W, &mut Self) -> Result<R, OutOfBudget> + Sync,
    ) -> Result<Vec<Option<R>>, OutOfBudget> {
        let share = self.share(workers.len());
        let turn = |worker| share.run(|it| it.within(it.turn_steps, |it| work(worker, it).ok()));
        let (results, spent): (Vec<_>, Vec<_>) = match self.is_early() {
            true => workers.into_iter().map(turn).unzip(),
            false => workers.into_par_iter().with_max_len(1).map(turn).unzip(),
        };
        self.charge(spent.iter().sum()).map(|()| results)
    }

    fn is_early(&self) -> bool {
        self.spent < TURNS_ALONE * self.turn_steps
    }

    /// One of so many equal parts of what is left.
    fn share(&self, parts: usize) -> Self {
        let steps = self.limit.saturating_sub(self.spent).div_ceil(parts.max(1) as u64);
        Self { limit: self.spent + steps, ..*self }
    }

    /// Runs `work` on a copy of this meter, and says how many steps it took.
    fn run<R>(&self, work: impl FnOnce(&mut Self) -> R) -> (R, u64) {
        let mut own = self.clone();
        (work(&mut own), own.spent - self.spent)
    }
}
