//! Packs: those that are built in, and an app's own.

use std::borrow::Cow;
use std::sync::Arc;

use warpline::game;

use crate::boundary::guarded;
use crate::level::flag;
use crate::{Canceller, Level, WarplineError};

/// A series of levels.
#[derive(uniffi::Record)]
pub struct Pack {
    /// Its name in an arcade's requests, and if it is built in, in `Level.builtIn`.
    pub id: String,
    /// What players call it. That of a built-in pack is in English.
    pub title: String,
    /// How many levels it has.
    pub levels: u32,
    /// What `level` reads.
    pub contents: Arc<PackContents>,
}

/// The levels of a `Pack`, which stay in the library until they are asked for.
#[derive(uniffi::Object)]
pub struct PackContents(pub(crate) Cow<'static, game::Pack>);

impl From<Cow<'static, game::Pack>> for Pack {
    fn from(pack: Cow<'static, game::Pack>) -> Self {
        let (id, title, levels) = (pack.id.clone(), pack.title(), pack.levels.len() as u32);
        Self { id, title, levels, contents: Arc::new(PackContents(pack)) }
    }
}

#[uniffi::export]
impl Pack {
    /// The level with this number, counted from 1. It needs no search.
    pub fn level(&self, number: u32) -> Result<Level, WarplineError> {
        guarded(|| self.contents.0.level(number).cloned().map(Level))
    }
}

/// The built-in packs, in the order of play.
#[uniffi::export]
pub fn built_in_packs() -> Result<Vec<Pack>, WarplineError> {
    guarded(|| Ok(game::built_in_packs().iter().map(|pack| Cow::Borrowed(pack).into()).collect()))
}

/// Loads a pack file. It checks each solution and counts its par again, but runs no search.
#[uniffi::export]
pub fn read_pack(file: Vec<u8>) -> Result<Pack, WarplineError> {
    guarded(|| Ok(Cow::<game::Pack>::Owned(game::Pack::read(&file)?).into()))
}

/// The text of a pack file, as `warpline pack` writes it. Unless `allow_loose`, it refuses a level that is not tight. Blocks.
#[uniffi::export(default(allow_loose = false, canceller = None))]
pub fn write_pack(
    title: String,
    levels: Vec<Arc<Level>>,
    allow_loose: bool,
    canceller: Option<Arc<Canceller>>,
) -> Result<String, WarplineError> {
    let levels = Vec::from_iter(levels.iter().map(|level| level.0.clone()));
    guarded(|| game::Pack::write(&title, &levels, allow_loose, &flag(canceller)))
}
