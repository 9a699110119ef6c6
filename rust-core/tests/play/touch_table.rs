//! Each row of the touch table, then counting, the loop rule and undo.

use warpline::board::{BoardBuilder, Cell, Direction, Spot, Wrap};
use warpline::plan;
use warpline::play::PlayableBoard;
use warpline::touch::Phase::{Cancel, Down, Move, Up};

use crate::finger::{Touching, playable, sample};

const OPEN: &str = "A....\n.....\nB...B\n.....\n....A";
const WALLED: &str = "\
+-+-+-+-+-+
|A .|. . .|
+ + + + + +
|. . . # .|
+ + + + + +
|. B . . B|
+ + + + + +
|. . . . A|
+-+-+-+-+-+";

fn torus(side: i32, dots: [[i32; 2]; 2]) -> PlayableBoard {
    let dots = [('A', dots.map(Cell::from).to_vec())].into();
    PlayableBoard::new(
        BoardBuilder { dots, ..BoardBuilder::new(side, side) }.wrap(Wrap::Both).build().unwrap(),
    )
}

#[test]
fn a_down_on_a_dot_starts_the_line_again() {
    let mut playable = playable(OPEN);
    assert_eq!(playable.stroke(&[[1, 1], [1, 3]]).drag(&[[5, 5]]).line(0), "");
    assert_eq!(playable.on(&[[5, 4]]).line(0), "55 54");
}

#[test]
fn a_down_on_a_line_keeps_it_to_there() {
    assert_eq!(
        playable(OPEN).stroke(&[[1, 1], [1, 5]]).stroke(&[[1, 3], [2, 3]]).line(0),
        "11 12 13 23"
    );
}

#[test]
fn a_tap_on_a_finished_line_changes_nothing() {
    let mut playable = playable(OPEN);
    playable.stroke(&[[3, 1], [3, 5]]);
    for col in 1..=5 {
        assert_eq!(
            (playable.stroke(&[[3, col]]).line(1).as_str(), playable.strokes()),
            ("31 32 33 34 35", 1)
        );
    }
    assert!(playable.undo() && !playable.undo(), "taps leave nothing to undo");
}

#[test]
fn nor_does_a_fat_tap_that_drifts() {
    let mut playable = playable(OPEN);
    playable.stroke(&[[3, 1], [3, 5]]).at(Down, 1.5, 4.1).at(Up, 1.5, 4.4);
    assert_eq!((playable.line(1).as_str(), playable.strokes()), ("31 32 33 34 35", 1));
}

#[test]
fn a_flick_to_far_away_keeps_its_direction() {
    assert_eq!(
        playable("A...\n....\n.A..").drag(&[[1, 1]]).at(Move, 1e15, 1e13).line(0),
        "11 12 13 14 24 34"
    );
}

#[test]
fn a_tap_on_an_unfinished_line_shortens_it_for_free() {
    let mut playable = playable(OPEN);
    assert_eq!(
        (playable.stroke(&[[1, 1], [1, 5]]).stroke(&[[1, 2]]).line(0).as_str(), playable.strokes()),
        ("11 12", 1)
    );
}

#[test]
fn a_finger_that_lands_beside_a_dot_or_a_head_grabs_it_unless_it_is_careful() {
    assert_eq!(playable(OPEN).at(Down, 2.19, 1.5).at(Up, 3.5, 1.5).line(0), "11 12 13");
    assert_eq!(playable(OPEN).at(Down, 2.21, 1.5).at(Up, 3.5, 1.5).line(0), "");
    assert_eq!(playable(OPEN).at(Down, 2.05, 2.05).at(Move, 3.5, 1.6).line(0), "11 12 13");
    assert_eq!(playable("A#A\n...").at(Down, 2.05, 1.5).at(Move, 1.7, 2.5).line(0), "11 21");
    assert_eq!(playable(OPEN).at(Down, 2.18, 1.5).at(Up, 2.5, 1.5).strokes(), 0, "a fat tap");
    let mut playable = playable(OPEN);
    playable.stroke(&[[1, 1], [1, 3]]);
    assert_eq!(playable.at(Down, 3.5, 2.1).at(Up, 3.5, 2.6).line(0), "11 12 13 23");
}

