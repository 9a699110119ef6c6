//! Touches, keys and screen readers on bridges, and on twisted borders.

use warpline::board::{Board, Direction, Spot};
use warpline::game::{Command, Game, Standing};
use warpline::play::PlayableBoard;
use warpline::touch::Phase::{Down, Move, Up};

use crate::finger::{
    Touching, action_labels, description, draw, level, playable, said, spots, step,
};

/// A goes across the bridge in the middle, and B goes down.
const CROSS: &str =
    r#"{"rows":5,"cols":5,"dots":{"A":[[3,1],[3,5]],"B":[[1,3],[5,3]]},"bridges":[[3,3]]}"#;
const ACROSS: &[[i32; 2]] = &[[3, 1], [3, 2], [3, 3], [3, 4], [3, 5]];
const DOWNWARDS: &[[i32; 2]] = &[[1, 3], [2, 3], [3, 3], [4, 3], [5, 3]];
/// One line that must cross itself.
const KNOT: &str = r#"{"rows":3,"cols":3,"dots":{"A":[[2,1],[3,2]]},"holes":[[1,1],[3,1],[3,3]],"bridges":[[2,2]]}"#;
const MOBIUS: &str = r#"{"rows":3,"cols":3,"dots":{"A":[[1,2],[2,2]]},"walls":[[[2,1],[3,1]]],"twist":"rows","warp_rows":[1]}"#;

fn crossed() -> PlayableBoard {
    let mut playable = playable(CROSS);
    playable.stroke(ACROSS).stroke(DOWNWARDS);
    playable
}

fn both(playable: &PlayableBoard) -> [String; 2] {
    [playable.line(0), playable.line(1)]
}

#[test]
fn a_step_into_a_bridge_cuts_only_the_line_in_its_own_passage() {
    assert_eq!(both(&crossed()), ["31 32 33 34 35", "13 23 33 43 53"]);
    let mut playable = playable(CROSS);
    playable.stroke(&[[1, 3], [2, 3], [2, 2], [3, 2], [3, 3], [3, 4], [4, 4]]);
    playable.drag(&[[3, 5], [2, 5], [2, 4], [3, 4], [3, 3]]);
    assert_eq!(both(&playable), ["35 25 24 34 33", "13 23 22 32"]);
}

#[test]
fn a_line_crosses_itself_and_retracts_passage_by_passage() {
    let mut playable = playable(KNOT);
    playable.drag(&[[2, 1], [2, 2], [2, 3], [1, 3], [1, 2], [2, 2]]);
    assert_eq!(playable.line(0), "21 22 23 13 12 22");
    assert_eq!(playable.on(&[[1, 2], [1, 3], [2, 3], [2, 2]]).line(0), "21 22");
    playable.on(&[[2, 3], [1, 3], [1, 2], [2, 2]]).at(Up, 2.5, 2.5);
    assert!(playable.is_solved() && playable.strokes() == 1);
}

#[test]
fn sideways_out_of_a_bridge_is_blocked_and_the_head_catches_up() {
    let mut playable = playable(CROSS);
    assert_eq!(playable.drag(&[[3, 1], [3, 2], [3, 3], [2, 3]]).line(0), "31 32 33");
    assert_eq!(playable.on(&[[2, 4]]).line(0), "31 32 33 34 24");
}

#[test]
fn slipping_off_a_bridge_and_back_finds_the_head_where_it_was() {
    let mut playable = playable(CROSS);
    playable.drag(&[[3, 1], [4, 1], [4, 2], [4, 3], [3, 3], [2, 3], [2, 2], [3, 2], [3, 3]]);
    assert_eq!(playable.line(0), "31 41 42 43 33 23 22 32 33");
    // Sideways lies the line's own cell, so that retracts, as it would across a wall.
    assert_eq!(playable.on(&[[2, 3]]).line(0), "31 41 42 43 33 23");
    assert_eq!(playable.on(&[[3, 3], [3, 4], [3, 3]]).line(0), "31 41 42 43 33");
    assert_eq!(playable.on(&[[2, 3], [2, 4]]).line(0), "31 41 42 43 33 23 24");
}

#[test]
fn a_corner_is_not_cut_through_a_bridge() {
    let mut playable = playable(CROSS);
    playable.drag(&[[3, 1], [3, 2]]).at(Move, 3.05, 3.1).at(Move, 3.5, 2.5);
    assert_eq!(playable.line(0), "31 32 22 23");
}

#[test]
fn auto_connect_goes_straight_on_and_never_sideways() {
    let mut playable = playable(KNOT);
    assert_eq!(playable.stroke(&[[2, 1], [2, 2]]).line(0), "21 22");
    assert_eq!(
        playable.stroke(&[[2, 2], [2, 3], [1, 3], [1, 2], [2, 2]]).line(0),
        "21 22 23 13 12 22 32"
    );
}

#[test]
fn on_a_bridge_with_two_lines_the_first_step_says_which_is_meant() {
    assert_eq!(both(crossed().drag(&[[3, 3]])), both(&crossed()));
    assert_eq!(both(crossed().drag(&[[3, 3], [3, 2]])), ["31 32", "13 23 33 43 53"]);
    assert_eq!(
        both(crossed().drag(&[[3, 3], [4, 3], [4, 4]])),
        ["31 32 33 34 35", "13 23 33 43 44"]
    );
}

