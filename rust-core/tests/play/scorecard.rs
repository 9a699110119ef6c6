//! After a win over par: the scorecard, replays, and going for par. Before it: checking lines.

use std::collections::BTreeSet;

use warpline::board::{Direction, Spot};
use warpline::game::{Command, Game, Level, Standing};
use warpline::scene::Figure;

use crate::finger::{Shell, draw, level, plan, spots, step, work};

const ROWS: &str = "A....A\nB....B\nC....C";

fn along(row: i32, cols: std::ops::RangeInclusive<i32>) -> Vec<Spot> {
    cols.map(|col| Spot::new(row, col)).collect()
}

/// Red in one stroke, blue in three, and yellow in one after a wrong turn.
fn won_over_par() -> Game {
    let mut game = Game::new(level(ROWS));
    let wrong_turn = spots(&[[3, 6], [3, 5], [2, 5]]);
    draw(&mut game, &[wrong_turn, along(1, 1..=6), along(2, 1..=2), along(2, 2..=3)]);
    draw(&mut game, &[along(3, 1..=2)]);
    assert!(game.command(Command::Undo), "an undone stroke is in no count");
    draw(&mut game, &[along(3, 1..=6), along(2, 3..=6)]);
    game
}

fn letters(shell: &Shell) -> Vec<&str> {
    let figures = shell.0.iter().flatten();
    figures
        .filter_map(|it| if let Figure::Letter { text, .. } = it { Some(&**text) } else { None })
        .collect()
}

fn note(game: &Game) -> String {
    game.status().note.unwrap_or_default()
}

#[test]
fn the_scorecard_names_and_marks_the_lines_that_cost_extra() {
    let words = "By line: blue took 3, par 1; yellow took 2, par 1. Tap a marked line to see how.";
    for mut game in [won_over_par(), Game::restore(&won_over_par().state()).unwrap()] {
        let mut shell = Shell::default();
        game.resize(400.0, 300.0).unwrap();
        shell.settle(&mut game, 0);
        assert_eq!(
            (game.status().strokes, note(&game).as_str(), letters(&shell)),
            (6, words, vec!["+2", "+1"])
        );
        game.command(Command::Undo);
        shell.settle(&mut game, 0);
        assert_eq!((note(&game), letters(&shell).len()), (String::new(), 0));
    }
}

#[test]
fn the_scorecard_accounts_for_every_stroke_over_par() {
    for number in (1..=90).step_by(7) {
        let mut game = Game::new(Level::built_in("golf", number).unwrap());
        // Every third stroke is made in two halves, and the first is made twice.
        let first = plan(&game)[0].clone();
        draw(&mut game, &[first[..2].to_vec(), first[..1].to_vec()]);
        for count in 0.. {
            let Some(stroke) = plan(&game).into_iter().next() else { break };
            let length = if count % 3 == 0 { (stroke.len() / 2).max(2) } else { stroke.len() };
            draw(&mut game, &[stroke[..length].to_vec()]);
        }
        let mut shell = Shell::default();
        game.resize(400.0, 300.0).unwrap();
        shell.settle(&mut game, 0);
        let marked: u32 = letters(&shell)
            .iter()
            .filter_map(|text| text.strip_prefix('+')?.parse::<u32>().ok())
            .sum();
        assert_eq!(marked, game.status().strokes - game.status().par, "golf {number}");
    }
}

