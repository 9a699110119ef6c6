//! Progress as it moves between phones.

use warpline::app::{Request, Screen};
use warpline::game::Puzzle;

use super::Player;
use super::progress::veteran;

#[test]
fn progress_moves_whole_to_another_phone() {
    let (mut old, mut new) = (veteran(), Player::fragile());
    new.now = old.now;
    // As mail would wrap it.
    let text = old.progress_text().replace("00", "0\r\n0") + "\n\nSent from my phone";
    new.tap("Statistics").tap("Move progress");
    new.page = new.arcade.send(Request::Import { text: text.clone() }, new.now);
    assert_eq!(new.notice(), "Your progress has been merged: 8 records are new or better.");
    assert_eq!(new.relaunch().statistics(), old.statistics());
    assert_eq!(new.progress_text(), old.progress_text());
    assert!(old.merge(&text).notice().contains("already"));
    assert_eq!(old.tap("OK").statistics(), new.statistics());
}

#[test]
fn merging_never_lowers_a_record() {
    let (mut one, mut other) = (veteran(), Player::new());
    other.open("torus", 1).win();
    other.open("torus", 3).win_over_par(5).more("Endless").tap("5 × 5").win();
    other.send(Request::Trial { puzzle: Puzzle::Warps, minutes: 2 }).win().win().wait(120_000);
    other.now = one.now;
    let (from_one, from_other) = (one.progress_text(), other.progress_text());
    one.merge(&from_other).tap("OK");
    other.merge(&from_one).tap("OK");
    assert_eq!(one.statistics(), other.statistics());
    assert_eq!(one.totals("Torus"), "2 of 90 solved, 2 stars, 0 over par");
    assert_eq!(one.detail("Endless, Warps"), "3 solved, 2 stars, 3 over par");
    assert_eq!(one.detail("Time trial, Warps"), "2 minutes: 2 solved, 2 at par");
}

#[test]
fn a_bad_progress_code_names_the_cause_and_changes_nothing() {
    let (text, mut player) = (veteran().progress_text(), Player::new());
    let before = player.statistics();
    player.tap("Move progress");
    let start = text.find("WP2-").unwrap() + 4;
    let cut = (start..text.len()).map(|length| (text[..length].to_string(), "cut short"));
    let mistyped = (start..text.len()).map(|at| {
        let other = if &text[at..=at] == "7" { "8" } else { "7" };
        (format!("{}{other}{}", &text[..at], &text[at + 1..]), "mistyped")
    });
    let others =
        [(text.replace("WP2", "WP3"), "newer version"), ("A..A".into(), "no progress code")];
    for (text, cause) in cut.chain(mistyped).chain(others) {
        assert!(
            player.send(Request::Import { text: text.clone() }).notice().contains(cause),
            "{text}"
        );
        player.tap("OK");
    }
    assert_eq!(player.statistics(), before);
}

#[test]
fn a_version_1_progress_code_still_merges() {
    let (mut old, mut new) = (veteran(), Player::new());
    new.now = old.now;
    new.merge(include_str!("../saves/progress-1.txt")).tap("OK");
    // That version kept no times.
    let untimed =
        |row: Option<String>| row.map(|it| it.replace("\nUsual time 0:00, best 0:00", ""));
    assert_eq!(new.statistics(), Vec::from_iter(old.statistics().into_iter().map(untimed)));
}

fn with_endless_wins(wins: usize) -> Player {
    let mut player = Player::new();
    player.more("Endless").tap("5 × 5");
    for _ in 0..wins {
        player.win().tap("Next level");
    }
    player
}

#[test]
fn endless_wins_on_two_phones_add_up_once() {
    let (mut one, mut other) = (with_endless_wins(3), with_endless_wins(2));
    let totals = |player: &mut Player| player.tap("OK").detail("Endless, Warps");
    assert!(one.merge(&other.progress_text()).notice().contains("has been merged"));
    assert_eq!(totals(&mut one), "5 solved, 5 stars, 0 over par");
    assert!(one.relaunch().merge(&other.progress_text()).notice().contains("already"));
    assert_eq!(totals(&mut one), "5 solved, 5 stars, 0 over par");

    other.merge(&one.progress_text()).tap("OK").more("Endless").tap("5 × 5").win();
    assert_eq!(totals(one.merge(&other.progress_text())), "6 solved, 6 stars, 0 over par");
}

#[test]
fn a_released_code_of_every_mode_merges_once() {
    let (text, mut player) =
        (include_str!("../saves/progress-1-all-modes.txt"), with_endless_wins(1));
    player.in_zone(1).merge(text).tap("OK");
    assert!(player.merge(text).notice().contains("already"));
    assert_eq!(player.detail("Endless, Warps"), "3 solved, 2 stars, 3 over par");
    assert_eq!(player.streak(), "Streak: 3 days. Best: 3.");
}

#[test]
fn a_code_is_read_when_a_reply_quotes_it_or_a_messenger_splits_it() {
    let mut old = veteran();
    let text = old.progress_text();
    let (words, code) = text.rsplit_once(' ').unwrap();
    let lines =
        |width| Vec::from_iter(code.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()));
    let mut messages = vec![
        format!("Thanks!\n\n> {words}\n> {}\n", lines(60).join("\n> ")),
        format!(">> {words} {}", lines(72).join("\r\n>> ")),
    ];
    for sender in ["\n[30/12/2026, 9:41 PM] Me: ", "\n\nME\n21:41\n", "\nЯ, [30.12.2026 21:41]\n"]
    {
        for width in [150, code.len() / 2 + 1, code.len() - 30] {
            messages.push(format!("{words} {}", lines(width).join(sender)));
        }
    }
    for message in messages {
        let mut new = Player::new();
        new.now = old.now;
        assert!(new.merge(&message).notice().contains("has been merged"), "{message}");
        assert_eq!(new.tap("OK").statistics(), old.statistics());
    }
}

#[test]
fn a_code_pasted_where_a_level_is_expected_asks_first() {
    let (text, mut player) = (veteran().progress_text(), Player::new());
    let before = player.statistics();
    player.more("Open a shared level").send(Request::Import { text: text.clone() });
    assert_eq!(player.page.title, "Merge this progress?");
    assert_eq!(player.tap("Do not merge").page.screen, Screen::Import);
    assert_eq!(player.statistics(), before);
    player.send(Request::Import { text }).tap("Merge").tap("OK");
    assert_eq!(player.totals("Torus"), "2 of 90 solved, 1 star, 2 over par");
}
