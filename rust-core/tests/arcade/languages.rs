//! Choosing a language, and text in each.

use std::collections::BTreeSet;

use warpline::app::{Content, Request, Screen};
use warpline::game::{Game, GameOptions, Level, Puzzle};

use super::Player;

fn with_locale(locale: &str) -> Player {
    let mut player = Player::new();
    player.arcade.set_locale(locale);
    player.send(Request::Refresh);
    player
}

#[test]
fn the_app_follows_the_system_until_a_language_is_chosen() {
    for (locale, start) in [
        ("es-MX", "Empezar a jugar"),
        ("pt_PT", "Começar a jogar"),
        ("fr-CA,de-AT,en", "Spiel starten"),
        ("ru", "Начать игру"),
        ("ja-JP", "はじめる"),
        ("fi", "Start playing"),
    ] {
        assert_eq!(with_locale(locale).items()[2].control.label, start);
    }
    let mut player = with_locale("de");
    assert_eq!(player.tap("Optionen").tap("Sprache").tap("日本語").page.title, "言語");
    player.relaunch().arcade.set_locale("es");
    assert_eq!(player.arcade.play(|game| game.locale()), "ja");
    assert_eq!(player.send(Request::Refresh).tap("システムに合わせる").page.title, "Idioma");
}

#[test]
fn counts_take_their_languages_plurals() {
    let mut player = with_locale("ru");
    let said = [1, 2, 5, 21].map(|stars| {
        for number in 1..=stars {
            player.open("classic", number).win();
        }
        player
            .send(Request::Show { screen: Screen::Home })
            .detail("Уровни")
            .rsplit(", ")
            .next()
            .unwrap()
            .to_owned()
    });
    assert_eq!(said, ["1 звезда", "2 звезды", "5 звёзд", "21 звезда"]);
}

#[test]
fn zero_is_plural_in_portuguese() {
    let mut game = Game::new(Level::built_in("tutorial", 1).unwrap());
    game.set_options(GameOptions { locale: Some("pt-BR".into()), ..GameOptions::default() });
    assert!(game.status().summary.contains(" 0 traços"), "{}", game.status().summary);
}

#[test]
fn weeks_and_dates_follow_the_region() {
    for (locale, weekday, offset, date) in [
        ("en", "Mon", 1, "1 December 2026"),
        ("en-US", "Sun", 2, "December 1, 2026"),
        ("en_IN", "Sun", 2, "1 December 2026"),
        ("en-GB,en-US", "Mon", 1, "1 December 2026"),
        ("en-GB-u-fw-sat-rg-uszzzz", "Sat", 3, "December 1, 2026"),
        ("es-US", "dom", 2, "1 de diciembre de 2026"),
    ] {
        let mut player = with_locale(locale);
        let screen = Screen::Month { year: 2026, month: 12 };
        let month = &player.send(Request::Show { screen }).page.content;
        let Content::Calendar { offset: empty, weekdays, .. } = month else { panic!("no month") };
        assert_eq!((weekdays[0].as_str(), *empty), (weekday, offset), "{locale}");
        assert_eq!(player.tap("1").page.subtitle.as_deref(), Some(date));
    }
}

#[test]
fn about_has_the_version_the_privacy_statement_and_the_licences_in_every_language() {
    let mut statements = BTreeSet::new();
    for locale in ["en", "de", "es", "ja", "pt-BR", "ru"] {
        let mut player = with_locale(locale);
        player.send(Request::Show { screen: Screen::Preferences });
        let page = &player.send(player.items().pop().unwrap().control.request).page;
        assert!(page.subtitle.as_ref().unwrap().ends_with(env!("CARGO_PKG_VERSION")));
        let Content::Text { passages } = &page.content else { panic!("no text") };
        assert!(statements.insert(passages[0].text.clone()));
        for words in ["uniffi: MPL-2.0", "Permission is hereby granted", "Apache License"] {
            assert!(passages.iter().any(|passage| passage.text.contains(words)), "{words}");
        }
    }
}

#[test]
fn nothing_in_a_japanese_app_is_left_in_english() {
    let mut player = with_locale("ja");
    let mut texts = Vec::new();
    let mut read = |player: &mut Player| {
        let heard = player.arcade.play(|game| (game.places(), game.status().summary));
        texts.push(format!(
            "{:?} {heard:?}",
            (&player.page.title, &player.page.subtitle, player.notice())
        ));
        texts.extend(player.controls().into_iter().map(|control| format!("{:?}", control.label)));
        texts.extend(player.items().into_iter().map(|item| format!("{:?}", item.detail)));
    };
    use Screen::*;
    for screen in [
        Home,
        More,
        Difficulty,
        Packs,
        Tour,
        Endless,
        Trial,
        TrialBoards,
        Calendar,
        Statistics,
        Preferences,
    ] {
        read(player.send(Request::Show { screen }));
    }
    for text in ["A..\n..", "gpmg", "WL1-123", "+-+\n|A", "AB\nBA"] {
        read(player.send(Request::Import { text: text.into() }));
    }
    read(player.send(Request::Dismiss).open("walls", 5).begin(2));
    read(player.open("guardians", 5).win());
    let remove = player.send(Request::Show { screen: Unfinished }).items().remove(0).secondary;
    read(player.send(remove.unwrap().request));
    let text = player.progress_text();
    read(player.send(Request::Import { text }));
    player.send(Request::Trial { puzzle: Puzzle::Warps, minutes: 1 });
    read(player.send(Request::PauseTrial { paused: true }));
    for text in texts.iter().flat_map(|text| text.split('"').skip(1).step_by(2)) {
        let mut words = text.split(|mark: char| !mark.is_ascii_alphabetic());
        assert!(words.all(|word| word.len() < 3 || ["Warpline", "gpmg"].contains(&word)), "{text}");
    }
}

#[test]
fn an_embedding_app_sets_a_games_language() {
    let mut game = Game::new(Level::built_in("tutorial", 1).unwrap());
    game.frame(&[], 0).unwrap();
    game.set_options(GameOptions { locale: Some("de".into()), ..GameOptions::default() });
    let status = game.frame(&[], 0).unwrap().status.unwrap();
    assert!(status.summary.starts_with("Brett mit 4 Zeilen und 4 Spalten. 0 Striche, Par 3."));
    assert_eq!(game.places()[0].description, "Zeile 1, Spalte 1, leer");
}
