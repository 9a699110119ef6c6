//! The list of built-in packs of both puzzles.

use std::sync::LazyLock;

use super::lessons::{self, LevelLesson};
use super::samples;
use crate::text::{Message, message};
use crate::{generate, guardians};

/// A built-in pack of either puzzle.
#[derive(Debug)]
pub(crate) struct PackEntry {
    pub id: &'static str,
    pub title: Message,
    pub about: Message,
    pub levels: PackLevels,
    /// What its first levels teach, in order.
    pub lessons: Vec<LevelLesson>,
    /// Whether those levels are lessons, with a title and a ghost finger, and not only reminders.
    pub opens_with_lessons: bool,
    /// Packs that were added together share a number. Public lists are sorted by it, so that a pack
    /// keeps its index in them.
    pub edition: u32,
}

#[derive(Debug)]
pub(crate) enum PackLevels {
    /// A file that the `packs` example wrote.
    Warps(&'static str),
    Guardians(fn() -> &'static [guardians::Level]),
}

impl PackEntry {
    fn new(id: &'static str, title: Message, about: Message, levels: PackLevels) -> Self {
        Self {
            id,
            title,
            about,
            levels,
            lessons: Vec::new(),
            opens_with_lessons: false,
            edition: 1,
        }
    }

    fn teaching(self, lessons: Vec<LevelLesson>) -> Self {
        Self { lessons, opens_with_lessons: true, ..self }
    }

    fn added_in(self, edition: u32) -> Self {
        Self { edition, ..self }
    }

    /// A small board in the pack's character, which may be shown solved. Guardians has none.
    pub fn sample(&self) -> Option<&'static generate::Level> {
        samples::named(self.id)
    }
}

/// Every built-in pack, in the order of play. A pack keeps its id, its levels and their order.
pub(crate) static REGISTRY: LazyLock<Vec<PackEntry>> = LazyLock::new(|| {
    macro_rules! warps {
        ($id:literal, $title:ident, $about:ident) => {{
            let file = include_str!(concat!("../../levels/", $id, ".txt"));
            PackEntry::new($id, message!($title), message!($about), PackLevels::Warps(file))
        }};
    }
    macro_rules! groves {
        ($id:literal, $title:ident, $about:ident, $levels:expr) => {
            PackEntry::new($id, message!($title), message!($about), PackLevels::Guardians($levels))
        };
    }
    vec![
        warps!("tutorial", pack_tutorial, pack_tutorial_about).teaching(lessons::tutorial()),
        warps!("par", pack_par, pack_par_about).teaching(lessons::par()).added_in(2),
        warps!("classic", pack_classic, pack_classic_about),
        warps!("cylinder", pack_cylinder, pack_cylinder_about),
        warps!("torus", pack_torus, pack_torus_about),
        warps!("walls", pack_walls, pack_walls_about),
        warps!("courtyards", pack_courtyards, pack_courtyards_about),
        warps!("tall", pack_tall, pack_tall_about),
        warps!("golf", pack_golf, pack_golf_about),
        warps!("championship", pack_championship, pack_championship_about).added_in(2),
        warps!("bridges", pack_bridges, pack_bridges_about)
            .teaching(lessons::bridges())
            .added_in(3),
        warps!("mobius", pack_mobius, pack_mobius_about).teaching(lessons::mobius()).added_in(3),
        warps!("klein", pack_klein, pack_klein_about).teaching(lessons::klein()).added_in(3),
        warps!("hexes", pack_hexes, pack_hexes_about).teaching(lessons::hexes()).added_in(3),
        groves!("first-moves", pack_first_moves, pack_first_moves_about, guardians::first_moves)
            .teaching(lessons::first_moves())
            .added_in(2),
        PackEntry {
            lessons: lessons::reminders_of_first_moves(),
            ..groves!("guardians", pack_guardians, pack_guardians_about, guardians::pack)
        },
    ]
});
