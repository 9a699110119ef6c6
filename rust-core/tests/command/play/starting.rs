//! What is played, and what happens when it cannot be.

use std::fs::File;
use std::process::Stdio;

use warpline::game::{Game, Level};

use super::player::RIGHT;
use super::pty::{PseudoTerminal, play_command};
use crate::{Scratch, assert_refused, finish, printed, warpline};

const NOTE: &str = "playing needs a terminal";

#[test]
fn a_board_comes_from_a_file_or_from_standard_input() {
    let board = Scratch::holding("A..A");
    let piped = play_command(&["-"]).stdin(File::open(board.path()).unwrap());
    for command in [play_command(&[board.path()]), piped] {
        let mut terminal = PseudoTerminal::run(command);
        terminal.expect("Level 1");
        terminal.send(&format!("  {RIGHT}{RIGHT} "));
        terminal.expect("At par!");
        terminal.send("q");
        assert!(terminal.expect_clean_exit().success());
        assert_eq!(terminal.screen().contents().trim(), "");
    }
}

#[test]
fn a_level_code_is_played() {
    let level = Level::built_in("walls", 7).unwrap();
    let message = Scratch::holding(&format!("Try this: {}", level.code()));
    PseudoTerminal::play(&[message.path()], &[])
        .expect(&format!("Cells left {}", Game::new(level).status().cells_left));
}

#[test]
fn without_a_terminal_the_demo_is_printed_with_a_note() {
    let output = finish(&mut warpline(&["play"]), "");
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), printed(&["demo"], ""));
    assert!(String::from_utf8(output.stderr).unwrap().contains(NOTE));
}

#[test]
fn half_a_terminal_or_a_dumb_one_is_none() {
    let play = || play_command(&[]);
    for command in
        [play().stdin(Stdio::null()), play().stdout(Stdio::null()), play().env("TERM", "dumb")]
    {
        let mut terminal = PseudoTerminal::run(command);
        assert!(terminal.expect_clean_exit().success());
        terminal.expect(NOTE);
    }
}

#[test]
fn a_bad_file_pack_or_level_is_refused_with_its_cause() {
    assert_refused(&["play", "missing.txt"], "", "cannot read missing.txt");
    assert_refused(&["play", "-"], "A.A\nB..", "<stdin>:2:1: colour B has 1 dot");
    assert_refused(&["play", "-"], "AB\nBA", "<stdin>: That board has no solution.");
    assert_refused(&["play", "--pack", "tours"], "", "choose from tutorial, par, classic");
    assert_refused(&["play", "--pack", "torus", "--level", "0"], "", "no level 0");
    assert_refused(&["play", "--level", "7"], "", "levels 1 to 6, and no level 7");
    assert_refused(&["play", "--level", "one"], "", "--level");
    assert_refused(&["play", "-", "--pack", "torus"], "AA", "cannot be used with");

    let mut terminal = PseudoTerminal::run(play_command(&["--pack", "tours"]));
    assert_eq!(terminal.expect_clean_exit().code(), Some(2));
    terminal.expect("there is no pack called");
}
