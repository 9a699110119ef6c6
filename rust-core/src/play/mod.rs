//! The rules: gestures in; lines, the stroke count and undo out.
//!
//! ```
//! use warpline::board::Board;
//! use warpline::play::PlayableBoard;
//! use warpline::{Budget, plan, solve, touch};
//!
//! let board: Board = "A..A\nB..B".parse()?;
//! let answer = solve::solve(&board, &Budget::unlimited());
//! let strokes = plan::to_finish(&board, &answer.lines, &[])?.concat();
//!
//! let mut playable = PlayableBoard::new(board);
//! for sample in touch::trace(playable.board().grid(), &strokes) {
//!     playable.feed(sample);
//! }
//! assert!(playable.is_solved());
//! assert_eq!(Some(playable.strokes()), answer.par);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod active_stroke;
mod geometry;
mod history;
mod lines;
mod moves;
mod playable;
mod rules;
mod transcript;
mod walk;

#[cfg(test)]
mod par_tests;

pub use geometry::{Geometry, GeometryError, ShownSpot};
pub(crate) use history::{Change, History};
pub(crate) use lines::Edit;
pub(crate) use moves::{Move, MoveLog, Trail};
pub use playable::PlayableBoard;
pub(crate) use rules::{Happening, Play};
pub(crate) use transcript::Transcript;
pub(crate) use walk::Walk;
