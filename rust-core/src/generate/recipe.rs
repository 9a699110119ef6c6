//! What a caller asks the generator for, and the limits on that.

use serde::{Deserialize, Serialize};

use crate::board::Wrap;

/// The fewest rows, and the fewest columns, of a generated level.
pub const MIN_SIDE: i32 = 4;
/// The most rows, and the most columns, of a generated level.
pub const MAX_SIDE: i32 = 14;
/// [`MIN_SIDE`] for a level with bridges, a twist or hexes.
pub const MIN_SHAPED_SIDE: i32 = 5;
/// [`MAX_SIDE`] for a level with bridges, a twist or hexes.
pub const MAX_SHAPED_SIDE: i32 = 10;
/// The most colours of a generated level.
pub const MAX_COLOURS: usize = 16;

/// Names one level, on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Recipe {
    /// The height, from 4 to 14.
    pub rows: i32,
    /// The width, from 4 to 14.
    pub cols: i32,
    /// The axes that have warps. The solution uses each of them.
    pub wrap: Wrap,
    /// Whether there are walls, on at most a tenth of the inner edges.
    pub walls: bool,
    /// Whether there are holes.
    pub holes: bool,
    /// Any number.
    pub seed: u64,
}
