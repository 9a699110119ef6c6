//! Winning both puzzles, and the tools beside the board.

use warpline::board::{Board, Spot};
use warpline::game::{Level, Pack};

use super::player::{DOWN, LEFT, Player, RIGHT, UP, arrows, find, mouse, start};
use super::pty::{NO_COLOUR, PseudoTerminal, TRUE_COLOUR, WINDOW};

#[test]
fn mouse_drags_win_a_warp_level_at_par() {
    let player = Player::of("golf", 1, WINDOW);
    let grid = player.level.text().parse::<Board>().unwrap().grid();
    assert!(player.plan.iter().flatten().any(|&spot| !grid.is_main(spot)), "no stroke warps");
    for settings in [&[TRUE_COLOUR][..], &[], &[NO_COLOUR]] {
        let mut terminal = start("golf", 1, settings);
        terminal.expect(&format!("Strokes 0     Par {}", player.level.par()));
        terminal.send(&player.win());
        terminal.expect("At par!");
        terminal.expect(&format!("Strokes {0}     Par {0}", player.level.par()));
    }
}

#[test]
fn mouse_drags_win_the_largest_torus_in_the_usual_window() {
    let mut terminal = start("torus", 90, &[TRUE_COLOUR]);
    terminal.send(&Player::of("torus", 90, WINDOW).win());
    terminal.expect("At par!");
}

#[test]
fn arrow_keys_win_the_classic_guardians_board_at_par() {
    let mut terminal = PseudoTerminal::play(&["guardians-classic.txt"], &[]);
    terminal.send(DOWN);
    terminal.expect("Moves 1");
    terminal.send("r");
    terminal.expect("Moves 0");
    terminal.send(&[LEFT, DOWN, UP, UP, UP, RIGHT, RIGHT, DOWN, DOWN, DOWN, LEFT, UP].concat());
    terminal.expect("At par!");
    terminal.expect("Moves 12      Par 12");
}

#[test]
fn a_drag_is_a_move_in_guardians() {
    let mut terminal = PseudoTerminal::play(&["guardians-classic.txt"], &[]);
    terminal.send(
        &[mouse(0, (12, 25), 'M'), mouse(32, (12, 15), 'M'), mouse(0, (12, 15), 'm')].concat(),
    );
    terminal.expect("Moves 1");
}

#[test]
fn keys_alone_win_a_warp_level_at_par() {
    let player = Player::of("golf", 1, WINDOW);
    let mut terminal = start("golf", 1, &[]);
    // The first key shows the cursor, which the rest push into the corner of the ring.
    terminal.send(&[UP, LEFT].concat().repeat(10));
    let mut cursor = Spot::new(0, 0);
    for stroke in &player.plan {
        let steps = String::from_iter(stroke.windows(2).map(|step| arrows(step[0], step[1])));
        terminal.send(&format!("{} {steps}\r", arrows(cursor, stroke[0])));
        cursor = stroke[stroke.len() - 1];
    }
    terminal.expect("At par!");
}

#[test]
fn a_blocked_step_is_said_and_escape_takes_the_stroke_back() {
    let mut terminal = PseudoTerminal::play(&[], &[]);
    terminal.send(&format!("  {UP}"));
    terminal.expect("Cells left 9");
    terminal.send(LEFT);
    terminal.expect("Blocked.");
    terminal.send("\x1b");
    terminal.expect("Cells left 10");
    terminal.expect("Drag from a dot");
}

#[test]
fn undo_redo_and_restart_work_by_key_and_by_click() {
    let player = Player::of("classic", 1, WINDOW);
    let mut terminal = start("classic", 1, &[]);
    let click = |label| {
        let at = find(terminal.screen(), label);
        mouse(0, at, 'M') + &mouse(0, at, 'm')
    };
    let clicks = ["Undo", "Redo", "Restart"].map(click);
    for [undo, redo, restart] in
        [["u", "y", "r"], ["\x1a", "\x19", "R"], clicks.each_ref().map(String::as_str)]
    {
        terminal.send(&(player.drag(&player.plan[0]) + &player.drag(&player.plan[1])));
        terminal.expect("Strokes 2");
        for (input, count) in [(undo, 1), (redo, 2), (restart, 0), (undo, 2), (restart, 0)] {
            terminal.send(input);
            terminal.expect(&format!("Strokes {count}"));
            terminal.expect(&format!("Pairs {count}/"));
        }
    }
}

#[test]
fn a_win_over_par_is_not_called_at_par() {
    let player = Player::of("classic", 1, WINDOW);
    let mut terminal = start("classic", 1, &[]);
    let longest = player.plan.iter().max_by_key(|stroke| stroke.len()).unwrap();
    terminal.send(&(player.drag(&longest[..2]) + &player.drag(&longest[..1]) + &player.win()));
    terminal.expect("Solved");
    terminal.expect("2 (+1)");
}

#[test]
fn a_hint_is_shown_and_costs_the_star() {
    let player = Player::of("classic", 1, WINDOW);
    let mut terminal = start("classic", 1, &[TRUE_COLOUR]);
    let (row, column) = player.position(player.plan[0][1]);
    let bare = terminal.screen().cell(row, column).cloned();
    terminal.send("h");
    terminal.expect("only");
    terminal.send("s");
    terminal.expect("ghost finger");
    terminal.wait_until("the finger's trail", |screen| screen.cell(row, column) != bare.as_ref());
    terminal.send(&player.win());
    terminal.expect("Solved");
    terminal.expect("hint.");
}

#[test]
fn par_is_played_after_a_win() {
    let player = Player::of("tutorial", 1, WINDOW);
    let mut terminal = PseudoTerminal::play(&[], &[NO_COLOUR]);
    terminal.send(&player.win());
    terminal.expect("Solved");
    terminal.wait_until("a full board", |screen| !screen.contents().contains('·'));
    terminal.send("p");
    terminal.expect("·");
    terminal.wait_until("a full board again", |screen| !screen.contents().contains('·'));
}

#[test]
fn with_no_arguments_the_tutorial_leads_from_lesson_to_lesson() {
    let mut terminal = PseudoTerminal::play(&[], &[]);
    let lessons = Pack::built_in("tutorial").unwrap().levels.len() as u32;
    for number in 1..=lessons {
        let player = Player::of("tutorial", number, WINDOW);
        terminal.expect(&player.level.title().unwrap());
        expect_lesson(&mut terminal, &player.level);
        terminal.send(&player.win());
        terminal.expect("N Next level");
        terminal.send("n");
    }
    terminal.expect(&Level::built_in("par", 1).unwrap().title().unwrap());
}

#[test]
fn the_first_guardians_level_shows_its_whole_lesson() {
    expect_lesson(&mut start("first-moves", 1, &[]), &Level::built_in("first-moves", 1).unwrap());
}

#[track_caller]
fn expect_lesson(terminal: &mut PseudoTerminal, level: &Level) {
    terminal.expect("U Undo");
    let (lesson, (_, left)) = (level.lesson().unwrap(), find(terminal.screen(), "U Undo"));
    terminal.wait_until(&lesson, |screen| {
        let panel = Vec::from_iter(screen.rows(left, WINDOW.0 - left)).join(" ");
        panel.replace(' ', "").contains(&lesson.replace(' ', ""))
    });
}
