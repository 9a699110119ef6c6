//! Colours, window sizes and rest.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use vt100::{Color, Screen};
use warpline::board::Board;
use warpline::game::built_in_packs;
use warpline::scene::Style;

use super::player::{Player, find, mouse, positions, start};
use super::pty::{NO_COLOUR, PseudoTerminal, TRUE_COLOUR, WINDOW, play_after};

fn colours(screen: &Screen) -> Vec<Color> {
    let cells = positions(screen).filter_map(|(row, column)| screen.cell(row, column));
    cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect()
}

#[test]
fn dots_show_their_colours_or_their_letters() {
    let player = Player::of("torus", 1, WINDOW);
    let board: Board = player.level.text().parse().unwrap();
    let [full, indexed, plain] =
        [&[TRUE_COLOUR][..], &[], &[NO_COLOUR]].map(|settings| start("torus", 1, settings));
    let mut indices = BTreeSet::new();
    for (colour, pair) in board.pairs().iter().enumerate() {
        let [_, red, green, blue] = Style::default().line_colour(colour).to_be_bytes();
        for (row, column) in pair.dots.map(|dot| player.position(dot.spot())) {
            let [full, indexed, plain] = [&full, &indexed, &plain]
                .map(|terminal| terminal.screen().cell(row, column).unwrap());
            assert_eq!(full.bgcolor(), Color::Rgb(red, green, blue));
            assert_eq!(plain.contents(), pair.label.to_string());
            indices.insert(format!("{:?}", indexed.bgcolor()));
        }
    }
    assert_eq!(indices.len(), board.pairs().len(), "each pair needs one colour of its own");
    assert!(colours(indexed.screen()).iter().all(|colour| matches!(colour, Color::Idx(16..))));
    assert!(colours(plain.screen()).iter().all(|&colour| colour == Color::Default));
}

#[test]
fn a_shadow_keeps_its_full_colour_and_stays_within_its_cell() {
    // These have cells of 6 pixels and of 4.
    for (number, half_cell) in [(1, 3), (30, 2)] {
        let player = Player::of("torus", number, WINDOW);
        let terminal = start("torus", number, &[TRUE_COLOUR]);
        let board: Board = player.level.text().parse().unwrap();
        let grid = board.grid();
        let shadows = grid.spots().filter(|&spot| !grid.is_main(spot));
        let shadows = shadows.filter_map(|spot| Some((spot, board.dot_at(grid.cell_at(spot))?)));
        let shadows = Vec::from_iter(shadows);
        assert!(shadows.len() >= 4);
        for (spot, colour) in shadows {
            let [_, own @ ..] = Style::default().line_colour(colour).to_be_bytes();
            let (row, column) = player.position(spot);
            let error = |right: u16| {
                let cell = terminal.screen().cell(row, column + right).unwrap();
                let errors = [cell.fgcolor(), cell.bgcolor()].map(|pixel| {
                    let Color::Rgb(red, green, blue) = pixel else { return u8::MAX };
                    red.abs_diff(own[0]).max(green.abs_diff(own[1])).max(blue.abs_diff(own[2]))
                });
                errors[0].min(errors[1])
            };
            assert!(error(0) < 60, "the dot at {spot:?}");
            assert!(error(half_cell) > 80, "the cell's edge at {spot:?}");
        }
    }
}

#[test]
fn letters_can_be_put_on_coloured_dots() {
    let player = Player::of("tutorial", 1, WINDOW);
    let (row, column) = player.position(player.plan[0][0]);
    let is_lettered = |screen: &Screen| screen.cell(row, column).unwrap().contents() == "A";
    let mut terminal = PseudoTerminal::play(&[], &[]);
    assert!(!is_lettered(terminal.screen()));
    terminal.send("l");
    terminal.wait_until("a letter", is_lettered);
    terminal.send("l");
    terminal.wait_until("no letter", |screen| !is_lettered(screen));
}

