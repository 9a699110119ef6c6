//! A new player's first hour, with only requests and touches in, and pages out.

mod arcade;

use arcade::Player;
use warpline::app::{Mark, Screen};

fn journey(player: &mut Player) {
    assert_eq!(
        (player.page.title.as_str(), player.detail("Start playing").as_str()),
        ("Warpline", "First steps, level 1")
    );
    player.tap("Start playing");
    for lesson in [
        "Fill the board",
        "Warps",
        "The ring",
        "Start in the ring",
        "Auto-connect",
        "Two strokes",
        "Par",
        "Corners",
    ] {
        assert!(player.page.title == lesson && !player.lesson().is_empty());
        assert!(player.win().outcome().star);
        player.tap("Next level");
    }
    assert_eq!(player.page.subtitle.as_deref(), Some("Through the edge"));

    // A level at par, with a stroke taken back and made again.
    let strokes = player.home().tap("Levels").tap("Golf").tap("1").plan();
    assert_eq!(player.draw(&strokes[..2]).tap("Undo").stat("Strokes"), "1");
    assert_eq!(player.tap("Redo").draw(&strokes[2..]).outcome().title, "At par!");
    assert_eq!(
        (player.stat("Strokes"), player.stat("Cells left")),
        (player.stat("Par"), "0".into())
    );

    // A reason, its step and a whole stroke, which cost the star.
    let reason = player.tap("Next level").tap_for_help("Hint").note();
    assert_eq!(reason, "The yellow line has only one way to go.");
    assert!(player.tap_for_help("Draw it").note().starts_with("The step is pencilled in"));
    assert!(player.tap_for_help("Stroke").note().starts_with("Follow the ghost finger."));
    assert!(player.win().outcome().detail.contains("with a hint"));
    assert_eq!(player.card().figures[0].value, player.stat("Par"));
    assert_eq!(player.card().chips[0].description, "red took 2, par 2");
    assert!(player.shared_text().contains("3 hints"));
    let tiles = player.tap("Back").tiles();
    assert_eq!(
        tiles[..3].iter().map(|tile| tile.mark).collect::<Vec<_>>(),
        [Mark::AtPar, Mark::Hinted, Mark::Unplayed]
    );

    assert_eq!(player.home().detail("Daily Warps"), "Friday's puzzle");
    assert!(player.tap("Daily Warps").win().outcome().star);
    assert_eq!(player.tap("Done").heading(0), "Today · 1 day in a row");

    player.more("Time trial").tap("1 minute").win().win();
    assert_eq!((player.stat("Solved"), player.stat("Time")), ("2".into(), "1:00".into()));
    assert_eq!(player.wait(60_000).outcome().detail, "2 solved, 2 at par");
    assert_eq!(player.tap("Done").detail("1 minute"), "Best: 2 solved, 2 at par");

    assert!(player.more("Guardians").tap("1").lesson().starts_with("Swipe"));
    assert!(player.win().outcome().star);

    assert_eq!(player.home().relaunch().page.screen, Screen::Home);
    assert!(
        player.detail("Levels").starts_with("10 of ")
            && player.detail("Levels").ends_with("9 stars")
    );
    assert!(player.more_detail("Guardians").starts_with("1 of ") && player.page.notice.is_none());
}

#[test]
fn a_new_player_tries_everything() {
    journey(&mut Player::new());
}

#[test]
fn and_loses_nothing_if_the_app_dies_after_every_step() {
    journey(&mut Player::fragile());
}
