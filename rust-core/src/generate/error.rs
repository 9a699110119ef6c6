//! The ways in which a recipe can fail.

use std::ops::RangeInclusive;

use super::limits::{MAX_FLAT_SIDE, MAX_SHAPED_SIDE, MAX_SIDE, MIN_SHAPED_SIDE, MIN_SIDE};
use crate::board::BoardError;

/// Why no level was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // Each message says it.
pub enum GenerateError {
    #[error(
        "a level of {rows}x{cols} cells cannot be generated: sizes run from \
         {MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}, or with no warps to {MAX_FLAT_SIDE}x{MAX_FLAT_SIDE}"
    )]
    Size { rows: i32, cols: i32 },
    #[error("the search for a level was cancelled")]
    Cancelled,
    #[error("no level was found with these options: try another seed")]
    GaveUp,
    #[error(
        "a level of {rows}x{cols} cells cannot be generated with bridges, a twist or hexes: their \
         sizes run from {MIN_SHAPED_SIDE}x{MIN_SHAPED_SIDE} to {MAX_SHAPED_SIDE}x{MAX_SHAPED_SIDE}"
    )]
    ShapedSize { rows: i32, cols: i32 },
    #[error(
        "no level of difficulty {}..{} was found: the {tries} that were tried ran from {} to {}",
        wanted.start(), wanted.end(), seen.start(), seen.end()
    )]
    Difficulty { wanted: RangeInclusive<u32>, seen: RangeInclusive<u32>, tries: u64 },
    /// No board has all that the recipe asks for.
    #[error(transparent)]
    Board(#[from] BoardError),
}
