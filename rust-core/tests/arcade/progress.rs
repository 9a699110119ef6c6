//! Progress as it is read.

use warpline::app::Request;
use warpline::game::{Command, Puzzle};

use super::{DAY, Player};

pub fn veteran() -> Player {
    let mut player = Player::new();
    player.open("torus", 1).win_over_par(2).open("torus", 3).win().open("guardians", 72).win();
    player.home().tap("Daily Warps").win_over_par(1).home().wait(DAY);
    player.now.utc_offset_minutes = -210;
    player.tap("Daily Guardians").win().home();
    player.more("Endless").tap("5 × 5").win_over_par(3).tap("Next level").win();
    player.send(Request::Trial { puzzle: Puzzle::Warps, minutes: 2 }).win().wait(120_000);
    player.send(Request::Import { text: "A..A".into() }).win();
    player
}

#[test]
fn statistics_count_by_pack_and_by_mode() {
    let mut player = veteran();
    player.relaunch().home().tap("Statistics");
    for (label, detail) in [
        ("Torus", "2 of 90 solved, 1 star, 2 over par"),
        ("Classic", ""),
        ("Daily Warps", "1 solved, 0 stars, 1 over par"),
        ("Daily Guardians", "1 solved, 1 star, 0 over par"),
        ("Endless, Warps", "2 solved, 1 star, 3 over par"),
        ("Endless, Guardians", ""),
        ("Time trial, Warps", "2 minutes: 1 solved, 1 at par"),
        ("Shared levels", "1 solved, 1 star, 0 over par"),
    ] {
        assert_eq!(player.totals(label), detail);
    }
    assert!(player.detail("Daily Warps").ends_with("Streak: 2 days. Best: 2."));
}

#[test]
fn a_better_win_of_an_endless_board_replaces_its_first() {
    let mut player = Player::fragile();
    player.more("Endless").tap("5 × 5").win_over_par(3);
    player.send(Request::Play { command: Command::Restart }).win().home().tap("Statistics");
    assert_eq!(player.detail("Endless, Warps"), "1 solved, 1 star, 0 over par");
}

#[test]
fn pack_rows_and_tiles_show_counts_sizes_and_what_is_half_played() {
    let mut player = veteran();
    player.open("torus", 2).begin(1).home().tap("Levels");
    assert_eq!(player.detail("Torus"), "Warps on all four sides\n2 of 90 solved, 1 star");
    player.tap("Torus");
    let lines = |index: usize| {
        let level = player.levels().remove(index);
        (level.count, level.size.unwrap(), level.states.join(", "))
    };
    assert_eq!(lines(0), ("best 8, par 6".into(), "5 × 5".into(), "".into()));
    assert_eq!(lines(1), ("par 6".into(), "5 × 5".into(), "half played".into()));
    assert!(matches!(
        player.page.content,
        warpline::app::Content::Levels { scroll_to: Some(1), .. }
    ));
}
