//! What the packs claim about strokes, checked by brute force.

use super::{built_in_packs, levels};
use crate::generate::RatedBoard;
use crate::plan::brute_force::{Skill, saved_by, strokes};
use crate::plan::greedy_count_from_main_grid;

#[test]
fn par_and_the_strokes_saved_are_exact() {
    for RatedBoard { board, solution, par, planning, .. } in
        built_in_packs().iter().flat_map(|pack| levels(pack.id.as_str()))
    {
        assert_eq!(*par, strokes(board, solution, &Skill::ALL), "{board}");
        assert_eq!(planning.strokes_saved, saved_by(Skill::Shadow, board, solution), "{board}");
    }
}

#[test]
fn an_early_lift_can_help_a_player_who_starts_on_the_main_grid() {
    let RatedBoard { board, solution, par, planning, .. } = levels("golf")[64];
    let greedy = solution.iter().map(|line| greedy_count_from_main_grid(board.grid(), line));
    assert_eq!((planning.strokes_saved, greedy.sum::<u32>() - par), (2, 3));
}

#[test]
fn the_ring_saves_three_strokes_on_every_championship_level() {
    assert!(levels("championship").len() >= 90);
    for RatedBoard { board, solution, .. } in levels("championship") {
        assert!(saved_by(Skill::Shadow, board, solution) >= 3, "{board}");
    }
}

#[test]
fn a_third_of_the_championship_needs_a_corner_copy() {
    let levels = levels("championship");
    let needs_one =
        |level: &&RatedBoard| saved_by(Skill::Corner, &level.board, &level.solution) > 0;
    assert!(3 * levels.iter().copied().filter(needs_one).count() >= levels.len());
}
