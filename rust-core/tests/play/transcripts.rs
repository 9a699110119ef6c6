//! A round as one word: verified, resumed, and refused.

use crc::{CRC_30_CDMA, Crc};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;
use warpline::Cancel;
use warpline::board::{Direction, Spot};
use warpline::game::{Command, Game, GameEvent, Level, Verified, WarplineError, verify};
use warpline::guardians::Rules;
use warpline::touch::{Phase, Sample};

use crate::finger::{draw, level, plan, spots, work};

fn verified(transcript: &str) -> Result<Verified, WarplineError> {
    verify(transcript, None, &Cancel::default())
}

#[track_caller]
fn refusal(transcript: &str) -> String {
    let Err(WarplineError::Invalid { reason }) = verified(transcript) else {
        panic!("{transcript}")
    };
    reason
}

fn won(level: Level) -> Game {
    let mut game = Game::new(level);
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    game
}

/// A game's state, without the aids that are no moves.
fn moves_of(game: &Game) -> Value {
    fn strip(value: &mut Value) {
        if let Value::Object(fields) = value {
            fields.retain(|name, _| !["tracing", "hint_solution"].contains(&name.as_str()));
            fields.values_mut().for_each(strip);
        }
        value.as_array_mut().into_iter().flatten().for_each(strip);
    }
    let mut state = serde_json::from_slice(&game.state()).unwrap();
    strip(&mut state);
    state
}

/// A finger that wanders in small steps, so that it cuts, retracts, is blocked and goes round the ring.
fn wander(game: &mut Game, rng: &mut TestRng, ms: i64) {
    let cell = f64::from(game.places()[0].height);
    let (mut x, mut y) = (rng.random_range(0.0..400.0), rng.random_range(0.0..400.0));
    let mut samples = vec![Sample { pointer: 0, phase: Phase::Down, x, y, ms }];
    for _ in 0..rng.random_range(0..25) {
        x += cell * rng.random_range(-1.3..1.3);
        y += cell * rng.random_range(-1.3..1.3);
        samples.push(Sample { phase: Phase::Move, x, y, ..samples[0] });
    }
    // With no up, the next down ends the stroke.
    samples.extend(rng.random_ratio(9, 10).then_some(Sample {
        phase: Phase::Up,
        x,
        y,
        ..samples[0]
    }));
    game.frame(&samples, ms).unwrap();
}

#[test]
fn any_play_on_any_shape_resumes_as_it_stood() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[25; 32]);
    for pack in ["torus", "walls", "courtyards", "bridges", "mobius", "klein", "hexes", "guardians"]
    {
        let level = Level::built_in(pack, 5).unwrap();
        let (mut game, mut ms, mut wins, mut longest) = (Game::new(level.clone()), 0, 0, 0);
        game.resize(400.0, 400.0).unwrap();
        for turn in 0..1_500 {
            ms += rng.random_range(0..3_000);
            game.set_in_view(true, ms);
            let direction = Direction::ALL[rng.random_range(0..4)];
            match rng.random_range(0..40) {
                0..4 => drop(game.command(Command::Undo)),
                4..6 => drop(game.command(Command::Redo)),
                6 => drop(game.command(Command::Restart)),
                7 => drop(game.command(Command::GoForPar)),
                8 if game.command(Command::StrokeHint) => work(&mut game),
                9..13 => drop(game.command(Command::Arrow { direction })),
                13..15 => drop(game.command(Command::Select)),
                15 => {
                    game.command(Command::Cancel);
                    let strokes = game.search().run().strokes().unwrap_or_default();
                    draw(&mut game, &strokes);
                }
                16 => game = Game::restore(&game.state()).unwrap(),
                _ => wander(&mut game, &mut rng, ms),
            }
            if turn % 10 == 0 {
                let transcript = game.transcript().expect("the round is short");
                let resumed = Game::resume(&transcript, Some(&level), &Cancel::default()).unwrap();
                assert_eq!(moves_of(&resumed), moves_of(&game), "{pack}, turn {turn}");
                assert_eq!(resumed.result(), game.result());
                wins += usize::from(game.result().is_some());
                longest = longest.max(transcript.len());
            }
        }
        assert!(wins > 0 && longest > 250, "{pack}: {wins} wins, and {longest} characters");
    }
}

