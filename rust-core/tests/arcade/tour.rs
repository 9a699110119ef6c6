//! The lessons, the Tour, and what finishing them brings.

use warpline::app::{Content, Mark, Request, Screen};
use warpline::board::Spot;
use warpline::game::{Game, Level, built_in_packs};
use warpline::scene::Figure;

use super::Player;

/// What lies over the board at each of these times.
pub(super) fn overlay<const N: usize>(
    player: &mut Player,
    times: [i64; N],
) -> [(Vec<Figure>, bool); N] {
    times.map(|ms| {
        player.arcade.play(|game| {
            game.resize(360.0, 480.0).unwrap();
            let mut frame = game.frame(&[], ms).unwrap();
            (frame.layers.pop().unwrap().figures, frame.animating)
        })
    })
}

/// Wins, and gives the sound of the last stroke.
fn win_aloud(player: &mut Player) -> String {
    let strokes = player.plan();
    let frame = player.arcade.play(|game| game.frame(&game.samples_for(&strokes, 0), 0));
    player.send(Request::Refresh);
    frame.unwrap().cue.unwrap_or_default()
}

fn subtitle(player: &Player) -> String {
    player.page.subtitle.clone().unwrap_or_default()
}

#[test]
fn continue_and_next_lead_through_the_lessons_and_the_whole_tour() {
    for by_continue in [false, true] {
        let (mut player, mut titles) = (Player::new(), Vec::new());
        player.tap("Start playing");
        for _ in 0..8 + 18 * 9 {
            titles.push(player.win().outcome().title);
            match by_continue {
                true => player.home().tap("Continue"),
                false => player.tap("Next level"),
            };
        }
        let count = |title: &str| titles.iter().filter(|other| *other == title).count();
        assert_eq!((count("Lessons complete!"), count("Course complete!")), (2, 18));
        assert_eq!(subtitle(&player), "Classic", "the packs come after");
        assert_eq!(player.home().detail("The Tour"), "162 of 162 solved, 162 stars");
        assert_eq!(
            player.detail("Levels").split(' ').next(),
            Some("161"),
            "each is solved in its pack"
        );
    }
}

#[test]
fn a_course_has_a_card_with_its_total_against_par() {
    let mut player = Player::fragile();
    player.tap("The Tour").tap("1. Through the edge");
    let par: u32 = subtitle(&player).strip_prefix("Nine levels, par ").unwrap().parse().unwrap();
    assert_eq!(player.tap("1").page.title, "Level 1 of 9");
    assert_eq!(subtitle(player.win().tap("Back")), "At par after 1 level");
    player.tap("2").win_over_par(2).tap("Back");
    assert_eq!(subtitle(&player), "2 over par after 2 levels");
    assert_eq!(
        player.tiles()[..3].iter().map(|it| it.mark).collect::<Vec<_>>(),
        [Mark::AtPar, Mark::Solved, Mark::Unplayed]
    );
    player.tap("3");
    for _ in 3..9 {
        player.win().tap("Next level");
    }
    let total = format!("Total {}, which is 2 over par {par}", par + 2);
    assert_eq!(player.stat("Total"), "+2");
    assert!(player.win().outcome().detail.ends_with(&format!("{total}.")));
    let card = player.card().course;
    assert_eq!(card[0].cells, ["Level", "Par", "Strokes"]);
    assert_eq!(card[10].cells[1..], [par, par + 2].map(|it| it.to_string()));
    assert_eq!(
        Vec::from_iter(card.iter().filter(|it| !it.star).map(|it| &it.cells[0])),
        ["Level", "2", "Σ"]
    );
    assert_eq!(player.tap("Next level").tap("Back").page.screen, Screen::Course { number: 2 });
    assert!(player.tap("Back").detail("1. Through the edge").ends_with(&total));
}

#[test]
fn a_level_shares_its_lines_with_its_pack() {
    let mut player = Player::fragile();
    let title = player
        .send(Request::OpenInCourse { course: 2, number: 3 })
        .begin(2)
        .arcade
        .play(|game| game.level().title());
    let number = title.unwrap().strip_prefix("Torus, level ").unwrap().parse().unwrap();
    assert_eq!(player.home().detail("Continue"), "All the way round, level 3");
    assert_eq!((player.open("torus", number).strokes(), subtitle(&player)), (2, "Torus".into()));
}

#[test]
fn the_ghost_finger_shows_each_lesson_and_costs_no_star() {
    let shapes = ["bridges", "mobius", "klein", "hexes"].map(|pack| (pack, 1));
    for (pack, levels) in
        [("tutorial", 6), ("par", 2), ("first-moves", 4)].into_iter().chain(shapes)
    {
        for number in 1..=levels {
            let mut player = Player::new();
            let [_, moving, at_rest] = overlay(player.open(pack, number), [0, 500, 60_000]);
            assert!(!moving.0.is_empty() && moving.1 && !at_rest.0.is_empty() && !at_rest.1);
            assert!(player.win().outcome().star);
        }
    }
    for (pack, number) in [("torus", 1), ("bridges", 2)] {
        assert!(overlay(Player::new().open(pack, number), [0, 500])[1].0.is_empty());
    }
}

