//! Makes *tight* levels: there is exactly one way to join all pairs, and that way fills the board.
//!
//! ```
//! use warpline::Cancel;
//! use warpline::board::Twist;
//! use warpline::generate::{Recipe, generate};
//!
//! // A Möbius strip with bridges.
//! let recipe = Recipe::new(6, 7).twist(Twist::Rows).bridges(true).seed(1);
//! let made = generate(&recipe, &Cancel::default())?;
//! assert!(made.board.is_solved_by(&made.solution));
//! println!("{}par {}, difficulty {}", made.board, made.par, made.difficulty);
//! # Ok::<(), warpline::generate::GenerateError>(())
//! ```

// A recipe must always give the same level, so no constant, rule or random draw in this module
// may change.

mod band;
mod cover;
mod crowding;
mod difficulty;
mod edge_difficulty;
mod error;
mod layout;
mod limits;
mod network;
mod proof;
mod rating;
mod reasoner;
mod recipe;
mod requirements;
mod shaped;
mod sweep_order;
mod terrain;

use std::ops::RangeInclusive;

use crate::Cancel;
use crate::board::{BoardBuilder, Line};
use crate::random::Random;
pub use band::BandSearch;
use cover::{COVERS_IN_A_ROUND, Cover, MAX_ROUNDS, with_dots};
pub use error::GenerateError;
use limits::MAX_COLOURS;
pub(crate) use limits::{MAX_SHAPED_SIDE, MAX_SIDE};
pub use rating::{PlanningGain, RatedBoard};
pub use recipe::Recipe;
use requirements::Requirements;
use terrain::{SitePath, Terrain};

/// Makes the level that `recipe` names.
///
/// It is tight, and its lines have at least 3 cells. Up to 14x14 it has at most 16 colours, and with no
/// bridges, twist or hexes at most `max(rows, cols) + 3`.
pub fn generate(recipe: &Recipe, cancel: &Cancel) -> Result<RatedBoard, GenerateError> {
    recipe.check()?;
    let mut random = Random::new(recipe.seed);
    let tight_cover = if recipe.is_plain() { plain_cover } else { shaped::tight_cover };
    let (parts, lines) = tight_cover(recipe, &mut random, cancel)?;
    Ok(finish(parts, lines, &mut random))
}

/// The level of the first seed, from the recipe's on, whose difficulty is in a range, with that seed.
/// The further the range is from what the recipe gives, the sooner it gives up.
pub fn generate_within(
    recipe: &Recipe,
    difficulty: RangeInclusive<u32>,
    cancel: &Cancel,
) -> Result<(u64, RatedBoard), GenerateError> {
    let (mut search, mut seed) = (BandSearch::new(difficulty, recipe), recipe.seed);
    loop {
        let level = generate(&recipe.seed(seed), cancel)?;
        if search.accepts(level.difficulty)? {
            return Ok((seed, level));
        }
        seed = seed.wrapping_add(1);
    }
}

fn plain_cover(
    recipe: &Recipe,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<(BoardBuilder, Vec<Line>), GenerateError> {
    let mut requirements = Requirements::new(recipe, random);
    for _ in 0..MAX_ROUNDS {
        if let Some((terrain, lines)) = round(&mut requirements, random, cancel)? {
            return Ok((terrain.to_builder(), lines));
        }
        requirements.rounds += 1;
    }
    Err(GenerateError::GaveUp)
}

/// Lays out one terrain, and tries some covers of it.
fn round(
    requirements: &mut Requirements,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Option<(Terrain, Vec<Line>)>, GenerateError> {
    let Some(terrain) = layout::lay_out(&requirements.recipe, requirements.border(), random) else {
        return Ok(None);
    };
    let Some(mut cover) = Cover::new(&terrain, requirements.colours(), random) else {
        requirements.note_failed_cover();
        return Ok(None);
    };
    let can_shift = requirements.can_shift();
    for _ in 0..COVERS_IN_A_ROUND {
        if cancel.is_cancelled() {
            return Err(GenerateError::Cancelled);
        }
        cover.vary(random);
        let saving = |paths: &[SitePath]| crowding::saving(&terrain, paths);
        let paths = cover.improve(requirements.crowding(), saving, random);
        let lines: Vec<Line> = paths.iter().map(|path| terrain.line(path)).collect();
        if !requirements.accepts(terrain.grid, &lines, can_shift) {
            continue;
        }
        if proof::is_tight(&terrain, paths) == Some(true) {
            let lines = if can_shift {
                requirements::shift_for_planning(terrain.grid, lines)
            } else {
                lines
            };
            return Ok(Some((terrain, lines)));
        }
        requirements.failures += 1;
    }
    Ok(None)
}

/// Gives the lines their colours in a random order, and rates the level.
fn finish(parts: BoardBuilder, mut lines: Vec<Line>, random: &mut Random) -> RatedBoard {
    random.shuffle(&mut lines);
    for line in lines.iter_mut().filter(|line| line.first() > line.last()) {
        line.reverse();
    }
    let level = RatedBoard::rate(with_dots(parts, &lines), lines);
    level.expect("a cover solves the board that its ends make")
}
