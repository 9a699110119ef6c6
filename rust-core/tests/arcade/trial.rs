//! The time trial's clock, and the ways round it that are closed.

use warpline::app::{Request, Screen};
use warpline::game::{Command, Puzzle};

use super::{HOUR, Player};

fn in_trial(puzzle: Puzzle) -> Player {
    let mut player = Player::new();
    player.send(Request::Trial { puzzle, minutes: 1 });
    player
}

/// How many figures are painted, and how many places a screen reader is given.
fn in_view(player: &mut Player) -> (usize, usize) {
    player.arcade.play(|game| {
        game.resize(360.0, 480.0).unwrap();
        let layers = game.frame(&[], 0).unwrap().layers;
        (layers.iter().map(|layer| layer.figures.len()).sum(), game.places().len())
    })
}

#[test]
fn the_trial_clock_runs_only_while_the_board_is_in_view() {
    let mut player = Player::new();
    player.send(Request::Trial { puzzle: Puzzle::Guardians, minutes: 2 });
    assert_eq!(
        (player.wait(1_300).stat("Time").as_str(), player.page.refresh_ms),
        ("1:59", Some(700))
    );
    assert_eq!(player.send(Request::Pause).wait(HOUR).page.refresh_ms, None);
    assert_eq!(player.win().stat("Solved"), "0", "a stopped clock stops the game");
    assert_eq!(player.relaunch().send(Request::Resume).stat("Time"), "1:59");
    assert_eq!(player.home().wait(HOUR).tap("Continue").stat("Time"), "1:59");
    assert_eq!(player.wait(-HOUR).wait(9_000).win().stat("Time"), "1:50");
    assert!(!player.arcade.play(|game| game.command(Command::Hint)));

    let strokes = player.plan();
    assert_eq!(player.wait(HOUR).draw(&strokes).outcome().title, "A new best!");
    assert_eq!((player.stat("Solved").as_str(), player.stat("Time").as_str()), ("1", "0:00"));
    assert_eq!(player.tap("Play again").wait(HOUR).outcome().title, "Time is up");
    assert_eq!(
        player.more("Time trial").items()[6].detail.as_deref(),
        Some("Best: 1 solved, 1 at par")
    );
}

#[test]
fn a_stopped_clock_hides_the_board() {
    for puzzle in [Puzzle::Warps, Puzzle::Guardians] {
        let mut player = in_trial(puzzle);
        let shown = in_view(&mut player);
        assert!(shown.0 > 10 && shown.1 > 5);
        player.arcade.play(|game| game.frame(&[], 0)).unwrap();
        player.send(Request::Pause);
        let repainted = player.arcade.play(|game| game.frame(&[], 0)).unwrap();
        assert_eq!(repainted.layers.len() as u32, repainted.layer_count);
        assert_eq!(in_view(&mut player), (1, 0), "only the background");
        assert!(player.note().contains("hidden"));
        assert_eq!(in_view(player.send(Request::Resume)), shown);
        assert_eq!(in_view(player.tap("Back")), (1, 0));
    }
}

#[test]
fn a_kill_refunds_no_time() {
    let mut player = in_trial(Puzzle::Warps);
    assert_eq!(player.wait(20_000).relaunch().stat("Time"), "0:40");
    for _ in 0..10 {
        player.wait_unseen(900).relaunch();
    }
    assert_eq!(player.stat("Time"), "0:31");
    assert_eq!(player.wait_unseen(HOUR).relaunch().stat("Time"), "0:30", "a crash costs one tick");
}

#[test]
fn a_win_after_time_is_up_does_not_count_however_late_the_refresh() {
    for puzzle in [Puzzle::Warps, Puzzle::Guardians] {
        let mut player = in_trial(puzzle);
        let strokes = player.win().wait(59_000).plan();
        let (last, most) = strokes.split_last().unwrap();
        player.draw(most).wait_unseen(1_001).draw(std::slice::from_ref(last));
        assert_eq!(player.outcome().detail, "1 solved, 1 at par");
    }
}

#[test]
fn a_trial_waits_while_a_shared_level_is_played() {
    let mut player = in_trial(Puzzle::Warps);
    let code = player.win().wait(15_000).begin(1).code();
    player.send(Request::Import { text: "A..A".into() }).wait(HOUR).win().home().relaunch();
    assert_eq!(player.detail("Continue"), "Time trial, 1 minute");
    assert_eq!(player.more("Time trial").detail("1 minute"), "Paused, with 0:45 left");
    player.tap("1 minute");
    assert_eq!((player.code(), player.strokes()), (code, 1));
    assert_eq!((player.stat("Time"), player.stat("Solved")), ("0:45".into(), "1".into()));
}

#[test]
fn a_new_trial_asks_before_it_takes_a_score() {
    let mut player = in_trial(Puzzle::Guardians);
    assert_eq!(player.wait(5_000).tap("New").stat("Time"), "1:00", "there was nothing to lose");
    assert_eq!(player.win().tap("New").page.screen, Screen::Discard);
    assert_eq!(player.wait(HOUR).tap("Keep playing").stat("Solved"), "1");
    assert_eq!(player.tap("New").tap("Start a new trial").stat("Solved"), "0");
}

#[test]
fn the_score_to_beat_is_on_show_in_play_and_beside_a_waiting_trial() {
    let mut player = in_trial(Puzzle::Warps);
    player.win().win().wait(60_000).tap("Play again").wait(15_000);
    assert_eq!(player.note(), "To beat: 2 solved, 2 at par.");
    assert_eq!(
        player.more("Time trial").detail("1 minute"),
        "Paused, with 0:45 left\nBest: 2 solved, 2 at par"
    );
}

#[test]
fn pause_stops_the_clock_and_hides_the_board_until_resume() {
    let mut player = in_trial(Puzzle::Warps);
    assert_eq!(player.wait(10_000).tap("Pause").outcome().title, "Paused");
    assert_eq!(in_view(player.wait(HOUR).relaunch().send(Request::Resume)), (1, 0));
    assert_eq!(player.win().stat("Solved"), "0");
    assert_eq!(player.tap("Resume").wait(1_000).win().stat("Time"), "0:49");
    assert_eq!(player.stat("Solved"), "1");
}
