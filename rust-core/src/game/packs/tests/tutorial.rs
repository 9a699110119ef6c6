//! In the dots puzzle, each lesson's line needs its idea for par, and no level needs a later idea.

use std::slice;

use super::{entry, levels};
use crate::board::{BoardBuilder, Line, Wrap};
use crate::game::round::Slip;
use crate::generate::RatedBoard;
use crate::plan::brute_force::Skill::{self, AutoConnect, Corner, Ring, Shadow};
use crate::plan::brute_force::{from_each_end, saved_by, strokes};
use crate::{Budget, solve};

/// A lesson's level, and the line that shows its idea.
fn lesson(pack: &str, number: usize) -> (&'static RatedBoard, &'static Line) {
    let level = levels(pack)[number - 1];
    (level, &level.solution[entry(pack).lessons[number - 1].line])
}

/// Checks that the line takes one stroke only with `skill`, and that par takes no later skill.
fn assert_turns_on(skill: Skill, (level, line): (&RatedBoard, &Line)) {
    let taught = Skill::ALL.split_inclusive(|&other| other == skill).next().unwrap();
    assert_eq!(strokes(&level.board, &level.solution, taught), level.par);
    let count = |skills: &[Skill]| strokes(&level.board, slice::from_ref(line), skills);
    assert_eq!((count(taught), count(&skill.all_others())), (1, 2));
}

#[test]
fn filling_takes_a_line_the_long_way_round() {
    let (level, line) = lesson("tutorial", 1);
    assert_eq!(level.board.grid().wrap(), Wrap::Neither);
    let (from, to) = (line[0], line[line.len() - 1]);
    let direct = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) + 1;
    assert!(line.len() > direct as usize);
}

#[test]
fn the_second_has_no_solution_without_its_warp() {
    let (level, line) = lesson("tutorial", 2);
    let closed =
        BoardBuilder { warp_rows: Vec::new(), warp_cols: Vec::new(), ..level.board.to_builder() };
    let answer = solve::solve(&closed.build().unwrap(), &Budget::unlimited());
    assert_eq!(answer.status, solve::Verdict::Unsolvable);
    assert!(line.windows(2).any(|step| !level.board.grid().touches(step[0], step[1])));
    assert_eq!(strokes(&level.board, &level.solution, &[]), level.par);
}

#[test]
fn the_third_needs_a_stroke_that_runs_on_in_the_ring() {
    assert_turns_on(Ring, lesson("tutorial", 3));
}

#[test]
fn the_fourth_needs_a_start_on_a_shadow() {
    assert_turns_on(Shadow, lesson("tutorial", 4));
    assert_eq!(lesson("tutorial", 4).0.planning.strokes_saved, 1);
}

#[test]
fn the_fifth_needs_auto_connect() {
    assert_turns_on(AutoConnect, lesson("tutorial", 5));
}

#[test]
fn only_the_sixth_has_a_two_stroke_line() {
    let lessons = levels("tutorial").into_iter().chain(levels("par"));
    let extra = lessons.map(|level| level.par as usize - level.solution.len());
    assert_eq!(Vec::from_iter(extra), [0, 0, 0, 0, 0, 1, 0, 0]);
    let (level, line) = lesson("tutorial", 6);
    assert_eq!(strokes(&level.board, slice::from_ref(line), &Skill::ALL), 2);
    assert_eq!(saved_by(Corner, &level.board, &level.solution), 0);
}

#[test]
fn par_needs_the_right_end_and_the_right_shadow() {
    let (level, line) = lesson("par", 1);
    let mut counts = from_each_end(&level.board, line, &Skill::ALL);
    counts.sort_unstable();
    assert_eq!(counts, [1, 2]);
    assert_eq!(saved_by(Shadow, &level.board, slice::from_ref(line)), 1);
    assert_eq!(saved_by(Corner, &level.board, &level.solution), 0);
}

#[test]
fn the_last_needs_a_start_in_a_corner_of_the_ring() {
    assert_turns_on(Corner, lesson("par", 2));
    assert_eq!(lesson("par", 2).0.planning.strokes_saved, 1);
}

#[test]
fn each_lesson_where_a_beginner_lifts_in_mid_line_says_what_was_missed() {
    for pack in ["tutorial", "par"] {
        for (lesson, level) in entry(pack).lessons.iter().zip(levels(pack)) {
            let lifts = strokes(&level.board, &level.solution, &[]) as usize > level.solution.len();
            assert_eq!(lesson.words_for(Slip::Lift).is_some(), lifts, "{}", level.board);
        }
    }
}
