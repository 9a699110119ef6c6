//! Saves. They have types of their own, apart from the types that play.
//!
//! A whole save is written after a request, and a small one after a stroke. Both have the same format
//! and a rising serial number, so loading is taking the parts of each file in turn.

mod drafts;
mod fields;
mod flusher;
mod folder;
mod loading;
mod parts;
mod restoring;
mod saver;
mod v1;
mod v2;
mod v3;
mod writing;

pub(super) use saver::Saver;
