//! Levels whose cells may stay empty.
use warpline::board::{Board, Cell, Spot};
use warpline::game::{Command, Game, Level, Pack, Standing, verify};
use warpline::solve::{self, Verdict};
use warpline::{Budget, Cancel};

const UNFILLABLE: &str = ".A.B\nB...\nC.A.\nC...";

fn level(board: &str) -> Level {
    Level::of_board(board.parse::<Board>().unwrap().without_fill_rule(), &Cancel::default())
        .unwrap()
}

fn draw(game: &mut Game, strokes: &[Vec<Spot>]) {
    game.frame(&game.samples_for(strokes, 0), 0).unwrap();
}

fn ask(game: &mut Game, command: Command) -> String {
    assert!(game.command(command));
    game.take_work().into_iter().for_each(|search| game.deliver(search.run()));
    game.status().note.unwrap()
}

#[test]
fn the_rule_is_in_every_form_that_the_board_is_written_in() {
    let numbered = "1 . 12 12\n. . . 1";
    let hexes = r#"{"rows":2,"cols":3,"shape":"hex","dots":{"A":[[1,1],[1,3]]}}"#;
    for filled in [UNFILLABLE, numbered, hexes].map(|text| text.parse::<Board>().unwrap()) {
        let board = filled.clone().without_fill_rule();
        assert!(board.code().starts_with("WL4-") && !filled.code().starts_with("WL4-"));
        for text in [board.code(), board.to_string(), serde_json::to_string(&board).unwrap()] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
        assert!(Board::from_code(&filled.code()).unwrap().must_fill());
    }
}

#[test]
fn it_is_won_when_the_pairs_are_joined_and_that_is_kept_sent_and_verified() {
    let level = Level::parse(UNFILLABLE, &Cancel::default()).unwrap();
    let file = Pack::write("Ours", &[level], false, &Cancel::default()).unwrap();
    let mut game = Game::new(Pack::read(file.as_bytes()).unwrap().levels.remove(0));
    assert!(!game.level().must_fill() && game.status().cells_left == 0);
    let strokes = game.search().run().strokes().unwrap();
    draw(&mut game, &strokes);
    assert_eq!(Game::restore(&game.state()).unwrap().status().standing, Standing::AtPar);
    assert!(verify(&game.transcript().unwrap(), None, &Cancel::default()).unwrap().star);
}

#[test]
fn any_joining_wins_and_check_takes_any_for_right() {
    let mut game = Game::new(level("A..A\n....\nB..B"));
    let around =
        [[1, 1], [2, 1], [2, 2], [2, 3], [1, 3], [1, 4]].map(|[row, col]| Spot::new(row, col));
    draw(&mut game, &[around.into()]);
    assert!(!ask(&mut game, Command::Check).contains("may"), "{:?}", game.status().note);
    draw(&mut game, &[(1..=4).map(|col| Spot::new(3, col)).collect()]);
    assert_eq!(game.status().standing, Standing::AtPar);
}

/// The tight levels of a pack, each with a pair fewer.
#[test]
fn no_reason_relies_on_filling() {
    let (mut steps, mut reasoned) = (0, 0);
    for built_in in &Pack::built_in("classic").unwrap().levels[..40] {
        let mut parts = built_in.rated().unwrap().board.to_builder();
        parts.dots.pop_last();
        let board = parts.build().unwrap().without_fill_rule();
        let level = Level::of_board(board.clone(), &Cancel::default()).unwrap();
        let explained = level.explain("en", &Cancel::default()).unwrap();
        assert!(
            explained
                .iter()
                .all(|step| !["corner", "bridge", "stranded"].contains(&step.rule.as_str()))
        );
        steps += explained.len();

        // A step that has a reason leaves no joining when its edge is walled off.
        let certain = explained.iter().take_while(|step| step.rule != "guess");
        for link in certain.flat_map(|step| &step.draws) {
            let [from, to]: [Cell; 2] = link[..].try_into().unwrap();
            let walled = board.to_builder().wall(from, to).build().unwrap();
            assert_eq!(
                solve::first(&walled, &Budget::unlimited()).status,
                Verdict::Unsolvable,
                "{from} {to}\n{board}"
            );
            reasoned += 1;
        }
    }
    assert!(reasoned > 100 && steps > 200, "{reasoned} of {steps}");
}
