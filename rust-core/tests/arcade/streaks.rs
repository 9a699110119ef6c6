//! Days in a row, across midnight, time zones and wrong clocks.
use warpline::game::Puzzle;

use super::{DAY, HOUR, Player};

const STREAK: usize = 0;
const MINUTE: i64 = 60_000;

#[test]
fn a_streak_counts_days_and_ends_with_a_missed_one() {
    let mut player = Player::new();
    player.tap("Daily Warps").win().home().tap("Daily Guardians").win().home();
    assert_eq!(player.wait(24 * HOUR).heading(STREAK), "Today · 1 day in a row");
    assert_eq!(
        player.tap("Daily Guardians").win().home().heading(STREAK),
        "Today · 2 days in a row"
    );
    assert_eq!(
        player.wait(48 * HOUR).heading(STREAK),
        "Today · Your streak of 2 days has ended. Best: 2."
    );
    assert_eq!(
        player.tap("Daily Guardians").win().home().heading(STREAK),
        "Today · 1 day in a row"
    );
}

#[test]
fn a_streak_survives_the_date_line_both_ways() {
    let mut player = Player::new();
    // Late on Friday in Honolulu, and ten hours later it is Sunday in Auckland.
    player.wait(21 * HOUR).in_zone(-10).tap("Daily Guardians").win().home();
    assert_eq!(player.wait(10 * HOUR).in_zone(13).detail("Daily Guardians"), "Sunday's puzzle");
    assert_eq!(
        player.tap("Daily Guardians").win().home().heading(STREAK),
        "Today · 2 days in a row"
    );
    assert_eq!(player.wait(10 * HOUR).in_zone(-10).detail("Daily Guardians"), "Saturday's puzzle");
    assert_eq!(
        player.tap("Daily Guardians").win().home().heading(STREAK),
        "Today · 3 days in a row"
    );
    assert_eq!(
        player.wait(48 * HOUR).tap("Daily Guardians").win().home().heading(STREAK),
        "Today · 4 days in a row"
    );
}

#[test]
fn a_streak_survives_a_wrong_clock() {
    let mut player = Player::new();
    for days in [0, -14, 15, 300, -299] {
        player.wait(days * 24 * HOUR).tap("Daily Guardians").win().home();
    }
    assert_eq!(player.heading(STREAK), "Today · 3 days in a row");
}

#[test]
fn a_daily_solved_under_a_clock_set_ahead_leaves_the_streak_standing() {
    let mut player = Player::with_streak(33);
    player.wait(DAY);
    for ahead in [2, 1, 3, 400] {
        player.wait(ahead * DAY).tap("Daily Guardians").win().home().wait(-ahead * DAY);
        assert_eq!(player.heading(STREAK), "Today · 33 days in a row");
    }
    assert_eq!(player.tap("Daily Warps").win().home().heading(STREAK), "Today · 34 days in a row");
}

#[test]
fn a_daily_left_over_midnight_can_be_finished_and_counts() {
    let mut player = Player::with_streak(3);
    let strokes = player.wait(DAY).tap("Daily Warps").plan();
    let (last, most) = strokes.split_last().unwrap();
    player.draw(most).open("torus", 1).home().wait(13 * HOUR).relaunch();
    assert_eq!(player.heading(STREAK), "Today · 3 days in a row");
    assert!(player.tap("Yesterday's Warps").draw(std::slice::from_ref(last)).outcome().star);
    assert_eq!(player.home().heading(STREAK), "Today · 4 days in a row");
    assert_eq!(player.detail("Yesterday's Warps"), "");
}

#[test]
fn a_daily_left_for_two_days_keeps_its_lines_and_not_the_streak() {
    let mut player = Player::with_streak(3);
    player.wait(DAY).tap("Daily Warps").begin(2).home().wait(2 * DAY);
    let ended = "Today · Your streak of 3 days has ended. Best: 3.";
    assert_eq!(player.heading(STREAK), ended);
    assert_eq!(player.calendar(Puzzle::Warps).tap("26").strokes(), 2);
    assert_eq!(player.win().home().heading(STREAK), ended);
    player.tap("Daily Warps").win().home();
    assert_eq!(player.streak(), "Streak: 1 day. Best: 3.");
}

#[test]
fn a_daily_that_was_only_opened_before_midnight_still_counts_after_the_new_one() {
    let mut player = Player::with_streak(3);
    player.wait(DAY + 12 * HOUR - 2 * MINUTE).tap("Daily Warps").home().wait(5 * MINUTE);
    assert_eq!(player.heading(STREAK), "Today · 3 days in a row");
    player.tap("Daily Warps").win().home().relaunch().tap("Yesterday's Warps").win();
    assert_eq!(player.home().heading(STREAK), "Today · 5 days in a row");
}

#[test]
fn the_spring_clock_change_forgives_no_day() {
    let mut player = Player::new();
    // New York on Saturday 13 March 2027. The clocks go forward on Sunday, which is missed.
    player.wait(78 * DAY + 6 * HOUR).in_zone(-5);
    assert_eq!(player.detail("Daily Guardians"), "Saturday's puzzle");
    player.tap("Daily Guardians").win().home().wait(2 * DAY).in_zone(-4);
    assert_eq!(player.heading(STREAK), "Today");
    player.tap("Daily Guardians").win().home();
    assert_eq!(player.heading(STREAK), "Today · 1 day in a row");
}

#[test]
fn yesterdays_half_played_daily_moves_to_a_new_phone_with_the_streak() {
    let (mut old, mut new) = (Player::with_streak(3), Player::new());
    new.now = old.wait(DAY).tap("Daily Warps").begin(2).wait(DAY).now;
    new.merge(&old.progress_text()).tap("OK").home();
    assert_eq!(new.heading(STREAK), "Today · 3 days in a row");
    assert_eq!(
        new.tap("Yesterday's Warps").win().home().heading(STREAK),
        "Today · 4 days in a row"
    );
}

#[test]
fn the_calendar_tells_a_day_that_was_caught_up_from_one_solved_on_time() {
    let mut player = Player::with_streak(2);
    player.calendar(Puzzle::Guardians).tap("23").win().tap("Done");
    let days = &player.tiles()[22..24];
    assert!(days[0].description.ends_with("at par, caught up too late for the streak"));
    assert!(days[1].description.ends_with("at par, kept the streak"));
}

#[test]
fn the_calendars_bar_runs_through_a_day_that_was_forgiven() {
    let mut player = Player::new();
    player.wait(-2 * DAY).in_zone(-10).tap("Daily Guardians").win().home();
    player.wait(DAY).in_zone(13).tap("Daily Guardians").win().home();
    let days = player.calendar(Puzzle::Guardians).days();
    assert_eq!(
        Vec::from_iter(days[21..25].iter().map(|day| day.in_streak)),
        [false, true, true, true]
    );
    assert!(days[23].dailies[1].tile.description.ends_with("forgiven for a change of time zone"));
}
