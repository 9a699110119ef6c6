//! How the planner and a drag frame scale.

use divan::Bencher;
use warpline::app::{Arcade, BoardKind, Edit, Now, Request};
use warpline::board::{BoardBuilder, Cell, Spot, Wrap};
use warpline::game::{Command, Game, Level};
use warpline::generate::{RatedBoard, Recipe, generate};
use warpline::play::PlayableBoard;
use warpline::touch::Sample;
use warpline::{Budget, Cancel, author, plan, touch};

fn main() {
    divan::main();
}

/// A line that runs through the warp of every row of the largest torus.
#[divan::bench(args = [6_500, 65_000])]
fn plan_a_line(bencher: Bencher, cells: usize) {
    let helix = (0..256)
        .flat_map(|row| (0..256).map(move |col| Cell::new(row + 1, (col - row + 256) % 256 + 1)));
    let path: Vec<Cell> = helix.take(cells).collect();
    bencher.bench(|| plan::on_torus(256, 256, &path));
}

/// Batches of four samples that never end. Each line but one is drawn from one end and then the
/// other, which never wins.
fn endless_drag(game: &Game) -> impl FnMut() -> Vec<Sample> + use<> {
    let strokes = game.search().run().strokes().unwrap();
    let back: Vec<_> =
        strokes[1..].iter().map(|stroke| stroke.iter().rev().copied().collect()).collect();
    let samples = game.samples_for(&[&strokes[1..], &back].concat(), 0);
    let mut batches = Vec::from_iter(samples.chunks(4).map(Vec::from)).into_iter().cycle();
    move || batches.next().unwrap()
}

/// Four samples in and the display list out, all through a 12x12 level.
#[divan::bench(sample_count = 20_000, sample_size = 1)]
fn drag_frame(bencher: Bencher) {
    let recipe = Recipe::new(12, 12).wrap(Wrap::Both).seed(1);
    let mut game = Game::new(Level::generate(&recipe, &Cancel::default()).unwrap());
    // The samples are 60 ms apart.
    let mut clock = (0..).step_by(240);
    bencher
        .with_inputs(endless_drag(&game))
        .bench_local_refs(|batch| game.frame(batch, clock.next().unwrap()));
}

/// A hundred more cells of a stroke that has drawn this many, through the recognizer and the rules.
#[divan::bench(args = [10, 1_000, 30_000], sample_count = 20, sample_size = 1)]
fn a_hundred_more_cells(bencher: Bencher, drawn: usize) {
    let dots = [Cell::new(1, 1), Cell::new(256, 1)];
    let mut playable =
        PlayableBoard::new(BoardBuilder::new(256, 256).dots('A', dots).build().unwrap());
    // Along every other row and back, so that the line never runs beside itself.
    let rows = (1..=255).flat_map(|row| match row % 4 {
        1 => Vec::from_iter((1..=256).map(|col| Spot::new(row, col))),
        3 => Vec::from_iter((1..=256).rev().map(|col| Spot::new(row, col))),
        turn => vec![Spot::new(row, if turn == 2 { 256 } else { 1 })],
    });
    let samples = touch::trace(playable.board().grid(), [&rows.collect()]);
    samples[..drawn].iter().for_each(|&sample| playable.feed(sample));
    bencher.with_inputs(|| playable.clone()).bench_local_refs(|playable| {
        samples[drawn..drawn + 100].iter().for_each(|&sample| playable.feed(sample));
    });
}

/// The page that the app builds after a step of a drag.
#[divan::bench]
fn page_after_a_step(bencher: Bencher) {
    const NOW: Now = Now { uptime_ms: 0, unix_ms: 1_798_200_000_000, utc_offset_minutes: 0 };
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::open(folder.path(), NOW);
    arcade.send(Request::Open { pack: "torus".into(), number: 60 }, NOW);
    arcade.play(|game| game.frame(&endless_drag(game)()[..2], 0)).unwrap();
    bencher.bench_local(|| arcade.send(Request::Refresh, NOW));
}

/// A stroke of five samples, on a torus with this side, after this many strokes.
#[divan::bench(args = [(12, 0), (256, 0), (12, 100_000)], min_time = 0.2)]
fn a_stroke(bencher: Bencher, (side, earlier): (i32, usize)) {
    let dots = [('A', vec![Cell::new(1, 1), Cell::new(9, 1)])].into();
    let board =
        BoardBuilder { dots, ..BoardBuilder::new(side, side) }.wrap(Wrap::Both).build().unwrap();
    let mut playable = PlayableBoard::new(board);
    let strokes = [1, 9].map(|row| {
        touch::trace(playable.board().grid(), [&(1..=4).map(|col| Spot::new(row, col)).collect()])
    });
    let mut strokes = strokes.iter().cycle();
    let mut stroke = || strokes.next().unwrap().iter().for_each(|&sample| playable.feed(sample));
    (0..earlier).for_each(|_| stroke());
    bencher.bench_local(stroke);
}

fn tight_9x9() -> RatedBoard {
    generate(&Recipe::new(9, 9).wrap(Wrap::Neither).seed(1), &Cancel::default()).unwrap()
}

#[divan::bench]
fn check_a_tight_9x9(bencher: Bencher) {
    let board = tight_9x9().board;
    bencher.bench(|| author::check(&board, &Budget::unlimited()));
}

/// From a change to the status that has its answer.
#[divan::bench]
fn editor_on_a_tight_9x9(bencher: Bencher) {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = Arcade::open(folder.path(), Now::default());
    let edit = Edit::New { kind: BoardKind::Classic, rows: 9, columns: 9 };
    arcade.send(Request::Edit { edit }, Now::default());
    let strokes = Vec::from_iter(
        tight_9x9().solution.iter().map(|line| line.iter().map(|cell| cell.spot()).collect()),
    );
    arcade.play(|game| {
        game.frame(&game.samples_for(&strokes, 0), 0).unwrap();
        bencher.bench_local(|| {
            game.command(Command::Undo);
            game.command(Command::Redo);
            let search = game.take_work().unwrap();
            game.deliver(search.run());
            assert!(game.status().par_proven);
        });
    });
}
