//! "Show me par": a ghost finger that plays a plan, straight through or a stroke at a time.

use crate::game::changes::Changes;
use crate::game::frame::Command;
use crate::game::puzzles::{Attempt, SolvedBoard};
use crate::plan::Stroke;
use crate::scene::{Canvas, NATURAL_CELL, Style, Timeline, Tween, marks};
use crate::touch::{Phase, Sample};

/// How long a finished plan stays in view.
const LINGER_MS: i64 = 1_200;

/// The plan is played through the real rules, in an attempt of its own.
#[derive(Debug)]
pub(super) struct ParReplay {
    pub attempt: Box<dyn Attempt>,
    strokes: Vec<Stroke>,
    timeline: Timeline,
    /// When each stroke ends.
    ends: Vec<i64>,
    /// The stroke that was stepped to. Time starts where it starts, and stops where it ends.
    stepped_to: Option<usize>,
    tween: Tween,
    /// How many of the timeline's samples the attempt has had.
    fed: usize,
}

/// Which stroke is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReplayPlace {
    /// From 1.
    pub number: usize,
    pub of: usize,
}

impl ParReplay {
    pub fn new(board: &dyn SolvedBoard, strokes: Vec<Stroke>) -> Self {
        let (attempt, timeline) = (board.start(), Timeline::new(board.grid().surface(), &strokes));
        let lifts = timeline.samples.iter().filter(|sample| sample.phase == Phase::Up);
        let ends = lifts.map(|lift| lift.ms).collect();
        Self { attempt, strokes, timeline, ends, stepped_to: None, tween: Tween::default(), fed: 0 }
    }

    pub fn place(&self) -> ReplayPlace {
        ReplayPlace { number: self.index() + 1, of: self.ends.len() }
    }

    /// Plays the stroke that is `by` on from this one, if there is one, and then waits.
    pub fn step(&mut self, by: isize, style: &Style) -> Option<&Stroke> {
        let index = self.index().checked_add_signed(by).filter(|&index| index < self.ends.len())?;
        if by < 0 {
            self.attempt.command(Command::Restart, style, &mut Changes::default());
            self.fed = 0;
        }
        (self.stepped_to, self.tween) = (Some(index), Tween::default());
        self.strokes.get(index)
    }

    pub fn is_over(&self) -> bool {
        self.time() >= self.timeline.duration() + LINGER_MS
    }

    /// Marks the layers to paint again, and says whether it needs another frame.
    pub fn advance(&mut self, now: i64, style: &Style, changes: &mut Changes) -> bool {
        let before = self.time();
        self.tween.advance(now);
        let mut own = Changes::default();
        let due = self.timeline.until(self.time());
        for &sample in &due[self.fed..] {
            self.attempt.feed(sample, NATURAL_CELL, style, &mut own);
        }
        self.fed = due.len();
        let is_animating = self.attempt.advance(now, style, &mut own);
        changes.stale.extend(own.stale);
        if self.time() != before {
            changes.repaint_ghost();
        }
        is_animating || self.stepped_to.is_none_or(|index| self.time() < self.ends[index])
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let start = self.start_of(self.index());
        let made = self.timeline.until(self.time()).iter().filter(|sample| sample.ms > start);
        let finger = self.timeline.finger(self.time());
        if finger.is_some() || self.stepped_to.is_some() {
            marks::trail(canvas, &made.filter_map(Sample::point).chain(finger).collect::<Vec<_>>());
        }
        finger.into_iter().for_each(|finger| marks::ghost_finger(canvas, finger));
    }

    fn index(&self) -> usize {
        let running = self.ends.partition_point(|&end| end < self.tween.elapsed);
        self.stepped_to.unwrap_or(running.min(self.ends.len().saturating_sub(1)))
    }

    fn start_of(&self, index: usize) -> i64 {
        index.checked_sub(1).map_or(0, |before| self.ends[before])
    }

    fn time(&self) -> i64 {
        self.stepped_to.map_or(self.tween.elapsed, |index| {
            self.start_of(index).saturating_add(self.tween.elapsed).min(self.ends[index])
        })
    }
}
