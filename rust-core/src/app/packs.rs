//! The packs that an arcade offers: the host app's, and then those that are built in.

use std::collections::BTreeSet;

use crate::game::{Pack, PackPlace, WarplineError, built_in_packs};

#[derive(Debug, Default)]
pub(super) struct Packs {
    pub own: Vec<Pack>,
    /// The id of the one that a level was last opened from.
    pub latest: String,
}

impl Packs {
    pub fn new(mut own: Vec<Pack>) -> Result<Self, WarplineError> {
        own.retain(|pack| Pack::built_in(&pack.id).is_err());
        let mut ids = BTreeSet::new();
        if let Some(twice) = own.iter().find(|pack| !ids.insert(&pack.id)) {
            return Err(WarplineError::invalid(format!(
                "two packs are called {:?}",
                twice.title()
            )));
        }
        Ok(Self { own, latest: String::new() })
    }

    pub fn all(&self) -> impl Iterator<Item = &Pack> + Clone {
        self.own.iter().chain(built_in_packs())
    }

    pub fn places(&self) -> impl Iterator<Item = PackPlace<'_>> + Clone {
        self.all().flat_map(Pack::places)
    }

    pub fn own_places(&self) -> impl Iterator<Item = PackPlace<'_>> {
        self.own.iter().flat_map(Pack::places)
    }

    pub fn with_id(&self, id: &str) -> Result<&Pack, WarplineError> {
        self.own.iter().find(|pack| pack.id == id).map_or_else(|| Pack::built_in(id), Ok)
    }

    /// A level may be in several packs. Then it is taken to be in the one that is being played.
    pub fn place_of(&self, code: &str) -> Option<PackPlace<'_>> {
        let own = self.own_places().filter(|place| place.code() == code);
        PackPlace::of(code).into_iter().chain(own).min_by_key(|place| place.pack.id != self.latest)
    }
}
