//! A pasted board, whose par is proven while it is played.

use warpline::app::Request;
use warpline::game::{Command, Game, Level};

use super::Player;

/// A player on a phone that has yet to start on the proof, and the par that it will find.
fn pasting() -> (Player, u32) {
    let (mut player, level) = (Player::new(), Level::built_in("golf", 1).unwrap());
    player.page = player.arcade.send(Request::Import { text: level.text() }, player.now);
    let made = player.arcade.take_work().unwrap().run();
    player.arcade.deliver(made);
    player.send(Request::Refresh);
    (player, level.par())
}

#[test]
fn a_win_waits_for_its_star_and_then_has_it_on_record() {
    let (mut player, par) = pasting();
    assert_eq!(player.stat("Par"), format!("≤ {par}"));
    let outcome = player.win().outcome();
    let waiting = "Par is still being proven. If it holds, the star is yours.";
    assert_eq!((outcome.star, outcome.detail), (false, format!("{par} strokes. {waiting}")));

    player.relaunch().run_search().send(Request::Refresh);
    assert_eq!((player.outcome().star, player.stat("Par")), (true, par.to_string()));

    let (mut prompt, _) = pasting();
    prompt.run_search().win();
    assert_eq!(player.relaunch().statistics(), prompt.statistics());
}

#[test]
fn a_win_that_has_left_the_board_gets_its_star_unless_it_was_hinted_or_over_par() {
    type Win = fn(&mut Player) -> &mut Player;
    let hinted: Win = |player| {
        player.arcade.play(|game| game.command(Command::StrokeHint));
        player.run_search().win()
    };
    let mut seen = Vec::new();
    for win in [Player::win, hinted, |player| player.win_over_par(1)] as [Win; 3] {
        let (mut hasty, mut patient) = (pasting().0, pasting().0);
        win(&mut hasty).send(Request::Again).relaunch();
        assert!(hasty.stat("Par").starts_with('≤'));
        win(patient.run_search());
        seen.push(hasty.run_search().relaunch().statistics());
        assert_eq!(seen.last(), Some(&patient.statistics()));
    }
    assert!(seen[0] != seen[1] && seen[0] != seen[2]);
}

#[test]
fn another_level_stops_the_proof_and_coming_back_starts_it_again() {
    let (mut player, par) = pasting();
    let (text, proof) = player.arcade.play(|game| (game.level().text(), game.take_work().unwrap()));
    player.win().open("torus", 1);
    let other = player.code();
    player.arcade.play(|game| game.deliver(proof.run()));
    assert!(player.code() == other && player.arcade.play(Game::take_work).is_none());

    player.send(Request::Import { text });
    assert_eq!((player.outcome().star, player.stat("Par")), (true, par.to_string()));
}
