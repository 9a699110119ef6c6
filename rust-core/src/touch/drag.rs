//! Reads the finger that owns a stroke, on cells of any shape.
//!
//! It keeps the likeliest few readings of the finger's way, and tells the rules the best. It uses no
//! clock, and only the arithmetic that every platform rounds alike.

use super::REVISABLE;
use super::costs::{self, Misses};
use super::reading::{Rank, Reading};
use super::strides::{Stride, Strides};
use super::target::{Hold, StrokeTarget};
use crate::board::Spot;
use crate::point::Point;
use crate::surface::Surface;

/// Careful readings are all kept. Others make up this many, if they are within this cost of the best.
const MOST_READINGS: usize = 8;
const COST_WITHIN: f64 = 8.0;
/// A reading branches while the finger is this near to its last centre, in cells.
const BRANCHING: f64 = 0.9;
/// A spot is shown once the finger is this far along the step to it, and until it is as far back.
const SHOWN_FROM: f64 = 0.65 - 1e-6;
/// No careful finger goes less far in a step.
const LEAST_STEP: f64 = 0.4 - 1e-6;

#[derive(Clone, Debug)]
pub(crate) struct Drag {
    surface: Surface,
    misses: Misses,
    strides: Strides,
    /// Where the finger came down, and in which spot.
    landed: Point,
    under: Spot,
    /// Until it has gone a [`LEAST_STEP`] from there, it is a tap.
    has_moved: bool,
    readings: Vec<Reading>,
    /// What the rules have been told: the last settled spot, if there is one, and those after it.
    shown: Vec<Spot>,
    is_start_settled: bool,
}

impl Drag {
    /// `None` for a down outside the display. A cell is `cell_dp` high.
    pub fn new(
        surface: Surface,
        cell_dp: f64,
        at: Point,
        target: &mut impl StrokeTarget,
    ) -> Option<Self> {
        let under = Some(surface.spot_at(at)).filter(|&spot| surface.grid.shows(spot))?;
        let (misses, strides) =
            (Misses::among_cells_of(cell_dp), Strides::new(at, surface.outer_centres()));
        let near = [0, -1, 1]
            .map(|down| [0, -1, 1].map(|right| Spot::new(under.row + down, under.col + right)));
        let landing = |spot: Spot| {
            let hold = surface.grid.shows(spot).then(|| target.hold_at(spot))?;
            let reading = Reading::landing(spot, surface.centre(spot), hold, at, misses);
            let is_in_reach =
                hold != Hold::Nothing && reading.miss(at) <= misses.reach * misses.reach;
            (spot == under || is_in_reach).then_some(reading)
        };
        let readings = near.into_iter().flatten().filter_map(landing).collect();
        let mut drag = Self {
            surface,
            misses,
            strides,
            landed: strides.finger(),
            under,
            has_moved: false,
            readings,
            shown: Vec::new(),
            is_start_settled: false,
        };
        drag.show_best(strides.finger(), target);
        Some(drag)
    }

    /// Where to show the finger.
    pub fn point(&self) -> Point {
        self.strides.sample.clamped(self.surface.corners())
    }

    /// Whether the finger only rests beside what it was taken to mean, as a palm may.
    pub fn is_guess(&self) -> bool {
        !self.has_moved && self.shown != [self.under]
    }

    /// Moves the finger straight to `to`.
    pub fn move_to(&mut self, to: Point, target: &mut impl StrokeTarget) {
        let mut strides = self.strides;
        strides.move_to(to, |stride| {
            self.weigh(stride, target);
            self.show_best(stride.to, target);
        });
        self.strides = strides;
        self.show_best(strides.finger(), target);
    }

