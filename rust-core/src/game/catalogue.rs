//! The built-in levels of both puzzles, by pack and by content.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::error::WarplineError;
use super::level::Level;
use super::puzzles::levels_of;
use super::saved::SavedLevel;
use crate::packs::{LevelLesson, PackEntry, REGISTRY, packs_teaching};
use crate::text::{Message, message};

/// A pack with its levels loaded.
#[derive(Debug)]
pub(crate) struct PlayablePack {
    pub entry: &'static PackEntry,
    pub levels: Vec<Level>,
}

impl PlayablePack {
    pub fn places(&'static self) -> impl Iterator<Item = PackPlace> + Clone {
        (0..self.levels.len()).map(move |index| PackPlace { pack: self, index })
    }

    /// Whether it is there to teach, and every level is a lesson.
    pub fn is_all_lessons(&self) -> bool {
        self.entry.opens_with_lessons && self.entry.lessons.len() == self.levels.len()
    }
}

/// Where a built-in level stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PackPlace {
    pub pack: &'static PlayablePack,
    pub index: usize,
}

impl PackPlace {
    /// Every built-in level, in the order of play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        playable_packs().iter().flat_map(PlayablePack::places)
    }

    /// The place of the level with this code.
    pub fn of(code: &str) -> Option<Self> {
        static PLACES: LazyLock<BTreeMap<&str, PackPlace>> =
            LazyLock::new(|| PackPlace::all().map(|place| (place.code(), place)).collect());
        PLACES.get(code).copied()
    }

    /// The level of a pack with this number, counted from 1.
    pub fn numbered(pack: &str, number: u32) -> Result<Self, WarplineError> {
        let found = find_pack(pack)?;
        found.places().find(|place| place.number() == number).ok_or_else(|| {
            let last = found.levels.len();
            WarplineError::invalid(format!(
                "pack {pack} has levels 1 to {last}, and no level {number}"
            ))
        })
    }

    pub fn number(self) -> u32 {
        self.index as u32 + 1
    }

    pub fn level(self) -> &'static Level {
        &self.pack.levels[self.index]
    }

    pub fn code(self) -> &'static str {
        self.level().code_ref()
    }

    /// "Torus, level 4".
    pub fn title(self) -> Message {
        message!(pack_level, pack = self.pack.entry.title.clone(), number = self.number())
    }

    pub fn lesson(self) -> Option<&'static LevelLesson> {
        self.pack.entry.lessons.get(self.index)
    }

    /// Every later built-in level.
    pub fn following(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().skip_while(move |place| place.code() != self.code()).skip(1)
    }
}

/// A built-in pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PackInfo {
    /// What [`Level::built_in`] calls it.
    pub id: String,
    /// What players call it.
    pub title: String,
    /// How many levels it has.
    pub levels: u32,
}

/// The built-in packs. Each keeps its index, so newer packs come last.
pub fn built_in_packs() -> Vec<PackInfo> {
    let info = |pack: &PlayablePack| PackInfo {
        id: pack.entry.id.into(),
        title: pack.entry.title.to_string(),
        levels: pack.levels.len() as u32,
    };
    let mut packs = Vec::from_iter(playable_packs());
    packs.sort_by_key(|pack| pack.entry.edition);
    packs.into_iter().map(info).collect()
}

pub(crate) fn playable_packs() -> &'static [PlayablePack] {
    static PACKS: LazyLock<Vec<PlayablePack>> = LazyLock::new(|| {
        REGISTRY.iter().map(|entry| PlayablePack { entry, levels: levels_of(entry) }).collect()
    });
    &PACKS
}

pub(crate) fn find_pack(id: &str) -> Result<&'static PlayablePack, WarplineError> {
    playable_packs().iter().find(|pack| pack.entry.id == id).ok_or_else(|| {
        let ids = REGISTRY.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", ");
        WarplineError::invalid(format!("there is no pack called {id:?}: choose from {ids}"))
    })
}

impl Level {
    /// A level of a [built-in pack](built_in_packs), counted from 1. It needs no search.
    pub fn built_in(pack: &str, number: u32) -> Result<Self, WarplineError> {
        Ok(PackPlace::numbered(pack, number)?.level().clone())
    }

    /// The pack and number of a built-in level, such as "Torus, level 4".
    pub fn title(&self) -> Option<String> {
        Some(PackPlace::of(self.code_ref())?.title().to_string())
    }

    /// What a built-in level teaches, in a sentence, if it is a lesson.
    pub fn lesson(&self) -> Option<String> {
        Some(PackPlace::of(self.code_ref())?.lesson()?.text.to_string())
    }

    /// The packs that teach this level's bridges, twist or hexes.
    pub(crate) fn shape_packs(&self) -> Vec<&'static PlayablePack> {
        let SavedLevel::Warps(saved) = self.board().save() else { return Vec::new() };
        packs_teaching(&saved.board).filter_map(|id| find_pack(id).ok()).collect()
    }

    /// The built-in level that follows this one, in its pack or the next.
    pub fn next_built_in(&self) -> Option<Self> {
        Some(PackPlace::of(self.code_ref())?.following().next()?.level().clone())
    }
}
