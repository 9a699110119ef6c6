//! The rules, the recognizer, the solver and the planner, for a caller that draws for itself.

use std::sync::Arc;

use warpline::board::{Board, Cell, Spot};
use warpline::game::{BoardParts, LabelledLine};
use warpline::play::{self, Geometry, ShownSpot};
use warpline::solve::{self, Tightness, Verdict};
use warpline::touch::Sample;
use warpline::{Budget, author, plan};

use crate::boundary::{Recover, Shared, guarded};
use crate::level::flag;
use crate::{Canceller, WarplineError};

/// A board of dots being played, with no view, par or hints. Any thread may call it.
#[derive(uniffi::Object)]
pub struct PlayableBoard(Shared<play::PlayableBoard>);

/// What stands on a `PlayableBoard`.
#[derive(Debug, uniffi::Record)]
pub struct Drawing {
    /// The lines that have a segment, with the stroke in progress.
    pub lines: Vec<LabelledLine>,
    /// The strokes counted so far.
    pub strokes: u32,
    /// Whether the board was solved at the last lift.
    pub solved: bool,
}

impl Recover for play::PlayableBoard {
    fn recover(&mut self) {
        self.cancel();
    }
}

impl PlayableBoard {
    fn with<T>(
        &self,
        call: impl FnOnce(&mut play::PlayableBoard) -> T,
    ) -> Result<T, WarplineError> {
        guarded(|| self.0.with(call))
    }

    fn after<T>(
        &self,
        change: impl FnOnce(&mut play::PlayableBoard) -> T,
    ) -> Result<Drawing, WarplineError> {
        self.with(|playable| {
            change(playable);
            let lines = LabelledLine::all(playable.board(), playable.lines());
            Drawing { lines, strokes: playable.strokes(), solved: playable.is_solved() }
        })
    }
}

#[uniffi::export]
impl PlayableBoard {
    /// An empty board, from any file form or a level code. It runs no search.
    #[uniffi::constructor]
    pub fn parse(text: String) -> Result<Self, WarplineError> {
        guarded(|| {
            let board: Board = text.parse().map_err(WarplineError::invalid)?;
            Ok(Self(Shared::new(play::PlayableBoard::new(board))))
        })
    }

    /// All that is on the board.
    pub fn board(&self) -> Result<BoardParts, WarplineError> {
        self.with(|playable| playable.board().into())
    }

    /// Says where the cells are, in the units of later samples. Until then they are a trace's cell units. A change takes back the stroke in progress.
    pub fn set_geometry(&self, geometry: Geometry) -> Result<(), WarplineError> {
        self.with(|playable| playable.set_geometry(geometry))?.map_err(WarplineError::invalid)
    }

    /// Where to draw each cell, and each of its copies in the ring, in reading order.
    pub fn spots(&self) -> Result<Vec<ShownSpot>, WarplineError> {
        self.with(|playable| playable.spots().collect())
    }

    /// Takes raw touches.
    pub fn feed(&self, samples: Vec<Sample>) -> Result<Drawing, WarplineError> {
        self.after(|playable| samples.into_iter().for_each(|sample| playable.feed(sample)))
    }

    /// Makes a whole stroke through these spots, as far as the rules allow: for a plan, a keyboard or a screen reader.
    pub fn stroke(&self, spots: Vec<Spot>) -> Result<Drawing, WarplineError> {
        self.after(|playable| {
            if spots.first().is_some_and(|&start| playable.grab(start)) {
                spots[1..].iter().all(|&spot| playable.step_to(spot));
                playable.lift();
            }
        })
    }

    /// Takes back a stroke.
    pub fn undo(&self) -> Result<Drawing, WarplineError> {
        self.after(play::PlayableBoard::undo)
    }

    /// Makes an undone stroke again.
    pub fn redo(&self) -> Result<Drawing, WarplineError> {
        self.after(play::PlayableBoard::redo)
    }

    /// Clears the board, the count and the history.
    pub fn restart(&self) -> Result<Drawing, WarplineError> {
        self.after(play::PlayableBoard::restart)
    }

