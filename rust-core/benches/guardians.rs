//! The Guardians planner beside plain breadth-first search, and the generator.

#[path = "../tests/guardians/reference.rs"]
mod reference;

use divan::{AllocProfiler, Bencher};
use warpline::Budget;
use warpline::guardians::{Grove, Level, Route, Rules, generate, pack, shortest};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const BOARDS: [&str; 3] = ["pack", "solvable 16x16", "unsolvable 16x16"];

fn main() {
    divan::main();
}

fn groves(name: &str) -> Vec<Grove> {
    match name {
        "pack" => pack().iter().map(|level| level.grove.clone()).collect(),
        "solvable 16x16" => {
            // The second goal moves out of its corner, to the fourth row.
            let text = reference::unsolvable_grove().to_string();
            vec![
                text.replace("#gx", "#xx")
                    .replace("#xxxxxxxx#xxx\n", "#xxxxxxxx#gxx\n")
                    .parse()
                    .unwrap(),
            ]
        }
        _ => vec![reference::unsolvable_grove()],
    }
}

fn search_each(bencher: Bencher, name: &str, solves: impl Fn(&Grove) -> bool) {
    let groves = groves(name);
    let solvable = !name.starts_with("unsolvable");
    bencher.bench_local(|| assert!(groves.iter().all(|grove| solves(grove) == solvable)));
}

#[divan::bench(args = BOARDS, sample_count = 5)]
fn planner(bencher: Bencher, name: &str) {
    let budget = Budget::unlimited();
    search_each(bencher, name, |grove| {
        matches!(shortest(grove, grove.start(), Rules::Game, &budget), Route::Moves(_))
    });
}

#[divan::bench(args = BOARDS, sample_count = 5)]
fn breadth_first(bencher: Bencher, name: &str) {
    search_each(bencher, name, |grove| {
        reference::breadth_first(grove, grove.start(), Rules::Game).is_some()
    });
}

#[divan::bench(args = [4, 8, 12, 16, 24, 32], sample_count = 200, sample_size = 1)]
fn generator(bencher: Bencher, par: u32) {
    let mut seed = 0;
    bencher.bench_local(|| -> Level {
        seed += 1;
        generate(seed, par..=par, &Budget::unlimited()).unwrap()
    });
}
