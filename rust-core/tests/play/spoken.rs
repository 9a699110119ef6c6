//! Screen readers and keyboards.

use warpline::board::{Direction, Spot};
use warpline::game::{Command, Game, Level, Standing};

use crate::finger::{level, place, plan, step};

const CYLINDER: &str = "\
+-+-+-+-+
 . A|A .
+ + + + +
|B . B|#|
+-+-+-+-+";

fn activate(game: &mut Game, spot: Spot) {
    let command = place(game, spot).actions[0].command;
    assert!(game.command(command));
}

#[test]
fn each_spot_is_described() {
    let game = Game::new(level(CYLINDER));
    for (spot, words) in [
        ([1, 2], "row 1, column 2, red dot, wall to the right"),
        (
            [1, 4],
            "row 1, column 4, empty, warp to the right, leading to row 1, column 1, wall below",
        ),
        ([2, 5], "right of the ring, row 2, column 1, blue dot, wall to the left"),
    ] {
        assert_eq!(place(&game, spot).description, words);
    }
    assert_eq!(game.places().len(), 10, "holes and their shadows are no places");
    assert_eq!(
        game.status().summary,
        "Board of 2 rows and 4 columns. 0 strokes, par 2. 0 of 2 pairs joined, 3 cells left."
    );
}

#[test]
fn every_spot_of_a_torus_is_told_apart_from_its_copies() {
    let places = Game::new(Level::built_in("torus", 1).unwrap()).places();
    assert!(places[0].description.starts_with("top left corner of the ring, row 5, column 5, "));
    let descriptions =
        std::collections::BTreeSet::from_iter(places.iter().map(|it| &it.description));
    assert_eq!(descriptions.len(), places.len());
}

#[test]
fn what_happens_is_announced() {
    let mut game = Game::new(level(CYLINDER));
    for (command, words) in [
        (
            Command::Grab { spot: Spot::new(2, 1) },
            "row 2, column 1, blue dot, wall to the left. Picked up blue.",
        ),
        (step('S'), "Blocked."),
        (step('E'), "row 2, column 2, end of blue line, a lift here finishes the line."),
        (Command::Lift, "Joined blue. 1 stroke."),
        (Command::Undo, "Undone. 0 strokes."),
    ] {
        game.command(command);
        assert_eq!(game.frame(&[], 0).unwrap().announcement.unwrap(), words);
    }
}

#[test]
fn default_actions_alone_win_at_par() {
    let mut game = Game::new(Level::built_in("golf", 40).unwrap());
    for stroke in plan(&game) {
        stroke.iter().chain(stroke.last()).for_each(|&spot| activate(&mut game, spot));
    }
    assert_eq!(game.status().standing, Standing::AtPar);

    let mut game = Game::new(Level::built_in("guardians", 20).unwrap());
    plan(&game).iter().for_each(|stroke| activate(&mut game, stroke[1]));
    assert_eq!(game.status().standing, Standing::AtPar);
}

#[test]
fn arrows_and_select_alone_win_at_par() {
    fn walk(game: &mut Game, from: Spot, to: Spot) -> Spot {
        let (down, right) = (to.row - from.row, to.col - from.col);
        for (direction, count) in Direction::ALL.into_iter().zip([-down, right, down, -right]) {
            (0..count).for_each(|_| assert!(game.command(Command::Arrow { direction })));
        }
        to
    }
    let mut game = Game::new(Level::built_in("golf", 41).unwrap());
    // An arrow that would leave the display is not taken, which also finds the corner.
    for direction in [Direction::North, Direction::West] {
        while game.command(Command::Arrow { direction }) {}
    }
    let mut cursor = game.places()[0].spot;
    for stroke in plan(&game) {
        cursor = walk(&mut game, cursor, stroke[0]);
        game.command(Command::Select);
        cursor = stroke.into_iter().fold(cursor, |from, to| walk(&mut game, from, to));
        game.command(Command::Select);
    }
    assert_eq!(game.status().standing, Standing::AtPar);
}
