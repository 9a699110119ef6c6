//! Guardians, from raw samples.

use warpline::board::Spot;
use warpline::game::{Command, Game, GameEvent, Standing};
use warpline::guardians::{GuardiansBoard, Rules};
use warpline::scene::Figure;
use warpline::touch::Phase::{Cancel, Down, Move, Up};
use warpline::touch::Sample;

use crate::finger::{Shell, draw, level, plan, sample, spots, step, work};

fn classic() -> Game {
    let mut game = Game::new(level(&GuardiansBoard::classic().to_string()));
    game.resize(360.0, 640.0).unwrap();
    game
}

/// In the corner of the view, off the board.
fn swipe(right: f64, down: f64) -> [Sample; 3] {
    [(Down, 0.0), (Move, 0.4), (Up, 1.0)]
        .map(|(phase, share)| sample(0, phase, 50.0 + right * share, 50.0 + down * share))
}

fn swipes(moves: &str) -> Vec<Sample> {
    let offsets = [(6.0, -45.0), (45.0, 9.0), (-8.0, 45.0), (-45.0, 3.0)];
    moves
        .chars()
        .map(|way| offsets["NESW".find(way).unwrap()])
        .flat_map(|(right, down)| swipe(right, down))
        .collect()
}

fn player(game: &Game) -> Spot {
    game.places().into_iter().find(|place| place.description.contains("you")).unwrap().spot
}

#[test]
fn quick_swipes_win_the_classic_board_at_par_under_both_rules() {
    for rules in [Rules::Game, Rules::Strict] {
        let mut game = Game::new(classic().level().with_rules(rules, &Default::default()).unwrap());
        let frame = game.frame(&swipes("ESNNNWWSSSEN"), 0).unwrap();
        assert_eq!(
            frame.events.last(),
            Some(&GameEvent::Win { strokes: 12, par: 12, at_par: true })
        );
    }
}

#[test]
fn a_short_or_slanting_swipe_takes_the_nearer_axis_at_any_size() {
    for (side, (right, down)) in [360.0, 1_200.0].into_iter().flat_map(|side| {
        [(20.0, 0.0), (45.0, 0.0), (60.0, -44.0), (31.0, 30.0)].map(|it| (side, it))
    }) {
        let mut game = classic();
        game.resize(side, side).unwrap();
        game.frame(&swipe(right, down), 0).unwrap();
        assert_eq!(player(&game), Spot::new(4, 4), "{right}, {down} in {side}");
    }
}

#[test]
fn a_tremble_is_no_swipe_and_nor_is_one_that_comes_back() {
    let mut game = classic();
    let [down, moved, _] = swipe(200.0, 0.0);
    for samples in [swipe(12.0, 5.0), swipe(0.0, 0.0), [down, moved, Sample { phase: Up, ..down }]]
    {
        assert_eq!(game.frame(&samples, 0).unwrap().events, []);
    }
}

#[test]
fn a_swipe_in_progress_shows_where_each_piece_would_go() {
    let (mut game, mut shell) = (Game::new(level("xxxxx\ngxsxx\nxxpxx\nxxmxg")), Shell::default());
    shell.settle(&mut game, 0);
    let (still, [down, moved, _]) = (shell.0.concat(), swipe(-100.0, 0.0));
    shell.take(game.frame(&[down, moved], 0).unwrap());
    let shown = shell.0.concat();
    let way = |figure: &Figure| match figure {
        Figure::Polyline { points, .. } if points.len() == 2 => {
            Some((points[1].x - points[0].x).signum())
        }
        _ => None,
    };
    assert_eq!(Vec::from_iter(shown[still.len()..].iter().filter_map(way)), [-1.0, -1.0, 1.0]);
    assert_eq!(game.status().strokes, 0);

    game.command(Command::Cancel);
    shell.settle(&mut game, 0);
    assert_eq!(shell.0.concat(), still);
}

#[test]
fn a_second_finger_and_a_cancel_do_no_harm() {
    let mut game = classic();
    let [down, moved, up] = swipe(80.0, 0.0);
    game.frame(&[down, moved, Sample { phase: Cancel, ..up }, up], 0).unwrap();
    assert_eq!(game.status().strokes, 0);
    game.frame(&[down, moved, sample(1, Down, 200.0, 400.0), sample(1, Up, 200.0, 600.0), up], 0)
        .unwrap();
    assert_eq!((game.status().strokes, player(&game)), (1, Spot::new(4, 4)));
}

#[test]
fn a_tap_moves_only_to_a_neighbouring_tile() {
    let mut game = classic();
    draw(&mut game, &[spots(&[[3, 1]]), spots(&[[4, 3]]), spots(&[[4, 2]])]);
    assert_eq!((game.status().strokes, player(&game)), (1, Spot::new(4, 2)));
}

#[test]
fn a_refused_move_is_free() {
    let mut game = classic();
    let frame = game.frame(&swipes("EE"), 0).unwrap();
    assert_eq!(frame.events, [GameEvent::Stroke { strokes: 1 }, GameEvent::Refused]);
}

#[test]
fn being_caught_loses_until_an_undo() {
    let mut game = classic();
    let frame = game.frame(&swipes("N"), 0).unwrap();
    assert_eq!(
        (frame.events.last(), game.status().standing),
        (Some(&GameEvent::Caught), Standing::Caught)
    );
    assert!(!game.command(step('E')));
    game.command(Command::Hint);
    work(&mut game);
    assert!(game.status().note.unwrap().contains("no way to win"));
    assert!(game.command(Command::Undo));
    assert_eq!((game.status().strokes, plan(&game).len()), (0, 12));
}

#[test]
fn pieces_slide_and_end_where_a_restored_game_has_them() {
    let (mut game, mut shell) = (classic(), Shell::default());
    shell.take(game.frame(&swipes("E"), 1000).unwrap());
    let start = shell.0.clone();
    assert!(shell.take(game.frame(&[], 1060).unwrap()).animating);
    let midway = shell.0.clone();
    shell.settle(&mut game, 1100);
    assert!(start != midway && midway != shell.0);

    let (mut restored, mut still) = (Game::restore(&game.state()).unwrap(), Shell::default());
    restored.resize(360.0, 640.0).unwrap();
    assert_eq!((still.settle(&mut restored, 0), still), (0, shell));
}

#[test]
fn a_palm_that_lands_just_before_or_just_after_the_finger_leaves_its_swipe_alone() {
    let [down, moved, up] = swipe(80.0, 0.0);
    let [palm, palm_up] = [down, up].map(|it| Sample { pointer: 7, x: 5.0, y: 5.0, ..it });
    for samples in [[palm, down, moved, up, palm_up], [down, palm, moved, palm_up, up]] {
        let mut game = classic();
        game.frame(&samples, 0).unwrap();
        assert_eq!(game.status().strokes, 1);
    }
}
