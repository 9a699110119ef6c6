mod first_moves;
mod ratings;
mod shapes;
mod tutorial;

use super::{PackEntry, PackLevels, REGISTRY, all, banner};
use crate::board::Wrap;
use crate::game::built_in_packs;
use crate::generate::Level;

fn entry(id: &str) -> &'static PackEntry {
    REGISTRY.iter().find(|entry| entry.id == id).unwrap()
}

fn levels(id: &str) -> &'static [Level] {
    &all().iter().find(|pack| pack.id == id).unwrap().levels
}

#[test]
fn newer_packs_are_played_in_their_place_and_listed_last() {
    let series = "classic cylinder torus walls courtyards tall golf";
    let shapes = "bridges mobius klein hexes";
    assert_eq!(
        Vec::from_iter(REGISTRY.iter().map(|entry| entry.id)).join(" "),
        format!("tutorial par {series} championship {shapes} first-moves guardians")
    );
    assert_eq!(
        Vec::from_iter(built_in_packs().into_iter().map(|pack| pack.id)).join(" "),
        format!("tutorial {series} guardians par championship first-moves {shapes}")
    );
}

#[test]
fn a_pack_of_lessons_has_a_titled_lesson_for_each_level_and_a_shape_has_one() {
    for pack in built_in_packs() {
        let PackEntry { lessons, opens_with_lessons, .. } = entry(&pack.id);
        let titled = lessons.iter().filter(|lesson| lesson.title.is_some()).count() as u32;
        let expected = match pack.id.as_str() {
            "tutorial" | "par" | "first-moves" => pack.levels,
            "bridges" | "mobius" | "klein" | "hexes" => 1,
            _ => 0,
        };
        assert_eq!((titled, *opens_with_lessons), (expected, expected > 0), "{}", pack.id);
    }
}

#[test]
fn each_warps_pack_has_a_sample_that_is_truly_solved() {
    for entry in REGISTRY.iter() {
        let is_warps = matches!(entry.levels, PackLevels::Warps(_));
        assert_eq!(entry.sample().is_some(), is_warps, "{}", entry.id);
    }
    assert_eq!(banner().board.grid().wrap(), Wrap::Both);
    for level in REGISTRY.iter().filter_map(PackEntry::sample).chain([banner()]) {
        assert_eq!(Level::rate(level.board.clone(), level.solution.clone()).as_ref(), Some(level));
    }
}
