//! A result's card and what it shares, the clock, and the pages round them.

use warpline::app::{Content, Difficulty, Preferences, Request, Screen};
use warpline::board::Board;
use warpline::game::Puzzle;
use warpline::generate::RatedBoard;
use warpline::scene::Figure;
use warpline::{Budget, solve};

use super::{HOUR, Player};

fn figures(player: &Player) -> Vec<String> {
    player.card().figures.iter().map(|it| format!("{} {}", it.label, it.value)).collect()
}

fn buttons(player: &Player) -> Vec<String> {
    player.outcome().controls.into_iter().map(|control| control.label).collect()
}

fn prefer(player: &mut Player, change: impl FnOnce(&mut Preferences)) -> &mut Player {
    let mut preferences = player.page.preferences.clone();
    change(&mut preferences);
    player.send(Request::Prefer { preferences })
}

#[test]
fn a_win_over_par_is_a_card_with_a_chip_for_each_line_and_next_is_its_main_button() {
    let mut player = Player::fragile();
    player.open("torus", 1).wait(161_000).win_over_par(2);
    assert_eq!(figures(&player), ["Strokes 8", "Par 6", "Time 2:41"]);
    assert_eq!(buttons(&player), ["Next level", "Go for par", "Show me par"]);
    let (card, colours) = (player.card(), player.arcade.play(|game| game.colours()));
    assert!(card.figures.iter().all(|it| !it.alert) && !card.has_share && card.course.is_empty());
    assert_eq!(Vec::from_iter(card.chips.iter().map(|chip| chip.colour)), colours);
    assert_eq!([&card.chips[0].label, &card.chips[1].label], ["3 (+2)", "1"]);
    assert_eq!(card.chips[0].description, "red took 3, par 1");
    let text = player.shared_text();
    assert!(text.contains("Strokes: 8, par 6 (+2) · 2:41 · no hints\n🟥🟩"), "{text}");
    assert!(text.ends_with(&player.code()));
}

#[test]
fn a_dailys_card_has_the_streak_the_wait_the_other_daily_and_a_large_share() {
    let mut player = Player::with_streak(2);
    player.wait(24 * HOUR + 90_000).tap("Daily Warps").win();
    assert_eq!(figures(&player).last().unwrap(), "Streak 3");
    assert!(player.outcome().detail.ends_with("The next daily is in 11 h 59 min."));
    assert!(player.card().has_share && buttons(&player)[0] == "Guardians");
    assert_eq!(player.tap("Guardians").win().page.title, "Daily Guardians");
    assert_eq!(buttons(&player)[0], "Done");
}

#[test]
fn the_shared_picture_has_the_figures_and_no_line_of_the_solution() {
    let mut player = Player::new();
    assert_eq!(player.tap("Daily Warps").page.share.as_ref().unwrap().card, None);
    let colours = player.arcade.play(|game| game.colours());
    let picture = player.win_over_par(1).page.share.clone().unwrap().card.unwrap().picture;
    let mut texts = Vec::new();
    for figure in picture.figures {
        match figure {
            Figure::Letter { text, .. } => texts.push(text),
            Figure::Polyline { colour, .. } => assert!(!colours.contains(&colour)),
            _ => {}
        }
    }
    for text in ["Warpline #359", "11", "Par", "0:00", "+1", "no hints · 1 day in a row"] {
        assert!(texts.contains(&text.into()), "{text} in {texts:?}");
    }
}

#[test]
fn the_clock_ticks_unless_it_is_hidden_and_the_time_is_kept_either_way() {
    let has_clock = |player: &Player| {
        let Content::Play { stats, .. } = &player.page.content else { panic!("not playing") };
        stats.iter().any(|stat| stat.label == "Time")
    };
    let mut player = Player::new();
    assert_eq!(player.open("torus", 1).wait(61_400).stat("Time"), "1:01");
    assert_eq!(player.page.refresh_ms, Some(600));
    player.home().tap("Settings").tap("Clock").relaunch().open("torus", 1).wait(HOUR);
    assert!(!has_clock(&player) && player.page.refresh_ms == Some(60_000));
    assert_eq!(figures(player.win())[2], "Time 1:01:01");

    assert!(!has_clock(player.send(Request::Trial { puzzle: Puzzle::Warps, minutes: 1 })));
    assert!(has_clock(player.wait(50_000)), "a trial shows its last seconds");
}