#[test]
fn in_256_colours_each_dot_in_the_ring_has_a_colour_of_its_own_or_a_letter() {
    for (pack, number, has_letters) in [("tutorial", 4, false), ("torus", 30, true)] {
        let (player, terminal) = (Player::of(pack, number, WINDOW), start(pack, number, &[]));
        let board: Board = player.level.text().parse().unwrap();
        let mut owners = BTreeMap::new();
        for pair in board.pairs() {
            let copies = pair.dots.into_iter().flat_map(|dot| board.grid().copies(dot));
            for spot in copies.filter(|&spot| !board.grid().is_main(spot)) {
                let (row, column) = player.position(spot);
                let cell = terminal.screen().cell(row, column).unwrap();
                assert_eq!(cell.contents() == pair.label.to_string(), has_letters);
                let look = format!("{:?} {:?} {}", cell.fgcolor(), cell.bgcolor(), cell.contents());
                assert_eq!(*owners.entry(look).or_insert(pair.label), pair.label);
            }
        }
        assert!(owners.len() >= 4);
    }
}

#[test]
fn a_terminal_that_reports_no_size_is_taken_for_80_by_24() {
    let mut terminal = PseudoTerminal::run(play_after("stty rows 0 cols 0"));
    terminal.expect_last_corner();
    assert_eq!(terminal.screen().contents(), start("tutorial", 1, &[]).screen().contents());
}

#[test]
fn every_built_in_level_fits_80_by_24() {
    for pack in built_in_packs() {
        let mut terminal = start(pack.id.as_str(), 1, &[]);
        // A board that does not fit takes no key but Q, so the last level would not be reached.
        terminal.send(&"n".repeat(pack.levels.len() - 1));
        let last = format!("level {}", pack.levels.len());
        terminal.wait_until(&last, |screen| screen.contents().to_lowercase().contains(&last));
    }
}

#[test]
fn the_board_follows_a_resize_which_takes_back_the_stroke_in_progress() {
    let [small, large] = [WINDOW, (130, 44)].map(|window| Player::of("golf", 1, window));
    let span = |player: &Player| {
        let [from, to] = [0, 1].map(|at| player.position(player.plan[0][at]));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    };
    assert!(span(&large) > span(&small));

    let mut terminal = start("golf", 1, &[]);
    terminal.send(&small.hold(&small.plan[0]));
    let (row, column) = find(terminal.screen(), "Cells left");
    let empty = terminal.screen().contents_between(row, column, row, column + 13);
    terminal.wait_until("a line", |screen| !screen.contents().contains(&empty));
    terminal.resize(130, 44);
    terminal.expect_last_corner();
    terminal.expect(&empty);
    terminal.send(&large.win());
    terminal.expect("At par!");
}

#[test]
fn a_window_that_is_too_small_is_told_the_size_that_will_do() {
    let player = Player::of("golf", 1, (53, 20));
    let mut terminal = start("golf", 1, &[]);
    for (columns, rows) in [(52, 20), (53, 19)] {
        terminal.resize(columns, rows);
        terminal.wait_until("a notice", |screen| {
            Vec::from_iter(screen.contents().split_whitespace()).join(" ").starts_with(&format!(
                "The window is too small: this board needs 53x20, and it is {columns}x{rows}."
            ))
        });
    }
    terminal.resize(1, 2);
    terminal.expect("T\nh");
    terminal.resize(53, 20);
    terminal.expect("Strokes 0");
    terminal.send(&player.win());
    terminal.expect("At par!");

    terminal.resize(40, 10);
    terminal.expect("too small");
    terminal.send("nq");
    assert!(terminal.expect_clean_exit().success());
}

#[test]
fn an_idle_board_draws_nothing_and_never_wakes() {
    const REST: Duration = Duration::from_secs(1);
    let player = Player::of("tutorial", 1, WINDOW);
    let mut terminal = PseudoTerminal::play(&[], &[]);
    terminal.send(&player.win());
    terminal.expect("Solved");
    // The win's ripples take a while to end.
    let comes_to_rest = (0..300).any(|_| {
        let before = activity(terminal.process_id());
        !terminal.read(REST) && activity(terminal.process_id()) == before
    });
    assert!(comes_to_rest);
    terminal.send(&(mouse(35, (5, 5), 'M') + "j"));
    assert!(!terminal.read(REST), "a passing mouse or an unused key drew something");
}

/// The processor time of a process, and on Linux how often its threads have been woken.
fn activity(process: u32) -> String {
    let script = match cfg!(target_os = "linux") {
        true => "cut -d ' ' -f 14,15 /proc/$0/stat; grep ctxt_switches /proc/$0/task/*/status",
        false => "ps -o time= -p $0",
    };
    let output = std::process::Command::new("sh")
        .args(["-ec", script, &process.to_string()])
        .output()
        .unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}
