//! Saves that released builds wrote, and what each must still hold.

use std::fs;

use warpline::app::{Accessory, Mark, Request};
use warpline::game::{Command, Game, Puzzle};

use super::{DAY, Player};

const VERSION_1: &[u8] = include_bytes!("../saves/save-1.json");

fn fixture(path: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/saves/{path}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The player who opens a version 1 save, and again after it has been written in today's version.
fn players(name: &str) -> [Player; 2] {
    [false, true].map(|is_rewritten| {
        let mut player = Player::with_save(&fixture(&format!("version-1/{name}")));
        if is_rewritten {
            player.arcade.send(Request::Dismiss, player.now);
            fs::remove_file(player.folder.path().join("save.previous.json")).unwrap();
            player.relaunch();
        }
        assert_eq!(player.notice(), "", "{name}");
        player
    })
}

/// Each fixture's games had two strokes made, and one undone.
fn assert_half_played(player: &mut Player) {
    assert_eq!([player.strokes(), player.tap("Redo").strokes()], [1, 2]);
    assert_eq!(player.tap("Undo").tap("Undo").strokes(), 0);
}

#[test]
fn every_mode_of_both_puzzles_goes_on_where_it_was() {
    for (name, title, subtitle, code, par) in [
        ("pack-warps", "Level 7", "Torus", "WL1-55A0PWF0BM0Q5R25A9B0M6VDRV", "6"),
        ("daily-warps", "Daily Warps", "Friday", "WL1-77A17DZPZPFVVZ192XQHPMWN46CPJR1DPSN", "10"),
        ("endless-warps", "Endless", "6 × 6", "WL1-55A0JSH5VXV087KJ6TEHVF6", "5"),
        ("trial-warps", "Time trial", "2 minutes", "WL1-44A0F36KB58XG4DEGA6", "4"),
        ("shared-warps", "Shared level", "7 × 7", "WL1-66A0YBE1NCJJ6KJ2RCA0W1754CEFZ0", "9"),
        ("pack-guardians", "Level 7", "Guardians", "WG1-8E0R0A72C01QCD949", "5"),
        ("daily-guardians", "Daily Guardians", "Friday", "WG1-8JGP0D1PB1AEVDYJ8C", "15"),
        ("endless-guardians", "Endless", "Par 8 to 11", "WG1-AJ00S20CXMH7NW9ZFJ8", "8"),
        ("trial-guardians", "Time trial", "2 minutes", "WG1-8E00CRA7029R5SMQX", "3"),
        ("shared-guardians", "Shared level", "6 × 5", "WG1-AJGM0051T4NDG9M198Q", "5"),
    ] {
        for mut player in players(name) {
            let heading = (player.page.title.clone(), player.page.subtitle.clone().unwrap());
            assert_eq!(heading, (title.into(), subtitle.into()));
            assert_eq!((player.code(), player.stat("Par")), (code.into(), par.into()));
            assert_half_played(&mut player);
            player.win();
            match name.split_once('-').unwrap().0 {
                "pack" => assert!(player.outcome().detail.contains("with a hint")),
                "daily" => assert_eq!(player.home().heading(0), "Today · 1 day in a row"),
                "endless" => assert_eq!(player.more("Endless").detail(subtitle), "2 solved"),
                "trial" => assert_eq!([player.stat("Time"), player.stat("Solved")], ["1:40", "2"]),
                _ => assert!(player.outcome().star),
            }
        }
    }
}

#[test]
fn parked_games_wait() {
    for mut player in players("parked") {
        assert_eq!(player.page.title, "Level 1");
        for request in [
            Request::Open { pack: "golf".into(), number: 3 },
            Request::Open { pack: "guardians".into(), number: 8 },
            Request::Daily { puzzle: Puzzle::Warps },
            Request::Daily { puzzle: Puzzle::Guardians },
            Request::Import { text: "A..A\nB..B\nC..C".into() },
        ] {
            assert_half_played(player.send(request));
        }
    }
}

#[test]
fn a_pending_level_is_made() {
    for (name, code) in [
        ("pending-endless", "WL1-554W0D3K15R6CJW4YY54AP4QMH1Y1"),
        ("pending-import", "WL1-130063KGXPFYJ9"),
        ("pending-daily", "WG1-8JGP0D1PB1AEVDYJ8C"),
        ("pending-trial", "WL1-44A0F36KB58XG4DEGA6"),
    ] {
        for mut player in players(name) {
            assert!(player.page.has_work);
            let made = player.arcade.take_work().unwrap().run();
            player.arcade.deliver(made);
            assert_eq!(player.send(Request::Refresh).code(), code);
            match name {
                "pending-trial" => {
                    assert_eq!([player.stat("Time"), player.stat("Solved")], ["0:53", "1"])
                }
                _ => assert_half_played(player.open("torus", 2)),
            }
        }
    }
}

#[test]
fn every_record_and_setting_is_kept() {
    for mut player in players("records") {
        assert_eq!(player.heading(0), "Today · 11 days in a row");
        assert_eq!(player.detail("Daily Warps"), "Solved in 10 strokes.");
        assert_eq!(player.detail("Daily Guardians"), "Solved at par, in 15 moves.");
        let marks =
            |player: &Player| player.tiles().iter().map(|tile| tile.mark).collect::<Vec<_>>();
        assert_eq!(
            marks(player.tap("Levels").tap("Torus"))[..3],
            [Mark::AtPar, Mark::Hinted, Mark::Unplayed]
        );
        assert_eq!(player.more_detail("Guardians"), "1 of 72 solved, 1 star");
        let days = marks(player.calendar(Puzzle::Guardians));
        assert_eq!(
            days[13..19],
            [Mark::Unplayed, Mark::Solved, Mark::Solved, Mark::Solved, Mark::Solved, Mark::AtPar]
        );
        assert_eq!(
            player
                .days()
                .iter()
                .flat_map(|day| day.dailies.first())
                .filter(|it| it.tile.mark == Mark::Solved)
                .count(),
            1
        );
        assert_eq!(
            player.home().tap("Statistics").totals("Daily Guardians"),
            "11 solved, 7 stars, 0 over par"
        );
        assert_eq!(player.more("Endless").detail("Par 4 to 7"), "2 solved");
        assert_eq!(
            player.home().tap("Statistics").detail("Time trial, Guardians"),
            "4 minutes: 2 solved, 2 at par"
        );
        let settings = player.home().tap("Settings").items();
        let is_on = |label| {
            settings.iter().any(|it| {
                it.control.label == label && it.accessory == Accessory::Toggle { on: true }
            })
        };
        assert_eq!(
            ["Letters on dots", "Haptics", "Reduced motion"].map(is_on),
            [true, false, true]
        );
        assert!(
            !player.page.dark
                && player.page.preferences.theme != warpline::app::ThemeChoice::System
        );
        assert_eq!(
            player.home().wait(DAY).tap("Daily Warps").win().home().heading(0),
            "Today · 12 days in a row"
        );
    }
}

#[test]
fn a_guardians_state_keeps_its_rules_and_its_history() {
    let mut game = Game::restore(&fixture("game-1-guardians")).unwrap();
    assert_eq!((game.status().strokes, game.status().par), (2, 5));
    assert!(game.command(Command::Redo) && !game.command(Command::Redo));
    assert!(String::from_utf8(game.state()).unwrap().contains(r#""rules":"strict""#));
}

#[test]
fn progress_is_rescued_from_a_version_1_save_that_is_cut_short() {
    let whole = fixture("version-1/records");
    let after_progress = str::from_utf8(&whole).unwrap().find(r#","screens""#).unwrap();
    for length in (after_progress..whole.len()).step_by(11) {
        let mut player = Player::with_save(&whole[..length]);
        assert!(player.notice().contains("rescued"));
        assert_eq!(player.tap("OK").relaunch().home().heading(0), "Today · 11 days in a row");
    }
}

#[test]
fn a_version_1_save_loads_whole() {
    let mut player = Player::with_save(VERSION_1);
    assert_eq!(
        (player.notice().as_str(), player.stat("Time").as_str(), player.stat("Solved").as_str()),
        ("", "1:40", "1")
    );
    assert_eq!(
        (player.stat("Strokes"), player.tap("Redo").stat("Strokes")),
        ("1".into(), "2".into())
    );
    assert_eq!(player.tap("Back").detail("1 minute"), "Best: 1 solved, 1 at par");
    assert_eq!(player.home().heading(0), "Today · 1 day in a row");
    assert!(
        player.detail("Levels").starts_with("1 of")
            && player.more_detail("Guardians").ends_with("1 star")
    );
    assert_eq!(
        (player.more("Endless").detail("5 × 5").as_str(), player.page.dark),
        ("1 solved", false)
    );
    assert_eq!(
        player.send(Request::Open { pack: "tutorial".into(), number: 2 }).stat("Strokes"),
        "1"
    );
}

#[test]
fn progress_outlives_a_game_in_hand_that_cannot_be_read() {
    let (player, game) = str::from_utf8(VERSION_1).unwrap().rsplit_once("\"game\":").unwrap();
    let mut player =
        Player::with_save(format!("{player}\"game\":{}", game.replace("false", "0")).as_bytes());
    assert!(
        player.notice().contains("damaged")
            && player.folder.path().join("save.damaged-1.json").exists()
    );
    assert!(player.tap("OK").home().detail("Levels").starts_with("1 of"));
}

#[test]
fn a_daily_of_2027_from_version_1_stays_solved_and_spoils_no_other_board() {
    let save = String::from_utf8(fixture("version-1/records")).unwrap().replace("20812", "20826");
    let mut player = Player::with_save(save.as_bytes());
    assert_eq!(player.wait(14 * DAY).heading(0), "Today · 1 day in a row");
    assert_eq!(player.calendar(Puzzle::Guardians).tiles()[7].mark, Mark::Solved);
    assert_eq!(player.tap("8").strokes(), 0);
}

#[test]
fn a_pending_daily_takes_up_the_game_that_was_parked_for_it() {
    let order = r#""order":{"deal":{"daily":{"puzzle":"warps","day":20812}}}"#;
    let save =
        String::from_utf8(fixture("version-1/parked")).unwrap().replace(r#""order":null"#, order);
    let mut player = Player::with_save(save.as_bytes());
    let made = player.arcade.take_work().unwrap().run();
    player.arcade.deliver(made);
    assert_eq!(player.send(Request::Refresh).page.title, "Daily Warps");
    assert_half_played(&mut player);
}
