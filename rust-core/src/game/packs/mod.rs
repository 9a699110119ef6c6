//! Packs: those that are built in, and an app's own. Their files hold the solutions and ratings, so no search runs at start-up.

mod built_in;
mod built_in_files;
mod file;
mod lessons;
mod pack;
mod place;
mod rules;
mod samples;
mod sheets;
#[cfg(test)]
pub(crate) mod tests;

pub use built_in::built_in_packs;
pub(crate) use lessons::{LevelLesson, TUTORIAL};
pub use pack::Pack;
pub(crate) use place::PackPlace;
pub(crate) use rules::Rule;
pub(crate) use samples::banner;
pub use sheets::Sheets;
