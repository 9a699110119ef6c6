//! Levels of the dots puzzle: solving them, and starting attempts at them.

use std::sync::Arc;

use super::attempt::WarpsAttempt;
use super::planner::LinePlanner;
use super::saving::restore_play;
use super::scoring::is_count_possible;
use super::solution::SolvedWarps;
use crate::Cancel;
use crate::board::{Board, Grid};
use crate::game::error::LevelError;
use crate::game::puzzles::{
    Attempt, BoardParts, Planner, Proof, Puzzle, SolvedBoard, phone_budget,
};
use crate::game::round::RoundResult;
use crate::game::saving::{SavedAttempt, SavedBoard, SavedLevel};
use crate::play::{History, Play};
use crate::reason::{Link, Pencil};
use crate::scene::{Canvas, Style, lines};
use crate::solve::{self, Verdict};

impl SolvedWarps {
    pub fn solve(board: Board, proof: Proof, cancel: &Cancel) -> Result<Self, LevelError> {
        let answer = match proof {
            Proof::Now => solve::solve(&board, &phone_budget(cancel)),
            Proof::Later => solve::first(&board, &phone_budget(cancel)),
        };
        match answer.status {
            Verdict::Unsolvable => Err(match solve::is_joinable(&board, cancel) {
                Some(true) => LevelError::Unfillable,
                _ => LevelError::Unsolvable,
            }),
            _ if answer.lines.is_empty() || cancel.is_cancelled() => {
                Err(LevelError::gave_up(cancel))
            }
            verdict => {
                let unique = verdict == Verdict::Unique;
                let found = Self::new(board.into(), answer.lines.into(), unique, answer.par_proven);
                Ok(found.with_proof_due(verdict == Verdict::Solved))
            }
        }
    }

    /// Without the fill rule, if that is shown to allow no solution.
    pub fn as_published(board: Board, proof: Proof, cancel: &Cancel) -> Result<Self, LevelError> {
        let unfilled = |proof| Self::solve(board.clone().without_fill_rule(), proof, cancel);
        match Self::solve(board.clone(), proof, cancel) {
            Err(LevelError::Unfillable) => unfilled(proof),
            // That the only joining leaves cells empty can be far quicker to show.
            Err(LevelError::TooHard) if board.must_fill() => match unfilled(Proof::Now)? {
                only if only.unique && !board.is_solved_by(&only.lines) => Ok(only),
                found if board.is_solved_by(&found.lines) => {
                    Ok(Self::new(board.into(), found.lines, found.unique, found.par_proven))
                }
                _ => Err(LevelError::TooHard),
            },
            solved => solved,
        }
    }

    pub fn restore(saved: SavedBoard) -> Option<Self> {
        let SavedBoard { board, solution, unique, par_proven, is_proof_due } = saved;
        let is_sound = board.is_solved_by(&solution);
        is_sound
            .then(|| Self::new(board, solution, unique, par_proven).with_proof_due(is_proof_due))
    }
}

impl SolvedBoard for SolvedWarps {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Warps
    }

    fn par(&self) -> u32 {
        self.par
    }

    fn par_proven(&self) -> bool {
        self.par_proven
    }

    fn grid(&self) -> Grid {
        self.board.grid()
    }

    fn code(&self) -> String {
        self.board.code()
    }

    fn text(&self) -> String {
        self.board.to_string()
    }

    fn parts(&self) -> BoardParts {
        (&*self.board).into()
    }

    fn paint(&self, canvas: &mut Canvas) {
        lines::whole(canvas, &self.board, &[]);
    }

    fn paint_solved(&self, canvas: &mut Canvas) -> Result<(), LevelError> {
        lines::whole(canvas, &self.board, &self.lines);
        Ok(())
    }

    fn colours(&self, style: &Style) -> Vec<u32> {
        self.board
            .pairs()
            .iter()
            .enumerate()
            .map(|(at, pair)| style.pair_colour(at, pair))
            .collect()
    }

    fn save(&self) -> SavedLevel {
        let Self { board, lines, unique, par_proven, is_proof_due, .. } = self.clone();
        SavedLevel::Warps(SavedBoard { board, solution: lines, unique, par_proven, is_proof_due })
    }

    fn warps(&self) -> Option<&SolvedWarps> {
        Some(self)
    }

    fn improved_by(&self, won: &dyn Attempt) -> Option<Arc<dyn SolvedBoard>> {
        (!self.par_proven).then_some(())?;
        let lines = won.lines().into_iter().map(|line| line.cells).collect();
        let found = Self::new(self.board.clone(), Arc::new(lines), false, false);
        (found.par < self.par).then(|| Arc::new(found.with_proof_due(self.is_proof_due)) as _)
    }

    fn planner(&self) -> Box<dyn Planner> {
        Box::new(LinePlanner {
            known: self.clone(),
            solution: self.lines.clone(),
            drawn: Vec::new(),
            may_switch: false,
            reasoning_from: None,
        })
    }

    fn start(&self) -> Box<dyn Attempt> {
        Box::new(WarpsAttempt::new(self.clone(), Play::new(self.board.clone())))
    }

    fn resume(&self, saved: SavedAttempt) -> Option<Box<dyn Attempt>> {
        let SavedAttempt::Warps(mut saved) = saved else { return None };
        let (hinted, tracing) = (saved.hint_solution.take(), saved.tracing.take());
        hinted.iter().chain(&tracing).all(|lines| self.board.is_solved_by(lines)).then_some(())?;
        let [drawn, ruled_out] = [&mut saved.pencilled, &mut saved.ruled_out].map(std::mem::take);
        let is_link = |&[from, to]: &Link| self.board.connects(from, to);
        drawn.iter().chain(&ruled_out).all(is_link).then_some(())?;
        let play = restore_play(self.board.clone(), saved)?;
        is_count_possible(&play, self).then_some(())?;
        let attempt = WarpsAttempt::new(self.clone(), play);
        Some(Box::new(attempt.with_aids(hinted, Pencil { drawn, ruled_out }, tracing)))
    }

    fn won_with(&self, result: &RoundResult, _: &Cancel) -> Option<Box<dyn Attempt>> {
        let Self { board, lines, .. } = self;
        let spent = result.lines.iter().map(|line| line.strokes).collect::<Vec<_>>();
        let play =
            Play::restore(board.clone(), lines.to_vec(), result.strokes, History::default())?
                .with_spent(Some(spent).filter(|spent| !spent.is_empty()))?;
        Some(Box::new(WarpsAttempt::new(self.clone(), play)))
    }
}
