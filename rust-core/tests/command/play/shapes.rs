//! Winning on bridges, twists and hexes.

use warpline::board::Spot;

use super::player::{DOWN, LEFT, Player, RIGHT, UP, arrows};
use super::pty::{NO_COLOUR, PseudoTerminal, TRUE_COLOUR};
use crate::{Scratch, printed};

const SHAPES: [&str; 5] = [
    "--size 6x6 --bridges",
    "--size 5x6 --twist rows",
    "--size 6x5 --twist cols --wrap both --bridges",
    "--size 5x5 --shape hex --wrap none",
    "--size 10x10 --shape hex",
];

fn level(options: &str) -> (Scratch, Player) {
    let words = Vec::from_iter(["generate", "--seed", "1"].into_iter().chain(options.split(' ')));
    let file = Scratch::holding(&printed(&words, ""));
    let player = Player::of_file(file.path());
    (file, player)
}

#[test]
fn mouse_drags_win_each_shape_at_par() {
    for (file, player) in SHAPES.map(level) {
        for settings in [TRUE_COLOUR, NO_COLOUR] {
            let mut terminal = PseudoTerminal::play(&[file.path()], &[settings]);
            terminal.send(&player.win());
            terminal.expect("At par!");
        }
    }
}

/// The keys for one step of a held line among hexes.
fn hex_arrows(from: Spot, to: Spot) -> String {
    let depth = |spot: Spot| 2 * spot.row + (spot.col & 1);
    let aim = ["", RIGHT, LEFT][(to.col - from.col).rem_euclid(3) as usize];
    [aim, if depth(to) < depth(from) { UP } else { DOWN }].concat()
}

#[test]
fn keys_alone_win_each_shape_at_par() {
    for options in SHAPES {
        let ((file, player), has_hexes) = (level(options), options.contains("hex"));
        let mut terminal = PseudoTerminal::play(&[file.path()], &[]);
        terminal.expect("Strokes 0");
        // The first key shows the cursor, which the rest push into the corner.
        terminal.send(&[UP, LEFT].concat().repeat(13));
        let (mut cursor, keys) = (player.first_spot, if has_hexes { hex_arrows } else { arrows });
        for stroke in &player.plan {
            let steps = String::from_iter(stroke.windows(2).map(|step| keys(step[0], step[1])));
            terminal.send(&format!("{} {steps}\r", arrows(cursor, stroke[0])));
            cursor = stroke[stroke.len() - 1];
        }
        terminal.expect("At par!");
    }
}
