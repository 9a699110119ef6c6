//! Estimates the work of a sweep, from a sample of the frontiers in each row.
//!
//! Most of the work lies below the few frontiers that have no chain of bends to finish. An even sample
//! misses them, so each frontier is sampled by its *share*: its weight, less for every such chain.

use super::course::SweepCourse;
use super::frontier::Frontier;
use super::runs::TooManyWays;
use crate::budget::OutOfBudget;
use crate::solve::meter::Meter;

/// How many times less work there is below a frontier for each chain, as measured on 20x20 boards.
const CHAIN_DISCOUNT: u64 = 3;

/// One sample's way down the board.
pub(super) struct Survey {
    /// A sample has up to twice this many frontiers.
    size: usize,
    /// Each frontier with its share.
    sample: Vec<(Frontier, f64)>,
    followers: Vec<(Frontier, f64)>,
    /// The steps that the whole sweep would take to come this far.
    estimate: f64,
}

impl Survey {
    pub fn new(size: usize) -> Self {
        Self { size, sample: vec![(Frontier::EMPTY, 1.0)], followers: Vec::new(), estimate: 0.0 }
    }

    /// The steps that the whole sweep would take. It may be taken up again if the budget runs out.
    pub fn finish(
        &mut self,
        course: &SweepCourse,
        meter: &mut Meter,
    ) -> Result<Result<u64, TooManyWays>, OutOfBudget> {
        let mut found = Vec::new();
        while let Some((from, share)) = self.sample.pop().filter(|it| !course.is_past_end(&it.0)) {
            let Ok(steps) = course.extend(&from, &mut found) else { return Ok(Err(TooManyWays)) };
            // How many frontiers this one stands for.
            let weight = share * discount(&from);
            self.estimate += weight * steps as f64;
            for follower in found.drain(..) {
                let share = weight / discount(&follower);
                self.followers.push((follower, share));
            }
            if self.followers.len() > 2 * self.size {
                self.thin_out();
            }
            if self.sample.is_empty() {
                std::mem::swap(&mut self.sample, &mut self.followers);
            }
            meter.charge(steps)?;
        }
        Ok(Ok(self.estimate as u64))
    }

    /// Systematic resampling: of the followers with small shares, one stands for each run.
    fn thin_out(&mut self) {
        let least = self.followers.iter().map(|it| it.1).sum::<f64>() / self.size as f64;
        let mut gathered = least / 2.0;
        self.followers.retain_mut(|(_, share)| {
            gathered += share.min(least);
            *share = share.max(least);
            let is_kept = gathered >= least;
            gathered -= if is_kept { least } else { 0.0 };
            is_kept
        });
    }
}

fn discount(frontier: &Frontier) -> f64 {
    let chains = frontier.outline.left_shoulders | frontier.outline.right_shoulders;
    CHAIN_DISCOUNT.pow(chains.count_ones()) as f64
}
