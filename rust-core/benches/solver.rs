//! The solver's processor time and wall time, on one thread and on two.
//!
//! `cargo bench --bench solver` has the boards of the tests, and empty ones. Add `-- [--first] FILE…`
//! for your own.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use rayon::{ThreadPool, ThreadPoolBuilder};
use warpline::board::{Board, BoardBuilder, Cell, Wrap};
use warpline::formats::parse_all;
use warpline::game::{Game, Level};
use warpline::solve::{Answer, first, solve};
use warpline::{Budget, Cancel};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
/// Quick work is done this often, and its median is given.
const REPEATS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, mut files): (Vec<String>, _) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let pool = |threads| ThreadPoolBuilder::new().num_threads(threads).build();
    let pools = [pool(1)?, pool(2)?];
    if files.is_empty() {
        let names = ["warps-9x9", "warps-12x12", "warps-14x14", "sparse"];
        files = names.map(|name| format!("{CASES}/{name}.txt")).into();
        pools[0].install(empty_boards);
    }
    for file in files {
        let boards = parse_all(&std::fs::read_to_string(&file)?, &file, Wrap::Neither)?;
        println!("{file}: {} boards", boards.len());
        opening(&boards);
        if !flags.iter().any(|flag| flag == "--first") {
            pools.iter().for_each(|pool| solving(pool, &boards));
            pools[1].install(|| cancelling(&boards));
        }
    }
    Ok(())
}

fn median<T>(mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..REPEATS).map(time).collect();
    times.sort();
    times[REPEATS / 2]
}

fn each(search: fn(&Board, &Budget) -> Answer, boards: &[Board]) -> BTreeMap<String, u32> {
    let mut verdicts = BTreeMap::new();
    for board in boards {
        *verdicts
            .entry(format!("{:?}", search(board, &Budget::unlimited()).status))
            .or_insert(0) += 1;
    }
    verdicts
}

/// From a board's text to its first solution, and to its game's first frame.
fn opening(boards: &[Board]) {
    let texts: Vec<String> = boards.iter().map(Board::to_string).collect();
    let solve = |text: &String| text.parse().map(|board| first(&board, &Budget::unlimited()));
    let open = |text: &String| Game::new(Level::open(text, &Cancel::default())?).frame(&[], 0);
    let solved = median(|| Vec::from_iter(texts.iter().map(solve)));
    let opened = median(|| Vec::from_iter(texts.iter().map(open)));
    let ratio = opened.div_duration_f64(solved);
    println!("  first {solved:.1?}, playable {opened:.1?}: {ratio:.1} times");
}

fn solving(pool: &ThreadPool, boards: &[Board]) {
    let (processor, wall) = (ProcessTime::now(), Instant::now());
    let verdicts = pool.install(|| each(solve, boards));
    let (threads, processor, wall) =
        (pool.current_num_threads(), processor.elapsed(), wall.elapsed());
    println!("  solve on {threads}: {processor:.2?} of processor, {wall:.2?} of wall {verdicts:?}");
}

/// The longest that a search went on, when it was cancelled after some time of up to 0.2 s.
fn cancelling(boards: &[Board]) {
    let overrun = |(board, ms): (&Board, u64)| {
        let cancel = Cancel::default();
        let (_, ended, cancelled) = std::thread::scope(|scope| {
            let timer = scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(ms));
                let cancelled = Instant::now();
                cancel.cancel();
                cancelled
            });
            (solve(board, &Budget::unlimited().or_until(&cancel)), Instant::now(), timer.join())
        });
        ended.saturating_duration_since(cancelled.expect("the timer cannot fail"))
    };
    let longest = boards.iter().cycle().zip((5..200).step_by(20)).map(overrun).max();
    println!("  a cancel took at most {:.1?}", longest.unwrap_or_default());
}

/// One pair, in five places.
fn empty_boards() {
    let [small, large] = [82, 256].map(|side| {
        let (third, middle) = (side / 3, side / 2);
        let boards = [
            [[1, 1], [side, 1]],
            [[1, 1], [1, 2]],
            [[third, third], [2 * third, 2 * third + 1]],
            [[middle, middle], [middle, middle + 1]],
            [[2, 2], [side - 1, side - 2]],
        ]
        .map(|dots| BoardBuilder::new(side, side).dots('A', dots.map(Cell::from)).build());
        boards.map(|board| {
            let board = [board.expect("the dots are on the board")];
            median(|| each(solve, &board))
        })
    });
    for (small, large) in small.into_iter().zip(large) {
        let ratio = large.div_duration_f64(small);
        println!("one pair: 82x82 {small:.1?}, 256x256 {large:.1?}: {ratio:.1} times");
    }
}
