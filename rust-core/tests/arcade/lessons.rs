//! What a new player is shown, and what they are told of their slips.

use warpline::app::{Content, Request, Screen};
use warpline::board::{Board, Spot};
use warpline::game::Level;

use super::Player;
use super::tour::overlay;

/// Every word of the page, and of the board for a screen reader.
fn words(player: &mut Player) -> Vec<String> {
    let heard = player.arcade.play(|game| (game.status().summary, game.places()));
    let said = player.arcade.play(|game| game.frame(&[], 0).unwrap().announcement);
    let page = &player.page;
    let all = format!("{:?}", (&page.title, &page.subtitle, &page.content, heard, said));
    let texts = all.split('"').skip(1).step_by(2);
    texts
        .flat_map(|text| text.split(|mark: char| !mark.is_alphabetic()))
        .map(str::to_lowercase)
        .collect()
}

fn labels(player: &Player) -> [String; 2] {
    let Content::Play { stats, tools, .. } = &player.page.content else { panic!("not playing") };
    assert!(stats.iter().all(|stat| !stat.alert));
    [
        Vec::from_iter(stats.iter().map(|it| &*it.label)),
        Vec::from_iter(tools.iter().map(|it| &*it.label)),
    ]
    .map(|labels| labels.join(", "))
}

#[test]
fn par_is_out_of_sight_until_its_lesson_and_counters_and_tools_come_as_needed() {
    let mut player = Player::new();
    assert!(!format!("{:?}", player.tap("Levels").tap("First steps").levels()).contains("par "));
    assert!(player.tap("1").lesson().contains("is one stroke"));
    let mut shown = Vec::new();
    for _ in 1..=6 {
        assert!(!words(&mut player).contains(&"par".into()));
        assert!(!words(player.win_over_par(2)).contains(&"par".into()), "{:?}", player.outcome());
        shown.push(labels(&player));
        assert!(!words(player.tap("Play again").win()).contains(&"par".into()));
        player.tap("Next level");
    }
    assert_eq!(shown[0], ["Strokes, Cells left", "Undo, Restart"]);
    assert_eq!(shown[2], ["Strokes, Pairs, Cells left", "Undo, Restart, Check, Hint"]);
    let all = ["Strokes, Par, Pairs, Cells left, Time", "Undo, Redo, Restart, Check, Hint"];
    assert_eq!((player.page.title.as_str(), labels(&player)), ("Par", all.map(String::from)));
    assert_eq!(player.win().open("tutorial", 1).stat("Par"), "3", "once taught, it stays");
}

#[test]
fn a_lessons_words_stay_while_notes_come_and_go() {
    let mut player = Player::fragile();
    let (lesson, first) = (player.open("tutorial", 4).lesson(), player.plan().remove(0));
    player.draw(&[first[..3].to_vec(), first[..2].to_vec()]);
    assert!(player.note().starts_with("Undo gives") && player.lesson() == lesson);
    assert!(
        player.tap_for_help("Check").note().starts_with("Nothing") && player.lesson() == lesson
    );
}

/// Wins as a player who never starts in the ring, and lifts on coming into it.
fn win_on_the_main_grid(player: &mut Player) {
    let grid = player.arcade.play(|game| game.level().text()).parse::<Board>().unwrap().grid();
    while let Some(stroke) = player.plan().first() {
        let main = grid.cell_at(stroke[0]).spot();
        let shifted = stroke.iter().map(|it| {
            Spot::new(it.row + main.row - stroke[0].row, it.col + main.col - stroke[0].col)
        });
        let mut stroke: Vec<Spot> = shifted.collect();
        stroke.truncate(
            stroke.iter().position(|&spot| !grid.is_main(spot)).map_or(usize::MAX, |at| at + 1),
        );
        player.draw(&[stroke]);
    }
}

#[test]
fn a_lesson_won_without_its_idea_says_what_was_missed_and_offers_another_try() {
    for (pack, number, missed, retry) in [
        ("tutorial", 3, "lifted at the border", "Play again"),
        ("tutorial", 4, "starts on its hollow dot", "Play again"),
        ("tutorial", 5, "finishes by itself", "Play again"),
        ("tutorial", 6, "only two strokes", "Play again"),
        ("par", 1, "solid or hollow", "Go for par"),
        ("par", 2, "corner of the ring", "Go for par"),
    ] {
        let mut player = Player::new();
        let first = player.open(pack, number).plan().remove(0);
        if number >= 5 {
            player.draw(&[first[..2].to_vec()]);
        }
        win_on_the_main_grid(&mut player);
        let outcome = player.outcome();
        assert!(outcome.detail.contains(missed), "{pack} {number}: {}", outcome.detail);
        assert!(overlay(player.tap(retry), [0])[0].1, "the ghost finger shows it again");
        assert!(player.win().outcome().star);
    }
    let explored = Player::new().open("tutorial", 3).win_over_par(1).outcome().detail;
    assert_eq!(explored, "4 strokes.", "nothing was missed");
}

#[test]
fn an_early_lift_is_not_blamed_on_a_start_that_was_right() {
    for (pack, number) in [("tutorial", 4), ("par", 1), ("par", 2), ("klein", 1)] {
        let mut player = Player::fragile();
        let first = player.open(pack, number).plan().remove(0);
        let grid = player.arcade.play(|game| game.level().text()).parse::<Board>().unwrap().grid();
        // A start from elsewhere that is undone does not count.
        let main = grid.cell_at(first[0]).spot();
        player.draw(&[first[..2].to_vec(), vec![main]]).tap("Undo");
        let detail = player.win().outcome().detail;
        assert!(detail.contains("lifted too early"), "{pack} {number}: {detail}");
    }
}

#[test]
fn a_shared_level_comes_with_the_rules_that_the_player_has_never_needed() {
    let rules = |player: &mut Player, pack| {
        player.send(Request::Import { text: Level::built_in(pack, 20).unwrap().code() }).lesson()
    };
    let mut player = Player::fragile();
    assert!(rules(&mut player, "guardians").contains("The cat copies you"));
    let torus = rules(&mut player, "torus");
    assert!(torus.starts_with("Join each dot") && torus.contains("is a warp"), "{torus}");
    assert!(rules(player.open("classic", 1).win(), "torus").starts_with("A lit gap"));
    assert_eq!(rules(&mut player, "classic"), "");
    assert_eq!(rules(player.open("cylinder", 1).win(), "torus"), "");
    assert_eq!(rules(player.open("guardians", 9).win(), "guardians"), "");
}

#[test]
fn no_page_speaks_of_shadows() {
    let mut player = Player::new();
    let mut all = words(player.open("torus", 1));
    for screen in [Screen::HowToPlay, Screen::Packs, Screen::Tour] {
        all.extend(words(player.send(Request::Show { screen })));
    }
    assert!(all.contains(&"ring".into()));
    assert!(!all.iter().any(|word| word.starts_with("shadow")));
}
