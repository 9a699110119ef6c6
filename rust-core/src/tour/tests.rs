use std::collections::BTreeSet;

use super::{COURSES, Course};
use crate::board::Wrap;
use crate::game::packs::tests::levels as levels_of;
use crate::game::{self, built_in_packs};
use crate::generate::RatedBoard;
use crate::plan::brute_force::{Skill, saved_by};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Idea {
    Cylinder,
    Torus,
    Shadow,
    NoWarps,
    Walls,
    Guardians,
    Holes,
    TwoStrokes,
    Tall,
    Corner,
}

/// What each of the first courses brings in.
const IDEAS: [Idea; 10] = {
    use Idea::*;
    [Cylinder, Torus, Shadow, NoWarps, Walls, Guardians, Holes, TwoStrokes, Tall, Corner]
};

fn has(level: &RatedBoard, idea: Idea) -> bool {
    let RatedBoard { board, solution, .. } = level;
    let (wrap, parts) = (board.grid().wrap(), board.to_builder());
    match idea {
        Idea::Cylinder => wrap.rows() != wrap.cols(),
        Idea::Torus => wrap == Wrap::Both,
        Idea::Shadow => saved_by(Skill::Shadow, board, solution) > 0,
        Idea::NoWarps => wrap == Wrap::Neither,
        Idea::Walls => !parts.walls.is_empty(),
        Idea::Guardians => false,
        Idea::Holes => !parts.holes.is_empty(),
        Idea::TwoStrokes => level.par as usize > solution.len(),
        Idea::Tall => parts.rows > parts.cols,
        Idea::Corner => saved_by(Skill::Corner, board, solution) > 0,
    }
}

/// The course's levels of the dots puzzle.
fn levels(course: &Course) -> Vec<&'static RatedBoard> {
    let level = |&(id, number): &(&str, u32)| levels_of(id).get(number as usize - 1).copied();
    course.levels.iter().filter_map(level).collect()
}

fn courses_of_dots(courses: &[Course]) -> impl Iterator<Item = Vec<&'static RatedBoard>> {
    courses.iter().map(levels).filter(|levels| !levels.is_empty())
}

fn area(level: &RatedBoard) -> u32 {
    level.board.grid().area() as u32
}

#[test]
fn the_courses_draw_on_the_packs_and_repeat_no_level() {
    let own = || COURSES.iter().flat_map(|course| course.levels);
    let code = |(pack, number)| game::Level::built_in(pack, number).unwrap().code();
    assert_eq!(BTreeSet::from_iter(own().map(code)).len(), 18 * 9);

    let ids = built_in_packs().iter().map(|pack| pack.id.as_str());
    let expected = BTreeSet::from_iter(ids.filter(|id| !["tutorial", "par"].contains(id)));
    assert_eq!(BTreeSet::from_iter(own().map(|(pack, _)| pack)), expected);

    let texts = COURSES.iter().flat_map(|course| [&course.title, &course.about]);
    assert_eq!(BTreeSet::from_iter(texts.map(ToString::to_string)).len(), 18 * 2);
}

#[test]
fn every_level_has_the_idea_of_its_course() {
    for (course, idea) in COURSES.iter().zip(IDEAS) {
        let count = levels(course).into_iter().filter(|level| has(level, idea)).count();
        assert_eq!(count, if idea == Idea::Guardians { 0 } else { 9 }, "{idea:?}");
    }
}

#[test]
fn no_idea_comes_early_unless_the_packs_run_out() {
    for (at, (course, idea)) in COURSES.iter().zip(IDEAS).enumerate() {
        let early = |level: &RatedBoard| {
            Vec::from_iter(IDEAS[at + 1..].iter().copied().filter(|&later| has(level, later)))
        };
        let own = levels(course);
        let borrowed = BTreeSet::from_iter(own.iter().flat_map(|level| early(level)));
        let expected = match idea {
            Idea::Cylinder => vec![Idea::TwoStrokes],
            Idea::Torus => vec![Idea::Shadow],
            _ => Vec::new(),
        };
        assert_eq!(Vec::from_iter(borrowed), expected, "{idea:?}");
        if !expected.is_empty() {
            let series = built_in_packs()
                .iter()
                .filter(|pack| !["tutorial", "par"].contains(&pack.id.as_str()));
            let mut pure = series.flat_map(|pack| levels_of(pack.id.as_str())).filter(|level| {
                level.board.is_plain() && has(level, idea) && early(level).is_empty()
            });
            assert!(pure.all(|level| own.contains(&level)), "{idea:?}");
            assert!(early(own[0]).is_empty(), "{idea:?}");
        }
    }
}

