//! What Kotlin and Swift can call. The records and enums are the core's own; this crate adds
//! objects that threads can share, and turns every failure into a [`WarplineError`].

mod arcade;
mod boundary;
mod diagnostics;
mod engine;
mod game;
mod level;
mod logging;
mod pack;
mod sound;
// A desktop's tests run it too, since no phone does.
#[cfg(any(target_os = "android", target_os = "ios", all(test, target_os = "linux")))]
mod threads;

// This crate joins the core's UniFFI namespace, so it has no scaffolding of its own.
use warpline::UniFfiTag;
pub use warpline::game::WarplineError;

pub use arcade::Arcade;
pub use diagnostics::{live_games, ping};
pub use engine::{Drawing, PlayableBoard, Solved, plan_line, solve_board};
pub use game::{Game, command_for_key};
pub use level::{Canceller, Level, decode_text, verify};
pub use pack::{Pack, PackContents, built_in_packs, read_pack, write_pack};
pub use sound::{sound_cues, sound_wav};