#[test]
fn a_marked_line_shows_its_best_strokes_alone_by_touch_key_or_screen_reader() {
    let ways: [fn(&mut Game); 3] = [
        |game| drop(draw(game, &[spots(&[[2, 4]])])),
        |game| assert!(game.command(Command::Select)),
        |game| {
            let actions: Vec<_> =
                game.places().into_iter().flat_map(|place| place.actions).collect();
            assert_eq!(
                (actions.len(), actions[0].label.as_str()),
                (12, "Show the best strokes for blue")
            );
            assert!(game.command(actions[0].command));
        },
    ];
    for show in ways {
        let (mut game, mut shell) = (won_over_par(), Shell::default());
        let won = game.state();
        shell.take(draw(&mut game, &[spots(&[[1, 3]])]));
        assert!(note(&game).starts_with("By line"), "a line at par has nothing to show");
        show(&mut game);
        game.resize(400.0, 300.0).unwrap();
        shell.take(game.frame(&[], 0).unwrap());
        shell.take(game.frame(&[], 1_500).unwrap());
        let is_drawn = [1, 2, 3].map(|layer| !shell.0[layer].is_empty());
        assert_eq!((note(&game).as_str(), is_drawn), ("Stroke 1 of 1.", [false, true, false]));
        shell.settle(&mut game, 1_500);
        assert!(note(&game).starts_with("By line") && game.state() == won);
    }
}

#[test]
fn show_me_par_can_be_stepped_both_ways_and_stopped() {
    for (pack, number, unit) in [("torus", 89, "Stroke"), ("guardians", 20, "Move")] {
        let (mut game, mut shell) =
            (Game::new(Level::built_in(pack, number).unwrap()), Shell::default());
        let (strokes, par) = (plan(&game), game.level().par());
        shell.take(draw(&mut game, &strokes));
        let mut ms = shell.settle(&mut game, 0);
        let won = shell.0.clone();
        assert!(!game.command(Command::ShowNext) && game.command(Command::ShowPar));
        work(&mut game);
        let mut pictures = Vec::new();
        for number in 2..=par {
            assert!(game.command(Command::ShowNext));
            let said = shell.take(game.frame(&[], ms).unwrap()).announcement.unwrap();
            assert!(said.starts_with(&format!("{unit} {number} of {par}. ")), "{said}");
            ms = shell.settle(&mut game, ms);
            pictures.push(shell.0.clone());
        }
        assert!(game.frame(&[], ms + 60_000).unwrap().layers.is_empty(), "it waits, and idles");
        assert!(
            !game.command(Command::ShowNext)
                && game.command(Command::Arrow { direction: Direction::West })
        );
        ms = shell.settle(&mut game, ms);
        assert_eq!(shell.0, pictures[pictures.len() - 2]);
        assert!(game.command(Command::StopShowing) && !game.command(Command::StopShowing));
        shell.settle(&mut game, ms);
        assert_eq!(shell.0, won);
    }
}

#[test]
fn going_for_par_lays_a_tracing_that_outlasts_restarts_and_can_earn_the_star() {
    let floor = |game: &mut Game| {
        game.resize(400.0, 300.0).unwrap();
        game.frame(&[], 0).unwrap().layers[0].figures.len()
    };
    let (mut game, bare) = (won_over_par(), floor(&mut Game::new(level(ROWS))));
    game.frame(&[], 0).unwrap();
    assert!(game.command(Command::GoForPar) && !game.command(Command::GoForPar));
    assert_eq!(game.frame(&[], 0).unwrap().layers[0].index, 0, "the floor is painted again");
    assert_eq!((game.status().strokes, game.lines().len()), (0, 0));
    draw(&mut game, &[along(1, 1..=3)]);
    game.command(Command::Restart);
    let mut game = Game::restore(&game.state()).unwrap();
    assert!(floor(&mut game) > bare);
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    assert_eq!(game.status().standing, Standing::AtPar);
    game.command(Command::Restart);
    assert_eq!(floor(&mut game), bare, "playing again starts clean");
}

#[test]
fn a_solution_that_cannot_reach_par_is_said_to_be_one() {
    let mut game =
        Game::new(level("+-+-+-+\n A . . \n+ + + +\n . . . \n+ + + +\n . . A \n+-+-+-+"));
    // Always to the right, and so round the cylinder and off the display.
    let first = spots(&[[1, 1], [1, 2], [1, 3], [2, 3], [2, 4]]);
    draw(&mut game, &[first, spots(&[[2, 1], [2, 2], [3, 2], [3, 1], [3, 0]])]);
    assert_eq!((game.status().standing, game.status().par), (Standing::Solved, 1));
    let words = "Your solution cannot reach par: it takes at least 2, and another takes 1.";
    assert_eq!(note(&game), words);
    game.command(Command::GoForPar);
    assert_eq!(note(&game), words);
}

