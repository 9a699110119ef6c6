//! Endless play, sharing and settings.

use serde_json::{Value, json};
use warpline::app::{BoardKind, Now, Preferences, Request, Screen};
use warpline::board::Board;
use warpline::game::{Game, Puzzle};

use super::{Player, START};

#[test]
fn endless_play_deals_on_and_counts_each_level_once() {
    for size in ["6 × 6", "Par 8 to 11"] {
        let mut player = Player::new();
        let first = player.more("Endless").tap(size).code();
        assert_ne!(player.win().tap("Play again").win().tap("Next level").code(), first);
        assert_eq!(player.win().tap("Back").detail(size), "2 solved");
    }
}

#[test]
fn work_that_is_stopped_or_overtaken_is_dropped() {
    for interruption in [Request::Stop, Request::Show { screen: Screen::Packs }] {
        let mut player = Player::new();
        let page = player.arcade.send(Request::Endless { puzzle: Puzzle::Warps, size: 5 }, START);
        assert!(
            page.has_work
                && page.busy.is_some()
                && !player.arcade.send(Request::Refresh, START).has_work
        );
        let made = player.arcade.take_work().unwrap().run();
        assert!(player.arcade.take_work().is_none());
        player.send(interruption).arcade.deliver(made);
        let page = &player.send(Request::Refresh).page;
        assert!(page.screen != Screen::Play && page.busy.is_none() && page.notice.is_none());
    }
}

#[test]
fn a_shared_message_opens_the_same_board_on_another_phone() {
    for pack in ["walls", "guardians"] {
        let (mut sender, mut friend) = (Player::new(), Player::new());
        let text = sender.open(pack, 30).shared_text();
        friend.more("Open a shared level").send(Request::Import { text });
        assert_eq!((friend.code(), friend.stat("Par")), (sender.code(), sender.stat("Par")));
        assert_eq!(friend.win().tap("Done").page.screen, Screen::More);
    }
}

#[test]
fn a_board_that_cannot_be_played_gets_a_plain_message_and_costs_nothing() {
    let mut player = Player::new();
    let strokes = player.tap("Start playing").plan();
    player.draw(&strokes[..1]).more("Open a shared level");
    for (text, message) in [
        ("AB\r\nBA".into(), "That board has no solution."),
        (
            format!("A{}A", ".".repeat(29)),
            "That board is too large for a phone: the limit is 30 × 30 cells.",
        ),
        ("A".repeat(70_000), "That text is too long to be a level: the limit is 64 KiB."),
        (
            "R.R\n..R".into(),
            "That could not be read as a level. In row 2, “..R”: colour R has 3 dots, and needs 2.",
        ),
    ] {
        assert_eq!(player.send(Request::Import { text }).notice(), message);
        assert_eq!(
            (player.tap("OK").page.screen.clone(), player.notice()),
            (Screen::Import, String::new())
        );
    }
    assert_eq!(player.home().tap("Continue").stat("Strokes"), "1");
}

#[test]
fn settings_reach_the_board_and_the_system_is_followed_until_overruled() {
    let mut player = Player::new();
    assert!(
        !player.send(Request::System { dark: false, reduced_motion: true }).page.dark
            && player.page.reduced_motion
    );
    assert!(
        player.tap("Settings").tap("Dark").page.dark
            && player.page.preferences.theme != warpline::app::ThemeChoice::System
    );
    player.tap("Haptics").tap("Letters on dots").relaunch().home().tap("Start playing");
    let strokes = player.plan();
    let frame = player.arcade.play(|game| game.frame(&game.samples_for(&strokes, 0), 0)).unwrap();
    assert!(frame.haptic.is_none() && format!("{:?}", frame.layers).contains("Letter"));
}

