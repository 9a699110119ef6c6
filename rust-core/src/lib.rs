//! Join-the-dots puzzles on boards that wrap round, scored like golf.
//!
//! Start with [`game`] to put one level in a view, or with [`app`] for every screen and mode.
//! [`board`], [`formats`], [`solve`], [`plan`] and [`generate`] work on their own.

// UniFFI's derives expand to unsafe code; none is written here.
#![cfg_attr(not(feature = "uniffi"), forbid(unsafe_code))]
#![warn(missing_docs)]

pub mod app;
pub mod author;
pub mod board;
pub mod formats;
pub mod game;
pub mod generate;
pub mod guardians;
pub mod plan;
pub mod play;
pub mod scene;
pub mod solve;
pub mod sound;
pub mod svg;
pub mod touch;

mod budget;
mod point;
mod random;
mod reason;
mod stored;
mod surface;
mod text;
mod tour;

pub use budget::{Budget, Cancel};

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();

#[cfg(doctest)]
#[doc = include_str!("../../docs/files.md")]
#[doc = include_str!("../../docs/guardians.md")]
struct ManualExamples;