#[test]
fn a_score_is_verified_with_its_hints_and_its_time() {
    for pack in ["torus", "hexes", "guardians"] {
        let level = Level::built_in(pack, 9).unwrap();
        let (mut game, par) = (Game::new(level.clone()), level.par());
        game.frame(&[], 1_000).unwrap();
        game.command(Command::Hint);
        work(&mut game);
        let strokes = plan(&game);
        draw(&mut game, &strokes[..1]);
        game.command(Command::Restart);
        game.set_in_view(true, 43_210);
        let rules = (pack == "guardians").then_some(Rules::Game);
        let so_far = Verified {
            code: level.code(),
            solved: false,
            strokes: 0,
            par,
            hints: 1,
            ms: 42_210,
            star: false,
            rules,
        };
        assert_eq!(verified(&game.transcript().unwrap()).unwrap(), so_far);

        draw(&mut game, &strokes);
        game.frame(&[], 99_000).unwrap();
        let in_the_end = Verified { solved: true, strokes: par, ..so_far };
        assert_eq!(verified(&game.transcript().unwrap()).unwrap(), in_the_end);

        game.command(Command::GoForPar);
        draw(&mut game, &strokes);
        let starred = Verified { hints: 0, ms: 0, star: true, ..in_the_end };
        assert_eq!(verified(&game.transcript().unwrap()).unwrap(), starred);
    }
}

#[test]
fn a_loop_round_the_torus_costs_as_it_did_in_play() {
    let torus = r#"{"rows":4,"cols":4,"dots":{"A":[[2,3],[3,3]]},"wrap":"both"}"#;
    let mut game = Game::new(level(torus));
    let path =
        [[2, 3], [1, 3], [0, 3], [0, 2], [1, 2], [2, 2], [3, 2], [4, 2], [3, 2], [3, 1], [3, 0]];
    draw(&mut game, &[spots(&path)]);
    assert_eq!(verified(&game.transcript().unwrap()).unwrap().strokes, 2);
}

#[test]
fn a_given_level_refuses_the_transcript_of_another_board_or_other_rules() {
    let cancel = &Cancel::default();
    let guardians = Level::built_in("guardians", 30).unwrap();
    let strict = guardians.with_rules(Rules::Strict, cancel).unwrap();
    let transcript = won(strict.clone()).transcript().unwrap();
    assert_eq!(verified(&transcript), verify(&transcript, Some(&strict), cancel));
    assert_eq!(verified(&transcript).unwrap().rules, Some(Rules::Strict));
    for other in [guardians, Level::built_in("torus", 1).unwrap()] {
        let refused = verify(&transcript, Some(&other), cancel).unwrap_err();
        assert_eq!(refused.to_string(), "That transcript is of another level.");
    }
}

#[test]
fn a_transcript_is_read_out_of_a_message_but_not_with_a_slip() {
    let transcript = won(Level::built_in("torus", 3).unwrap()).transcript().unwrap();
    let (start, end) = transcript.split_at(30);
    for text in
        [format!("Mine: {transcript}."), format!("> {start}\r\n> {end}"), transcript.to_lowercase()]
    {
        assert_eq!(verified(&text), verified(&transcript));
    }
    for at in 4..transcript.len() {
        let other = if &transcript[at..=at] == "7" { "8" } else { "7" };
        for slip in
            [[&transcript[..at], other, &transcript[at + 1..]].concat(), transcript[..at].into()]
        {
            assert_eq!(refusal(&slip), "That transcript is mistyped or cut short.");
        }
    }
    assert!(refusal(&format!("{transcript}7")).contains("mistyped"));
    assert!(refusal(&transcript.replace("WT1", "WT2")).contains("newer version"));
    assert!(refusal(&format!("{transcript}\n{transcript}")).contains("more than one"));
    assert!(refusal("WL1-33J00WT0PP6FQSAN0C").contains("holds no transcript"));
}