#[test]
fn the_guardians_course_begins_with_its_lessons_and_rises_in_par() {
    let (lessons, rest) = COURSES[5].levels.split_at(4);
    assert_eq!(lessons, [1, 2, 3, 4].map(|number| ("first-moves", number)));
    assert!(rest.iter().all(|&(pack, _)| pack == "guardians"));
    let par = |&(pack, number)| game::Level::built_in(pack, number).unwrap().par();
    let pars = Vec::from_iter(COURSES[5].levels[2..].iter().map(par));
    assert!(pars.windows(2).all(|pair| (pair[0]..=pair[0] + 1).contains(&pair[1])), "{pars:?}");
}

#[test]
fn the_last_three_plain_courses_are_as_their_texts_say() {
    let [mixed, qualifier, last] = [10, 11, 12].map(|at| levels(&COURSES[at]));
    for idea in IDEAS.into_iter().filter(|&idea| idea != Idea::Guardians) {
        assert!(mixed.iter().any(|level| has(level, idea)), "{idea:?}");
    }
    for RatedBoard { board, solution, .. } in qualifier {
        assert!(saved_by(Skill::Shadow, board, solution) >= 3, "{board}");
    }
    let before = || COURSES[..12].iter().flat_map(levels);
    let hardest = before().map(|level| level.difficulty).max().unwrap();
    let largest = before().map(area).max().unwrap();
    assert!(last.iter().all(|level| level.difficulty > hardest && area(level) >= largest));
}

#[test]
fn each_shape_has_a_course_that_opens_with_its_lesson_before_the_last_mixes_them() {
    const SHAPES: [&str; 4] = ["bridges", "mobius", "klein", "hexes"];
    assert!(COURSES[..13].iter().flat_map(levels).all(|level| level.board.is_plain()));
    for (course, shape) in COURSES[13..].iter().zip(SHAPES) {
        assert_eq!(course.levels[0], (shape, 1));
        assert!(course.levels.iter().all(|&(pack, _)| pack == shape));
    }
    assert_eq!(BTreeSet::from_iter(COURSES[17].levels.map(|(pack, _)| pack)), SHAPES.into());
    let hardest = COURSES[13..17].iter().flat_map(levels).map(|level| level.difficulty).max();
    assert!(levels(&COURSES[17]).iter().all(|level| Some(level.difficulty) > hardest));
}

#[test]
fn each_course_rises_in_difficulty_with_no_leap_in_size() {
    for own in courses_of_dots(&COURSES) {
        for pair in own.windows(2) {
            let [from, to] = [pair[0], pair[1]];
            let is_gentle = (from.difficulty..=2 * from.difficulty).contains(&to.difficulty);
            let is_near = area(from).isqrt().abs_diff(area(to).isqrt()) <= 2;
            assert!(is_gentle && is_near, "from\n{}to\n{}", from.board, to.board);
        }
    }
}

/// A course that brings in an idea may ease off by a twentieth, and none is twice the one before.
#[test]
fn the_plain_courses_rise_smoothly_in_size_and_difficulty() {
    let difficulty: fn(&RatedBoard) -> u32 = |level| level.difficulty;
    for (measure, overall_rise) in [(difficulty, 20), (area, 4)] {
        let total = |own: Vec<&RatedBoard>| own.into_iter().map(measure).sum::<u32>();
        let totals = Vec::from_iter(courses_of_dots(&COURSES[..13]).map(total));
        for (at, &total) in totals.iter().enumerate().skip(1) {
            let peak = totals[..at].iter().max().unwrap();
            assert!(20 * total >= 19 * peak && total < 2 * totals[at - 1], "{totals:?}");
        }
        assert!(totals[totals.len() - 1] > overall_rise * totals[0], "{totals:?}");
    }
}
