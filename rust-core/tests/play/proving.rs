//! A level that is played on its first solution, while its par is proven.

use warpline::Cancel;
use warpline::board::Wrap;
use warpline::formats::parse_all;
use warpline::game::{Command, Game, GameEvent, Haptic, Level, Pack, Standing, verify};

use crate::finger::{draw, game_with_a_poor_par, level, plan, spots, work};

/// Its one solution takes more strokes than it has colours, so finding that proves nothing.
fn opened() -> Level {
    let golf = Level::built_in("golf", 1).unwrap();
    let opened = Level::open(&golf.code(), &Cancel::default()).unwrap();
    assert_eq!((opened.par(), opened.par_proven()), (golf.par(), false));
    opened
}

#[test]
fn par_is_shown_as_not_proven_until_the_work_is_done() {
    let mut game = Game::new(opened());
    let frame = game.frame(&[], 0).unwrap();
    assert!(frame.has_work && !game.frame(&[], 0).unwrap().has_work);
    assert!(frame.status.is_some_and(|it| it.proving && it.summary.contains("Par is not proven.")));

    work(&mut game);
    let (frame, par) = (game.frame(&[], 0).unwrap(), game.level().par());
    assert_eq!(frame.events, [GameEvent::Proof { par, at_par: false }]);
    assert_eq!((frame.has_work, frame.haptic, frame.announcement), (false, None, None));
    assert!(
        frame
            .status
            .is_some_and(|it| it.par_proven && !it.proving && !it.summary.contains("proven"))
    );
    assert!(game.take_work().is_none());
}

#[test]
fn a_proof_gives_the_level_that_parsing_gives() {
    let boards = parse_all(include_str!("../cases/mixed.txt"), "mixed", Wrap::Neither).unwrap();
    let mut lowered = 0;
    for text in boards.iter().map(ToString::to_string) {
        let (cancel, open) = (&Cancel::default(), Level::open(&text, &Cancel::default()));
        let proven = open.clone().and_then(|level| level.proven(cancel));
        assert_eq!(proven, Level::parse(&text, cancel), "\n{text}");
        lowered += usize::from(open.is_ok_and(|level| level.par() > proven.unwrap().par()));
    }
    assert!(lowered > 0);
}

#[test]
fn a_star_waits_for_the_proof_even_through_a_restore() {
    let mut game = Game::new(opened());
    let (strokes, par) = (plan(&game), game.level().par());
    let frame = draw(&mut game, &strokes);
    assert_eq!(frame.events.last(), Some(&GameEvent::Win { strokes: par, par, at_par: false }));
    assert!(frame.announcement.unwrap().ends_with("If it holds, the star is yours."));

    let mut game = Game::restore(&game.state()).unwrap();
    assert!(game.frame(&[], 0).unwrap().has_work && !game.result().unwrap().star);
    work(&mut game);
    let frame = game.frame(&[], 0).unwrap();
    assert_eq!(frame.events, [GameEvent::Proof { par, at_par: true }]);
    assert_eq!(frame.haptic, Some(Haptic::Success));
    assert!(frame.announcement.unwrap().starts_with("Solved at par"));
    let mut game = Game::restore(&game.state()).unwrap();
    assert_eq!((game.status().standing, game.status().note), (Standing::AtPar, None));
    assert!(game.take_work().is_none());
}

#[test]
fn a_win_at_the_par_on_show_has_no_star_if_the_proof_finds_a_lower() {
    let its_own = [
        spots(&[[1, 2], [1, 3], [1, 4], [1, 5]]),
        spots(&[[1, 1], [2, 1], [2, 2], [2, 3], [2, 4]]),
    ];
    let best = plan(&game_with_a_poor_par(true));
    let wasteful = [best[0][..2].to_vec(), best[0].clone()];
    for strokes in [its_own, wasteful] {
        let mut game = game_with_a_poor_par(true);
        draw(&mut game, &strokes);
        assert_eq!((game.status().strokes, game.status().standing), (2, Standing::Solved));
        work(&mut game);
        assert_eq!(
            game.frame(&[], 0).unwrap().events,
            [GameEvent::Proof { par: 1, at_par: false }]
        );
        let result = Game::restore(&game.state()).unwrap().result().unwrap();
        assert_eq!((result.strokes, result.par, result.star), (2, 1, false));
    }
}

#[test]
fn a_proof_that_lowers_par_says_so_and_leaves_the_finger_alone() {
    let mut game = game_with_a_poor_par(true);
    let samples = game.samples_for(&plan(&game), 0);
    let (early, late) = samples.split_at(samples.len() / 2);
    game.frame(early, 0).unwrap();
    work(&mut game);
    assert!(game.frame(&[], 0).unwrap().announcement.unwrap().ends_with("par drops from 2 to 1."));
    let win = GameEvent::Win { strokes: 1, par: 1, at_par: true };
    assert_eq!(game.frame(late, 0).unwrap().events.last(), Some(&win));
}

#[test]
fn a_board_with_no_warps_needs_no_proof_for_a_star() {
    let mut game = Game::new(Level::open("A..A\nB..B", &Cancel::default()).unwrap());
    let strokes = plan(&game);
    assert_eq!(draw(&mut game, &strokes).status.unwrap().standing, Standing::AtPar);
    work(&mut game);
    assert_eq!(game.frame(&[], 0).unwrap().events, [GameEvent::Proof { par: 2, at_par: false }]);
}

#[test]
fn a_hint_waits_for_no_proof_and_each_is_announced() {
    let mut game = Game::new(opened());
    assert!(game.command(Command::StrokeHint) && game.frame(&[], 0).unwrap().has_work);
    work(&mut game);
    let frame = game.frame(&[], 0).unwrap();
    assert_eq!((frame.events, frame.has_work), (vec![GameEvent::Hint], true));

    let proof = game.take_work().unwrap();
    assert!(game.command(Command::StrokeHint) && game.frame(&[], 0).unwrap().has_work);
    work(&mut game);
    assert_eq!(game.frame(&[], 0).unwrap().events, [GameEvent::Hint]);
    game.deliver(proof.run());
    assert!(game.status().par_proven && game.status().note.is_some());
}

#[test]
fn what_is_written_or_verified_has_its_proof() {
    let (level, cancel) = (opened(), &Cancel::default());
    let file = Pack::write("Ours", std::slice::from_ref(&level), false, cancel).unwrap();
    assert!(Pack::read(file.as_bytes()).unwrap().level(1).unwrap().par_proven());
    assert_eq!(level.explain("en", cancel), self::level(&level.code()).explain("en", cancel));

    let mut game = Game::new(level.clone());
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    let transcript = game.transcript().unwrap();
    for level in [None, Some(&level)] {
        assert!(verify(&transcript, level, cancel).unwrap().star);
        assert!(Game::resume(&transcript, level, cancel).unwrap().result().unwrap().star);
    }
    let unplayed = game_with_a_poor_par(true).level().clone();
    let transcript = Game::new(unplayed.clone()).transcript().unwrap();
    assert_eq!(verify(&transcript, Some(&unplayed), cancel).unwrap().par, 1);
}
