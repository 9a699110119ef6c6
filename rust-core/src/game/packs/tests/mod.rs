mod first_moves;
mod ratings;
mod shapes;
mod tutorial;

use super::{Pack, banner, built_in_packs};
use crate::board::Wrap;
use crate::generate::RatedBoard;

fn entry(id: &str) -> &'static Pack {
    Pack::built_in(id).unwrap()
}

/// A pack's levels of the dots puzzle.
pub(crate) fn levels(id: &str) -> Vec<&'static RatedBoard> {
    entry(id).levels.iter().filter_map(|level| level.rated()).collect()
}

#[test]
fn a_pack_of_lessons_has_a_titled_lesson_for_each_level_and_a_shape_has_one() {
    for pack in built_in_packs() {
        let titled = pack.lessons.iter().filter(|lesson| lesson.title.is_some()).count();
        let expected = match pack.id.as_str() {
            "tutorial" | "par" | "first-moves" => pack.levels.len(),
            "bridges" | "mobius" | "klein" | "hexes" => 1,
            _ => 0,
        };
        assert_eq!(
            (titled, pack.opens_with_lessons()),
            (expected, expected > 0),
            "{}",
            pack.id.as_str()
        );
    }
}

#[test]
fn each_warps_pack_has_a_sample_that_is_truly_solved() {
    for pack in built_in_packs() {
        assert_eq!(
            pack.sample().is_some(),
            pack.levels[0].rated().is_some(),
            "{}",
            pack.id.as_str()
        );
    }
    assert_eq!(banner().board.grid().wrap(), Wrap::Both);
    for level in built_in_packs().iter().filter_map(Pack::sample).chain([banner()]) {
        assert_eq!(
            RatedBoard::rate(level.board.clone(), level.solution.clone()).as_ref(),
            Some(level)
        );
    }
}
