//! Estimates the work of a sweep, from a sample of the frontiers in each row.

use super::course::SweepCourse;
use super::frontier::Frontier;
use crate::budget::OutOfBudget;
use crate::solve::meter::Meter;

/// One sample's way down the board.
pub(super) struct Survey {
    /// A sample has between one and two times this many frontiers, if its row has as many.
    size: usize,
    /// The steps that the survey has taken.
    pub spent: u64,
    sample: Vec<Frontier>,
    /// How many frontiers each one of the sample stands for.
    weight: u64,
    /// Every `stride`th of the `followers` that the sample has had so far.
    next: Vec<Frontier>,
    stride: u64,
    followers: u64,
    /// The steps that the whole sweep would take to come this far.
    estimate: u64,
}

impl Survey {
    pub fn new(size: usize) -> Self {
        let sample = vec![Frontier::EMPTY];
        Self {
            size,
            spent: 0,
            sample,
            weight: 1,
            next: Vec::new(),
            stride: 1,
            followers: 0,
            estimate: 0,
        }
    }

    /// The steps that the whole sweep would take, or `None` if it would give up.
    /// A survey that ran out of budget may be taken up again.
    pub fn finish(
        &mut self,
        course: &SweepCourse,
        meter: &mut Meter,
    ) -> Result<Option<u64>, OutOfBudget> {
        let mut found = Vec::new();
        while let Some(frontier) = self.sample.pop().filter(|last| !course.is_past_end(last)) {
            let Some(steps) = course.extend(&frontier, &mut found) else { return Ok(None) };
            found.drain(..).for_each(|follower| self.offer(follower));
            self.estimate = self.estimate.saturating_add(steps.saturating_mul(self.weight));
            if self.sample.is_empty() {
                std::mem::swap(&mut self.sample, &mut self.next);
                let kept = self.sample.len().max(1) as u64;
                self.weight = self.weight.saturating_mul(self.followers) / kept;
                (self.stride, self.followers) = (1, 0);
            }
            self.spent += steps;
            meter.charge(steps)?;
        }
        Ok(Some(self.estimate))
    }

    fn offer(&mut self, follower: Frontier) {
        if self.followers.is_multiple_of(self.stride) {
            self.next.push(follower);
        }
        self.followers += 1;
        if self.next.len() > 2 * self.size {
            let mut is_kept = false;
            self.next.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            self.stride *= 2;
        }
    }
}