#[test]
fn a_flick_counts_every_cell_crossed_and_the_up_too() {
    assert_eq!(playable(OPEN).at(Down, 1.5, 1.5).at(Up, 5.5, 1.5).line(0), "11 12 13 14 15");
    assert_eq!(playable(OPEN).at(Down, 1.5, 1.5).at(Up, 4.5, 2.4).line(0), "11 12 13 23 24");
}

#[test]
fn jitter_on_a_border_does_not_flicker() {
    let mut playable = playable(OPEN);
    playable.drag(&[[1, 1]]);
    for (x, line) in
        [(2.14, ""), (1.9, ""), (2.15, "11 12"), (1.86, "11 12"), (2.1, "11 12"), (1.85, "")]
    {
        assert_eq!(playable.at(Move, x, 1.5).line(0), line, "at {x}");
    }
}

#[test]
fn a_finger_that_runs_along_a_border_stays_in_its_row() {
    let mut playable = playable(OPEN);
    playable.at(Down, 1.5, 1.6);
    for count in 0..30 {
        playable.at(Move, 1.5 + f64::from(count) / 10.0, if count % 7 == 0 { 2.08 } else { 1.92 });
    }
    assert_eq!(playable.at(Up, 4.4, 1.95).line(0), "11 12 13 14");
}

#[test]
fn a_cut_corner_takes_the_nearer_l() {
    assert_eq!(playable(OPEN).at(Down, 1.5, 1.55).at(Move, 2.5, 2.55).line(0), "11 21 22");
    assert_eq!(playable(OPEN).at(Down, 1.9, 1.5).at(Move, 2.2, 2.5).line(0), "11 12 22");
}

#[test]
fn a_cut_corner_takes_the_other_l_when_one_is_blocked() {
    assert_eq!(playable(WALLED).drag(&[[1, 1], [1, 2], [2, 3]]).line(0), "11 12 22 23");
    assert_eq!(playable(WALLED).drag(&[[1, 1], [2, 1], [2, 2], [1, 3]]).line(0), "11 21 22 23 13");
    // The nearer L is open for its first step only.
    assert_eq!(
        playable(WALLED).drag(&[[1, 1], [2, 1], [2, 2]]).at(Move, 3.45, 1.4).line(0),
        "11 21 22 23 13"
    );
    assert_eq!(playable(WALLED).drag(&[[1, 1], [3, 1], [4, 2]]).line(0), "11 21 31 41 42");
}

#[test]
fn entering_its_own_cell_retracts_the_line() {
    assert_eq!(playable(OPEN).drag(&[[1, 1], [1, 4], [2, 4], [2, 2], [1, 2]]).line(0), "11 12");
    let round_the_wall = [[1, 1], [1, 2], [2, 2], [2, 3], [1, 3], [1, 2]];
    assert_eq!(playable(WALLED).drag(&round_the_wall).line(0), "11 12");
    assert_eq!(playable(OPEN).drag(&[[3, 1], [3, 5], [3, 4], [4, 4]]).line(1), "31 32 33 34 44");
    let mut torus = torus(4, [[2, 1], [4, 2]]);
    assert_eq!(torus.drag(&[[2, 1], [2, 5]]).line(0), "");
    assert_eq!(
        torus.on(&[[3, 5], [3, 4]]).line(0),
        "21 31 34",
        "the head stands on the finger's copy"
    );
}

#[test]
fn a_cut_line_comes_back_until_the_lift() {
    let mut playable = playable(OPEN);
    playable.stroke(&[[3, 1], [3, 5]]);
    assert_eq!(playable.drag(&[[1, 1], [1, 4], [3, 4]]).line(1), "31 32 33");
    assert_eq!(playable.on(&[[3, 2]]).line(1), "");
    assert_eq!(playable.on(&[[3, 3]]).line(1), "31 32");
    assert_eq!(playable.on(&[[3, 4], [2, 4]]).line(1), "31 32 33 34 35");
    assert_eq!(playable.at(Up, 4.5, 3.5).stroke(&[[3, 4], [2, 4]]).line(1), "31 32 33");
}

