//! Finds the ways to join the pairs of a flat board of squares, row by row.
//!
//! It passes over joinings in which a line sees itself past empty cells, or has a bend that could
//! move down into an empty cell. So few remain that it is quicker to try them all than to learn
//! clauses. One direction is often a hundred times quicker than another, so samples choose it.

mod choice;
mod course;
mod frontier;
mod lane;
mod outline;
mod prospects;
mod rows;
mod runs;
mod survey;

use super::graph::{Graph, Joining, SQUARE_WAYS};
use super::meter::{Meter, Turn};
use super::rules::FillRule;
use crate::board::Wrap;
use crate::budget::OutOfBudget;
use choice::CourseChoice;
use course::SweepCourse;
use frontier::MOST_COLOURS;
use lane::Lane;
use prospects::MOST_JUDGED;
use rows::{WIDEST, turned_size};
use runs::TooManyWays;

/// The steps for each node that [`quick_solution`] takes at most.
const QUICK_STEPS: u64 = 16;
/// A long sweep is shared out among this many lanes, however many threads there are to run them.
const LANES: usize = 16;

/// What a sweep comes to next.
pub(super) enum SweepOutcome {
    Found(Vec<Joining>),
    NoMore,
    /// A row has too many ways to be laid, so this sweep is over and another method must decide.
    GaveUp,
}

/// A solution in which no line touches itself, if a short sweep finds one. It does for most made puzzles.
pub(super) fn quick_solution<const WAYS: usize>(
    graph: &Graph<WAYS>,
    meter: &mut Meter,
) -> Result<Option<Joining>, OutOfBudget> {
    let narrowest =
        directions(graph, MOST_COLOURS).into_iter().min_by_key(|&down| turned_size(graph, down)[1]);
    let Some(down) = narrowest else { return Ok(None) };
    let course = SweepCourse::new(graph, down, FillRule::Kept);
    let steps = QUICK_STEPS * graph.nodes.len() as u64;
    let found = meter.turn(steps, |meter| Lane::new().next(&course, graph, meter))?;
    Ok(found.and_then(Result::ok).flatten())
}

/// The ways in which the board can be swept, unless it has too many colours.
fn directions<const WAYS: usize>(graph: &Graph<WAYS>, most_colours: usize) -> Vec<usize> {
    let can_be_swept = WAYS == SQUARE_WAYS
        && graph.topology.grid().wrap() == Wrap::Neither
        && !graph.topology.has_bridges()
        && graph.dots.len() <= most_colours;
    (0..SQUARE_WAYS).filter(|&down| can_be_swept && turned_size(graph, down)[1] <= WIDEST).collect()
}

/// A sweep for joinings, filling the board or not.
pub(super) struct RowSweep<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    choice: CourseChoice,
}

impl<'a, const WAYS: usize> RowSweep<'a, WAYS> {
    /// `None` if the board is of a kind that cannot be swept.
    pub fn new(graph: &'a Graph<WAYS>) -> Option<Self> {
        let ways = directions(graph, MOST_JUDGED);
        (!ways.is_empty()).then(|| Self::along(graph, ways.into_iter()))
    }

    /// A sweep in the most promising of these directions.
    pub fn along(graph: &'a Graph<WAYS>, ways: impl Iterator<Item = usize>) -> Self {
        let courses = ways.map(|down| SweepCourse::new(graph, down, FillRule::Dropped));
        Self { graph, choice: CourseChoice::new(courses) }
    }

    /// Goes on for about as long as a turn of every lane takes.
    pub fn take_turn(&mut self, meter: &mut Meter) -> Turn<SweepOutcome> {
        let until = meter.spent() + LANES as u64 * meter.turn_steps / 2;
        while meter.spent() < until {
            self.choice.review();
            if self.choice.is_surveying() {
                self.choice.survey(meter)?;
            } else if let Some(outcome) = self.sweep(meter)? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    fn sweep(&mut self, meter: &mut Meter) -> Turn<SweepOutcome> {
        let Some(best) = self.choice.best() else { return Ok(Some(SweepOutcome::GaveUp)) };
        let (course, lanes, before) = (&best.course, &mut best.lanes, meter.spent());
        lanes.retain(|lane| lane.waiting() > 0);
        if lanes.is_empty() {
            return Ok(Some(SweepOutcome::NoMore));
        }
        while lanes.len() < LANES
            && let Some(busiest) = lanes.iter_mut().max_by_key(|lane| lane.waiting())
            && busiest.waiting() > 1
        {
            let lane = busiest.split();
            lanes.push(lane);
        }
        let next = |lane: &mut Lane, meter: &mut Meter| lane.next(course, self.graph, meter);
        let found = meter.turn_each(lanes.iter_mut().collect(), next)?.into_iter().flatten();
        best.swept += meter.spent() - before;
        Ok(match found.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>() {
            Ok(found) => (!found.is_empty()).then_some(SweepOutcome::Found(found)),
            Err(TooManyWays) => Some(SweepOutcome::GaveUp),
        })
    }
}