#[test]
fn a_corner_cut_from_a_bridge_with_two_lines_takes_the_line_whose_way_is_open() {
    let mut playable =
        playable(&CROSS.replace(r#""bridges""#, r#""walls":[[[3,4],[4,4]]],"bridges""#));
    playable.stroke(ACROSS).stroke(DOWNWARDS).drag(&[[3, 3], [4, 4]]);
    assert_eq!(both(&playable), ["31 32 33 34 35", "13 23 33 43 44"]);
}

#[test]
fn a_tap_on_a_bridge_with_two_lines_changes_nothing_even_if_they_are_unfinished() {
    let mut playable = playable(CROSS);
    playable.stroke(&[[3, 1], [3, 2], [3, 3], [3, 4], [4, 4]]).stroke(&[
        [1, 3],
        [2, 3],
        [3, 3],
        [4, 3],
        [4, 2],
    ]);
    let before = both(&playable);
    assert_eq!((both(playable.stroke(&[[3, 3]])), playable.strokes()), (before, 2));
    assert!(playable.grab(Spot::new(1, 3)), "the tap is over");
}

#[test]
fn a_fat_finger_grabs_the_head_on_a_bridge_and_not_the_line_that_passes() {
    let mut playable = playable(CROSS);
    playable.stroke(DOWNWARDS).stroke(&[[3, 1], [3, 2], [3, 3]]);
    playable.at(Down, 4.1, 3.5).on(&[[3, 4], [2, 4]]);
    assert_eq!(both(&playable), ["31 32 33 34 24", "13 23 33 43 53"]);
}

#[test]
fn a_game_with_a_crossing_survives_saving_undo_and_redo() {
    let mut game = Game::new(level(KNOT));
    game.resize(300.0, 300.0).unwrap();
    assert_eq!(game.status().cells_left, 5, "each passage counts");
    draw(&mut game, &[spots(&[[2, 1], [2, 2], [2, 3]]), spots(&[[2, 3], [1, 3], [1, 2], [2, 2]])]);
    let mut restored = Game::restore(&game.state()).unwrap();
    assert!(restored.command(Command::Undo) && restored.status().cells_left == 3);
    assert!(restored.command(Command::Redo) && restored.status().standing == Standing::Solved);
}

#[test]
fn a_screen_reader_hears_both_passages_and_chooses_one_by_stepping() {
    let mut game = Game::new(level(KNOT));
    game.resize(300.0, 300.0).unwrap();
    assert!(game.status().summary.ends_with("A bridge takes one line across and one up and down."));
    draw(&mut game, &[spots(&[[3, 2], [2, 2], [1, 2], [1, 3], [2, 3]])]);
    let bridge = "row 2, column 2, bridge, across: empty, up and down: red line";
    assert!(description(&game, [2, 2]).starts_with(bridge));
    assert_eq!(action_labels(&game, [2, 2]), ["Pick up red"]);

    let crossing = r#"{"rows":3,"cols":4,"dots":{"A":[[2,1],[2,4]],"B":[[1,2],[3,2]]},"holes":[[1,1],[3,1],[1,3],[1,4]],"bridges":[[2,2]]}"#;
    let mut game = Game::new(level(crossing));
    game.resize(300.0, 300.0).unwrap();
    draw(&mut game, &[spots(&[[2, 1], [2, 2]]), spots(&[[1, 2], [2, 2], [3, 2]])]);
    assert_eq!(action_labels(&game, [2, 2]), ["Pick up a line on the bridge"]);
    for end in [Command::Lift, Command::Cancel] {
        let figures =
            |game: &mut Game| game.frame(&[], 0).unwrap().layers.pop().unwrap().figures.len();
        game.command(Command::Grab { spot: Spot::new(2, 2) });
        assert_eq!(figures(&mut game), 5, "the cursor, and a mark on each way");
        game.command(end);
        assert_eq!(figures(&mut game), 1);
        game.command(Command::Grab { spot: Spot::new(2, 2) });
        assert_eq!(said(&mut game, end), "Put down, with no change.");
    }
    assert!(
        said(&mut game, Command::Grab { spot: Spot::new(2, 2) }).contains("Two lines cross here.")
    );
    assert_eq!(action_labels(&game, [2, 3])[..2], ["Draw to here", "Lift"]);
    assert!(said(&mut game, step('E')).ends_with("Picked up red."));
    assert_eq!(
        [step('S'), step('E'), step('N'), Command::Lift].map(|command| game.command(command)),
        [true; 4]
    );
    assert_eq!((game.status().standing, game.status().strokes), (Standing::Solved, 3));
}

#[test]
fn the_ring_of_a_twisted_border_is_upside_down() {
    let mut playable = playable(MOBIUS);
    assert_eq!(playable.drag(&[[1, 2], [1, 1], [1, 0], [2, 0], [3, 0]]).line(0), "12 11 33 23 13");
    playable.cancel();
    // The wall under [2,1] is above that cell's shadow.
    assert!(playable.grab(Spot::new(1, 2)));
    let steps = [
        Direction::East,
        Direction::South,
        Direction::South,
        Direction::East,
        Direction::North,
        Direction::North,
    ];
    assert_eq!(steps.map(|way| playable.step(way)), [true, true, true, true, true, false]);
    assert_eq!(playable.line(0), "12 13 23 33 11 21");
}

#[test]
fn a_screen_reader_hears_of_the_twist_and_of_walls_where_they_are_shown() {
    let board: Board = MOBIUS
        .replace(r#""walls":[[[2,1],[3,1]]]"#, r#""walls":[[[2,1],[2,2]],[[1,1],[1,2]]]"#)
        .parse()
        .unwrap();
    let mut game = Game::new(level(&board.code()));
    game.resize(300.0, 300.0).unwrap();
    assert!(game.status().summary.ends_with("The left and right edges meet upside down."));
    assert_eq!(
        description(&game, [3, 4]),
        "right of the ring, row 1, column 1, empty, warp to the left, leading to row 3, column 3"
    );
}