#[test]
fn home_has_the_dailies_first_and_few_rows() {
    let labels = Vec::from_iter(Player::new().items().into_iter().map(|item| item.control.label));
    let expected = [
        "Daily Warps",
        "Daily Guardians",
        "Start playing",
        "The Tour",
        "Levels",
        "More ways to play",
    ];
    assert_eq!(labels, expected);
}

#[test]
fn the_calendar_steps_through_a_year_of_months_at_any_speed_and_back_leaves_it() {
    let mut player = Player::new();
    player.calendar(Puzzle::Warps).wait(1_000);
    assert!(!player.page.tools[1].enabled && player.days()[25].dailies.is_empty());
    for _ in 0..20 {
        player.page = player.arcade.tap(player.page.tools[0].request.clone(), player.now);
    }
    assert_eq!(player.page.title, "January 2026");
    assert_eq!(player.tap("The month after").relaunch().page.title, "February 2026");
    assert_eq!(player.tap("Back").page.screen, Screen::More);
}

#[test]
fn statistics_lead_with_what_is_played_most_with_its_times_and_the_spread_of_scores() {
    let mut player = Player::new();
    assert_eq!(player.tap("Statistics").items().len(), 1, "only the way to move progress");
    for (number, seconds, over) in [(71, 30, 0), (72, 90, 0), (73, 50, 1), (74, 20, 5), (75, 70, 0)]
    {
        player.open("golf", number).wait(seconds * 1_000).win_over_par(over);
    }
    player
        .open("golf", 73)
        .wait(8_000)
        .win()
        .home()
        .tap("Daily Guardians")
        .win()
        .home()
        .tap("Statistics");
    assert_eq!(player.items()[0].control.label, "Golf");
    assert!(player.detail("Golf").ends_with("Usual time 0:50, best 0:08"));
    let Content::Menu { groups, .. } = &player.page.content else { panic!("no menu") };
    let bars = groups[1].bars.iter().map(|bar| (&*bar.label, &*bar.value, bar.length));
    let expected = [
        ("At par", "4", 1.0),
        ("1 over par", "1", 0.25),
        ("2 over par", "0", 0.0),
        ("3 or more over", "1", 0.25),
    ];
    assert_eq!(Vec::from_iter(bars), expected);
}

#[test]
fn endless_play_and_the_trial_are_as_hard_as_is_chosen() {
    let requests = [
        Request::Endless { puzzle: Puzzle::Warps, size: 7 },
        Request::Trial { puzzle: Puzzle::Warps, minutes: 1 },
        Request::Endless { puzzle: Puzzle::Guardians, size: 8 },
        Request::Trial { puzzle: Puzzle::Guardians, minutes: 1 },
    ];
    let rating = |player: &mut Player| match Board::from_code(&player.code()) {
        Ok(board) => {
            let lines = solve::solve(&board, &Budget::unlimited()).lines;
            RatedBoard::rate(board, lines).unwrap().difficulty
        }
        Err(_) => player.stat("Par").parse().unwrap(),
    };
    for request in requests {
        let [easy, medium, hard] = ["Easy", "Medium", "Hard"].map(|choice| {
            let mut player = Player::new();
            player.more("Endless").tap("Difficulty").tap(choice).send(request.clone());
            assert!(player.page.subtitle.as_ref().unwrap().ends_with(choice));
            (0..12).map(|_| rating(player.tap("New"))).sum::<u32>()
        });
        assert!(10 * medium > 11 * easy && 10 * hard > 11 * medium, "{easy} {medium} {hard}");
    }
}

#[test]
fn each_difficulty_has_its_own_games_and_records_which_move_to_another_phone() {
    let (mut old, mut new) = (Player::fragile(), Player::new());
    prefer(&mut old, |it| it.difficulty = Difficulty::Hard).more("Endless").tap("5 × 5").win();
    old.tap("Next level").begin(1);
    assert_eq!(
        prefer(&mut old, |it| it.difficulty = Difficulty::Mixed).more("Endless").detail("5 × 5"),
        ""
    );
    assert!(!new.merge(&old.progress_text()).notice().contains("lacks"));
    assert_eq!(new.tap("OK").more("Endless").detail("5 × 5"), "");
    assert_eq!(new.tap("Difficulty").tap("Hard").detail("5 × 5"), "1 solved");
}
