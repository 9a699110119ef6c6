//! A player who finds the cells by looking at the screen, and who knows the solution.

use std::collections::BTreeSet;
use std::fs;

use vt100::Screen;
use warpline::Cancel;
use warpline::board::Spot;
use warpline::game::{Game, Level};
use warpline::plan::Stroke;

use super::pty::{NO_COLOUR, PseudoTerminal, WINDOW};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

pub struct Player {
    pub level: Level,
    /// The strokes of a win at par.
    pub plan: Vec<Stroke>,
    pub first_spot: Spot,
    /// Where on the screen each row of spots is, in the even and the odd columns, which differ among hexes.
    rows: [Vec<u16>; 2],
    columns: Vec<u16>,
}

impl Player {
    pub fn of(pack: &str, number: u32, window: (u16, u16)) -> Self {
        let level = Level::built_in(pack, number).unwrap();
        Self::looking_at(level, &["--pack", pack, "--level", &number.to_string()], window)
    }

    pub fn of_file(path: &str) -> Self {
        let level = Level::parse(&fs::read_to_string(path).unwrap(), &Cancel::default());
        Self::looking_at(level.unwrap(), &[path], WINDOW)
    }

    /// Learns where the cells are in a window of this size. Without colour each has a mark.
    fn looking_at(level: Level, words: &[&str], window: (u16, u16)) -> Self {
        let game = Game::new(level.clone());
        let places = game.places();
        let marks = cell_marks(PseudoTerminal::play_in(window, words, &[NO_COLOUR]).screen());
        let columns = Vec::from_iter(BTreeSet::from_iter(marks.iter().map(|mark| mark.1)));
        let rows = [0, 1].map(|parity| {
            let is_among = |column| columns.iter().skip(parity).step_by(2).any(|&it| it == column);
            let rows = marks.iter().filter(|mark| is_among(mark.1)).map(|mark| mark.0);
            Vec::from_iter(BTreeSet::from_iter(rows))
        });
        assert_eq!(rows.each_ref().map(|rows| rows.len() * columns.len()), [places.len(); 2]);
        let plan = game.search().run().strokes().unwrap();
        Self { level, plan, first_spot: places[0].spot, rows, columns }
    }

    /// The row and the column of the screen at which a spot is.
    pub fn position(&self, spot: Spot) -> (u16, u16) {
        let (row, column) = (spot.row - self.first_spot.row, spot.col - self.first_spot.col);
        (self.rows[column as usize % 2][row as usize], self.columns[column as usize])
    }

    /// What a terminal sends for a press and a drag through these spots, with no release.
    pub fn hold(&self, spots: &[Spot]) -> String {
        let drags = spots[1..].iter().map(|&spot| mouse(32, self.position(spot), 'M'));
        mouse(0, self.position(spots[0]), 'M') + &String::from_iter(drags)
    }

    pub fn release(&self, spot: Spot) -> String {
        mouse(0, self.position(spot), 'm')
    }

    pub fn drag(&self, spots: &[Spot]) -> String {
        self.hold(spots) + &self.release(spots[spots.len() - 1])
    }

    pub fn win(&self) -> String {
        self.plan.iter().map(|stroke| self.drag(stroke)).collect()
    }
}

pub fn start(pack: &str, number: u32, settings: &[(&str, &str)]) -> PseudoTerminal {
    PseudoTerminal::play(&["--pack", pack, "--level", &number.to_string()], settings)
}

/// A mouse report in the SGR form, which counts from 1.
pub fn mouse(button: u8, (row, column): (u16, u16), end: char) -> String {
    format!("\x1b[<{button};{};{}{end}", column + 1, row + 1)
}

/// The arrow keys that lead from one spot to another.
pub fn arrows(from: Spot, to: Spot) -> String {
    let (down, right) = (to.row - from.row, to.col - from.col);
    let presses = [(DOWN, down), (UP, -down), (RIGHT, right), (LEFT, -right)];
    presses.map(|(key, count)| key.repeat(count.max(0) as usize)).concat()
}

/// The row and the column of each empty cell's mark and each dot's letter.
fn cell_marks(screen: &Screen) -> Vec<(u16, u16)> {
    let is_mark = |&(row, column): &(u16, u16)| {
        screen.cell(row, column).is_some_and(|cell| cell.inverse() || cell.contents() == "·")
    };
    positions(screen).filter(is_mark).collect()
}

pub fn positions(screen: &Screen) -> impl Iterator<Item = (u16, u16)> + use<> {
    let (rows, columns) = screen.size();
    (0..rows.get()).flat_map(move |row| (0..columns.get()).map(move |column| (row, column)))
}

/// The row and the column at which some text begins.
pub fn find(screen: &Screen, text: &str) -> (u16, u16) {
    let length = text.chars().count() as u16;
    let begins = |&(row, column): &(u16, u16)| {
        screen.contents_between(row, column, row, column + length) == text
    };
    positions(screen).find(begins).unwrap()
}
