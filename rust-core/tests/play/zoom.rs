//! The camera: pinches, commands, and following the line.

use warpline::board::{Direction, Spot};
use warpline::game::{Command, Game, GameOptions, Level, Place, Standing};
use warpline::scene::Figure;
use warpline::touch::{Phase, Sample};

use crate::finger::{Shell, draw, level, plan, sample};

pub type Position = (f64, f64);

fn zoomable(pack: &str, number: u32) -> Game {
    let mut game = Game::new(Level::built_in(pack, number).unwrap());
    game.resize(360.0, 480.0).unwrap();
    game.set_options(GameOptions { zoom: Some(true), ..GameOptions::default() });
    game
}

/// Where the middle of a spot is now, even out of view.
pub fn centre(game: &Game, spot: Spot) -> Position {
    let down = game.samples_for(&[vec![spot]], 0)[0];
    (down.x, down.y)
}

pub fn cell(game: &Game) -> f64 {
    centre(game, Spot::new(1, 2)).0 - centre(game, Spot::new(1, 1)).0
}

/// Two fingers that come down together, move in `steps`, and lift.
pub fn two_fingers(from: [Position; 2], to: [Position; 2], steps: u32) -> Vec<Sample> {
    let both = |phase, share: f64| {
        [0, 1].map(|at| {
            let along = |from: f64, to: f64| from + (to - from) * share;
            sample(at as i32, phase, along(from[at].0, to[at].0), along(from[at].1, to[at].1))
        })
    };
    let moves = (1..=steps).flat_map(|step| both(Phase::Move, f64::from(step) / f64::from(steps)));
    both(Phase::Down, 0.0).into_iter().chain(moves).chain(both(Phase::Up, 1.0)).collect()
}

