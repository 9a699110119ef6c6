//! The board: cells, edges, dots and level codes.

mod builder;
mod check;
mod checked;
pub(crate) mod code;
mod error;
mod grid;
mod labels;
mod parts;
mod position;
mod remarks;
#[cfg(test)]
pub(crate) mod samples;
mod shape;
mod topology;

pub use builder::BoardBuilder;
pub use checked::{Board, Line, Pair};
pub use code::wire::CodeError;
pub(crate) use error::NUMBERS;
pub use error::{BoardError, MAX_COLOURS, MAX_SIDE};
pub use grid::{Grid, Wrap};
pub use position::{Cell, Direction, Spot};
pub(crate) use remarks::Remarked;
pub(crate) use shape::Heading;
pub use shape::{Shape, Twist};
pub(crate) use topology::{Node, Topology};
