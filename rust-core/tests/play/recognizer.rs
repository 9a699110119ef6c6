//! What the recognizer promises to a careful finger, and what it forgives a quick one.

use proptest::prelude::*;
use proptest::test_runner::TestRng;
use warpline::board::{Board, Grid, Line, Spot, Wrap};
use warpline::formats::parse_all;
use warpline::game::{Game, LabelledLine, Level};
use warpline::play::PlayableBoard;
use warpline::solve::{self, Verdict};
use warpline::touch::{self, Phase, Sample};
use warpline::{Budget, Cancel};

use crate::finger::{Touching, playable, sample};
use crate::quick_finger::{QuickFinger, Trial, cell_dp, seeded_rng, trials};

fn boards_of_every_shape() -> Vec<Board> {
    let packs = ["classic", "torus", "walls", "courtyards", "bridges", "mobius", "klein", "hexes"];
    let level =
        |pack, number| Level::built_in(pack, number).unwrap().rated().unwrap().board.clone();
    let mut boards =
        Vec::from_iter(packs.into_iter().flat_map(|pack| [2, 30, 60].map(|it| level(pack, it))));
    boards.extend(parse_all(include_str!("../cases/shapes.jsonl"), "", Wrap::Neither).unwrap());
    boards
}

/// From anywhere to anywhere: through walls and dots, over lines, and back along itself.
fn any_path(grid: Grid, rng: &mut TestRng) -> Vec<Spot> {
    let mut pick = |spots: Vec<Spot>| spots.get(rng.random_range(0..spots.len().max(1))).copied();
    let mut path = Vec::from_iter(pick(grid.spots().collect()));
    let length = pick(grid.spots().collect()).map_or(0, |spot| (spot.row + 2 * spot.col) % 14);
    for _ in 0..length {
        path.extend(pick(grid.spots_beside(path[path.len() - 1]).collect()));
    }
    path
}

/// A finger that is never over 0.3 cell from one that goes through the centres. It jitters, or drifts.
fn carefully(grid: Grid, path: &[Spot], rng: &mut TestRng) -> Vec<Sample> {
    let (squeeze, jitter) = (
        if grid.shape().is_staggered() { 0.75_f64.sqrt() } else { 1.0 },
        [0.2, 7.0][rng.random_range(0..2)],
    );
    let (mut angle, mut samples) = (rng.random_range(0.0..7.0_f64), Vec::new());
    let exact = touch::trace(grid, [&path.to_vec()]);
    for (at, &to) in exact.iter().enumerate() {
        let (from, parts) =
            if to.phase == Phase::Move { (exact[at - 1], rng.random_range(1..9)) } else { (to, 1) };
        for share in (1..=parts).map(|part| f64::from(part) / f64::from(parts)) {
            angle += rng.random_range(-jitter..jitter);
            let off = if rng.random() { 0.3 } else { rng.random_range(0.0..0.3) };
            let x = from.x + (to.x - from.x) * share + off * angle.cos() / squeeze;
            samples.push(Sample {
                x,
                y: from.y + (to.y - from.y) * share + off * angle.sin(),
                ..to
            });
        }
    }
    samples
}

fn feed(playable: &mut PlayableBoard, samples: &[Sample]) -> (Vec<Line>, u32) {
    samples.iter().for_each(|&sample| playable.feed(sample));
    (playable.lines(), playable.strokes())
}

#[test]
fn a_careful_finger_gets_exactly_what_it_traced_on_every_shape() {
    let (rng, mut by_keys) = (&mut seeded_rng(1), 0);
    for board in boards_of_every_shape() {
        let (grid, mut exact) = (board.grid(), PlayableBoard::new(board));
        for _ in 0..80 {
            let (path, before) = (any_path(grid, rng), exact.clone());
            let traced = feed(&mut exact, &touch::trace(grid, [&path]));
            let samples = carefully(grid, &path, rng);
            assert_eq!(
                feed(&mut before.clone(), &samples),
                traced,
                "{path:?} on\n{}",
                exact.board()
            );

            // Keys go round the recognizer, but cannot push against a wall.
            let mut keyed = before;
            if keyed.grab(path[0])
                && path[1..].iter().all(|&spot| keyed.step_to(spot))
                && keyed.lift()
            {
                assert_eq!(
                    (keyed.lines(), keyed.strokes()),
                    traced,
                    "{path:?} on\n{}",
                    exact.board()
                );
                by_keys += 1;
            }
        }
    }
    assert!(by_keys > 1_500, "{by_keys}");
}

