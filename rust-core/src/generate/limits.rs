//! The limits on a generated level.

pub(super) const MIN_SIDE: i32 = 4;
pub(crate) const MAX_SIDE: i32 = 14;
/// With no warps.
pub(super) const MAX_FLAT_SIDE: i32 = 20;
/// With bridges, a twist or hexes.
pub(super) const MIN_SHAPED_SIDE: i32 = 5;
pub(crate) const MAX_SHAPED_SIDE: i32 = 10;
pub(super) const MAX_COLOURS: usize = 16;
/// What the rating of a board with no bridges, twist or hexes can take.
pub(super) const MAX_RATED_COLOURS: usize = 100;
