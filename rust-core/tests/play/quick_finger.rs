//! A model of a quick finger on a phone that is 360 dp wide. The finger benchmark uses it too.
//!
//! It aims at a stroke's start, at each turn and at its end, misses each a little, and rounds the turns.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use warpline::board::{Board, Cell, Grid, Spot};
use warpline::play::PlayableBoard;
use warpline::touch::{self, Phase, Sample};
use warpline::{Budget, plan, solve};

const SAMPLE_DP: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct QuickFinger {
    /// The size of its misses, where 1 is usual.
    pub errors: f64,
    /// How far below its aim it always lands, in dp.
    pub low: f64,
    /// Over how many samples on each side it rounds a turn.
    pub rounding: usize,
}

/// A stroke to try, and the board before it.
pub struct Trial {
    pub before: PlayableBoard,
    pub stroke: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub tried: u32,
    /// The strokes that left the lines and the count as a perfect one does.
    pub right: u32,
    /// The cells that were shown, and those of them that were then taken back.
    pub shown: u32,
    pub taken_back: u32,
}

pub fn seeded_rng(seed: u8) -> TestRng {
    TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32])
}

fn column_width(grid: Grid) -> f64 {
    if grid.shape().is_staggered() { 0.75_f64.sqrt() } else { 1.0 }
}

pub fn cell_dp(grid: Grid) -> f64 {
    360.0 / f64::from(grid.cols() + 2 * i32::from(grid.wrap().rows())) / column_width(grid)
}

/// Each stroke of a best plan, with the lines in any order.
pub fn trials(board: &Board, rng: &mut TestRng) -> Vec<Trial> {
    let mut lines =
        plan::to_finish(board, &solve::first(board, &Budget::unlimited()).lines, &[]).unwrap();
    lines.sort_by_cached_key(|_| rng.random::<u32>());
    let mut playable = PlayableBoard::new(board.clone());
    let trial = |stroke| {
        let trial = Trial { before: playable.clone(), stroke };
        playable = trial.meant();
        trial
    };
    lines.concat().into_iter().map(trial).collect()
}

impl Trial {
    pub fn meant(&self) -> PlayableBoard {
        let mut playable = self.before.clone();
        touch::trace(playable.board().grid(), [&self.stroke])
            .into_iter()
            .for_each(|it| playable.feed(it));
        playable
    }
}

impl QuickFinger {
    pub const USUAL: Self = Self { errors: 1.0, low: 0.0, rounding: 4 };

    /// One standard deviation on each axis, in dp. Only the landing's is measured.
    const LANDING: f64 = 9.5;
    const TURN: f64 = 6.0;
    const LIFT: f64 = 7.5;

    pub fn samples(self, grid: Grid, stroke: &[Spot], rng: &mut TestRng) -> Vec<Sample> {
        let (high, wide) = (cell_dp(grid), cell_dp(grid) * column_width(grid));
        let centres = Vec::from_iter(
            touch::trace(grid, [&stroke.to_vec()]).iter().map(|at| [at.x * wide, at.y * high]),
        );
        let is_turn = |three: &&[[f64; 2]]| {
            (0..2).any(|it| (three[0][it] + three[2][it] - 2.0 * three[1][it]).abs() > 1e-6)
        };
        let turns =
            centres[..stroke.len()].windows(3).filter(is_turn).map(|three| (three[1], Self::TURN));
        let aims = [(centres[0], Self::LANDING)]
            .into_iter()
            .chain(turns)
            .chain([(centres[stroke.len()], Self::LIFT)]);
        let mut hits = Vec::from_iter(
            aims.map(|(aim, spread)| aim.map(|at| at + normal(rng) * spread * self.errors)),
        );
        hits[0][1] += self.low;

        let mut points = vec![hits[0]];
        for leg in hits.windows(2) {
            let [right, down] = [0, 1].map(|it| leg[1][it] - leg[0][it]);
            let steps = (right.hypot(down) / SAMPLE_DP).round().max(1.0);
            let shares = (1..=steps as u32).map(|step| f64::from(step) / steps);
            points
                .extend(shares.map(|share| [leg[0][0] + right * share, leg[0][1] + down * share]));
        }
        let rounded = |at: usize, phase| {
            let reach = self.rounding.min(at).min(points.len() - 1 - at);
            let near = &points[at - reach..=at + reach];
            let [x, y] = [0, 1]
                .map(|it| near.iter().map(|point| point[it]).sum::<f64>() / near.len() as f64);
            Sample { pointer: 0, phase, x: x / wide, y: y / high, ms: 8 * at as i64 }
        };
        let moves = (1..points.len()).map(|at| rounded(at, Phase::Move));
        [rounded(0, Phase::Down)]
            .into_iter()
            .chain(moves)
            .chain([rounded(points.len() - 1, Phase::Up)])
            .collect()
    }

    pub fn score(self, trials: &[Trial], rng: &mut TestRng) -> Score {
        let mut score = Score::default();
        for trial in trials {
            score.add(trial, &self.samples(trial.before.board().grid(), &trial.stroke, rng));
        }
        score
    }
}

impl Score {
    fn add(&mut self, trial: &Trial, samples: &[Sample]) {
        let cells = |playable: &PlayableBoard| -> BTreeSet<(usize, Cell)> {
            let lines = playable.lines().into_iter().enumerate();
            lines
                .flat_map(|(colour, line)| line.into_iter().skip(1).map(move |cell| (colour, cell)))
                .collect()
        };
        let (mut playable, meant) = (trial.before.clone(), trial.meant());
        let (standing, mut lines, mut drawn) =
            (cells(&playable), playable.lines(), BTreeSet::new());
        for &sample in samples {
            playable.feed(sample);
            if std::mem::replace(&mut lines, playable.lines()) != lines {
                let now = &cells(&playable) - &standing;
                self.shown += now.difference(&drawn).count() as u32;
                self.taken_back += drawn.difference(&now).count() as u32;
                drawn = now;
            }
        }
        self.tried += 1;
        self.right += u32::from((lines, playable.strokes()) == (meant.lines(), meant.strokes()));
    }

    pub fn share_right(self) -> f64 {
        f64::from(self.right) / f64::from(self.tried)
    }

    pub fn share_taken_back(self) -> f64 {
        f64::from(self.taken_back) / f64::from(self.shown)
    }
}

/// By the method of Box and Muller.
fn normal(rng: &mut TestRng) -> f64 {
    let (radius, turn) = (1.0 - rng.random::<f64>(), rng.random::<f64>());
    (-2.0 * radius.ln()).sqrt() * (std::f64::consts::TAU * turn).cos()
}
