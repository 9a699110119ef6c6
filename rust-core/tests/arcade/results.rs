//! What a win is said to be, then and later.

use warpline::app::Request;
use warpline::game::Puzzle;

use super::{DAY, Player};

#[test]
fn a_hint_before_a_restart_or_another_level_costs_the_star_and_the_result_says_so() {
    let mut player = Player::fragile();
    player.open("torus", 1).tap_for_help("Hint").begin(1).tap("Restart").open("torus", 2);
    let outcome = player.open("torus", 1).win().outcome();
    assert!(!outcome.star && outcome.detail.contains("with a hint"), "{outcome:?}");
}

#[test]
fn a_dailys_first_result_keeps_its_hint_for_good() {
    let mut player = Player::fragile();
    player.tap("Daily Warps").tap_for_help("Hint").win_over_par(1);
    let (outcome, text) = (player.outcome(), player.shared_text());
    assert!(outcome.detail.contains("with a hint") && text.contains("hint"), "{text}");
    player.open("torus", 1).win().home();
    assert_eq!(player.detail("Daily Warps"), "Solved in 11, 1 over par, with a hint.");
    assert_eq!(
        (player.tap("Daily Warps").outcome(), player.shared_text()),
        (outcome, text.clone())
    );

    assert!(player.tap("Go for par").win().outcome().star);
    assert_eq!(player.shared_text(), text);
    let later = player.open("torus", 2).home().tap("Daily Warps").outcome().detail;
    assert!(later.contains("with a hint") && later.contains("earned the star since"), "{later}");
}

#[test]
fn a_dailys_result_can_be_shared_while_going_for_par() {
    let mut player = Player::fragile();
    let text = player.tap("Daily Warps").win_over_par(1).shared_text();
    player.tap("Go for par").begin(1).open("torus", 1).home().tap("Daily Warps");
    assert_eq!((player.strokes(), player.shared_text()), (1, text));
}

#[test]
fn a_past_days_result_carries_that_days_streak() {
    let mut player = Player::with_streak(5);
    player.calendar(Puzzle::Guardians);
    assert!(player.tap("22").shared_text().ends_with("\n2 days in a row"));
    player.tap("Back").tap("1").win();
    assert!(!player.shared_text().contains("in a row"), "it was caught up");
    player.home().wait(9 * DAY).send(Request::PastDaily { puzzle: Puzzle::Guardians, day: 20_812 });
    assert!(player.shared_text().ends_with("\n5 days in a row"));
}

#[test]
fn a_course_and_its_tile_say_that_a_hint_cost_the_star() {
    let mut player = Player::new();
    player.tap("The Tour").tap("1. Through the edge").tap("1");
    for _ in 1..9 {
        player.win().tap("Next level");
    }
    let outcome = player.tap_for_help("Hint").win().outcome();
    assert!(
        !outcome.star && outcome.detail.ends_with("at par, 1 level with a hint."),
        "{outcome:?}"
    );
    let tiles = player.tap("Back").tiles();
    assert!(
        player.levels()[8].states == ["with a hint"]
            && tiles[8].description.ends_with("with a hint")
    );
    assert!(!tiles[7].description.contains("hint"));
}

#[test]
fn a_rounds_time_stops_with_the_board_out_of_view_and_moves_to_another_phone() {
    let (mut old, mut new) = (Player::new(), Player::new());
    old.tap("Daily Warps").wait(20_000).home().wait(300_000).tap("Daily Warps").wait(3_000);
    old.send(Request::Pause).wait(300_000).relaunch().wait(1_000).win_over_par(1);
    let result = old.arcade.play(|game| game.result()).unwrap();
    assert_eq!((result.ms, result.hints), (Some(24_000), Some(0)));
    new.merge(&old.progress_text()).tap("OK").home().tap("Daily Warps");
    assert_eq!(new.arcade.play(|game| game.result()), Some(result));
}
