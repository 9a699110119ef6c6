//! A game as bytes, and levels that cannot be had.

use serde_json::{Value, json};
use warpline::Cancel;
use warpline::game::{Command, Game, Level, WarplineError};

use crate::finger::{draw, level, plan, spots, step};

#[test]
fn a_restored_game_keeps_its_undo_and_redo() {
    for pack in ["golf", "guardians"] {
        let mut game = Game::new(Level::built_in(pack, 10).unwrap());
        let strokes = plan(&game);
        draw(&mut game, &strokes[..3]);
        game.command(Command::Undo);
        let mut restored = Game::restore(&game.state()).unwrap();
        for command in [
            Command::Redo,
            Command::Redo,
            Command::Undo,
            Command::Undo,
            Command::Undo,
            Command::Undo,
        ] {
            assert_eq!(restored.command(command), game.command(command));
            assert_eq!((restored.status(), restored.places()), (game.status(), game.places()));
        }
    }
}

#[test]
fn a_version_1_state_loads() {
    let mut game = Game::restore(include_bytes!("../saves/game-1.json")).unwrap();
    assert_eq!((game.status().strokes, game.status().par, game.status().pairs_joined), (1, 2, 1));
    assert!(game.command(Command::Redo));
    assert_eq!(game.lines()[1].cells, [[2, 1].into(), [2, 2].into()]);
}

#[test]
fn a_state_that_could_not_have_been_played_is_refused() {
    let state: Value = serde_json::from_slice(include_bytes!("../saves/game-1.json")).unwrap();
    for (path, value, cause) in [
        ("/version", json!(2), "newer version"),
        ("/level/warps/solution/0/1", json!([2, 2]), "not possible"),
        ("/attempt/warps/lines/0/1", json!([9, 9]), "not possible"),
        ("/attempt/warps/lines/1", json!([[2, 1], [2, 2], [1, 2]]), "not possible"),
        ("/attempt/warps/history/undo/0/edits/0/kept", json!(7), "not possible"),
        ("/attempt/warps/history/redo/0/edits/0/colour", json!(5), "not possible"),
        ("/attempt/warps/history/redo/0/edits/0/tail/1", json!([2, 3]), "not possible"),
    ] {
        let mut state = state.clone();
        *state.pointer_mut(path).unwrap() = value;
        let error = Game::restore(state.to_string().as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{path}: {error}");
    }
}

#[test]
fn history_stays_bounded_in_a_long_game() {
    let mut lines = Game::new(level("A...A"));
    let mut guardians = Game::new(level("pxx\n\nsxg\n\ngxm"));
    let mut sizes = Vec::new();
    for _ in 0..2 {
        // The transcript grows for longer than the history does.
        for _ in 0..2_600 {
            draw(&mut lines, &[spots(&[[1, 1], [1, 2]]), spots(&[[1, 5], [1, 4]])]);
            assert!(guardians.command(step('E')) && guardians.command(step('W')));
        }
        sizes.push([lines.state().len(), guardians.state().len()]);
    }
    assert!((0..2).all(|game| sizes[1][game] < sizes[0][game] * 102 / 100));
    for game in [lines, guardians] {
        let mut game = Game::restore(&game.state()).unwrap();
        assert_eq!(
            (
                std::iter::from_fn(|| game.command(Command::Undo).then_some(())).count(),
                game.status().strokes
            ),
            (1000, 9400)
        );
    }
}

#[test]
fn each_failure_to_make_a_level_has_its_own_error() {
    let (going, stopped) = (Cancel::default(), Cancel::default());
    stopped.cancel();
    let reason = |text| Level::parse(text, &going).unwrap_err().to_string();
    assert!(reason("R.R\n..R").starts_with("Line 2, column 3: colour R has 3 dots"));
    assert!(matches!(Level::parse("AB\nBA", &going), Err(WarplineError::Unsolvable { .. })));
    assert_eq!(Level::parse("A.A", &stopped), Err(WarplineError::Cancelled));
    assert_eq!(Level::generate_guardians(1, 20..=22, &stopped), Err(WarplineError::Cancelled));
    assert!(Level::built_in("torus", 0).unwrap_err().to_string().contains("no level 0"));
    assert!(
        Level::built_in("moebius", 1)
            .unwrap_err()
            .to_string()
            .contains("choose from tutorial, par, classic")
    );
}
