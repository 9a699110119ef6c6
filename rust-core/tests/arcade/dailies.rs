//! The daily puzzles and their calendar.

use warpline::app::{Content, Mark, Request};
use warpline::board::Board;
use warpline::game::Puzzle;
use warpline::{Budget, generate, solve};

use super::{DAY, HOUR, Player};

#[test]
fn a_daily_depends_on_the_local_date_alone() {
    let code =
        |label, hours, zone| Player::new().wait(hours * HOUR).in_zone(zone).tap(label).code();
    for label in ["Daily Warps", "Daily Guardians"] {
        assert_eq!(code(label, 0, 0), code(label, 19, -8));
        assert_eq!(code(label, 24, 0), code(label, 0, 13));
        assert_ne!(code(label, 0, 0), code(label, 24, 0));
    }
}

#[test]
fn dailies_never_change() {
    let mut player = Player::new();
    let week: Vec<_> = (0..14)
        .flat_map(|_| ["Daily Warps", "Daily Guardians"])
        .enumerate()
        .map(|(count, label)| player.home().wait(count as i64 % 2 * 24 * HOUR).tap(label).code())
        .collect();
    assert_eq!(week.join("\n"), include_str!("../saves/dailies.txt").trim());
}

#[test]
fn a_solved_daily_opens_solved_with_its_result() {
    for label in ["Daily Warps", "Daily Guardians"] {
        for hinted in [false, true] {
            let mut player = Player::new();
            player.tap(label);
            if hinted {
                player.tap_for_help("Hint");
            }
            let result = player.win().page.content.clone();
            let lines = player.arcade.play(|game| game.lines().len());
            player.open("torus", 1).win().home().relaunch().tap(label);
            let warpline::app::Content::Play { outcome, stats, .. } = result else { panic!() };
            assert_eq!(
                (Some(player.outcome()), player.stat("Par")),
                (outcome, stats[1].value.clone())
            );
            assert_eq!(player.arcade.play(|game| game.lines().len()), lines);
            assert_eq!(player.home().detail("Continue"), "Torus, level 2");
        }
    }
}

#[test]
fn the_calendar_marks_past_days_and_only_the_days_own_keeps_the_streak() {
    let mut player = Player::fragile();
    let friday = player.tap("Daily Warps").code();
    player.home().wait(DAY).calendar(Puzzle::Warps);
    let Content::Calendar { offset, weekdays, .. } = &player.page.content else {
        panic!("no month")
    };
    assert_eq!((*offset, weekdays[1].as_str()), (1, "Tue"));
    assert_eq!((player.page.title.as_str(), player.tiles().len()), ("December 2026", 26));
    player.tap("23").begin(1).tap("Back");
    assert_eq!(player.tap("25").code(), friday);
    player.win().tap("Done").tap("24").tap_for_help("Hint").win().tap("Done");
    let tiles = &player.tiles()[22..];
    assert_eq!(
        tiles.iter().map(|tile| tile.mark).collect::<Vec<_>>(),
        [Mark::Unplayed, Mark::Hinted, Mark::AtPar, Mark::Unplayed]
    );
    assert!(player.days()[22].dailies[0].half_played && !player.days()[22].dailies[1].half_played);
    assert_eq!(
        tiles[0].description,
        "Wednesday, 23 December 2026, Warps, not solved yet, half played"
    );
    assert_eq!(player.page.subtitle.as_deref(), Some("2 of 52 solved, 1 star"));
    assert_eq!(player.home().heading(0), "Today · 1 day in a row", "the 25th had been opened");
}

#[test]
fn home_moves_on_at_midnight_by_itself() {
    let mut player = Player::new();
    let midnight = player.wait(12 * HOUR - 150_000).now.unix_ms + 150_000;
    while player.detail("Daily Warps") == "Friday's puzzle" {
        player.wait(player.page.refresh_ms.unwrap().into());
    }
    assert_eq!(player.now.unix_ms, midnight);
}

#[test]
fn a_day_that_has_not_come_cannot_be_played() {
    let mut player = Player::new();
    player.send(Request::PastDaily { puzzle: Puzzle::Warps, day: 20_813 });
    assert_eq!(player.notice(), "That day has not come yet.");
}

#[test]
fn a_shared_result_spoils_nothing() {
    let mut player = Player::with_streak(2);
    assert_eq!(
        player.tap("Daily Warps").win().shared_text(),
        "Warpline #359 · Daily Warps\nStrokes: 10, par 10 ⭐ · 0:00 · no hints\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩\n2 days in a row"
    );
}

#[test]
fn from_2027_dailies_rise_in_difficulty_from_monday_to_sunday() {
    let mut player = Player::new();
    player.wait(9 * DAY);
    for _week in 0..12 {
        let mut ratings = Vec::new();
        for _day in 0..7 {
            let board =
                Board::from_code(&player.wait(DAY).home().tap("Daily Warps").code()).unwrap();
            let lines = solve::solve(&board, &Budget::unlimited()).lines;
            let par: u32 = player.home().tap("Daily Guardians").stat("Par").parse().unwrap();
            ratings.push((generate::RatedBoard::rate(board, lines).unwrap().difficulty, par));
        }
        assert_eq!(player.page.subtitle.as_deref(), Some("Sunday"));
        assert!(ratings.is_sorted_by(|one, next| one.0 < next.0 && one.1 < next.1), "{ratings:?}");
    }
}
