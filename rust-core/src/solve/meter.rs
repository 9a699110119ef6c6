//! Counts the steps that are left of a [`Budget`].

use crate::budget::{Budget, Cancel, OutOfBudget};

/// The steps that a search takes at a stretch, where several take turns.
pub(super) const TURN: u64 = 1 << 15;

pub(super) struct Meter<'a> {
    left: u64,
    cancel: &'a Cancel,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { left: budget.steps, cancel: &budget.cancel }
    }

    #[inline]
    pub fn charge(&mut self, steps: u64) -> Result<(), OutOfBudget> {
        self.left = self.left.saturating_sub(steps);
        if self.left == 0 || self.cancel.is_cancelled() { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Gives `work` a turn of `steps`. `None` means that it has not finished, but there are steps left.
    pub fn turn<R>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<R, OutOfBudget>,
    ) -> Result<Option<R>, OutOfBudget> {
        self.within(steps, work).map(Some).or_else(|OutOfBudget| self.charge(0).map(|()| None))
    }

    /// Runs `work` on at most `steps` of what is left.
    pub fn within<R>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> R) -> R {
        let aside = self.left.saturating_sub(steps);
        self.left -= aside;
        let result = work(self);
        self.left += aside;
        result
    }
}