    /// The round as one word, for `verify`, with the samples' times. There is none past a transcript's limit of length.
    pub fn transcript(&self) -> Result<Option<String>, WarplineError> {
        self.with(|playable| playable.transcript())
    }

    /// Solves the board. Blocks until it has the answer, but holds up no other call; once cancelled, that is `Timeout`.
    #[uniffi::method(default(canceller = None))]
    pub fn solve(&self, canceller: Option<Arc<Canceller>>) -> Result<Solved, WarplineError> {
        let board = self.with(|playable| playable.board().clone())?;
        guarded(|| {
            let answer = solve::solve(&board, &Budget::unlimited().or_until(&flag(canceller)));
            let lines = LabelledLine::all(&board, answer.lines);
            Ok(Solved {
                verdict: answer.status,
                lines,
                par: answer.par,
                par_proven: answer.par_proven,
            })
        })
    }

    /// The fewest strokes that turn what is drawn now into `solution`, whose lines may be in any order.
    pub fn plan(&self, mut solution: Vec<LabelledLine>) -> Result<Vec<Vec<Spot>>, WarplineError> {
        let strokes = self.with(|playable| {
            let board = playable.board();
            solution.sort_by_key(|line| line.cells.first().and_then(|&dot| board.dot_at(dot)));
            let solution = Vec::from_iter(solution.into_iter().map(|line| line.cells));
            plan::to_finish(board, &solution, &playable.lines())
        })?;
        Ok(strokes.map_err(WarplineError::invalid)?.concat())
    }
}

/// What the solver found.
#[derive(Debug, uniffi::Record)]
pub struct Solved {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The solution with the least par that was found; empty if none was.
    pub lines: Vec<LabelledLine>,
    /// That solution's par.
    pub par: Option<u32>,
    /// Whether no solution has less.
    pub par_proven: bool,
}

/// Solves a board in any file form. Blocks until it has the answer; once cancelled, that is `Timeout`.
#[uniffi::export(default(canceller = None))]
pub fn solve_board(
    text: String,
    canceller: Option<Arc<Canceller>>,
) -> Result<Solved, WarplineError> {
    PlayableBoard::parse(text)?.solve(canceller)
}

/// What an author needs to know of a board.
#[derive(Debug, uniffi::Record)]
pub struct CheckedBoard {
    /// How its pairs can be joined.
    pub status: Tightness,
    /// A solution, and of several, one of least par; empty if there is none.
    pub lines: Vec<LabelledLine>,
    /// Another way to join the pairs; empty if there is none.
    pub other: Vec<LabelledLine>,
    /// The fewest strokes that draw `lines`.
    pub par: Option<u32>,
    /// Whether no solution takes fewer.
    pub par_proven: bool,
    /// That of a board with one solution, if it can be rated.
    pub difficulty: Option<u32>,
    /// Its level code.
    pub code: String,
    /// Its address at puzz.link, if it has only dots on a rectangle of squares.
    pub address: Option<String>,
}

/// Finds out whether a board in any file form is tight. Blocks until it has the answer; once cancelled, that is `Timeout`.
#[uniffi::export(default(canceller = None))]
pub fn check_board(
    text: String,
    canceller: Option<Arc<Canceller>>,
) -> Result<CheckedBoard, WarplineError> {
    guarded(|| {
        let board: Board = text.parse().map_err(WarplineError::invalid)?;
        let author::Report { status, lines, other, par, par_proven, difficulty, .. } =
            author::check(&board, &Budget::unlimited().or_until(&flag(canceller)));
        let [lines, other] = [lines, other].map(|lines| LabelledLine::all(&board, lines));
        Ok(CheckedBoard {
            status,
            lines,
            other,
            par,
            par_proven,
            difficulty,
            code: board.code(),
            address: board.puzz_link(),
        })
    })
}

/// The fewest strokes that draw `path` on a torus of this size.
#[uniffi::export]
pub fn plan_line(rows: i32, cols: i32, path: Vec<Cell>) -> Result<Vec<Vec<Spot>>, WarplineError> {
    guarded(|| plan::on_torus(rows, cols, &path).map_err(WarplineError::invalid))
}
