//! Saves of version 2, as the release that had it wrote them.

use std::fs;

use warpline::app::{Accessory, Request};
use warpline::game::Puzzle;

use super::Player;

/// The player who opens a fixture, and again from only what today's version writes of it.
fn players(name: &str) -> [Player; 2] {
    let folder = format!("{}/tests/saves/version-2/{name}", env!("CARGO_MANIFEST_DIR"));
    let read = |file: &str| (file.into(), fs::read(format!("{folder}/{file}")).unwrap());
    let files = ["save.json", "game.json"].map(read).into();
    let mut rewriter = Player::with_files(&files);
    rewriter.arcade.send(Request::Dismiss, rewriter.now);
    let rewritten = &rewriter.files()["save.json"];
    assert!(rewritten.starts_with(br#"{"version":3,"#));
    let players = [Player::with_files(&files), Player::with_save(rewritten)];
    assert!(players.iter().all(|player| player.notice().is_empty()));
    players
}

/// Each fixture's games had two strokes made, and one undone.
fn assert_half_played(player: &mut Player) {
    assert_eq!([player.strokes(), player.tap("Redo").strokes()], [1, 2]);
}

#[test]
fn every_record_and_setting_is_kept() {
    for mut player in players("everything") {
        player.in_zone(1).home().tap("Statistics");
        for (label, detail) in [
            ("Torus", "3 of 90 solved, 1 star, 2 over par"),
            ("Guardians", "1 of 72 solved, 1 star, 0 over par"),
            ("The Tour", "4 of 162 solved, 2 stars, 2 over par"),
            ("Daily Warps", "3 solved, 1 star, 2 over par"),
            ("Daily Guardians", "1 solved, 1 star, 0 over par"),
            ("Endless, Warps", "2 solved, 1 star, 3 over par"),
            ("Time trial, Warps", "2 minutes: 1 solved, 1 at par"),
            ("Shared levels", "1 solved, 1 star, 0 over par"),
        ] {
            assert_eq!(player.totals(label), detail);
        }
        assert_eq!(player.streak(), "Streak: 3 days. Best: 3.");
        assert_eq!(player.more("Time trial").detail("Warps boards"), "Torus · 6 × 6");
        let switches = player.home().tap("Settings").items().into_iter().filter_map(|item| {
            (item.accessory == Accessory::Toggle { on: true }).then_some(item.control.label)
        });
        assert_eq!(Vec::from_iter(switches), ["Letters on dots", "Clock", "Reduced motion"]);
        assert!(
            !player.page.dark
                && player.page.preferences.theme != warpline::app::ThemeChoice::System
        );
    }
}

#[test]
fn every_game_goes_on_where_it_was() {
    for mut player in players("everything") {
        assert_eq!(
            (player.page.title.as_str(), player.page.subtitle.as_deref()),
            ("Level 4", Some("Walls"))
        );
        assert_half_played(&mut player);
        let games = player.more("Unfinished games").items();
        assert_eq!(games.len(), 8);
        for game in games.into_iter().skip(1).map(|item| item.control) {
            player.send(game.request);
            match game.label.as_str() {
                "Daily Guardians, 24 December 2026" => assert_eq!(player.strokes(), 1),
                _ => assert_half_played(&mut player),
            }
        }
        assert_eq!(
            player.more("Unfinished games").detail("Time trial, 1 minute"),
            "Paused, with 0:45 left"
        );
        assert!(!player.open("golf", 3).win().outcome().star, "it had a hint before its restart");
        player.in_zone(1).home().tap("Daily Warps").win();
        assert_eq!(player.home().heading(0), "Today · 4 days in a row");
    }
}

#[test]
fn what_a_result_lacks_stays_unknown() {
    for mut player in players("everything") {
        player.calendar(Puzzle::Warps);
        let solved =
            player.tiles().into_iter().filter(|day| day.description.contains("solved, best"));
        let day = solved.map(|day| day.request).next().unwrap();
        let result = player.send(day).arcade.play(|game| game.result()).unwrap();
        assert_eq!((result.ms, result.hints, result.lines), (None, None, Vec::new()));
    }
}

#[test]
fn a_better_win_of_an_endless_board_replaces_the_one_that_was_counted() {
    for mut player in players("won-endless") {
        assert!(player.outcome().detail.starts_with("6 strokes, which is 2 over par."));
        player.tap("Go for par").win().home().tap("Statistics");
        assert_eq!(player.detail("Endless, Warps"), "2 solved, 2 stars, 0 over par");
    }
}

#[test]
fn a_pending_level_is_made() {
    for mut player in players("pending") {
        let made = player.arcade.take_work().unwrap().run();
        player.arcade.deliver(made);
        assert_eq!(player.send(Request::Refresh).strokes(), 0);
        assert_half_played(player.open("torus", 2));
    }
}
