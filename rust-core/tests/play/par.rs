//! Planned strokes win at par, however they are made.
//! The search for a way under par is in `src/play/par_tests.rs`.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng};
use warpline::Cancel;
use warpline::board::{Spot, Wrap};
use warpline::formats::parse_all;
use warpline::game::{
    Frame, Game, GameEvent, GameOptions, Level, Puzzle, Standing, built_in_packs,
};
use warpline::touch::{Phase, Sample};

use crate::finger::{Shell, draw, plan, sample};
use crate::zoom::{Position, cell, centre, two_fingers};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn levels() -> impl Strategy<Value = Level> {
    let packs = built_in_packs().iter().filter(|pack| pack.levels[0].puzzle() == Puzzle::Warps);
    let all: Vec<_> = packs
        .flat_map(|pack| (1..=pack.levels.len() as u32).map(|number| (pack.id.as_str(), number)))
        .collect();
    let built_in =
        prop::sample::select(all).prop_map(|(pack, number)| Level::built_in(pack, number).unwrap());
    // These have walls, holes and lines that touch themselves, on every shape.
    let shapes = parse_all(include_str!("../cases/shapes.jsonl"), "shapes", Wrap::Neither).unwrap();
    let solved =
        shapes.into_iter().filter_map(|board| Level::of_board(board, &Cancel::default()).ok());
    prop_oneof![2 => built_in, 1 => prop::sample::select(Vec::from_iter(solved))]
}

fn rngs() -> impl Strategy<Value = TestRng> {
    Just(()).prop_perturb(|(), rng| rng)
}

fn in_view(level: &Level, (width, height): (f64, f64)) -> Game {
    let mut game = Game::new(level.clone());
    game.resize(width, height).unwrap();
    game
}

/// Several samples to a cell, each up to 0.3 cell off the middle of the way.
fn shaky(game: &Game, rng: &mut TestRng) -> Vec<Sample> {
    let shake = 0.3 * f64::from(game.places()[0].width);
    let exact = game.samples_for(&plan(game), 0);
    let mut samples = Vec::new();
    for (at, &to) in exact.iter().enumerate() {
        let from = if to.phase == Phase::Move { exact[at - 1] } else { to };
        let parts = if to.phase == Phase::Move { rng.random_range(1..6) } else { 1 };
        for share in (1..=parts).map(|part| f64::from(part) / f64::from(parts)) {
            let mut near =
                |from: f64, to: f64| from + (to - from) * share + rng.random_range(-shake..shake);
            samples.push(Sample { x: near(from.x, to.x), y: near(from.y, to.y), ..to });
        }
    }
    samples
}

/// One sample at each corner, and only the up at the end.
fn flicks(game: &Game) -> Vec<Sample> {
    let corners = |stroke: Vec<Spot>| {
        let turns = stroke.windows(3).filter(|three| {
            let at = game.samples_for(&[three.to_vec()], 0);
            (at[0].x + at[2].x - 2.0 * at[1].x).hypot(at[0].y + at[2].y - 2.0 * at[1].y) > 1e-6
        });
        let corners = [stroke[0]]
            .into_iter()
            .chain(turns.map(|three| three[1]))
            .chain(stroke.last().copied());
        let mut samples = game.samples_for(&[corners.collect()], 0);
        samples.remove(samples.len() - 2);
        samples
    };
    plan(game).into_iter().flat_map(corners).collect()
}

fn scribble(game: &Game, rng: &mut TestRng) -> Vec<Sample> {
    let places = game.places();
    let mut samples = Vec::new();
    for _ in 0..20 {
        let start = &places[rng.random_range(0..places.len())];
        let side = f64::from(start.width);
        let (mut x, mut y) = (f64::from(start.x) + side / 2.0, f64::from(start.y) + side / 2.0);
        for phase in [Phase::Down].into_iter().chain([Phase::Move; 6]).chain([Phase::Up]) {
            samples.push(sample(0, phase, x, y));
            x += side * rng.random_range(-2.0..2.0);
            y += side * rng.random_range(-2.0..2.0);
        }
    }
    samples
}

fn in_batches(game: &mut Game, samples: &[Sample], batch: usize) -> Shell {
    let mut shell = Shell::default();
    for batch in samples.chunks(batch) {
        shell.take(game.frame(batch, 0).unwrap());
    }
    shell.settle(game, 0);
    shell
}

/// A shaky finger that watches a zoomed board, and cannot leave the view.
struct Watcher {
    game: Game,
    rng: TestRng,
    at: Position,
    ms: i64,
}

impl Watcher {
    const VIEW: Position = (360.0, 500.0);

    /// The part of the view that shows the board, but for its very edge.
    const IN_SIGHT: [Range<f64>; 2] = [1.0..359.0, 45.0..499.0];

    fn touch(&mut self, phase: Phase, (x, y): Position, shake: f64) -> Frame {
        let mut near =
            |at: f64, most: f64| (at + self.rng.random_range(-shake..shake)).clamp(0.0, most);
        let touch = Sample {
            ms: self.ms,
            ..sample(0, phase, near(x, Self::VIEW.0), near(y, Self::VIEW.1))
        };
        (self.at, self.ms) = ((x, y), self.ms + 16);
        self.game.frame(&[touch], self.ms).unwrap()
    }

