//! Hints that give reasons, and a level's explanation.

use std::collections::BTreeSet;

use proptest::prelude::*;
use warpline::board::{Board, Cell, Line, Wrap};
use warpline::formats::parse_all;
use warpline::game::{Command, ExplainedStep, Game, GameOptions, Level, Standing, built_in_packs};
use warpline::scene::Figure;
use warpline::touch::Phase;
use warpline::{Budget, Cancel, solve};

use crate::finger::{Shell, draw, level, plan, spots, step};
use crate::quick_finger::seeded_rng;

const TIGHT_RULE: &str = "no line runs beside itself";

/// Presses Hint, and gives the note and what a screen reader hears.
fn hint(game: &mut Game) -> (String, String) {
    assert!(game.command(Command::Hint));
    if let Some(search) = game.take_work() {
        game.deliver(search.run());
    }
    let spoken = game.frame(&[], 0).unwrap().announcement.unwrap();
    (game.status().note.unwrap(), spoken)
}

fn edges<'a>(lines: impl IntoIterator<Item = &'a Vec<Cell>>) -> Vec<[Cell; 2]> {
    let steps = lines.into_iter().flat_map(|line| line.windows(2));
    steps.map(|step| [step[0].min(step[1]), step[0].max(step[1])]).collect()
}

/// The steps, once they are seen to draw all of the solution once, and to rule none of it out.
fn explained(level: &Level, solution: &[Line]) -> Vec<ExplainedStep> {
    let steps = level.explain("en", &Cancel::default()).unwrap();
    let [mut drawn, mut right] = [edges(steps.iter().flat_map(|it| &it.draws)), edges(solution)];
    drawn.sort();
    right.sort();
    assert_eq!(drawn, right, "{}", level.code());
    assert!(edges(steps.iter().flat_map(|it| &it.rules_out)).iter().all(|it| !right.contains(it)));
    assert!(steps.iter().all(|step| step.chain.len() <= 10));
    steps
}

#[test]
fn each_step_of_every_built_in_level_agrees_with_its_solution_and_nine_in_ten_need_no_guess() {
    let (mut rules, mut all) = (BTreeSet::new(), [0; 2]);
    for pack in built_in_packs() {
        // Levels with no guess, and levels: up to 9x9, and larger.
        let mut counts = [[0; 2]; 2];
        for (level, rated) in pack.levels.iter().filter_map(|it| Some((it, it.rated()?))) {
            let (steps, grid) = (explained(level, &rated.solution), rated.board.grid());
            let count = &mut counts[usize::from(grid.rows().max(grid.cols()) > 9)];
            *count =
                [count[0] + u32::from(steps.iter().all(|it| it.rule != "guess")), count[1] + 1];
            rules.extend(steps.into_iter().map(|step| step.rule));
        }
        println!("{}: {counts:?}", pack.id);
        all = [all[0] + counts[0][0], all[1] + counts[0][1]];
    }
    assert!(10 * all[0] >= 9 * all[1], "{all:?}");
    assert_eq!(rules.len(), 11, "{rules:?}");
}

/// The reasoner is given a solution, so agreeing with it proves little. But a way that it rules out
/// must be in no solution at all, and that it cannot know.
#[test]
fn before_its_first_guess_a_step_holds_for_every_solution_and_only_a_tight_board_is_taken_for_one()
{
    let texts = [include_str!("../cases/mixed.txt"), include_str!("../cases/shapes.jsonl")];
    let (mut loose, mut checked) = (0, 0);
    for board in texts.into_iter().flat_map(|text| parse_all(text, "", Wrap::Neither).unwrap()) {
        let Ok(level) = Level::of_board(board.clone(), &Cancel::default()) else { continue };
        let steps = explained(&level, &solve::solve(&board, &Budget::unlimited()).lines);
        if level.is_tight(&Cancel::default()).unwrap() {
            continue;
        }
        loose += 1;
        assert!(steps.iter().all(|step| !step.text.contains(TIGHT_RULE)), "{board}");
        let reasoned = steps.iter().take_while(|step| step.rule != "guess");
        for edge in edges(reasoned.flat_map(|step| &step.draws)) {
            // A wall cannot stand beside a bridge, nor in a warp of squares.
            let Ok(walled) = board.to_builder().wall(edge[0], edge[1]).build() else { continue };
            assert_eq!(
                solve::first(&walled, &Budget::unlimited()).par,
                None,
                "{edge:?} on\n{board}"
            );
            checked += 1;
        }
    }
    assert!(loose > 50 && checked > 300, "{loose} {checked}");
}