fn doubling() -> Vec<Sample> {
    two_fingers([(140.0, 240.0), (220.0, 240.0)], [(100.0, 240.0), (260.0, 240.0)], 8)
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_two_fingers_pan() {
    let mut game = zoomable("torus", 90);
    let (fitted, spot) = (cell(&game), Spot::new(5, 8));
    let (x, y) = centre(&game, spot);
    game.frame(&two_fingers([(x, y - 30.0), (x, y + 30.0)], [(x, y - 60.0), (x, y + 60.0)], 1), 0)
        .unwrap();
    assert!((cell(&game) / fitted - 2.0).abs() < 1e-9 && (centre(&game, spot).0 - x).abs() < 1e-9);
    game.frame(&two_fingers([(99.0, 99.0), (150.0, 99.0)], [(139.0, 79.0), (190.0, 79.0)], 9), 0)
        .unwrap();
    let moved = centre(&game, spot);
    assert!((moved.0 - x - 40.0).abs() < 1e-6 && (moved.1 - y + 20.0).abs() < 1e-6);
}

#[test]
fn without_zoom_a_second_finger_is_ignored() {
    let mut game = zoomable("torus", 90);
    game.set_options(GameOptions { zoom: Some(false), ..GameOptions::default() });
    let fitted = cell(&game);
    game.frame(&doubling(), 0).unwrap();
    assert!(!game.command(Command::ZoomIn) && game.places().remove(0).zoom_actions.is_empty());
    assert_eq!(cell(&game), fitted);
}

#[test]
fn a_pinch_from_any_spot_draws_cuts_and_costs_nothing() {
    for (pack, number) in [("torus", 40), ("guardians", 30)] {
        let mut game = zoomable(pack, number);
        let strokes = plan(&game);
        draw(&mut game, &strokes[..strokes.len() / 2]);
        let (before, fitted) = (game.state(), cell(&game));
        for place in game.places() {
            for steps in [1, 3, 40] {
                game.command(Command::Fit);
                let (x, y) = centre(&game, place.spot);
                let to = [(x - 70.0, y - 10.0), (x + 130.0, y + 60.0)];
                game.frame(&two_fingers([(x, y), (x + 60.0, y + 50.0)], to, steps), 0).unwrap();
                assert!(cell(&game) > fitted && game.state() == before, "{:?}", place.spot);
            }
        }
    }
}

#[test]
fn a_finger_that_comes_back_beside_one_that_has_pinched_pinches_again() {
    let mut game = zoomable("torus", 90);
    let mut first = doubling();
    first.remove(first.len() - 2);
    game.frame(&first, 0).unwrap();
    let (before, size) = (game.state(), cell(&game));
    let mut dots = game.places().into_iter().filter(|place| place.description.contains("dot"));
    let (x, y) =
        dots.rfind(|place| place.x > 150.0).map(|place| centre(&game, place.spot)).unwrap();
    let again = [(Phase::Down, x), (Phase::Move, x + 60.0), (Phase::Up, x + 60.0)];
    game.frame(&again.map(|(phase, x)| Sample { ms: 5_000, ..sample(1, phase, x, y) }), 0).unwrap();
    assert!(cell(&game) > size && game.state() == before);
}

#[test]
fn a_resting_palm_starts_no_zoom() {
    // It lands with the first finger or long before it, and trembles or creeps.
    for (landed, tremble, creep) in [(0, 4.0, 0.0), (0, 1.0, 0.1), (-2_000, 20.0, 0.5)] {
        let mut game = zoomable("torus", 90);
        let fitted = cell(&game);
        let mut samples = vec![Sample { ms: landed, ..sample(7, Phase::Down, 330.0, 470.0) }];
        for (count, finger) in game.samples_for(&plan(&game), 0).into_iter().enumerate() {
            let x = 330.0 + tremble * (count as f64).sin() - creep * count as f64;
            samples.extend([finger, Sample { ms: finger.ms, ..sample(7, Phase::Move, x, 470.0) }]);
        }
        for batch in samples.chunks(2) {
            game.frame(batch, 0).unwrap();
            assert_eq!(cell(&game), fitted);
        }
        assert_eq!(game.status().standing, Standing::AtPar);
    }
}

#[test]
fn one_action_fits_the_board_again() {
    let tap_on_the_button = [Phase::Down, Phase::Up].map(|phase| sample(0, phase, 331.0, 29.0));
    for samples in [&tap_on_the_button[..], &[]] {
        let (mut game, mut shell, mut fitted) =
            (zoomable("torus", 90), Shell::default(), Shell::default());
        fitted.settle(&mut zoomable("torus", 90), 0);
        shell.take(game.frame(&doubling(), 0).unwrap());
        assert_ne!(shell, fitted);
        assert!(!samples.is_empty() || game.command(Command::Fit));
        shell.take(game.frame(samples, 0).unwrap());
        shell.settle(&mut game, 0);
        assert_eq!(shell, fitted);
        assert!(game.frame(&[], 9_000).unwrap().layers.is_empty(), "an idle board draws nothing");
    }
}

/// The thumb stays where it is, and the finger comes down `late` and goes `by` this much along their line.
fn with_a_still_thumb(thumb: Position, finger: Position, late: i64, by: f64) -> Vec<Sample> {
    let span = (finger.0 - thumb.0).hypot(finger.1 - thumb.1);
    let at = |share: f64, phase| {
        let along = |thumb: f64, finger: f64| finger + (finger - thumb) * share * by / span;
        Sample {
            ms: late + (share * 300.0) as i64,
            ..sample(1, phase, along(thumb.0, finger.0), along(thumb.1, finger.1))
        }
    };
    let moves = (1..=20).map(|step| at(f64::from(step) / 20.0, Phase::Move));
    let lifts =
        [at(1.0, Phase::Up), Sample { ms: late + 300, ..sample(0, Phase::Up, thumb.0, thumb.1) }];
    [sample(0, Phase::Down, thumb.0, thumb.1), at(0.0, Phase::Down)]
        .into_iter()
        .chain(moves)
        .chain(lifts)
        .collect()
}

#[test]
fn a_pinch_with_a_still_thumb_zooms_and_costs_nothing() {
    let reported = "WL1-DDHG6807G7SVJHKBP3BF52PJTJ5GR4AB85KJAJRKJFSPFM7KS25YKPXAKBJPJ86CVQ5Z";
    for (level, made) in [
        (level(reported), 16),
        (level(reported), 4),
        (Level::built_in("guardians", 30).unwrap(), 3),
    ] {
        let mut game = Game::new(level);
        game.resize(360.0, 480.0).unwrap();
        game.set_options(GameOptions { zoom: Some(true), ..GameOptions::default() });
        let strokes = plan(&game);
        draw(&mut game, &strokes[..made]);
        let (before, fitted) = (game.state(), cell(&game));
        let places = Vec::from_iter(game.places().iter().map(|place| centre(&game, place.spot)));
        let pairs = places.iter().zip(places.iter().cycle().skip(places.len() / 3));
        for ((&thumb, &finger), late) in pairs.zip([0, 500, 1_000].into_iter().cycle()) {
            game.frame(&with_a_still_thumb(thumb, finger, late, 90.0), 0).unwrap();
            assert!(cell(&game) > fitted && game.state() == before, "{thumb:?} and {finger:?}");
            let zoomed = cell(&game);
            game.frame(&with_a_still_thumb((150.0, 300.0), (250.0, 150.0), late, -60.0), 0)
                .unwrap();
            assert!(cell(&game) < zoomed && game.state() == before);
            game.command(Command::Fit);
        }
    }
}

#[test]
fn a_palm_that_has_rested_on_the_board_lets_a_finger_play() {
    for pack in ["torus", "guardians"] {
        let mut game = zoomable(pack, 60);
        let is_empty = |place: &&Place| !place.description.contains("dot");
        let (x, y) = centre(&game, game.places().iter().rfind(is_empty).unwrap().spot);
        let fitted = cell(&game);
        game.frame(&[Sample { ms: -2_000, ..sample(7, Phase::Down, x, y) }], 0).unwrap();
        let strokes = plan(&game);
        draw(&mut game, &strokes);
        assert_eq!((game.status().standing, cell(&game)), (Standing::AtPar, fitted));
    }
}

/// One row of 16 cells, zoomed in on its left end.
fn long_row(text: &str) -> Game {
    let mut game = Game::new(level(text));
    game.resize(360.0, 480.0).unwrap();
    game.set_options(GameOptions { zoom: Some(true), ..GameOptions::default() });
    game.command(Command::ZoomIn);
    game.command(Command::ZoomIn);
    while game.command(Command::Pan { direction: Direction::West }) {}
    game
}

fn drag_right(game: &mut Game, to: f64) -> f64 {
    let (start, y) = centre(game, Spot::new(1, 1));
    game.frame(&[sample(0, Phase::Down, start, y), sample(0, Phase::Move, to, y)], 0).unwrap();
    y
}

#[test]
fn the_board_glides_under_a_finger_that_dwells_at_the_edge_and_the_line_follows() {
    let mut game = long_row("A..............A");
    let (first, y) = (centre(&game, Spot::new(1, 1)).0, drag_right(&mut game, 350.0));
    assert!(game.frame(&[], 140).unwrap().animating);
    assert_eq!(centre(&game, Spot::new(1, 1)).0, first, "a finger that only passes moves nothing");
    let mut lengths = Vec::new();
    for ms in (150..5_000).step_by(16) {
        let before = centre(&game, Spot::new(1, 1)).0;
        game.frame(&[], ms).unwrap();
        assert!((0.0..0.06).contains(&((before - centre(&game, Spot::new(1, 1)).0) / cell(&game))));
        lengths.push(game.lines()[0].cells.len());
    }
    lengths.dedup();
    assert_eq!(lengths, Vec::from_iter(lengths[0]..=16));
    game.frame(&[sample(0, Phase::Up, 350.0, y)], 5_000).unwrap();
    assert_eq!(game.status().standing, Standing::AtPar);
}

#[test]
fn the_board_stays_still_for_a_line_in_view_and_stops_for_one_that_is_blocked() {
    let mut game = long_row("A........AB....B");
    let first = centre(&game, Spot::new(1, 1));
    drag_right(&mut game, 325.0);
    assert_eq!((Shell::default().settle(&mut game, 0), centre(&game, Spot::new(1, 1))), (0, first));

    let mut game = long_row("A........B.....B\nC......CAD.....D");
    drag_right(&mut game, 350.0);
    Shell::default().settle(&mut game, 0);
    assert_eq!(game.lines()[0].cells.len(), 9);
    assert!(centre(&game, Spot::new(1, 9)).0 > 280.0, "the head is still by the finger");
}

#[test]
fn one_finger_pans_from_an_empty_cell() {
    let mut game = long_row("A..............A");
    let (before, (x, y)) = (game.state(), centre(&game, Spot::new(1, 5)));
    let pan = [
        (Phase::Down, x),
        (Phase::Move, x - 50.0),
        (Phase::Move, x - 200.0),
        (Phase::Up, x - 200.0),
    ];
    game.frame(&pan.map(|(phase, x)| sample(0, phase, x, y)), 0).unwrap();
    assert!((centre(&game, Spot::new(1, 5)).0 - (x - 200.0)).abs() < 1e-6);
    assert_eq!(game.state(), before);
}

#[test]
fn the_fit_button_covers_no_cell_that_is_in_view() {
    for (width, height) in [(360.0, 480.0), (360.0, 360.0), (640.0, 300.0)] {
        let (mut game, mut shell) = (zoomable("torus", 90), Shell::default());
        game.resize(width, height).unwrap();
        while game.command(Command::ZoomIn) {}
        shell.settle(&mut game, 0);
        let top = shell.0.last().unwrap();
        let [
            Figure::Rect { x: left, y: above, width, height, .. },
            Figure::Disc { x, y, radius, .. },
            ..,
        ] = top[..]
        else {
            panic!("{top:?}")
        };
        assert!(
            left < x - radius
                && x + radius < left + width
                && above < y - radius
                && y + radius < above + height
        );
        for place in game.places() {
            assert!(
                place.y >= above + height - 0.01 || place.x + place.width <= left + 0.01,
                "{place:?}"
            );
        }
        assert_eq!(game.place_at(x.into(), y.into()), None);
        game.frame(&[sample(0, Phase::Down, x.into(), y.into())], 0).unwrap();
        assert!(!game.command(Command::Fit), "it is fitted already");
    }
}

#[test]
fn keys_and_screen_readers_move_the_camera_and_it_follows_their_line() {
    let mut game = zoomable("torus", 90);
    let labels = |game: &Game| {
        game.places().remove(0).zoom_actions.into_iter().map(|it| it.label).collect::<Vec<_>>()
    };
    assert_eq!(labels(&game), ["Zoom in"]);
    let all = game.places().len();
    while game.command(Command::ZoomIn) {}
    assert_eq!(labels(&game)[..3], ["Zoom out", "Fit the board", "Look up"]);
    assert!(game.places().len() < all / 3);
    game.frame(&[], 0).unwrap();
    assert!(game.command(Command::Pan { direction: Direction::North }));
    assert!(game.frame(&[], 0).unwrap().announcement.unwrap().starts_with("Showing rows 1 to "));

    let mut ms = 0;
    for stroke in plan(&game) {
        game.command(Command::Grab { spot: stroke[0] });
        for step in stroke.windows(2) {
            let direction = match (step[1].row - step[0].row, step[1].col - step[0].col) {
                (-1, _) => Direction::North,
                (1, _) => Direction::South,
                (_, 1) => Direction::East,
                _ => Direction::West,
            };
            game.command(Command::Step { direction });
            ms = Shell::default().settle(&mut game, ms);
            assert!(game.places().iter().any(|place| place.spot == step[1]), "the head is in view");
        }
        game.command(Command::Lift);
    }
    assert_eq!((game.status().standing, game.places().len()), (Standing::AtPar, all));
}

#[test]
fn quick_swipes_win_guardians_on_a_board_that_follows_the_player() {
    let mut game = zoomable("guardians", 72);
    while game.command(Command::ZoomIn) {}
    for (count, step) in plan(&game).into_iter().enumerate() {
        let (right, down) =
            (f64::from(step[1].col - step[0].col), f64::from(step[1].row - step[0].row));
        for (part, phase) in [Phase::Down, Phase::Move, Phase::Up].into_iter().enumerate() {
            let far = 40.0 * part as f64;
            game.frame(
                &[sample(0, phase, 180.0 + right * far, 240.0 + down * far)],
                (count * 3 + part) as i64 * 40,
            )
            .unwrap();
        }
    }
    assert_eq!(game.status().standing, Standing::AtPar);
}
