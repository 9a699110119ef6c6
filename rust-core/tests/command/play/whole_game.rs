//! Progress, languages, the menus, and files of many levels.

use super::player::{DOWN, Player, find, mouse};
use super::pty::{PseudoTerminal, WINDOW, play_command};
use crate::{Scratch, printed};

fn click(terminal: &mut PseudoTerminal, label: &str) {
    terminal.expect(label);
    let at = find(terminal.screen(), label);
    terminal.send(&(mouse(0, at, 'M') + &mouse(0, at, 'm')));
}

#[test]
fn a_game_goes_on_where_it_was_left_and_only_one_has_the_folder() {
    let (player, home) = (Player::of("golf", 1, WINDOW), tempfile::tempdir().unwrap());
    let at_home = [("HOME", home.path().to_str().unwrap())];
    let mut first = PseudoTerminal::play(&["--pack", "golf"], &at_home);
    first.send(&player.drag(&player.plan[0]));
    first.expect("Strokes 1");

    let mut second = PseudoTerminal::run(
        play_command(&[]).env("XDG_DATA_HOME", home.path().join(".local/share")),
    );
    if cfg!(target_os = "linux") {
        assert_eq!(second.expect_clean_exit().code(), Some(2));
        second.expect("another `warpline play`");
    }

    first.send("q");
    first.expect_clean_exit();
    let mut later = PseudoTerminal::play(&[], &at_home);
    later.expect("Strokes 1");
    later.send(&String::from_iter(player.plan[1..].iter().map(|stroke| player.drag(stroke))));
    later.expect("At par!");
    later.send("b");
    later.expect("1 star");
}

#[test]
fn home_offers_the_dailies_in_the_language_that_is_chosen() {
    let mut terminal = PseudoTerminal::play(&[], &[]);
    terminal.send("b");
    terminal.expect("Daily Warps");
    terminal.send(&format!("{DOWN}\r"));
    terminal.expect("Moves 0");
    terminal.send("b");
    click(&mut terminal, "Settings");
    click(&mut terminal, "Language");
    click(&mut terminal, "Deutsch");
    terminal.expect("Esc zurück");
}

#[cfg(target_os = "linux")]
#[test]
fn it_speaks_the_users_language() {
    PseudoTerminal::play(&[], &[("LANG", "ru_RU.UTF-8")]).expect("Q Выход");
    PseudoTerminal::play(&[], &[("LANG", "ja_JP.UTF-8")]).expect("Q 終了");
}

#[test]
fn a_file_of_many_boards_and_a_pack_file_are_lists_of_levels() {
    let boards = "A..A\nB..B\n\n\n.A.B\nB...\nC.A.\nC...\n";
    let pack =
        printed(&["pack", "-", "-o", "-", "--title", "Ours", "--no-fill", "--allow-loose"], boards);
    for text in [boards, &pack] {
        let file = Scratch::holding(text);
        let mut terminal = PseudoTerminal::play(&[file.path()], &[]);
        terminal.expect("0 of 2 solved");
        terminal.send(&format!("{DOWN}\r"));
        terminal.expect("no fill rule");
    }
}

#[test]
fn a_level_is_pasted_in_and_one_that_is_made_is_printed_when_it_is_shared() {
    let mut terminal = PseudoTerminal::play(&[], &[]);
    terminal.send("b");
    click(&mut terminal, "More ways to play");
    click(&mut terminal, "Open a shared level");
    terminal.send("\x1b[200~A..A\nB..B\x1b[201~\r");
    terminal.expect("2 × 4");

    terminal.send("b");
    for label in ["My levels", "New level", "Classic", "4 × 4"] {
        click(&mut terminal, label);
    }
    terminal.send(&format!("  {DOWN}{DOWN} "));
    terminal.expect("No solution fills");
    terminal.send("x");
    assert!(terminal.expect_clean_exit().success());
    terminal.expect("warpline:WL1-");
}