#[test]
fn every_control_on_every_screen_leads_somewhere() {
    let mut player = Player::new();
    let mut screens = std::collections::BTreeSet::new();
    for turn in 0..4_000_u64 {
        let mut requests: Vec<_> = player
            .controls()
            .into_iter()
            .filter(|control| control.enabled)
            .map(|control| control.request)
            .collect();
        if let tiles @ [_, ..] = &player.tiles()[..] {
            requests.push(tiles[turn as usize % tiles.len()].request.clone());
        }
        // The largest boards are slow to make without optimisation.
        requests.retain(|request| !matches!(request, Request::Endless { size: 9.., .. }));
        let choice = (turn.wrapping_mul(turn).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        player.send(requests[choice % requests.len()].clone());
        if player.page.screen == Screen::Play && choice.is_multiple_of(3) {
            player.win().wait(25_000);
        } else if player.page.screen == Screen::Play && choice % 3 == 1 {
            let strokes = player.plan();
            player.draw(&strokes[..strokes.len().min(1)]);
        }
        assert!(player.page.notice.is_none() && player.page.depth <= 5, "{:?}", player.page.notice);
        screens.insert(format!("{:?}", std::mem::discriminant(&player.page.screen)));
    }
    assert_eq!(screens.len(), 28);
}

#[test]
fn odd_requests_and_clocks_do_no_harm() {
    let mut player = Player::new();
    let prefer = |preferences| Request::Prefer { preferences };
    for request in [
        Request::Open { pack: "torus".into(), number: u32::MAX },
        Request::Show { screen: Screen::Levels { pack: String::new() } },
        Request::Endless { puzzle: Puzzle::Guardians, size: u32::MAX },
        Request::Trial { puzzle: Puzzle::Warps, minutes: 0 },
        Request::Show { screen: Screen::Month { year: 2026, month: 13 } },
        Request::Show { screen: Screen::Month { year: i32::MIN, month: 1 } },
        Request::PastDaily { puzzle: Puzzle::Warps, day: i64::MAX },
        Request::OpenInCourse { course: 1, number: 10 },
        Request::Show { screen: Screen::Course { number: 0 } },
        prefer(Preferences { language: Some("tlh".into()), ..Preferences::default() }),
        Request::Reopen { slot: String::new() },
        prefer(Preferences { trial_size: Some(99), ..Preferences::default() }),
    ] {
        assert!(
            !player.send(request).notice().is_empty()
                && player.tap("OK").page.screen == Screen::Home
        );
    }
    for (ms, utc_offset_minutes) in [(i64::MIN, i32::MIN), (i64::MAX, i32::MAX), (-1, 0)] {
        player.now = Now { uptime_ms: ms, unix_ms: ms, utc_offset_minutes };
        assert!(player.home().tap("Daily Guardians").win().outcome().star);
        assert!(!player.calendar(Puzzle::Guardians).tiles().is_empty());
    }
}

#[test]
fn endless_play_and_the_trial_deal_the_chosen_boards_and_remember_them() {
    let board = |player: &mut Player| Board::from_code(&player.code()).unwrap().to_builder();
    let mut player = Player::fragile();
    for (kind, axes, has_walls, has_holes) in [
        ("Classic", 0..=0, false, false),
        ("Cylinder", 1..=1, false, false),
        ("Torus", 2..=2, false, false),
        ("Walls", 1..=2, true, false),
        ("Courtyards", 1..=2, false, true),
    ] {
        player.more("Endless").tap("Warps boards").tap(kind);
        assert_eq!(player.relaunch().detail("Warps boards"), kind);
        let endless = board(player.tap("6 × 6"));
        player.more("Time trial").tap("Warps boards").tap(kind).tap("8 × 8").tap("Back");
        assert_eq!(player.relaunch().detail("Warps boards"), format!("{kind} · 8 × 8"));
        for (size, parts) in [(6, endless), (8, board(player.tap("1 minute")))] {
            let warps =
                [&parts.warp_rows, &parts.warp_cols].map(|axis| u32::from(!axis.is_empty()));
            assert!(axes.contains(&warps.iter().sum::<u32>()), "{kind}");
            assert_eq!(
                (parts.rows, !parts.walls.is_empty(), !parts.holes.is_empty()),
                (size, has_walls, has_holes)
            );
        }
    }
}

#[test]
fn every_kind_of_plain_board_comes_in_every_size() {
    let mut player = Player::new();
    use warpline::app::BoardKind::*;
    for kind in [Mixed, Classic, Cylinder, Torus, Walls, Courtyards] {
        player.choose_endless(kind);
        for size in [5, 6, 7, 8, 9, 10, 11, 12, 14] {
            player.send(Request::Endless { puzzle: Puzzle::Warps, size });
            assert!(player.page.subtitle.clone().unwrap().starts_with(&format!("{size} ×")));
            assert_eq!(player.notice(), "", "{kind:?}");
        }
    }
}

#[test]
fn a_win_that_beats_the_best_known_says_so_and_lowers_par() {
    const BOARD: &str = r#"{"rows":2,"cols":4,"dots":{"A":[[1,2],[2,4]]},"wrap":"rows"}"#;
    let mut player = Player::fragile();
    player.send(Request::Import { text: BOARD.into() });
    // As if the search for par had run out at a solution of two strokes, where another takes one.
    let mut state: Value =
        serde_json::from_slice(&player.arcade.play(|game| game.state())).unwrap();
    let level = &mut state["level"]["warps"];
    level["solution"] = json!([[[1, 2], [1, 3], [1, 4], [1, 1], [2, 1], [2, 2], [2, 3], [2, 4]]]);
    level["par_proven"] = json!(false);
    player.arcade.play(|game| *game = Game::restore(state.to_string().as_bytes()).unwrap());
    player.send(Request::Dismiss);
    assert_eq!(player.relaunch().stat("Par"), "≤ 2");

    let outcome = player.win().outcome();
    assert_eq!((outcome.title.as_str(), outcome.star), ("You beat the best known!", true));
    assert!(outcome.detail.ends_with("so par drops from 2 to 1."), "{}", outcome.detail);
    player.open("torus", 1).send(Request::Import { text: BOARD.into() });
    assert_eq!(player.tap("Play again").stat("Par"), "≤ 1");
}

#[test]
fn the_largest_endless_torus_is_open_all_round() {
    let mut player = Player::new();
    player
        .choose_endless(BoardKind::Torus)
        .send(Request::Endless { puzzle: Puzzle::Warps, size: 14 });
    let board = Board::from_code(&player.code()).unwrap().to_builder();
    assert_eq!((board.warp_rows.len(), board.warp_cols.len()), (14, 14));
}
