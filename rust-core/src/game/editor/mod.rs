//! The editor: a draft in a game's view, proved after each change.

mod history;
mod input;
mod painting;
mod proving;
mod sketch;
mod spoken;
mod state;
mod tool;

pub(crate) use history::DraftHistory;
pub(super) use proving::{Finding, Question};
pub(crate) use state::Editor;
pub use tool::EditorTool;