#[test]
fn scoring_is_explained_when_it_matters() {
    let mut player = Player::fragile();
    assert_eq!(player.open("torus", 12).note(), "Check is free. A hint costs the star.");
    let first = player.plan().into_iter().max_by_key(Vec::len).unwrap();
    player.draw(&[first[..3].to_vec(), first[..2].to_vec()]);
    assert!(player.note().starts_with("Undo gives strokes back"));
    assert_eq!(
        player.tap_for_help("Check").note(),
        "Nothing is wrong so far. You can still win from here, but not at par."
    );
    assert!(
        player
            .tap_for_help("Hint")
            .tap_for_help("Stroke")
            .note()
            .ends_with("has cost this round its star.")
    );
}

#[test]
fn guardians_begins_with_its_lessons_and_counts_moves() {
    let mut player = Player::new();
    player.more("First moves").tap("1");
    for _ in 0..4 {
        assert!(player.win().outcome().detail.contains(" move"));
        player.tap("Next level");
    }
    assert!(player.lesson().contains("no tile ahead") && !player.shared_text().contains("stroke"));
    assert_eq!(player.more_detail("First moves"), "", "the lessons have left the menu");
}

#[test]
fn a_replay_has_controls_of_its_own() {
    let mut player = Player::new();
    player.open("torus", 12).win().tap_for_help("Show me par");
    assert_eq!(
        player.tap("Step on").tap("Step on").tap("Step back").outcome().detail,
        "Stroke 2 of 8."
    );
    assert_eq!(player.tap("Stop").outcome().title, "At par!");
}

#[test]
fn each_kind_of_win_has_its_own_short_moment_which_a_touch_ends() {
    type Preparation = fn(&mut Player) -> &mut Player;
    let wins: [(&str, Preparation); 5] = [
        ("win", |player| player.open("torus", 1).tap_for_help("Hint")),
        ("par", |player| player.open("torus", 1)),
        ("finale", |player| {
            player.tap("Start playing");
            for _ in 1..8 {
                player.win().tap("Next level");
            }
            player
        }),
        ("finale", |player| {
            for number in 1..9 {
                player.send(Request::OpenInCourse { course: 1, number }).win();
            }
            player.send(Request::OpenInCourse { course: 1, number: 9 })
        }),
        ("finale", |player| {
            for number in 2..=90 {
                player.open("classic", number).win();
            }
            player.open("classic", 1)
        }),
    ];
    let mut emblems = Vec::new();
    for (cue, prepare) in wins {
        for reduced_motion in [false, true] {
            let mut player = Player::new();
            prepare(player.send(Request::System { dark: true, reduced_motion }));
            assert_eq!(win_aloud(&mut player), cue);
            let [_, early, later, over] = overlay(&mut player, [0, 200, 500, 2_000]);
            assert!(!early.0.is_empty() && (early.0 == later.0) == reduced_motion);
            assert_eq!(over, (Vec::new(), false));
            assert!(!reduced_motion || !emblems.contains(&early.0));
            emblems.push(early.0);
        }
    }
    let mut player = Player::new();
    player.open("torus", 1).win().draw(&[vec![Spot::new(1, 1)]]);
    assert!(overlay(&mut player, [0, 200])[1].0.is_empty());
}

#[test]
fn sound_has_a_setting() {
    let mut player = Player::fragile();
    player.tap("Settings").tap("Sound").open("torus", 1);
    assert!(!player.arcade.play(|game| game.options().sound));
    assert!(player.home().tap("Settings").tap("Sound").arcade.play(|game| game.options().sound));
}

#[test]
fn no_picture_shows_a_level_solved() {
    // A picture is known by its dots, and is solved if it has a line of every colour.
    let dots = |figures: &[Figure]| -> Vec<Figure> {
        let is_dot = |figure: &&Figure| matches!(figure, Figure::Disc { radius, outline: 0.0, .. } if (16.0..18.0).contains(radius));
        figures.iter().filter(is_dot).cloned().collect()
    };
    let is_solved = |figures: &[Figure]| {
        dots(figures).iter().all(|dot| {
            let Figure::Disc { colour: own, .. } = dot else { unreachable!() };
            figures
                .iter()
                .any(|figure| matches!(figure, Figure::Polyline { colour, .. } if colour == own))
        })
    };
    let shown = |level: Level| -> Vec<Figure> {
        let mut game = Game::new(level);
        let samples = game.samples_for(&game.search().run().strokes().unwrap(), 0);
        game.frame(&samples, 0)
            .unwrap()
            .layers
            .into_iter()
            .flat_map(|layer| layer.figures)
            .collect()
    };
    assert!(is_solved(&shown(Level::built_in("tutorial", 1).unwrap())), "the control");
    let levels = built_in_packs().iter().flat_map(|pack| pack.levels.clone());
    let real: Vec<_> =
        levels.map(|level| dots(&shown(level))).filter(|dots| !dots.is_empty()).collect();

    let (mut player, mut solved) = (Player::new(), 0);
    for screen in
        [Screen::Home, Screen::Packs, Screen::Tour, Screen::HowToPlay, Screen::EndlessBoards]
    {
        let mut pictures: Vec<_> = player
            .send(Request::Show { screen })
            .items()
            .into_iter()
            .filter_map(|it| it.picture)
            .collect();
        match player.page.content.clone() {
            Content::Menu { banner, .. } => pictures.extend(banner),
            Content::Lessons { lessons } => {
                pictures.extend(lessons.into_iter().map(|it| it.picture))
            }
            _ => {}
        }
        for picture in
            pictures.iter().filter(|it| !dots(&it.figures).is_empty() && is_solved(&it.figures))
        {
            assert!(!real.contains(&dots(&picture.figures)), "{}", player.page.title);
            solved += 1;
        }
    }
    assert!(solved > 10);
}