#[test]
fn a_blocked_head_waits_and_catches_up_within_two_steps() {
    let mut playable = playable(WALLED);
    assert_eq!(playable.drag(&[[1, 1], [1, 5]]).line(0), "11 12");
    assert_eq!(playable.on(&[[1, 3]]).line(0), "11 12");
    assert_eq!(playable.on(&[[2, 3]]).line(0), "11 12 22 23");
    assert_eq!(playable.on(&[[2, 5]]).line(0), "11 12 22 23", "a hole");
    assert_eq!(playable.on(&[[3, 5], [3, 4]]).line(0), "11 12 22 23 33 34");
    assert_eq!(playable.on(&[[3, 5]]).line(0), "11 12 22 23 33 34", "another colour's dot");
    assert_eq!(playable.on(&[[4, 5]]).line(0), "11 12 22 23 33 34 44 45");
}

#[test]
fn a_finger_cuts_nothing_while_its_head_waits() {
    let mut playable = playable(WALLED);
    playable.stroke(&[[3, 2], [2, 2], [2, 3]]).drag(&[[1, 1], [1, 3], [2, 3], [2, 2]]);
    assert_eq!([playable.line(0), playable.line(1)], ["11 12", "32 22 23"]);
}

#[test]
fn a_head_never_catches_up_with_another_copy() {
    let board = "+ + + + +\n . . . .\n+ + + + +\n A|. . .\n+ + + + +\n . . A .\n+ + + + +";
    assert_eq!(playable(board).drag(&[[2, 1], [2, 4]]).line(0), "");
}

#[test]
fn outside_the_display_the_finger_is_at_its_nearest_point() {
    let mut playable = playable(OPEN);
    assert_eq!(
        playable.drag(&[[1, 1]]).at(Move, 1.5, -40.0).at(Move, 3.5, -40.0).line(0),
        "11 12 13"
    );
    assert_eq!(playable.at(Move, 1e9, -40.0).at(Move, 1e9, 2.5).line(0), "11 12 13 14 15 25");
}

#[test]
fn a_joined_line_goes_no_further() {
    assert_eq!(playable(OPEN).stroke(&[[3, 1], [3, 5], [4, 5], [4, 3]]).line(1), "31 32 33 34 35");
}

#[test]
fn a_second_finger_and_a_down_outside_are_ignored() {
    let mut playable = playable(OPEN);
    assert_eq!(playable.at(Down, 0.95, 1.5).at(Up, 3.5, 1.5).line(0), "");
    playable.drag(&[[1, 1], [1, 2]]);
    for phase in [Down, Move, Up, Cancel] {
        playable.feed(sample(1, phase, 1.5, 3.5));
    }
    assert_eq!([playable.at(Up, 3.5, 1.5).line(0), playable.line(1)], ["11 12 13", ""]);
}

#[test]
fn a_finger_that_grabbed_nothing_owns_nothing() {
    let mut playable = playable(OPEN);
    playable.feed(sample(7, Down, 3.5, 4.5));
    assert_eq!(playable.stroke(&[[1, 1], [1, 2]]).line(0), "11 12");
}

#[test]
fn whatever_interrupts_a_stroke_first_takes_it_back() {
    type Interruption = fn(&mut PlayableBoard) -> bool;
    let cases: [(Interruption, &str, u32); 4] = [
        (|playable| !playable.at(Cancel, 0.0, 0.0).is_solved(), "31 32 33 34 35", 1),
        (PlayableBoard::undo, "", 0),
        (|playable| !playable.redo(), "31 32 33 34 35", 1),
        (|playable| (playable.restart(), true).1, "", 0),
    ];
    for (interrupt, line, strokes) in cases {
        let mut playable = playable(OPEN);
        assert!(interrupt(playable.stroke(&[[3, 1], [3, 5]]).drag(&[[1, 1], [1, 3], [4, 3]])));
        playable.at(Up, 3.5, 5.5);
        assert_eq!(
            (playable.line(0).as_str(), playable.line(1).as_str(), playable.strokes()),
            ("", line, strokes)
        );
    }
}

#[test]
fn a_second_down_of_the_owner_lifts_first() {
    let mut playable = playable(OPEN);
    playable.drag(&[[3, 1], [3, 4]]).drag(&[[1, 1], [1, 2]]);
    assert_eq!(
        (playable.line(0).as_str(), playable.line(1).as_str(), playable.strokes()),
        ("11 12", "31 32 33 34 35", 1)
    );
}

#[test]
fn samples_that_are_no_numbers_are_ignored() {
    let mut playable = playable(OPEN);
    playable.drag(&[[1, 1], [1, 2]]);
    for phase in [Down, Move, Up] {
        playable.at(phase, f64::NAN, 1.5).at(phase, 2.5, f64::INFINITY);
    }
    assert_eq!((playable.strokes(), playable.at(Up, 3.5, 1.5).line(0).as_str()), (0, "11 12 13"));
}