/// Anyone can work out a checksum, so only the rules keep a score honest.
#[test]
fn no_forgery_with_a_right_checksum_wins_under_par() {
    const ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let mut broken = 0;
    for pack in ["torus", "bridges", "hexes", "guardians"] {
        let level = Level::built_in(pack, 6).unwrap();
        let transcript = won(level.clone()).transcript().unwrap();
        let body = &transcript.as_bytes()[4..transcript.len() - 6];
        let symbols = Vec::from_iter(
            body.iter().map(|mark| ALPHABET.iter().position(|it| it == mark).unwrap() as u8),
        );
        for (at, symbol) in
            (0..symbols.len()).flat_map(|at| (0..32).map(move |symbol| (at, symbol)))
        {
            let mut forged = symbols.clone();
            forged[at] = symbol;
            let sum = Crc::<u32>::new(&CRC_30_CDMA).checksum(&[b"T1", &forged[..]].concat());
            forged.extend((0..6).rev().map(|at| (sum >> (5 * at)) as u8 % 32));
            let word =
                String::from_iter(forged.iter().map(|&it| char::from(ALPHABET[usize::from(it)])));
            match verify(&format!("WT1-{word}"), Some(&level), &Cancel::default()) {
                Ok(score) => assert!(!score.solved || score.strokes >= level.par()),
                Err(error) => broken += usize::from(error.to_string().contains("breaks the rules")),
            }
        }
    }
    assert!(broken > 100, "only {broken} forgeries reached the rules");
}

#[test]
fn the_transcripts_of_version_1_keep_their_scores() {
    let fixtures = include_str!("../saves/transcripts-1.txt").lines();
    for line in fixtures.filter(|line| !line.starts_with("//")) {
        let (transcript, score) = line.split_once(' ').unwrap();
        let Verified { solved, strokes, par, hints, ms, .. } = verified(transcript).unwrap();
        assert_eq!(format!("{solved} {strokes} {par} {hints} {ms}"), score);
    }
}

#[test]
fn a_round_from_an_older_release_has_none_until_the_next_begins() {
    let mut game = Game::restore(include_bytes!("../saves/game-1.json")).unwrap();
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    assert!(game.result().is_some() && game.transcript().is_none());
    game.command(Command::Restart);
    assert!(game.transcript().is_some());
}

#[test]
fn past_its_limit_a_round_goes_on_with_no_transcript() {
    let mut game = Game::new(level("A..A\nB..B"));
    draw(&mut game, &[spots(&[[1, 1], [1, 2]])]);
    for turn in 1..5_000 {
        game.command(if turn % 2 == 1 { Command::Undo } else { Command::Redo });
    }
    assert_eq!(verified(&game.transcript().unwrap()).unwrap().strokes, 0);
    assert!(game.command(Command::Redo));
    assert_eq!((game.transcript(), game.status().strokes), (None, 1));
}

#[test]
fn undo_redo_restart_and_hint_are_events_only_when_they_happen() {
    for pack in ["torus", "guardians"] {
        let mut game = Game::new(Level::built_in(pack, 9).unwrap());
        let events = |game: &mut Game, command| {
            game.command(command);
            game.take_work().into_iter().for_each(|search| game.deliver(search.run()));
            game.frame(&[], 0).unwrap().events
        };
        assert_eq!(events(&mut game, Command::Undo), []);
        let first: Vec<Vec<Spot>> = plan(&game)[..1].into();
        draw(&mut game, &first);
        assert_eq!(events(&mut game, Command::Redo), []);
        assert_eq!(events(&mut game, Command::Check), []);
        assert_eq!(events(&mut game, Command::Undo), [GameEvent::Undo]);
        assert_eq!(events(&mut game, Command::Redo), [GameEvent::Redo]);
        assert_eq!(events(&mut game, Command::Restart), [GameEvent::Restart]);
        assert_eq!(events(&mut game, Command::Hint), [GameEvent::Hint]);
    }
}
