//! The time to make one level, over the seeds from 1 up, and to load the built-in packs.

use divan::Bencher;
use warpline::Cancel;
use warpline::board::{Shape, Twist, Wrap};
use warpline::generate::{Recipe, generate};

const SIDES: [i32; 5] = [5, 7, 10, 12, 14];
const WRAPS: [Wrap; 4] = [Wrap::Neither, Wrap::Rows, Wrap::Cols, Wrap::Both];

fn main() {
    divan::main();
}

fn each_seed(bencher: Bencher, mut recipe: Recipe) {
    bencher.bench_local(|| {
        recipe.seed += 1;
        generate(&recipe, &Cancel::default()).unwrap()
    });
}

#[divan::bench(args = SIDES, sample_count = 100, sample_size = 1)]
fn classic(bencher: Bencher, side: i32) {
    each_seed(bencher, Recipe::new(side, side).wrap(Wrap::Neither));
}

#[divan::bench(args = SIDES, sample_count = 100, sample_size = 1)]
fn cylinder(bencher: Bencher, side: i32) {
    each_seed(bencher, Recipe::new(side, side).wrap(Wrap::Rows));
}

#[divan::bench(args = SIDES, sample_count = 100, sample_size = 1)]
fn torus(bencher: Bencher, side: i32) {
    each_seed(bencher, Recipe::new(side, side).wrap(Wrap::Both));
}

#[divan::bench(args = [12, 14], sample_count = 100, sample_size = 1)]
fn torus_with_an_open_border(bencher: Bencher, side: i32) {
    each_seed(bencher, Recipe::new(side, side).open_border(true));
}

#[divan::bench(args = SIDES, sample_count = 100, sample_size = 1)]
fn torus_with_walls_and_holes(bencher: Bencher, side: i32) {
    each_seed(bencher, Recipe::new(side, side).walls(true).holes(true));
}

/// The other shapes are timed at their largest, to set beside the torus of side 10.
fn each_shaped_seed(bencher: Bencher, features: impl Fn(Recipe) -> Recipe) {
    each_seed(bencher, features(Recipe::new(10, 10)));
}

#[divan::bench(args = WRAPS, sample_count = 100, sample_size = 1)]
fn bridges_10x10(bencher: Bencher, wrap: Wrap) {
    each_shaped_seed(bencher, |recipe| recipe.bridges(true).wrap(wrap));
}

#[divan::bench(args = [Wrap::Rows, Wrap::Both], sample_count = 100, sample_size = 1)]
fn twist_10x10(bencher: Bencher, wrap: Wrap) {
    each_shaped_seed(bencher, |recipe| recipe.twist(Twist::Rows).wrap(wrap));
}

#[divan::bench(args = [Wrap::Rows, Wrap::Both], sample_count = 100, sample_size = 1)]
fn twist_with_bridges_10x10(bencher: Bencher, wrap: Wrap) {
    each_shaped_seed(bencher, |recipe| recipe.twist(Twist::Rows).bridges(true).wrap(wrap));
}

#[divan::bench(args = WRAPS, sample_count = 100, sample_size = 1)]
fn hexes_10x10(bencher: Bencher, wrap: Wrap) {
    each_shaped_seed(bencher, |recipe| recipe.shape(Shape::Hex).wrap(wrap));
}

/// Only the first call does any work.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn load_packs() -> usize {
    warpline::game::built_in_packs().len()
}
