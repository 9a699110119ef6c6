//! Where a level stands in a pack.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::built_in::built_in_packs;
use super::lessons::LevelLesson;
use super::pack::Pack;
use crate::game::error::WarplineError;
use crate::game::level::Level;
use crate::text::{Message, message};

impl Pack {
    pub(crate) fn places(&self) -> impl Iterator<Item = PackPlace<'_>> + Clone {
        (0..self.levels.len()).map(move |index| PackPlace { pack: self, index })
    }

    /// The level with this number, counted from 1.
    pub(crate) fn place(&self, number: u32) -> Result<PackPlace<'_>, WarplineError> {
        self.places().find(|place| place.number() == number).ok_or_else(|| {
            let (pack, last) = (&self.id, self.levels.len());
            WarplineError::invalid(format!(
                "pack {pack} has levels 1 to {last}, and no level {number}"
            ))
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PackPlace<'a> {
    pub pack: &'a Pack,
    pub index: usize,
}

/// Among the built-in packs.
impl PackPlace<'static> {
    /// Every built-in level, in the order of play.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        built_in_packs().iter().flat_map(Pack::places)
    }

    /// The place of the level with this code.
    pub fn of(code: &str) -> Option<Self> {
        static PLACES: LazyLock<BTreeMap<&str, PackPlace<'static>>> =
            LazyLock::new(|| PackPlace::all().map(|place| (place.code(), place)).collect());
        PLACES.get(code).copied()
    }

    /// The level of a pack with this number, counted from 1.
    pub fn numbered(pack: &str, number: u32) -> Result<Self, WarplineError> {
        Pack::built_in(pack)?.place(number)
    }
}

impl<'a> PackPlace<'a> {
    pub fn number(self) -> u32 {
        self.index as u32 + 1
    }

    pub fn level(self) -> &'a Level {
        &self.pack.levels[self.index]
    }

    pub fn code(self) -> &'a str {
        self.level().code_ref()
    }

    /// "Torus, level 4".
    pub fn title(self) -> Message {
        message!(pack_level, pack = self.pack.title.clone(), number = self.number())
    }

    pub fn lesson(self) -> Option<&'a LevelLesson> {
        self.pack.lessons.get(self.index)
    }

    /// The rest of its pack, and after a built-in one the later packs.
    pub fn following(self) -> impl Iterator<Item = Self> + Clone {
        let built_in: &'a [Pack] = built_in_packs();
        let later = built_in.iter().skip_while(move |pack| pack.id != self.pack.id).skip(1);
        self.pack.places().skip(self.index + 1).chain(later.flat_map(Pack::places))
    }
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

    /// The built-in level that follows this one, in its pack or the next.
    pub fn next_built_in(&self) -> Option<Self> {
        Some(PackPlace::of(self.code_ref())?.following().next()?.level().clone())
    }
}
