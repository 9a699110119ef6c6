//! Hints of a whole stroke, and "show me par".

use std::sync::LazyLock;

use warpline::game::{Command, Game, GameEvent, Level, Standing};
use warpline::scene::Style;

use crate::finger::{Shell, draw, game_with_a_poor_par, level, plan, spots, work};

fn hinted(game: &mut Game) -> String {
    assert!(game.command(Command::StrokeHint));
    assert!(game.frame(&[], 0).unwrap().has_work && !game.frame(&[], 0).unwrap().has_work);
    work(game);
    game.frame(&[], 0).unwrap().announcement.unwrap()
}

#[test]
fn a_hint_points_out_the_wrong_line_and_then_the_stroke() {
    let mut game = Game::new(level("A..A\nB..B\nC..C"));
    draw(&mut game, &[spots(&[[3, 1], [3, 2], [2, 2]])]);
    let expected = "The yellow line has gone astray at the cross. Start at row 3, column 2, and draw right, right.";
    assert_eq!(hinted(&mut game), expected);
}

#[test]
fn a_line_that_only_joined_early_has_not_gone_astray() {
    let mut game = Game::new(level("A..\nA.."));
    draw(&mut game, &[spots(&[[1, 1]])]);
    assert!(hinted(&mut game).starts_with("Start at"));
}

#[test]
fn a_hint_follows_the_solution_that_the_player_has_begun() {
    // Either line can fill the middle row, and the one that is drawn must not be drawn again.
    for path in [&[[1, 1], [1, 4]][..], &[[1, 1], [2, 1], [2, 2], [1, 2], [1, 4]]] {
        let mut game = Game::new(level("A..A\n....\nB..B"));
        draw(&mut game, &[spots(path)]);
        assert_eq!(plan(&game).len(), 1);
    }
}

#[test]
fn a_hinted_attempt_earns_no_star_until_a_restart() {
    for pack in ["golf", "guardians"] {
        let mut game = Game::new(Level::built_in(pack, 1).unwrap());
        let (strokes, par) = (plan(&game), game.level().par());
        hinted(&mut game);
        let mut game = Game::restore(&game.state()).unwrap();
        assert_eq!(
            draw(&mut game, &strokes).events.last(),
            Some(&GameEvent::Win { strokes: par, par, at_par: false })
        );
        game.command(Command::Restart);
        assert_eq!(draw(&mut game, &strokes).status.unwrap().standing, Standing::AtPar);
    }
}

#[test]
fn the_ghost_finger_moves_and_then_lets_the_board_idle() {
    let (mut game, mut shell) = (Game::new(Level::built_in("torus", 1).unwrap()), Shell::default());
    hinted(&mut game);
    let [early, late] = [500, 600].map(|ms| game.frame(&[], ms).unwrap());
    assert!(early.animating && early.layers.len() == 1 && early.layers != late.layers);
    let ms = shell.settle(&mut game, 600);
    assert!(!shell.0.last().unwrap().is_empty(), "the trail stays");
    assert_eq!(game.frame(&[], ms + 16).unwrap().layers, []);

    let first = plan(&game).remove(0);
    shell.take(draw(&mut game, &[first]));
    assert!(shell.0.last().unwrap().is_empty() && game.status().note.is_none());
}

#[test]
fn with_reduced_motion_nothing_moves_by_itself() {
    for pack in ["torus", "guardians"] {
        let mut game = Game::new(Level::built_in(pack, 1).unwrap());
        game.set_style(Style { reduced_motion: true, ..Style::default() });
        game.command(Command::StrokeHint);
        work(&mut game);
        let frame = game.frame(&[], 0).unwrap();
        assert!(!frame.animating && !frame.layers.last().unwrap().figures.is_empty());
        let strokes = plan(&game);
        assert!(!draw(&mut game, &strokes).animating);
    }
}

#[test]
fn a_hint_for_a_board_that_has_changed_is_dropped() {
    let mut game = Game::new(Level::built_in("torus", 1).unwrap());
    game.command(Command::StrokeHint);
    let (search, first) = (game.take_work().unwrap(), plan(&game).remove(0));
    draw(&mut game, &[first]);
    game.deliver(search.run());
    assert_eq!((game.status().hinted, game.status().note), (false, None));
}

#[test]
fn show_me_par_plays_from_an_empty_board_and_leaves_the_win_alone() {
    for pack in ["golf", "guardians"] {
        let (mut game, mut shell) =
            (Game::new(Level::built_in(pack, 1).unwrap()), Shell::default());
        shell.settle(&mut game, 0);
        let empty = shell.0.clone();
        assert!(!game.command(Command::ShowPar), "not before the win");
        let strokes = plan(&game);
        shell.take(draw(&mut game, &strokes));
        shell.settle(&mut game, 0);
        let (won, state) = (shell.0.clone(), game.state());

        assert!(game.command(Command::ShowPar));
        work(&mut game);
        let mut pictures = Vec::new();
        while shell.take(game.frame(&[], 100 * pictures.len() as i64).unwrap()).animating {
            pictures.push(shell.0.clone());
        }
        assert_eq!((pictures.first(), pictures.last()), (Some(&empty), Some(&won)));
        assert_eq!((shell.0, game.state()), (won, state));
    }
}

/// It has more solutions than the search for par can go through.
fn roomy_level() -> Level {
    static LEVEL: LazyLock<Level> =
        LazyLock::new(|| level("WL1-DDA0Y1JFAXH30TRV890BMDC2DTDGAE8YJ3CD2"));
    LEVEL.clone()
}

#[test]
fn hints_keep_to_one_solution_and_finish() {
    let mut game = Game::new(roomy_level());
    for _ in 0..game.level().par() {
        if !game.status().standing.is_won() {
            assert!(hinted(&mut game).starts_with("Start at"), "no line of a hint is astray");
            game = Game::restore(&game.state()).unwrap();
            let first = plan(&game).remove(0);
            draw(&mut game, &[first]);
        }
    }
    assert_eq!(game.status().standing, Standing::Solved);
}

#[test]
fn a_win_under_an_unproven_par_lowers_it() {
    let mut game = game_with_a_poor_par(false);
    let strokes = plan(&game);
    assert_eq!((game.status().par, game.status().par_proven, strokes.len()), (2, false, 1));
    let frame = draw(&mut game, &strokes);
    assert_eq!(frame.events.last(), Some(&GameEvent::Win { strokes: 1, par: 1, at_par: true }));
    assert!(frame.announcement.unwrap().ends_with("so par drops from 2 to 1."));

    let mut game = Game::restore(&game.state()).unwrap();
    assert!(game.status().note.unwrap().starts_with("Your lines beat the best that were known"));
    game.command(Command::Restart);
    assert_eq!((game.status().par, game.status().note), (1, None));
}

#[test]
fn matching_the_par_on_show_earns_the_star_even_if_it_lowers_par() {
    let mut game = game_with_a_poor_par(false);
    let strokes = plan(&game);
    draw(&mut game, &[strokes[0][..2].to_vec()]);
    draw(&mut game, &strokes);
    let status = game.status();
    assert_eq!((status.strokes, status.par, status.standing), (2, 1, Standing::AtPar));
}
