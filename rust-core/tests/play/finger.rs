//! Ways to touch a board, and to keep what it shows.

use serde_json::json;
use warpline::Cancel;
use warpline::board::{Board, Direction, Spot};
use warpline::game::{Command, Frame, Game, Level, Place};
use warpline::play::PlayableBoard;
use warpline::scene::Figure;
use warpline::touch::{self, Phase, Sample};

pub fn sample(pointer: i32, phase: Phase, x: f64, y: f64) -> Sample {
    Sample { pointer, phase, x, y, ms: 0 }
}

pub fn level(text: &str) -> Level {
    Level::parse(text, &Cancel::default()).unwrap()
}

/// Its known solution takes two strokes, where another takes one. The search for par has run out,
/// unless the proof is still due.
pub fn game_with_a_poor_par(is_proof_due: bool) -> Game {
    let board = json!({"rows": 2, "cols": 4, "dots": {"A": [[1, 2], [2, 4]]}, "wrap": "rows"});
    let solution = [[[1, 2], [1, 3], [1, 4], [1, 1], [2, 1], [2, 2], [2, 3], [2, 4]]];
    let level = json!({"warps": {"board": board, "solution": solution, "proof_due": is_proof_due}});
    let attempt = json!({"warps": {"lines": [[]], "strokes": 0}});
    let state = json!({"version": 1, "level": level, "attempt": attempt});
    Game::restore(state.to_string().as_bytes()).unwrap()
}

pub fn spots(path: &[[i32; 2]]) -> Vec<Spot> {
    path.iter().copied().map(Spot::from).collect()
}

pub fn step(letter: char) -> Command {
    Command::Step { direction: Direction::from_letter(letter).unwrap() }
}

/// Makes strokes through the middles of spots.
pub fn draw(game: &mut Game, strokes: &[Vec<Spot>]) -> Frame {
    let samples = game.samples_for(strokes, 0);
    game.frame(&samples, 0).unwrap()
}

pub fn plan(game: &Game) -> Vec<Vec<Spot>> {
    game.search().run().strokes().unwrap()
}

/// Runs the work that a command asked for.
pub fn work(game: &mut Game) {
    let found = game.take_work().expect("there is work").run();
    game.deliver(found);
}

/// The layers, kept as a shell keeps them.
#[derive(Debug, Default, PartialEq)]
pub struct Shell(pub Vec<Vec<Figure>>);

impl Shell {
    pub fn take(&mut self, frame: Frame) -> Frame {
        self.0.resize(frame.layer_count as usize, Vec::new());
        for layer in &frame.layers {
            self.0[layer.index as usize].clone_from(&layer.figures);
        }
        frame
    }

    /// Asks for frames until none is needed, and gives the time then.
    pub fn settle(&mut self, game: &mut Game, mut ms: i64) -> i64 {
        while self.take(game.frame(&[], ms).unwrap()).animating {
            ms += 50;
            assert!(ms < 600_000, "the board never idles");
        }
        ms
    }
}

pub fn playable(board: &str) -> PlayableBoard {
    PlayableBoard::new(board.parse::<Board>().unwrap())
}

pub trait Touching {
    fn at(&mut self, phase: Phase, x: f64, y: f64) -> &mut Self;
    /// Down and through these spots, without lifting.
    fn drag(&mut self, path: &[[i32; 2]]) -> &mut Self;
    fn on(&mut self, path: &[[i32; 2]]) -> &mut Self;
    fn stroke(&mut self, path: &[[i32; 2]]) -> &mut Self;
    /// The colour's cells, as "11 12 22".
    fn line(&self, colour: usize) -> String;
}

impl Touching for PlayableBoard {
    fn at(&mut self, phase: Phase, x: f64, y: f64) -> &mut Self {
        self.feed(sample(0, phase, x, y));
        self
    }

    fn drag(&mut self, path: &[[i32; 2]]) -> &mut Self {
        let down = touch::trace(self.board().grid(), [&spots(path)])[0];
        self.at(Phase::Down, down.x, down.y).on(path)
    }

    fn on(&mut self, path: &[[i32; 2]]) -> &mut Self {
        let samples = touch::trace(self.board().grid(), [&spots(path)]);
        samples[..path.len()].iter().fold(self, |playable, to| playable.at(Phase::Move, to.x, to.y))
    }

    fn stroke(&mut self, path: &[[i32; 2]]) -> &mut Self {
        let samples = touch::trace(self.board().grid(), [&spots(path)]);
        samples.into_iter().for_each(|sample| self.feed(sample));
        self
    }

    fn line(&self, colour: usize) -> String {
        self.lines()[colour]
            .iter()
            .map(|cell| format!("{}{}", cell.row, cell.col))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

pub fn place(game: &Game, spot: impl Into<Spot>) -> Place {
    let spot = spot.into();
    game.places().into_iter().find(|place| place.spot == spot).unwrap()
}

pub fn description(game: &Game, spot: [i32; 2]) -> String {
    place(game, spot).description
}

pub fn action_labels(game: &Game, spot: [i32; 2]) -> Vec<String> {
    place(game, spot).actions.into_iter().map(|action| action.label).collect()
}

/// What a screen reader says after a command.
pub fn said(game: &mut Game, command: Command) -> String {
    game.frame(&[], 0).unwrap();
    game.command(command);
    game.frame(&[], 0).unwrap().announcement.unwrap_or_default()
}