#[test]
fn auto_connect_works_from_any_copy_but_not_through_a_warp_or_a_wall() {
    assert_eq!(torus(4, [[2, 2], [2, 3]]).stroke(&[[2, 2], [2, 0]]).line(0), "22 21 24 23");
    assert_eq!(torus(4, [[2, 2], [2, 4]]).stroke(&[[2, 2], [2, 1]]).line(0), "22 21");
    assert_eq!(
        playable("+-+-+-+\n|A .|A|\n+ + + +\n|. . .|\n+-+-+-+").stroke(&[[1, 1], [1, 2]]).line(0),
        "11 12"
    );
}

#[test]
fn a_line_that_joined_too_early_reopens() {
    let mut playable = playable("AA\n..");
    assert_eq!(
        (playable.stroke(&[[1, 1]]).line(0).as_str(), playable.is_solved()),
        ("11 12", false)
    );
    assert!(playable.stroke(&[[1, 1], [2, 1], [2, 2]]).is_solved());
    assert_eq!(playable.strokes(), 2);
}

#[test]
fn only_a_new_segment_costs() {
    let mut playable = playable(OPEN);
    assert_eq!(
        playable.stroke(&[[3, 1], [3, 5]]).stroke(&[[3, 1], [3, 5]]).strokes(),
        1,
        "the same again"
    );
    assert_eq!(playable.stroke(&[[3, 5], [3, 1]]).strokes(), 2, "a segment has a direction");
    assert_eq!(playable.stroke(&[[3, 2], [3, 4]]).strokes(), 2, "erasing");
    assert_eq!(
        playable.stroke(&[[4, 2], [4, 4]]).stroke(&[[1, 1], [1, 3], [1, 1]]).strokes(),
        2,
        "idle"
    );
}

#[test]
fn running_round_the_torus_costs_a_stroke() {
    let mut playable = torus(4, [[2, 3], [3, 3]]);
    playable.stroke(&[
        [2, 3],
        [1, 3],
        [0, 3],
        [0, 2],
        [1, 2],
        [2, 2],
        [3, 2],
        [4, 2],
        [3, 2],
        [3, 1],
        [3, 0],
    ]);
    assert_eq!(playable.line(0), "23 13 43 42 32 31 34 33");
    assert_eq!(
        (playable.strokes(), plan::on_board(playable.board(), &playable.lines()[0]).unwrap().len()),
        (2, 2)
    );
}

#[test]
fn undo_and_redo_move_the_board_and_the_count_together() {
    let mut playable = playable(OPEN);
    let mut seen = vec![(playable.lines(), 0)];
    for path in [&[[3, 1], [3, 5]][..], &[[1, 1], [1, 3], [4, 3]], &[[2, 3]], &[[3, 2], [3, 4]]] {
        seen.push((playable.stroke(path).lines(), playable.strokes()));
    }
    for expected in seen.iter().rev().skip(1) {
        assert_eq!((playable.undo(), &(playable.lines(), playable.strokes())), (true, expected));
    }
    for expected in &seen[1..] {
        assert_eq!((playable.redo(), &(playable.lines(), playable.strokes())), (true, expected));
    }
    assert!(
        playable.undo() && !playable.stroke(&[[5, 5], [5, 3]]).redo(),
        "a stroke ends the redoing"
    );
}

#[test]
fn commands_drive_the_same_rules() {
    let mut playable = playable(WALLED);
    assert!(
        !playable.grab(Spot::new(2, 1))
            && !playable.grab(Spot::new(i32::MIN, i32::MAX))
            && !playable.lift()
    );
    assert!(playable.grab(Spot::new(1, 1)));
    let moved = "NEESSEWE".chars().map(|way| playable.step(Direction::from_letter(way).unwrap()));
    assert_eq!(moved.collect::<Vec<_>>(), [false, true, false, true, false, true, true, true]);
    assert_eq!(
        (playable.lift(), playable.line(0).as_str(), playable.strokes()),
        (true, "11 12 22 23", 1)
    );
    assert!(!playable.drag(&[[3, 2]]).step(Direction::East), "the finger owns this stroke");
}
