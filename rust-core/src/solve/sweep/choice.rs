//! Chooses a sweep's direction by rounds of surveys, each with larger samples than the last, for as
//! long as they cost little beside the sweep.

use super::course::SweepCourse;
use super::survey::Survey;
use crate::budget::OutOfBudget;
use crate::solve::meter::Meter;

const FIRST_SAMPLE: usize = 4;
const LARGEST_SAMPLE: usize = 1 << 12;
/// Each round's samples are this many times the size of the last round's.
const GROWTH: usize = 4;
/// Another round is worth while if the sweep takes this many times the steps of all so far.
const PAYOFF: u64 = 24;

pub(super) struct CourseChoice {
    /// The courses that this round has yet to survey.
    pending: Vec<SweepCourse>,
    /// The others, each after the steps that it may have left. The one with fewest is first.
    surveyed: Vec<(u64, SweepCourse)>,
    survey: Survey,
    sample_size: usize,
    spent: u64,
}

impl CourseChoice {
    pub fn new(pending: Vec<SweepCourse>) -> Self {
        let (survey, sample_size) = (Survey::new(FIRST_SAMPLE), FIRST_SAMPLE);
        Self { pending, surveyed: Vec::new(), survey, sample_size, spent: 0 }
    }

    /// Finishes the rounds that are worth while. It may be taken up again if the budget runs out.
    pub fn settle(&mut self, meter: &mut Meter) -> Result<(), OutOfBudget> {
        while let Some(course) = self.pending.last() {
            let estimate = self.survey.finish(course, meter)?;
            let left = estimate.map(|estimate| estimate.abs_diff(course.swept));
            self.surveyed.extend(left.zip(self.pending.pop()));
            self.surveyed.sort_by_key(|&(left, _)| left);
            self.spent += std::mem::replace(&mut self.survey, Survey::new(self.sample_size)).spent;
            if self.pending.is_empty()
                && let Some(&(least, _)) = self.surveyed.first()
            {
                self.review(least);
            }
        }
        Ok(())
    }

    /// The course to take, unless all have too many ways to lay some row.
    pub fn best(&mut self) -> Option<&mut SweepCourse> {
        self.surveyed.first_mut().map(|(_, course)| course)
    }

    /// The steps of a sweep after which another round is worth while.
    pub fn patience(&self) -> u64 {
        let is_open = self.surveyed.len() > 1 && self.sample_size < LARGEST_SAMPLE;
        if is_open { PAYOFF * self.spent } else { u64::MAX }
    }

    /// Starts another round if a sweep of these steps is worth it. Small samples often die out, and
    /// then their estimates are far too low, so only large ones rule a course out.
    pub fn review(&mut self, steps: u64) {
        if steps <= self.patience() {
            return;
        }
        let doubt = (2 * LARGEST_SAMPLE / self.sample_size).max(4) as u64;
        let least = self.surveyed[0].0.max(self.surveyed[0].1.swept);
        self.surveyed.retain(|&(left, _)| left / doubt <= least);
        if self.surveyed.len() > 1 {
            self.sample_size *= GROWTH;
            self.survey = Survey::new(self.sample_size);
            self.pending.extend(self.surveyed.drain(..).map(|(_, course)| course));
        }
    }
}