    /// The point that is `share` of the way along a step, where it is now.
    fn along(&self, step: &[Spot], share: f64) -> Position {
        let [from, to] = [0, 1].map(|at| centre(&self.game, step[at]));
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    }

    /// Where the way is out of sight, it pushes up to the edge and dwells there until the way has come.
    fn go(&mut self, step: &[Spot]) {
        let is_in_sight =
            |(x, y): Position| Self::IN_SIGHT[0].contains(&x) && Self::IN_SIGHT[1].contains(&y);
        for share in (1..=5).map(|part| f64::from(part) / 5.0) {
            if !is_in_sight(self.along(step, share)) {
                self.touch(Phase::Move, self.along(step, share - 0.48), 0.1);
                let edge = (0..=20)
                    .rev()
                    .map(|part| self.along(step, share - 0.2 + f64::from(part) / 100.0))
                    .find(|&it| is_in_sight(it))
                    .unwrap_or(self.at);
                let mut frames = 0..100;
                while !is_in_sight(self.along(step, share)) {
                    frames.next().expect("the board glides");
                    if self.touch(Phase::Move, edge, 1.0).events.contains(&GameEvent::Join) {
                        return;
                    }
                }
            }
            let frame = self.touch(Phase::Move, self.along(step, share), 0.12 * cell(&self.game));
            if frame.events.contains(&GameEvent::Join) {
                return;
            }
        }
    }

    /// Pans with two fingers until the stroke's start is near the middle, and makes it.
    fn make(&mut self, stroke: &[Spot]) {
        let (x, y) = centre(&self.game, stroke[0]);
        let to = [(180.0, 250.0), (180.0, 290.0)];
        if (x - 180.0).hypot(y - 250.0) > 100.0 {
            self.game.frame(&two_fingers([(x, y), (x, y + 40.0)], to, 20), self.ms).unwrap();
        }
        self.touch(Phase::Down, centre(&self.game, stroke[0]), 0.2 * cell(&self.game));
        stroke.windows(2).for_each(|step| self.go(step));
        self.touch(Phase::Up, self.at, 1.0);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_shaky_finger_wins_at_par(level in levels(), size in (20.0..4000.0, 20.0..4000.0), batch in 1..200_usize, mut rng in rngs()) {
        let mut game = in_view(&level, size);
        let samples = shaky(&game, &mut rng);
        in_batches(&mut game, &samples, batch);
        prop_assert_eq!((game.status().standing, game.status().strokes), (Standing::AtPar, level.par()));
    }

    #[test]
    fn a_shaky_finger_wins_at_par_at_every_zoom(level in levels(), zoom in 1.4..3.5, rng in rngs()) {
        let mut game = in_view(&level, Watcher::VIEW);
        game.set_options(GameOptions { zoom: Some(true), ..GameOptions::default() });
        let fitted = cell(&game);
        let fingers = |apart: f64| [(180.0 - apart, 250.0), (180.0 + apart, 250.0)];
        game.frame(&two_fingers(fingers(30.0), fingers(30.0 * zoom), 5), 0).unwrap();
        prop_assert!(cell(&game) > 1.39 * fitted);
        let mut watcher = Watcher { game, rng, at: (0.0, 0.0), ms: 0 };
        for (made, stroke) in (1..).zip(plan(&watcher.game)) {
            watcher.make(&stroke);
            prop_assert_eq!(plan(&watcher.game).len() as u32 + made, level.par(), "{:?} gave {:?}", stroke, watcher.game.lines());
        }
        let status = watcher.game.status();
        prop_assert_eq!((status.standing, status.strokes), (Standing::AtPar, level.par()));
    }

    #[test]
    fn flicks_win_at_par(level in levels(), size in (20.0..4000.0, 20.0..4000.0), batch in 1..200_usize) {
        let mut game = in_view(&level, size);
        let samples = flicks(&game);
        in_batches(&mut game, &samples, batch);
        prop_assert_eq!((game.status().standing, game.status().strokes), (Standing::AtPar, level.par()));
    }

    #[test]
    fn batching_changes_nothing(level in levels(), batch in 2..200_usize, mut rng in rngs()) {
        let [mut one, mut other] = [(); 2].map(|()| in_view(&level, (360.0, 500.0)));
        let samples = scribble(&one, &mut rng);
        prop_assert_eq!(in_batches(&mut one, &samples, 1), in_batches(&mut other, &samples, batch));
        prop_assert_eq!(one.state(), other.state());
    }

    #[test]
    fn a_plan_from_any_mess_is_followed_stroke_by_stroke(level in levels(), head_start in 0..6_usize, mut rng in rngs()) {
        let mut game = in_view(&level, (360.0, 500.0));
        let opening = plan(&game);
        draw(&mut game, &opening[..head_start.min(opening.len() - 1)]);
        let samples = scribble(&game, &mut rng);
        game.frame(&samples, 0).unwrap();
        let (spent, mut left) = (game.status().strokes, plan(&game));
        let total = spent + left.len() as u32;
        prop_assert!(left.len() as u32 <= level.par() && total >= level.par());
        while !left.is_empty() {
            draw(&mut game, &left[..1]);
            let next = plan(&game);
            prop_assert_eq!(next.len(), left.len() - 1);
            left = next;
        }
        prop_assert!(game.status().standing.is_won());
        prop_assert_eq!(game.status().strokes, total);
    }
}