#[test]
fn a_quick_finger_gets_what_it_meant_and_the_line_does_not_flicker() {
    let boards = parse_all(include_str!("../cases/finger.jsonl"), "", Wrap::Neither).unwrap();
    let rng = &mut seeded_rng(2);
    for (dp, least) in [(40.0, 0.98), (33.0, 0.96), (26.0, 0.89), (42.0, 0.97)] {
        let own = boards.iter().filter(|board| cell_dp(board.grid()).round() == dp);
        let trials =
            Vec::from_iter(own.flat_map(|board| [(); 4].map(|()| trials(board, rng))).flatten());
        let score = QuickFinger::USUAL.score(&trials, rng);
        assert!(score.tried > 1_000 && score.share_right() >= least, "{dp} dp: {score:?}");
        assert!(score.share_taken_back() < 0.05, "{dp} dp: {score:?}");
    }
}

/// Swapping the dots of two other colours makes a line wrong, and leaves all else about it the same.
#[test]
fn a_wrong_line_is_read_as_readily_as_a_right_one_of_the_same_form() {
    let (rng, mut wrong_lines) = (&mut seeded_rng(3), 0);
    for board in parse_all(include_str!("../cases/finger.jsonl"), "", Wrap::Neither)
        .unwrap()
        .iter()
        .step_by(3)
    {
        let Trial { before, stroke } = trials(board, rng).remove(0);
        let own = board.dot_at(board.grid().cell_at(stroke[0])).unwrap();
        let mut others =
            (0..).zip(board.pairs()).filter(|&(colour, _)| colour != own).map(|(_, pair)| pair);
        let (one, other) = (others.next().unwrap(), others.next().unwrap());
        let swapped = board
            .to_builder()
            .dots(one.label, [one.dots[0], other.dots[1]])
            .dots(other.label, [other.dots[0], one.dots[1]]);
        let swapped = swapped.build().unwrap();
        if solve::first(&swapped, &Budget::steps(300_000)).status != Verdict::Unsolvable {
            continue;
        }
        wrong_lines += 1;
        for _ in 0..20 {
            let samples = QuickFinger::USUAL.samples(board.grid(), &stroke, rng);
            let [right, wrong] = [before.clone(), PlayableBoard::new(swapped.clone())]
                .map(|mut it| feed(&mut it, &samples).0.remove(own));
            assert_eq!(right, wrong);
        }
    }
    assert!(wrong_lines > 20, "{wrong_lines}");
}

#[test]
fn a_change_of_mind_brings_back_what_the_mistake_had_cut_or_retracted() {
    let rng = &mut seeded_rng(4);
    for board in boards_of_every_shape().into_iter().take(24) {
        let level = Level::of_board(board.clone(), &Cancel::default()).unwrap();
        let (grid, mut playable) = (board.grid(), PlayableBoard::new(board));
        for _ in 0..150 {
            let path = any_path(grid, rng);
            feed(
                &mut playable,
                &QuickFinger { errors: 1.5, ..QuickFinger::USUAL }.samples(grid, &path, rng),
            );
        }
        // A transcript has only the steps that stood.
        let replayed =
            Game::resume(&playable.transcript().unwrap(), Some(&level), &Cancel::default())
                .unwrap();
        assert_eq!(replayed.lines(), LabelledLine::all(playable.board(), playable.lines()));
        assert_eq!(replayed.status().strokes, playable.strokes());
    }
}

#[test]
fn a_palm_that_rests_beside_a_dot_gives_way_to_the_finger_that_draws() {
    let mut board = playable("A....\n.....\nB...B\n....A");
    board.feed(sample(7, Phase::Down, 2.1, 1.5));
    assert_eq!(board.stroke(&[[3, 1], [3, 3]]).line(1), "31 32 33");
    board.feed(sample(7, Phase::Up, 3.5, 1.5));
    assert_eq!((board.line(0).as_str(), board.strokes()), ("", 1));
}

#[test]
fn a_tap_beside_a_line_leaves_it_alone() {
    let mut board = playable("A....\n.....\n....A");
    board.stroke(&[[1, 1], [1, 4]]).at(Phase::Down, 2.5, 2.1).at(Phase::Up, 2.5, 2.12);
    assert_eq!(board.line(0), "11 12 13 14");
}