#[test]
fn a_first_press_gives_the_reason_and_a_second_pencils_the_step_in_for_good() {
    let (mut game, mut shell) = (Game::new(level("A..A\nB..B\nC..C")), Shell::default());
    shell.settle(&mut game, 0);
    let (note, spoken) = hint(&mut game);
    assert_eq!(note, "The red line has only one way to go.");
    assert_eq!(spoken, "At row 1, column 1. The red line has only one way to go.");
    game.resize(240.0, 180.0).unwrap();
    shell.settle(&mut game, 0);
    let floor = shell.0[0].len();
    assert_eq!(shell.0.last().unwrap().len(), 1, "a frame round the cell, and no step");

    assert_eq!(hint(&mut game).1, "So draw: from row 1, column 1, right.");
    let mut game = Game::restore(&game.state()).unwrap();
    shell.settle(&mut game, 0);
    assert_eq!((shell.0[0].len(), game.lines().len(), game.status().strokes), (floor + 1, 0, 0));
    assert!(hint(&mut game).1.starts_with("At row 1, column 4."), "it goes on from the pencil");
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    assert_eq!(game.result().map(|it| (it.hints, it.star)), Some((Some(3), false)));
}

#[test]
fn hints_take_the_steps_that_are_explained_and_then_show_strokes() {
    for pack in ["torus", "bridges", "klein", "hexes"] {
        let mut game = Game::new(Level::built_in(pack, 12).unwrap());
        game.set_options(GameOptions { locale: Some("de".into()), ..GameOptions::default() });
        for step in game.level().explain("de", &Cancel::default()).unwrap() {
            assert_eq!(format!("{} {}", hint(&mut game).1, hint(&mut game).1), step.text);
        }
        assert_eq!(hint(&mut game).0, "Folge dem Geisterfinger.");
    }
}

#[test]
fn reasons_start_from_what_is_drawn() {
    let mut game = Game::new(level("A..A\nB..B\nC..C"));
    draw(&mut game, &[spots(&[[1, 4], [1, 3], [1, 2], [1, 1]]), spots(&[[2, 1], [2, 2]])]);
    assert!(hint(&mut game).1.starts_with("At row 2, column 4. The blue line has only one way"));
}

#[test]
fn a_mistake_comes_first_with_why_it_cannot_be_right() {
    let mut game = Game::new(level("A..A\nB..B\nC..C"));
    draw(&mut game, &[spots(&[[3, 1], [3, 2], [2, 2]])]);
    assert_eq!(
        hint(&mut game).0,
        "The yellow line cannot be right. The blue line would have nowhere to go."
    );
    assert_eq!(hint(&mut game).1, "So draw: from row 3, column 2, right.");
}

#[test]
fn any_wrong_line_is_named_first_and_nearly_always_with_a_reason() {
    let (rng, mut counts) = (&mut seeded_rng(27), [0; 2]);
    for pack in ["classic", "torus", "walls", "bridges", "mobius", "hexes"] {
        for number in (1..=40).step_by(3) {
            let mut game = Game::new(Level::built_in(pack, number).unwrap());
            let (strokes, rated) = (plan(&game), game.level().rated().unwrap().clone());
            let mut stroke = vec![strokes[0][0]];
            for _ in 0..5 {
                let beside =
                    Vec::from_iter(rated.board.grid().spots_beside(stroke[stroke.len() - 1]));
                stroke.push(beside[rng.random_range(0..beside.len())]);
            }
            draw(&mut game, &[stroke]);
            let right = edges(&rated.solution);
            let lines = Vec::from_iter(game.lines().into_iter().map(|line| line.cells));
            let is_wrong = edges(&lines).iter().any(|edge| !right.contains(edge));
            let note = hint(&mut game).0;
            let [explained, bare] =
                ["cannot be right", "No short reason shows why"].map(|it| note.contains(it));
            assert_eq!(explained || bare, is_wrong, "{pack} {number}: {note}");
            counts = [counts[0] + u32::from(explained), counts[1] + u32::from(bare)];
        }
    }
    assert!(counts[0] > 20 && counts[0] > 8 * counts[1], "{counts:?}");
}

