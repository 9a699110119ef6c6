//! A round in progress goes to another phone.

use warpline::app::{Mark, Request, Screen};

use super::Player;

impl Player {
    fn round_text(&mut self) -> String {
        let text = self.more("Unfinished games").shared_text();
        self.home().tap("Continue");
        text
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Request::Show { screen: Screen::Import })
            .send(Request::Import { text: text.into() })
    }
}

#[test]
fn a_level_of_a_pack_goes_there_and_back_with_its_history_and_its_clock() {
    for pack in ["torus", "guardians"] {
        let (mut phone, mut tablet) = (Player::new(), Player::fragile());
        phone.open(pack, 20).wait(30_000).begin(2);
        tablet.paste(&phone.round_text());
        assert_eq!((tablet.strokes(), tablet.page.title.as_str()), (2, "Level 20"));
        tablet.tap("Undo").begin(2);
        assert_eq!(phone.paste(&tablet.round_text()).strokes(), 3);
        assert!(phone.notice().is_empty() && phone.win().outcome().star);
        assert_eq!(phone.arcade.play(|game| game.result()).unwrap().ms, Some(30_000));
        assert_eq!(
            phone.send(Request::Show { screen: Screen::Levels { pack: pack.into() } }).tiles()[19]
                .mark,
            Mark::AtPar
        );
    }
}

#[test]
fn a_daily_is_still_the_daily_and_keeps_the_streak() {
    let (mut phone, mut tablet) = (Player::new(), Player::new());
    let text = phone.tap("Daily Warps").begin(1).round_text();
    tablet.merge(&text);
    assert_eq!((tablet.strokes(), tablet.page.title.as_str()), (1, "Daily Warps"));
    assert!(tablet.win().home().heading(0).contains('1'));
}

#[test]
fn the_players_own_moves_are_kept_until_they_restart() {
    let (mut phone, mut tablet) = (Player::new(), Player::new());
    let text = phone.open("torus", 20).begin(3).round_text();
    tablet.open("torus", 20).wait(500).begin(1).home().open("torus", 2).paste(&text);
    assert!(tablet.notice().contains("its game was kept"));
    assert_eq!((tablet.tap("OK").strokes(), tablet.page.title.as_str()), (1, "Level 20"));
    assert_eq!(tablet.tap("Restart").paste(&text).strokes(), 3);
}

#[test]
fn an_earlier_transcript_does_not_take_back_a_hint() {
    let mut player = Player::new();
    let text = player.open("torus", 20).begin(1).round_text();
    player.tap_for_help("Hint").tap("Restart").paste(&text);
    assert_eq!(player.strokes(), 1);
    assert!(!player.win().outcome().star);
}

#[test]
fn a_won_round_is_shown_and_changes_no_record() {
    let (mut friend, mut player) = (Player::new(), Player::new());
    let transcript = friend.open("torus", 20).win().arcade.play(|game| game.transcript()).unwrap();
    let before = player.statistics();
    assert!(player.paste(&transcript).outcome().star);
    assert_eq!(player.statistics(), before);
}

#[test]
fn a_damaged_transcript_is_named_and_opens_nothing() {
    let text = Player::new().open("torus", 20).begin(1).round_text();
    let mut player = Player::new();
    assert_eq!(
        player.paste(&text[..text.len() - 3]).notice(),
        "That transcript is mistyped or cut short."
    );
    assert_eq!(player.page.screen, Screen::Import);
}
