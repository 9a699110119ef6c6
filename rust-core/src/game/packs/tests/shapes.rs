//! Each shape's lesson cannot be won without that shape.

use std::slice;

use serde_json::Value;

use super::{entry, levels};
use crate::board::{Board, Line};
use crate::game::packs::Rule;
use crate::game::round::Slip;
use crate::generate::RatedBoard;
use crate::plan::brute_force::{Skill, saved_by, strokes};
use crate::{Budget, solve};

/// A pack's first level, and the line that shows its idea.
fn lesson(pack: &str) -> (&'static RatedBoard, &'static Line) {
    let level = levels(pack)[0];
    (level, &level.solution[entry(pack).lessons[0].line])
}

/// Whether the board has a solution once this key is taken out of its JSON.
fn is_solved_without(board: &Board, key: &str) -> bool {
    let Value::Object(mut parts) = serde_json::to_value(board).unwrap() else { unreachable!() };
    parts.remove(key).unwrap();
    let board = serde_json::from_value(parts.into()).unwrap();
    solve::first(&board, &Budget::unlimited()).status != solve::Verdict::Unsolvable
}

#[test]
fn no_lesson_can_be_solved_without_its_idea() {
    for (pack, key) in [
        ("bridges", "bridges"),
        ("mobius", "twist"),
        ("klein", "twist"),
        ("klein", "warp_cols"),
        ("hexes", "shape"),
    ] {
        assert!(!is_solved_without(&lesson(pack).0.board, key), "{pack} without {key}");
    }
    let needless = r#"{"rows":1,"cols":3,"shape":"hex","dots":{"A":[[1,1],[1,3]]}}"#;
    assert!(is_solved_without(&needless.parse().unwrap(), "shape"), "the control");
}

#[test]
fn the_ghost_finger_passes_over_the_bridge_and_takes_a_slant() {
    let (level, line) = lesson("bridges");
    let nodes = Vec::from_iter(level.board.topology().nodes_of(line));
    assert!(nodes.iter().any(|node| level.board.is_bridge(node.cell) && !node.is_underpass));

    let (_, line) = lesson("hexes");
    assert!(line.windows(2).any(|step| step[0].row != step[1].row && step[0].col != step[1].col));
}

#[test]
fn the_twisted_lessons_take_the_skill_that_they_say_was_missed() {
    for (pack, skill) in [("mobius", Skill::Ring), ("klein", Skill::Shadow)] {
        let (level, line) = lesson(pack);
        assert!(saved_by(skill, &level.board, slice::from_ref(line)) > 0, "{pack}");
    }
    for pack in ["bridges", "mobius", "klein", "hexes"] {
        let RatedBoard { board, solution, par, .. } = lesson(pack).0;
        assert_eq!(*par as usize, solution.len());
        let lifts = strokes(board, solution, &[]) > *par;
        assert_eq!(entry(pack).lessons[0].words_for(Slip::Lift).is_some(), lifts, "{pack}");
    }
}

#[test]
fn each_level_leads_to_the_lesson_of_its_own_pack() {
    for pack in super::built_in_packs() {
        for level in levels(pack.id.as_str()) {
            let own = (!level.board.is_plain()).then_some(pack.id.as_str());
            let rules = Rule::all_of(&level.clone().into());
            assert_eq!(
                Vec::from_iter(rules.into_iter().filter_map(Rule::pack)),
                Vec::from_iter(own)
            );
        }
    }
}
