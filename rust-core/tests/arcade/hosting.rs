//! The whole game in another app, with its packs and its colours.

use warpline::Cancel;
use warpline::app::{Arcade, Mark, Request, Screen};
use warpline::game::{Level, Pack, Puzzle};
use warpline::generate::Recipe;
use warpline::scene::{Figure, Palette, Theme};

use super::{DAY, Player, START};

fn made(seed: u64) -> Level {
    Level::generate(&Recipe::new(5, 5).seed(seed), &Cancel::default()).unwrap()
}

fn pack(title: &str, levels: &[Level]) -> Pack {
    Pack::read(Pack::write(title, levels, false, &Cancel::default()).unwrap().as_bytes()).unwrap()
}

impl Player {
    /// As after an update of the host app.
    fn given(&mut self, packs: &[Pack]) -> &mut Self {
        self.packs = packs.into();
        self.relaunch()
    }

    fn marks_in(&mut self, title: &str) -> Vec<Mark> {
        self.home().tap("Levels").tap(title).tiles().into_iter().map(|tile| tile.mark).collect()
    }
}

#[test]
fn a_hosts_pack_comes_first_and_is_played_to_its_end_across_kills() {
    let title = "Our { $best } <5>";
    let levels = [made(1), Level::generate_guardians(5, 4..=6, &Cancel::default()).unwrap()];
    let mut player = Player::fragile();
    player.given(&[pack(title, &levels)]).tap("Levels");
    assert_eq!(player.items()[0].control.label, title);
    player.tap(title).tap("1").begin(1);
    assert_eq!(
        (player.page.title.as_str(), player.page.subtitle.as_deref()),
        ("Level 1", Some(title))
    );
    assert_eq!(player.home().detail("Continue"), format!("{title}, level 1"));
    assert_eq!(player.tap("Continue").win().tap("Next level").code(), levels[1].code());
    assert_eq!(player.win().outcome().title, "Pack complete!");
    assert_eq!(player.marks_in(title), [Mark::AtPar; 2]);
    assert!(player.statistics()[0].as_ref().unwrap().starts_with("2 of 2"));
}

#[test]
fn records_and_games_outlast_changes_to_the_hosts_packs() {
    let mut player = Player::new();
    player.given(&[pack("Ours", &[made(1), made(2)])]).tap("Levels").tap("Ours").tap("1").win();
    player.tap("Next level").begin(1);
    player.given(&[]).home().tap("Continue");
    assert_eq!((player.code(), player.strokes()), (made(2).code(), 1));
    player.win().tap("Next level");
    player.given(&[pack("Renamed", &[made(3), made(2), made(1)])]);
    assert_eq!(player.marks_in("Renamed"), [Mark::Unplayed, Mark::AtPar, Mark::AtPar]);
}

#[test]
fn progress_in_a_hosts_pack_moves_to_a_phone_that_has_it_in_another_order() {
    let (mut old, mut new) = (Player::new(), Player::new());
    old.given(&[pack("Ours", &[made(1), made(2)])]).tap("Levels").tap("Ours").tap("1").win();
    let progress = old.progress_text();
    assert!(new.merge(&progress).notice().contains("levels that this version lacks"));
    new.given(&[pack("Ours", &[made(2), made(1)])]).merge(&progress).tap("OK");
    assert_eq!(new.marks_in("Ours"), [Mark::Unplayed, Mark::AtPar]);
}

#[test]
fn a_level_that_is_in_two_packs_leads_on_in_the_one_that_is_being_played() {
    let torus = |number| Level::built_in("torus", number).unwrap();
    let mut player = Player::new();
    player
        .given(&[pack("Favourites", &[torus(3), torus(1)])])
        .tap("Levels")
        .tap("Favourites")
        .tap("1");
    assert_eq!(player.win().tap("Next level").code(), torus(1).code());
    assert_eq!(player.win().open("torus", 1).win().tap("Next level").code(), torus(2).code());
}

#[test]
fn two_packs_with_one_title_are_refused() {
    let packs = vec![pack("Ours", &[made(1)]), pack("Ours", &[made(2)])];
    let error = Arcade::open_with(tempfile::tempdir().unwrap().path(), START, packs).unwrap_err();
    assert_eq!(error.to_string(), "two packs are called \"Ours\"");
}

#[test]
fn a_hosts_theme_colours_the_screens_the_board_and_the_medal() {
    let palette =
        Palette { background: Some(0xfff8e7), star: Some(0x123456), ..Palette::default() };
    let mut player = Player::new();
    player.arcade.set_theme(Some(Theme { light: Some(palette), ..Theme::default() }));
    player.send(Request::System { dark: true, reduced_motion: true }).open("torus", 1).win();
    assert_eq!((player.page.dark, player.page.theme.background), (false, 0xfffff8e7));
    player.arcade.play(|game| game.resize(300.0, 300.0)).unwrap();
    let layers = player.arcade.play(|game| game.frame(&[], START.uptime_ms)).unwrap().layers;
    assert!(matches!(layers[0].figures[0], Figure::Rect { colour: 0xfffff8e7, .. }));
    let medal = &layers.last().unwrap().figures;
    assert!(
        medal.iter().any(|figure| matches!(figure, Figure::Polygon { colour: 0xff123456, .. }))
    );

    player.arcade.set_theme(None);
    assert!(player.send(Request::Show { screen: Screen::Home }).page.dark);
}

#[test]
fn a_hosts_daily_is_the_apps() {
    let daily = |date: &str, puzzle| Level::daily(date, puzzle, &Cancel::default());
    for (days, date) in [(0, "2026-12-25"), (7, "2027-01-01"), (431, "2028-02-29")] {
        for puzzle in [Puzzle::Warps, Puzzle::Guardians] {
            let in_app = Player::new().wait(days * DAY).send(Request::Daily { puzzle }).code();
            assert_eq!(daily(date, puzzle).unwrap().code(), in_app);
        }
    }
    for date in [
        "2027-02-29",
        "2027-13-01",
        "2027-01-00",
        "0000-01-01",
        "2027-1-1",
        "01/02/2027",
        "٢٠٢٧-٠١-٠١",
        "",
    ] {
        let error = daily(date, Puzzle::Warps).unwrap_err();
        assert_eq!(error.to_string(), format!("\"{date}\" is not a date such as 2027-01-31"));
    }
}
