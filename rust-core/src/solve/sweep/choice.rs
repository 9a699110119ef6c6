//! Chooses a sweep's direction by rounds of surveys, each with larger samples than the last, for as
//! long as they cost little beside the sweep.

use super::course::SweepCourse;
use super::lane::Lane;
use super::survey::Survey;
use crate::budget::OutOfBudget;
use crate::solve::meter::Meter;

const FIRST_SAMPLE: usize = 4;
const LARGEST_SAMPLE: usize = 1 << 12;
/// Each round's samples are this many times the size of the last round's.
const GROWTH: usize = 4;
/// Another round is worth while if the sweep takes this many times the steps of all so far.
const PAYOFF: u64 = 32;

/// A sweep in one direction, and how far it has come.
pub(super) struct Candidate {
    pub course: SweepCourse,
    pub lanes: Vec<Lane>,
    /// The steps that its lanes have taken.
    pub swept: u64,
    /// The steps that they may have left, by the last survey.
    left: u64,
    /// This round's, until it is finished.
    survey: Option<Survey>,
}

pub(super) struct CourseChoice {
    /// Between rounds, the one with the fewest steps left is first.
    candidates: Vec<Candidate>,
    sample_size: usize,
    /// The steps that all surveys have taken.
    spent: u64,
}

impl CourseChoice {
    pub fn new(courses: impl Iterator<Item = SweepCourse>) -> Self {
        let candidates = courses.map(|course| {
            let survey = Some(Survey::new(FIRST_SAMPLE));
            Candidate { course, lanes: vec![Lane::new()], swept: 0, left: 0, survey }
        });
        Self { candidates: candidates.collect(), sample_size: FIRST_SAMPLE, spent: 0 }
    }

    pub fn is_surveying(&self) -> bool {
        self.candidates.iter().any(|it| it.survey.is_some())
    }

    /// Gives each survey of this round a turn.
    pub fn survey(&mut self, meter: &mut Meter) -> Result<(), OutOfBudget> {
        let (before, candidates) = (meter.spent(), self.candidates.iter_mut().collect());
        let found = meter.turn_each(candidates, |it: &mut Candidate, meter| {
            let Some(survey) = &mut it.survey else { return Ok(true) };
            let Ok(estimate) = survey.finish(&it.course, meter)? else { return Ok(false) };
            (it.left, it.survey) = (estimate.abs_diff(it.swept), None);
            Ok(true)
        })?;
        self.spent += meter.spent() - before;
        let mut can_be_swept = found.into_iter();
        self.candidates.retain(|_| can_be_swept.next() != Some(Some(false)));
        self.candidates.sort_by_key(|it| it.left);
        Ok(())
    }

    /// The sweep to go on with, unless all have too many ways to lay some row.
    pub fn best(&mut self) -> Option<&mut Candidate> {
        self.candidates.first_mut()
    }

    /// Starts another round, if the best sweep has turned out long enough to be worth it. Small
    /// samples often die out, and then their estimates are far too low, so none rules a course out.
    pub fn review(&mut self) {
        let [best, _, ..] = &self.candidates[..] else { return };
        let steps = best.left.max(best.swept);
        if self.is_surveying() || self.sample_size == LARGEST_SAMPLE || steps <= PAYOFF * self.spent
        {
            return;
        }
        self.sample_size *= GROWTH;
        for candidate in &mut self.candidates {
            candidate.survey = Some(Survey::new(self.sample_size));
        }
    }
}
