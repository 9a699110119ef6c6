//! The sizes, in cells, and the strengths that the painters of a board share.

pub(super) const LINE_WIDTH: f64 = 0.36;
pub(super) const RING_LINE_WIDTH: f64 = 0.18;
pub(super) const DOT_RADIUS: f64 = 0.35;
pub(super) const WALL_WIDTH: f64 = 0.12;
pub(super) const GRID_LINE_WIDTH: f64 = 0.025;
/// How much of its room a cell of the ring fills.
pub(super) const RING_PAD: f64 = 0.86;
/// How far the ring's walls are mixed with the background.
pub(super) const DIMMING: f64 = 0.58;
