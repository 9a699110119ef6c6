//! Links, which anybody can send, and boards as they are published.
use warpline::app::{Request, Screen};

use super::Player;

impl Player {
    fn link(&self) -> String {
        let text = self.shared_text();
        text.split_whitespace()
            .find(|word| word.contains("warpline:") || word.contains("://"))
            .unwrap()
            .into()
    }

    fn follow(&mut self, link: &str) -> &mut Self {
        self.send(Request::OpenLink { link: link.into() })
    }
}

#[test]
fn a_level_opens_from_its_link_however_a_browser_has_spelt_that() {
    let mut sender = Player::new();
    let (link, code) = (sender.open("torus", 3).link(), sender.code());
    assert_eq!(link, format!("warpline:{code}"));
    for link in
        [link, format!("WARPLINE://{}/", code.to_lowercase()), format!("warpline:{code}?from=chat")]
    {
        assert_eq!(Player::new().follow(&link).code(), code, "{link}");
    }
}

#[test]
fn progress_in_a_link_waits_for_a_yes_even_on_its_own_screen() {
    let link = Player::new()
        .open("torus", 1)
        .win()
        .send(Request::Show { screen: Screen::Transfer })
        .link();
    let mut player = Player::new();
    let before = player.progress_text();
    player.send(Request::Show { screen: Screen::Transfer }).follow(&link);
    assert_eq!(player.page.title, "Merge this progress?");
    assert_eq!(player.tap("Do not merge").progress_text(), before);
    assert!(
        player.follow(&link).tap("Merge").notice().contains("has been merged"),
        "{}",
        player.notice()
    );
}

#[test]
fn a_round_in_a_link_brings_its_hint_only_after_a_yes() {
    let mut sender = Player::new();
    sender.tap("Daily Warps").tap_for_help("Hint").begin(1);
    let link = sender.send(Request::Show { screen: Screen::Unfinished }).link();

    let mut player = Player::new();
    assert_eq!(player.tap("Daily Warps").follow(&link).page.title, "Open the game in this link?");
    assert!(player.tap("Do not open it").win().outcome().star);

    let mut player = Player::new();
    assert_eq!(player.follow(&link).tap("Open").strokes(), 1);
    assert_eq!(player.tap("Back").page.screen, Screen::Home);
}

#[test]
fn a_bad_link_is_refused_as_pasted_text_is_and_another_apps_is_left_alone() {
    let mut player = Player::new();
    let code = player.open("torus", 3).code();
    assert!(
        player.home().follow(&format!("warpline:{}", &code[..12])).notice().contains("cut short")
    );
    assert!(
        player
            .tap("OK")
            .follow(&format!("warpline:{}", "0".repeat(70_000)))
            .notice()
            .contains("64 KiB")
    );
    let home = player.tap("OK").page.clone();
    assert_eq!(player.follow(&format!("https://example.com/#{code}")).page, home);
}

#[test]
fn a_host_has_its_own_address_for_links() {
    let mut player = Player::new();
    let code = player.open("torus", 3).code();
    for (address, gap) in [
        ("https://example.com/play", "#"),
        ("https://example.com/p/", ""),
        ("https://example.com/?level=", ""),
    ] {
        let mut friend = Player::new();
        for phone in [&mut player, &mut friend] {
            phone.arcade.set_link_address(Some(address)).unwrap();
        }
        let link = player.send(Request::Refresh).link();
        assert_eq!(link, format!("{address}{gap}{code}"));
        assert_eq!(friend.follow(&link).code(), code);
        assert_eq!(Player::new().send(Request::Import { text: link }).code(), code);
    }
    for bad in ["example.com", "https://", "https://example.com/a b"] {
        assert!(player.arcade.set_link_address(Some(bad)).is_err(), "{bad}");
    }
}

#[test]
fn a_board_that_cannot_be_filled_opens_with_no_fill_rule_and_says_so() {
    let mut player = Player::fragile();
    player.send(Request::Import { text: "https://puzz.link/p?numlin/4/4/g1g22i3g1g3i".into() });
    assert_eq!(
        player.lesson(),
        "This board has no fill rule: join each dot to its twin, and cells may stay empty."
    );
    assert!(player.begin(1).tap_for_help("Check").note().contains("Par"), "{}", player.note());
    assert!(player.win().outcome().star);

    let text = player.shared_text();
    assert!(text.contains("warpline:WL4-"), "{text}");
    assert!(Player::new().send(Request::Import { text }).win().outcome().star);
}
