//! The list of built-in packs.

use std::sync::LazyLock;

use super::built_in_files::{guardians, warps};
use super::lessons;
use super::pack::Pack;
use crate::game::error::WarplineError;
use crate::text::message;

macro_rules! pack {
    ($id:literal, $title:ident, $about:ident, $read:ident, $lessons:expr) => {
        Pack {
            id: $id.into(),
            levels: $read(include_str!(concat!("../../../levels/", $id, ".txt"))),
            title: message!($title),
            about: Some(message!($about)),
            lessons: $lessons,
        }
    };
}

/// The built-in packs, in the order of play. A pack keeps its id, its levels and their order.
pub fn built_in_packs() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
        vec![
            pack!("tutorial", pack_tutorial, pack_tutorial_about, warps, lessons::tutorial()),
            pack!("par", pack_par, pack_par_about, warps, lessons::par()),
            pack!("classic", pack_classic, pack_classic_about, warps, Vec::new()),
            pack!("cylinder", pack_cylinder, pack_cylinder_about, warps, Vec::new()),
            pack!("torus", pack_torus, pack_torus_about, warps, Vec::new()),
            pack!("walls", pack_walls, pack_walls_about, warps, Vec::new()),
            pack!("courtyards", pack_courtyards, pack_courtyards_about, warps, Vec::new()),
            pack!("tall", pack_tall, pack_tall_about, warps, Vec::new()),
            pack!("golf", pack_golf, pack_golf_about, warps, Vec::new()),
            pack!("championship", pack_championship, pack_championship_about, warps, Vec::new()),
            pack!("bridges", pack_bridges, pack_bridges_about, warps, lessons::bridges()),
            pack!("mobius", pack_mobius, pack_mobius_about, warps, lessons::mobius()),
            pack!("klein", pack_klein, pack_klein_about, warps, lessons::klein()),
            pack!("hexes", pack_hexes, pack_hexes_about, warps, lessons::hexes()),
            pack!(
                "first-moves",
                pack_first_moves,
                pack_first_moves_about,
                guardians,
                lessons::first_moves()
            ),
            pack!(
                "guardians",
                pack_guardians,
                pack_guardians_about,
                guardians,
                lessons::reminders()
            ),
        ]
    });
    &PACKS
}

impl Pack {
    /// The [built-in pack](built_in_packs) with this id.
    pub fn built_in(id: &str) -> Result<&'static Self, WarplineError> {
        built_in_packs().iter().find(|pack| pack.id == id).ok_or_else(|| {
            let ids = built_in_packs().iter().map(|pack| &*pack.id).collect::<Vec<_>>().join(", ");
            WarplineError::invalid(format!("there is no pack called {id:?}: choose from {ids}"))
        })
    }
}
