//! Touches, keys and screen readers among hexes. Positions are in the units of a trace.

use warpline::board::{Direction, Spot};
use warpline::game::{Command, Game, Place, Standing};
use warpline::play::PlayableBoard;
use warpline::touch::Phase::{Down, Move, Up};

use crate::finger::{Touching, action_labels, description, level, playable, said};

const OPEN: &str = r#"{"rows":5,"cols":6,"dots":{"A":[[3,3],[5,6]]},"shape":"hex"}"#;
/// Every line is forced, and one takes each slant.
const SMALL: &str = r#"{"rows":2,"cols":3,"dots":{"A":[[1,1],[1,3]],"B":[[2,1],[2,3]]},"walls":[[[1,1],[2,2]],[[2,2],[1,3]]],"shape":"hex"}"#;

fn with(more: &str) -> PlayableBoard {
    playable(&OPEN.replace(r#""shape""#, &format!(r#"{more},"shape""#)))
}

/// The point that is `distance` from the centre of [3,3], at an angle clockwise from the top.
fn from_dot(degrees: f64, distance: f64) -> (f64, f64) {
    let (across, up) = degrees.to_radians().sin_cos();
    (3.5 + across * distance / 0.75_f64.sqrt(), 3.5 - up * distance)
}

fn moved(mut playable: PlayableBoard, path: &[(f64, f64)]) -> String {
    playable.drag(&[[3, 3]]);
    path.iter().fold(&mut playable, |playable, &(x, y)| playable.at(Move, x, y)).line(0)
}

const NEIGHBOURS: [&str; 6] = ["23", "34", "44", "43", "42", "32"];

#[test]
fn each_of_the_six_neighbours_counts_at_a_depth_of_0_15_and_jitter_does_not_flicker() {
    for (degrees, cell) in (0..6).map(|way| f64::from(60 * way)).zip(NEIGHBOURS) {
        let line = |distances: &[f64]| {
            moved(
                playable(OPEN),
                &Vec::from_iter(distances.iter().map(|&far| from_dot(degrees, far))),
            )
        };
        assert_eq!(line(&[0.64, 0.4, 0.64]), "");
        assert_eq!(line(&[0.65]), format!("33 {cell}"));
        assert_eq!(line(&[0.66, 0.36, 0.6, 0.36]), format!("33 {cell}"));
        assert_eq!(line(&[0.66, 0.34]), "");
    }
}

#[test]
fn trembling_round_a_corner_of_three_hexes_does_not_flicker() {
    let (mut playable, (x, y)) = (playable(OPEN), from_dot(90.0, 0.577));
    playable.drag(&[[3, 3]]);
    let round = (0..60).map(|turn| f64::from(turn).sin_cos());
    let mut lines =
        Vec::from_iter(round.map(|(a, b)| playable.at(Move, x + 0.1 * a, y + 0.09 * b).line(0)));
    lines.dedup();
    assert!(lines.len() <= 2, "{lines:?}");
}

#[test]
fn a_flick_counts_every_hex_that_it_crosses() {
    assert_eq!(moved(playable(OPEN), &[from_dot(60.0, 3.0)]), "33 34 25 26");
    assert_eq!(moved(playable(OPEN), &[(3.5, 3.25), (6.5, 3.25)]), "33 34 35 36");
    assert_eq!(playable(OPEN).drag(&[[3, 3]]).at(Up, 3.5, 1.5).line(0), "33 23 13");
}

#[test]
fn between_two_hexes_the_line_takes_the_nearer_the_upper_in_a_tie_or_else_the_open_one() {
    let across = |playable, y| moved(playable, &[(3.5, y), (5.5, y)]);
    assert_eq!(
        [3.45, 3.5, 3.55].map(|y| across(playable(OPEN), y)),
        ["33 34 35", "33 34 35", "33 44 35"]
    );
    assert_eq!(across(with(r#""holes":[[3,4]]"#), 3.45), "33 44 35");
    assert_eq!(across(with(r#""walls":[[[4,4],[3,5]]]"#), 3.55), "33 34 35");
}

#[test]
fn a_finger_that_keeps_to_the_borders_is_still_followed() {
    let corner = |col: i32, y: f64, side: f64| (f64::from(col) + 0.5 + side / 3.0, y);
    let borders = [
        corner(4, 3.5, -1.0),
        corner(4, 3.5, 1.0),
        corner(5, 3.0, -1.0),
        corner(5, 3.0, 1.0),
        corner(6, 2.5, -1.0),
        corner(6, 2.5, 1.0),
    ];
    assert_eq!(moved(playable(OPEN), &borders), "33 34 25 26");
}

#[test]
fn a_fat_finger_grabs_from_beside_a_dot_and_takes_no_step_by_that() {
    for degrees in (0..6).map(|way| f64::from(60 * way)) {
        let line = |down: f64, then: f64| {
            let ((x, y), to) = (from_dot(degrees, down), from_dot(degrees, then));
            playable(OPEN).at(Down, x, y).at(Move, to.0, to.1).line(0)
        };
        assert_eq!([line(0.69, 0.69), line(0.71, 1.0)], ["", ""]);
        assert_eq!(line(0.65, 1.1).len(), 5);
    }
}

#[test]
fn a_finger_outside_the_display_draws_along_its_jagged_edge() {
    assert_eq!(
        moved(playable(OPEN), &[(3.5, -40.0), (1.5, -40.0), (-9.0, 3.5)]),
        "33 23 13 12 11 21 31"
    );
    let mut notch = playable(r#"{"rows":2,"cols":2,"dots":{"A":[[1,1],[2,2]]},"shape":"hex"}"#);
    assert_eq!(
        notch.at(Down, 1.5, 0.9).at(Move, 1.5, 2.5).line(0),
        "",
        "a down outside is ignored"
    );
}

#[test]
fn a_slant_auto_connects_but_not_through_a_warp() {
    assert_eq!(playable(OPEN).stroke(&[[3, 3], [4, 4], [4, 5]]).line(0), "33 44 45 56");
    let mut wrapped = with(r#""wrap":"rows""#);
    assert_eq!(wrapped.stroke(&[[3, 3], [4, 2], [4, 1]]).line(0), "33 42 41");
    assert_eq!(wrapped.stroke(&[[4, 1], [5, 0]]).line(0), "33 42 41 56");
}

fn small_game() -> Game {
    let mut game = Game::new(level(SMALL));
    game.resize(300.0, 300.0).unwrap();
    game
}

#[test]
fn four_arrows_reach_six_ways_by_aiming() {
    let mut game = small_game();
    let mut press = |keys: &str| {
        let command = |key| {
            Direction::from_letter(key)
                .map_or(Command::Select, |direction| Command::Arrow { direction })
        };
        keys.chars().map(|key| said(&mut game, command(key))).last().unwrap()
    };
    assert_eq!(press("  E"), "Aiming right. Now up or down.");
    assert_eq!(press("S"), "Blocked.");
    assert_eq!(press("EW"), "No longer aiming.");
    assert!(press("EN").starts_with("row 1, column 2, end of red line"));
    assert!(press("ES S WN").starts_with("row 2, column 2, end of blue line"));
    press("WS ");
    assert_eq!((game.status().standing, game.status().strokes), (Standing::AtPar, 2));
}

#[test]
fn a_screen_reader_is_offered_each_open_way_and_can_win_by_them() {
    let mut game = small_game();
    assert!(game.status().summary.contains("Cells are hexagons"));
    assert_eq!(description(&game, [1, 1]), "row 1, column 1, red dot, wall to the lower right");
    for (row, labels) in [
        (1, ["Lift", "Draw up-right", "Cancel the stroke"]),
        (2, ["Lift", "Draw up-right", "Cancel the stroke"]),
    ] {
        game.command(Command::Grab { spot: Spot::new(row, 1) });
        assert_eq!(action_labels(&game, [row, 1]), labels);
        for col in [2, 3, 3] {
            let place =
                game.places().into_iter().find(|it| it.spot == Spot::new(row, col)).unwrap();
            assert!(game.command(place.actions[0].command));
        }
    }
    assert_eq!(game.status().standing, Standing::AtPar);
}

#[test]
fn each_place_is_found_under_its_own_middle_and_none_overlap() {
    let game = small_game();
    let places = game.places();
    for place in &places {
        let (x, y) = (place.x + place.width / 2.0, place.y + place.height / 2.0);
        assert_eq!(game.place_at(x.into(), y.into()), Some(place.id));
        let overlaps = |other: &&Place| {
            (other.x - place.x).abs() < place.width - 0.01
                && (other.y - place.y).abs() < place.height - 0.01
        };
        assert_eq!(places.iter().filter(overlaps).count(), 1);
    }
}