#[test]
fn a_guardians_win_counts_its_detours_and_is_traced_without_them() {
    let mut game = Game::new(Level::built_in("first-moves", 1).unwrap());
    let bare = game.frame(&[], 0).unwrap().layers[0].figures.len();
    // Of all short wins, one has a detour round a best route, and another takes a longer route.
    let (mut notes, par) = (BTreeSet::new(), game.level().par());
    for moves in 0..4_u32.pow(par + 4) {
        let mut game = Game::new(game.level().clone());
        for count in 0..par + 4 {
            game.command(Command::Step {
                direction: Direction::ALL[(moves >> (2 * count)) as usize % 4],
            });
        }
        if game.status().standing == Standing::Solved && notes.insert(note(&game)) {
            let is_too_long = note(&game).contains("cannot reach par");
            game.command(Command::GoForPar);
            let mut game = Game::restore(&game.state()).unwrap();
            assert!(game.frame(&[], 0).unwrap().layers[0].figures.len() > bare);
            assert_eq!(note(&game).contains("cannot reach par"), is_too_long);
        }
    }
    assert!(notes.contains("2 moves went on exploring."), "{notes:?}");
    assert!(notes.iter().any(|note| note.starts_with("Your solution cannot reach par")));
}

fn checked(game: &mut Game) -> String {
    game.frame(&[], 0).unwrap();
    assert!(game.command(Command::Check));
    work(game);
    let frame = game.frame(&[], 0).unwrap();
    assert!(!game.frame(&[], 5_000).unwrap().animating && !game.status().hinted);
    frame.announcement.unwrap()
}

#[test]
fn a_check_marks_what_is_wrong_shows_no_answer_and_keeps_the_star() {
    let mut game = Game::new(level(ROWS));
    draw(&mut game, &[along(1, 1..=3)]);
    assert_eq!(
        checked(&mut game),
        "Nothing is wrong so far. You can still win from here, but not at par."
    );
    draw(&mut game, &[spots(&[[3, 1], [3, 2], [2, 2], [2, 3]])]);
    assert_eq!(
        checked(&mut game),
        "1 line goes wrong, at the cross. The yellow line, at row 2, column 2. You can still win from here, but not at par."
    );
    game.resize(400.0, 300.0).unwrap();
    let over = game.frame(&[], 0).unwrap().layers.pop().unwrap().figures;
    assert_eq!(over.len(), 4, "one cross, and no ghost finger");
    while game.command(Command::Undo) {}
    let strokes = plan(&game);
    draw(&mut game, &strokes[..1]);
    assert_eq!(checked(&mut game), "Nothing is wrong so far. Par is still within reach.");
    draw(&mut game, &strokes[1..]);
    assert_eq!(game.status().standing, Standing::AtPar);
}

#[test]
fn a_check_in_guardians_says_whether_par_is_in_reach() {
    let mut game = Game::new(level(include_str!("../cases/guardians-classic.txt")));
    game.command(step('E'));
    assert_eq!(checked(&mut game), "Par is still within reach.");
    game.command(step('W'));
    assert_eq!(checked(&mut game), "You can still win from here, but not at par.");
}

#[test]
fn a_refused_move_says_why_until_the_next() {
    let mut game = Game::new(level("xgxg\nxx x\nspmx"));
    for (way, why) in [('S', "no tile that way"), ('E', "the bat"), ('W', "The cat has no tile")] {
        game.command(step(way));
        assert!(
            note(&game).contains(why)
                && game.frame(&[], 0).unwrap().announcement.unwrap().contains(why)
        );
    }
    assert!(game.command(step('N')) && game.status().note.is_none());
}