#[test]
fn a_look_ahead_numbers_its_chain_on_the_board() {
    let mut game = Game::new(Level::built_in("classic", 88).unwrap());
    for step in game.level().explain("en", &Cancel::default()).unwrap() {
        let note = hint(&mut game).0;
        if step.chain.len() > 1 {
            assert!(note.contains(&format!("the {} numbered steps", step.chain.len())));
            game.resize(300.0, 300.0).unwrap();
            let over = game.frame(&[], 0).unwrap().layers.pop().unwrap().figures;
            let numbers = over.iter().filter(|figure| matches!(figure, Figure::Letter { .. }));
            return assert_eq!(numbers.count(), step.chain.len());
        }
        hint(&mut game);
    }
    panic!("no look-ahead");
}

#[test]
fn where_there_is_no_reason_the_hint_says_so() {
    let mut game = Game::new(level("A..A\n....\nB..B"));
    let notes = Vec::from_iter((0..12).map(|_| hint(&mut game).0));
    assert!(notes.iter().any(|note| note.starts_with("No short reason shows the next step.")));
}

#[test]
fn a_player_who_goes_for_par_or_has_a_huge_board_is_shown_a_stroke() {
    let mut game = Game::new(Level::built_in("golf", 1).unwrap());
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    game.command(Command::GoForPar);
    assert_eq!(hint(&mut game).0, "Follow the ghost finger.");

    let row = |label: char| format!("{label}{}{label}\n", ".".repeat(200));
    let huge = level(&String::from_iter(('A'..='E').map(row)));
    assert!(huge.explain("en", &Cancel::default()).unwrap_err().to_string().contains("900 cells"));
    assert_eq!(hint(&mut Game::new(huge)).0, "Follow the ghost finger.");
}

#[test]
fn a_hint_while_caught_costs_no_star() {
    let mut game = Game::new(level(include_str!("../cases/guardians-classic.txt")));
    game.command(step('N'));
    assert_eq!(game.status().standing, Standing::Caught);
    assert!(hint(&mut game).0.starts_with("There is no way to win from here."));
    game.command(Command::Undo);
    let strokes = plan(&game);
    assert_eq!(draw(&mut game, &strokes).status.unwrap().standing, Standing::AtPar);
}

#[test]
fn the_twin_lights_up_just_when_a_lift_would_finish_the_line() {
    let (rng, mut counts) = (&mut seeded_rng(28), [0; 2]);
    let level = Level::built_in("tutorial", 5).unwrap();
    let board: Board = level.text().parse().unwrap();
    for _ in 0..600 {
        let mut game = Game::new(level.clone());
        let mut stroke = vec![board.pairs()[rng.random_range(0..2)].dots[0].spot()];
        for _ in 0..rng.random_range(1..7) {
            let beside = Vec::from_iter(board.grid().spots_beside(stroke[stroke.len() - 1]));
            stroke.push(beside[rng.random_range(0..beside.len())]);
        }
        let mut samples = game.samples_for(&[stroke], 0);
        let lift = samples.pop_if(|it| it.phase == Phase::Up).unwrap();
        let layers = game.frame(&samples, 0).unwrap().layers;
        let is_ring = |it: &Figure| matches!(it, Figure::Disc { outline, .. } if *outline > 0.0);
        let is_lit = layers[layers.len() - 2].figures.iter().any(is_ring);
        let joined = game.status().pairs_joined;
        game.frame(&[lift], 0).unwrap();
        assert_eq!(is_lit, game.status().pairs_joined > joined);
        counts[usize::from(is_lit)] += 1;
    }
    assert!(counts[0].min(counts[1]) > 30, "{counts:?}");
}