    /// Settles the end of the stroke, which may differ from what is shown in its last spot.
    pub fn lift(mut self, target: &mut impl StrokeTarget) {
        // A tap is on the spot that it is in, so that a stray one shortens no line beside it.
        if !self.has_moved {
            return self.show(&[self.under], target);
        }
        let rest = self.strides.rest();
        self.weigh(rest, target);
        let is_near_enough = |reading: &&Reading| {
            reading.spots().len().max(self.shown.len())
                <= shared_length(reading.spots(), &self.shown) + 1
        };
        let ending = |reading: &Reading| {
            (reading.as_ending(rest.to, self.misses, &self.shown, target), *reading)
        };
        let endings = self.readings.iter().filter(is_near_enough).map(ending);
        if let Some((_, best)) = endings.min_by(|one, other| one.0.compare(&other.0)) {
            self.show(best.spots(), target);
        }
    }

    /// Charges each reading for a stride, adds those that branch off, and keeps the best.
    fn weigh(&mut self, stride: Stride, target: &impl StrokeTarget) {
        let (grid, misses) = (self.surface.grid, self.misses);
        let mut earlier =
            std::mem::replace(&mut self.readings, Vec::with_capacity(2 * MOST_READINGS));
        let costs_after = earlier.iter().map(|reading| reading.after(stride, misses).rank.cost);
        let mut least = costs_after.fold(f64::INFINITY, f64::min);
        let may_stay =
            |rank: Rank, least: f64| !rank.is_careless || rank.cost < least + COST_WITHIN;
        for reading in &mut earlier {
            let is_near = reading.miss(stride.from) < BRANCHING * BRANCHING;
            for &way in grid.shape().headings().iter().filter(|_| is_near) {
                let Some(branch) = reading.going_on(way, stride.from, misses) else { break };
                let branch = branch.after(stride, misses);
                if may_stay(branch.rank, least) && grid.shows(branch.last()) {
                    let branch = branch.doing(reading.outcome_of(way, &self.shown, target));
                    least = least.min(branch.rank.cost);
                    self.keep(branch);
                }
            }
            self.keep(reading.after(stride, misses));
        }
        self.readings.retain(|reading| may_stay(reading.rank, least));
        if self.readings.len() > MOST_READINGS {
            self.readings.sort_by(|one, other| one.rank.compare(&other.rank));
            let careful = self.readings.partition_point(|reading| !reading.rank.is_careless);
            self.readings.truncate(careful.max(MOST_READINGS));
        }
    }

    /// Of two readings that are alike, only the better is kept.
    fn keep(&mut self, reading: Reading) {
        match self.readings.iter_mut().find(|kept| kept.is_like(&reading)) {
            Some(kept) if kept.rank.cost <= reading.rank.cost => {}
            Some(kept) => *kept = reading,
            None => self.readings.push(reading),
        }
    }

    /// Tells the rules the best reading of a finger `at` this point, and settles what is far enough behind it.
    fn show_best(&mut self, at: Point, target: &mut impl StrokeTarget) {
        let moved = at.offset_from(self.landed);
        self.has_moved |= moved.dot(moved) >= LEAST_STEP * LEAST_STEP;
        let as_shown = |reading: &Reading| {
            let (spots, progress) = (reading.spots(), reading.progress(at));
            let is_shown = self.shown.starts_with(spots);
            // A finger that has gone back from a spot is another reading's to explain.
            let has_left = spots == self.shown && progress < 1.0 - SHOWN_FROM;
            let count = spots.len() - usize::from(progress < SHOWN_FROM && !is_shown);
            let count = if self.has_moved { count } else { 1 };
            let change =
                costs::CHANGE_OF_MIND * f64::from(!spots[..count].starts_with(&self.shown));
            // A finger that stops here is charged as if it went on a little, or the line would lag behind it.
            let off = reading.off_step(at);
            let cost = reading.rank.cost + change + self.misses.lift * off.dot(off);
            (has_left, Rank { cost, ..reading.rank }, *reading, count)
        };
        let choices = self.readings.iter().map(as_shown);
        let best = choices.min_by(|one, other| one.0.cmp(&other.0).then(one.1.compare(&other.1)));
        let Some((.., best, count)) = best else { return };
        self.show(&best.spots()[..count], target);
        while self.shown.len() > REVISABLE + usize::from(self.is_start_settled) {
            let settled = &self.shown[..1 + usize::from(self.is_start_settled)];
            self.readings.retain(|reading| reading.spots().starts_with(settled));
            if std::mem::replace(&mut self.is_start_settled, true) {
                self.shown.remove(0);
                self.readings.iter_mut().for_each(Reading::forget_first);
            }
        }
    }

