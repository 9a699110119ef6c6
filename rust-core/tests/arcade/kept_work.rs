//! Half-played games, and the ways back to them.

use warpline::app::{Request, Screen};
use warpline::game::Puzzle;

use super::{DAY, Player};

#[test]
fn half_played_games_wait_while_others_are_played() {
    let mut player = Player::fragile();
    let openers = [
        Request::Daily { puzzle: Puzzle::Warps },
        Request::Daily { puzzle: Puzzle::Guardians },
        Request::Open { pack: "golf".into(), number: 3 },
    ];
    for request in openers.clone() {
        let strokes = player.send(request).plan();
        player.draw(&strokes[..2]);
    }
    for request in openers {
        assert_eq!(player.send(request).arcade.play(|game| game.status().strokes), 2);
    }
}

#[test]
fn undo_takes_back_a_restart_even_after_other_games() {
    let mut player = Player::fragile();
    let before =
        player.open("torus", 90).tap_for_help("Hint").begin(16).arcade.play(|game| game.lines());
    assert_eq!(player.tap("Restart").strokes(), 0);
    for number in 1..=8 {
        player.open("classic", number).begin(1);
    }
    player.open("torus", 90).tap("Undo");
    let (lines, status) = player.arcade.play(|game| (game.lines(), game.status()));
    assert_eq!((lines, status.strokes, status.hinted), (before, 16, true));
}

#[test]
fn an_endless_board_stays_until_another_is_asked_for() {
    let mut player = Player::fragile();
    let board = player.more("Endless").tap("10 × 10").begin(2).code();
    assert_eq!(player.tap("Back").detail("10 × 10"), "half played");
    assert_eq!((player.tap("10 × 10").code(), player.strokes()), (board.clone(), 2));
    player.home().tap("Daily Warps").more("Endless").tap("5 × 5").tap("Back");
    assert_eq!((player.tap("10 × 10").code(), player.strokes()), (board.clone(), 2));

    assert_eq!(player.tap("New").page.title, "Give up this board?");
    assert_eq!(player.tap("Keep playing").code(), board);
    let second = player.tap("New").tap("Start a new board").code();
    assert_eq!((second != board, player.strokes()), (true, 0));
    assert_ne!(player.tap("New").code(), second, "an untouched board goes without a question");
    assert_eq!(player.tap("Back").page.screen, Screen::Endless);
}

#[test]
fn every_half_played_level_keeps_its_lines_and_its_history() {
    let mut player = Player::new();
    let lines = player.open("torus", 90).begin(16).arcade.play(|game| game.lines());
    for _ in 0..6 {
        player.home().wait(DAY).tap("Daily Warps").begin(1);
    }
    for number in 1..=60 {
        player.open("walls", number).begin(2);
    }
    assert_eq!(player.relaunch().home().detail("More ways to play"), "67 games wait for you");
    player.more("Unfinished games").tap("Torus, level 90");
    assert_eq!(player.arcade.play(|game| game.lines()), lines);
    while player.arcade.play(|game| game.status().can_undo) {
        player.tap("Undo");
    }
    assert_eq!(player.strokes(), 0);
}

#[test]
fn continue_goes_back_to_the_pack_that_was_being_played() {
    for begun in [0, 1] {
        let mut player = Player::fragile();
        player.open("torus", 1);
        for _ in 0..3 {
            player.win().tap("Next level");
        }
        player.begin(begun).home().tap("Daily Warps").win().home();
        assert_eq!(player.detail("Continue"), "Torus, level 4");
        assert_eq!(
            (player.tap("Continue").strokes(), player.page.title.as_str()),
            (begun as u32, "Level 4")
        );
    }
}

#[test]
fn a_shared_level_can_be_gone_back_to_without_its_code() {
    let mut player = Player::fragile();
    let code = player.send(Request::Import { text: "A..A\nB..B".into() }).begin(1).code();
    player.open("torus", 1).more("Unfinished games").tap("Shared level");
    assert_eq!((player.code(), player.strokes()), (code, 1));
}

#[test]
fn a_level_solved_over_par_opens_over_its_tracing_and_is_not_unfinished() {
    let floor = |player: &mut Player| {
        player.arcade.play(|game| {
            game.resize(360.0, 480.0).unwrap();
            game.frame(&[], 0).unwrap().layers[0].figures.len()
        })
    };
    for others in [0, 2] {
        let mut player = Player::fragile();
        let bare = floor(player.open("torus", 1));
        player.win_over_par(2);
        for number in 0..others {
            player.open("classic", number + 1).win();
        }
        assert!(floor(player.open("torus", 1)) > bare && player.strokes() == 0);
        assert!(!player.arcade.play(|game| game.status().can_undo));
        assert_eq!(player.home().detail("Unfinished games"), "");
        assert!(player.open("torus", 1).win().outcome().star);
        assert_eq!(floor(player.open("torus", 1)), bare);
    }
}

#[test]
fn work_behind_two_restarts_outlasts_other_levels() {
    let mut player = Player::new();
    player.open("tall", 50).begin(5).tap("Restart").begin(1).tap("Restart");
    for number in 1..=6 {
        player.open("classic", number).begin(1);
    }
    player.relaunch().open("tall", 50);
    assert_eq!([(); 3].map(|()| player.tap("Undo").strokes()), [1, 0, 5]);
}

#[test]
fn a_look_at_another_level_leaves_continue_with_the_half_drawn_one() {
    let mut player = Player::fragile();
    player.open("torus", 5).begin(2).open("walls", 1).home().tap("Daily Warps").home();
    assert_eq!(player.detail("Continue"), "Torus, level 5");
    assert_eq!(player.open("walls", 1).begin(1).home().detail("Continue"), "Walls, level 1");
}

#[test]
fn an_empty_board_is_no_unfinished_game() {
    let mut player = Player::fragile();
    player.open("torus", 1).begin(1).tap("Undo").open("torus", 2).begin(1).tap("Restart");
    player.open("torus", 3).tap_for_help("Hint").open("torus", 4).begin(1).home();
    assert_eq!(player.more("Unfinished games").items().len(), 1);
    assert_eq!(player.open("torus", 2).tap("Undo").strokes(), 1);
}

#[test]
fn a_game_is_removed_after_a_question_and_its_hint_is_not() {
    let mut player = Player::fragile();
    player.open("torus", 1).tap_for_help("Hint").begin(2);
    player.more("Endless").tap("5 × 5").begin(1).more("Unfinished games");
    assert_eq!(player.tap("Remove Torus, level 1").page.title, "Remove this game?");
    assert_eq!(player.tap("Keep it").items().len(), 2);
    assert_eq!(player.tap("Remove Torus, level 1").tap("Remove").items().len(), 1);
    assert_eq!(player.tap("Remove Endless, 5 × 5").tap("Remove").page.screen, Screen::More);
    assert_eq!(player.detail("Unfinished games"), "");
    assert_eq!(player.open("torus", 1).strokes(), 0);
    assert!(!player.win().outcome().star);
}