    fn show(&mut self, spots: &[Spot], target: &mut impl StrokeTarget) {
        let shared = shared_length(spots, &self.shown);
        match shared {
            0 => target.begin(spots[0]),
            _ => (shared..self.shown.len()).for_each(|_| target.take_back()),
        }
        spots[shared.max(1)..].iter().for_each(|&spot| target.enter(spot));
        self.shown.truncate(shared);
        self.shown.extend(&spots[shared..]);
    }
}

fn shared_length(one: &[Spot], other: &[Spot]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

#[cfg(test)]
mod tests {
    use super::super::target::{Outcome, Supposed};
    use super::*;
    use crate::board::{Grid, Shape, Wrap};
    use crate::random::Random;

    /// A board with something to hold on every other spot, which keeps what it is told.
    #[derive(Default)]
    struct Told {
        spots: Vec<Spot>,
        longest: usize,
        deepest_change: usize,
    }

    impl Told {
        fn cut_to(&mut self, length: usize) {
            self.deepest_change = self.deepest_change.max(self.longest - length);
            self.spots.truncate(length);
        }
    }

    impl StrokeTarget for Told {
        fn hold_at(&self, spot: Spot) -> Hold {
            [Hold::Waiting, Hold::Nothing][(spot.row + spot.col) as usize % 2]
        }

        fn outcome(&self, _: Supposed, to: Spot) -> Outcome {
            Outcome::Extends { cuts: to.row % 2 == 0, is_beside_itself: to.col % 3 == 0 }
        }

        fn would_connect(&self, stroke: Supposed) -> bool {
            stroke.spots.len().is_multiple_of(2)
        }

        fn begin(&mut self, spot: Spot) {
            self.cut_to(0);
            self.enter(spot);
        }

        fn enter(&mut self, spot: Spot) {
            self.spots.push(spot);
            self.longest = self.longest.max(self.spots.len());
        }

        fn take_back(&mut self) {
            self.cut_to(self.spots.len() - 1);
        }
    }

    #[test]
    fn it_changes_its_mind_about_three_spots_at_most_and_at_a_lift_about_one() {
        let (random, mut deepest, mut changed_by_lifts) = (&mut Random::new(26), 0, 0);
        for shape in [Shape::Square, Shape::Hex].repeat(1_500) {
            let surface = Grid { shape, ..Grid::square(8, 8, Wrap::Both) }.surface();
            let mut within = |most: f64| most * (random.below(2_001) as f64 / 1_000.0 - 1.0);
            let (mut at, mut told) =
                (Point { x: 4.5 + within(3.0), y: 4.5 + within(3.0) }, Told::default());
            let mut drag = Drag::new(surface, 26.0, at, &mut told).unwrap();
            for _ in 0..12 {
                at = at.shifted(within(1.2), within(1.2));
                drag.move_to(at, &mut told);
            }
            let shown = told.spots.clone();
            drag.lift(&mut told);
            assert!(
                told.spots.windows(2).all(|step| shape.heading_between(step[0], step[1]).is_some())
            );
            assert!(shown.len().max(told.spots.len()) <= shared_length(&shown, &told.spots) + 1);
            changed_by_lifts += usize::from(shown != told.spots);
            deepest = deepest.max(told.deepest_change);
        }
        assert_eq!(deepest, REVISABLE);
        assert!(changed_by_lifts > 100);
    }
}
