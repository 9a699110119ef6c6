//! Levels of Guardians: solving them, and starting attempts at them.

use super::attempt::GuardiansAttempt;
use super::planner::MovePlanner;
use crate::Cancel;
use crate::board::Grid;
use crate::game::error::LevelError;
use crate::game::puzzles::{Attempt, BoardParts, Planner, Puzzle, SolvedBoard};
use crate::game::round::RoundResult;
use crate::game::saving::{SavedAttempt, SavedGuardians, SavedLevel, SavedWalk};
use crate::guardians::{GuardiansBoard, Position, Rules};
use crate::play::Walk;
use crate::scene::{Canvas, Style, pieces};

#[derive(Debug)]
pub(in crate::game) struct SolvedGuardians {
    pub board: GuardiansBoard,
    pub rules: Rules,
    pub par: u32,
}

impl SolvedGuardians {
    pub fn solve(board: GuardiansBoard, rules: Rules, cancel: &Cancel) -> Result<Self, LevelError> {
        let planner = MovePlanner { from: board.start(), board, rules };
        let par = planner.moves(cancel)?.len() as u32;
        Ok(Self { board: planner.board, rules, par })
    }

    fn move_planner(&self) -> MovePlanner {
        MovePlanner { board: self.board.clone(), rules: self.rules, from: self.board.start() }
    }

    /// Whether undo or redo reaches a win that no play can have.
    fn wins_under_par(&self, walk: &Walk) -> bool {
        let (trail, at) = walk.trail();
        let mut counted = (walk.strokes() - at as u32..self.par).zip(trail);
        counted.any(|(_, &position)| self.board.is_won(position))
    }

    fn attempt(&self, walk: Walk) -> Box<dyn Attempt> {
        Box::new(GuardiansAttempt::new(self.board.clone(), self.rules, walk))
    }
}

impl SolvedBoard for SolvedGuardians {
    fn puzzle(&self) -> Puzzle {
        Puzzle::Guardians
    }

    fn par(&self) -> u32 {
        self.par
    }

    fn par_proven(&self) -> bool {
        true
    }

    fn grid(&self) -> Grid {
        pieces::grid(&self.board)
    }

    fn code(&self) -> String {
        self.board.code()
    }

    fn text(&self) -> String {
        self.board.to_string()
    }

    fn parts(&self) -> BoardParts {
        (&self.board).into()
    }

    fn paint(&self, canvas: &mut Canvas) {
        pieces::whole(canvas, &self.board, &[]);
    }

    fn paint_solved(&self, canvas: &mut Canvas) -> Result<(), LevelError> {
        let planner = self.move_planner();
        let mut positions = vec![planner.from];
        for (at, way) in planner.moves(&Cancel::default())?.into_iter().enumerate() {
            positions.push(planner.after(positions[at], way));
        }
        pieces::whole(canvas, &self.board, &positions);
        Ok(())
    }

    fn colours(&self, _: &Style) -> Vec<u32> {
        Vec::new()
    }

    fn save(&self) -> SavedLevel {
        let Self { ref board, rules, par } = *self;
        SavedLevel::Guardians(SavedGuardians {
            board: board.clone(),
            rules: Some(rules.into()),
            par,
        })
    }

    fn guardians_board(&self) -> Option<&GuardiansBoard> {
        Some(&self.board)
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.rules)
    }

    fn planner(&self) -> Box<dyn Planner> {
        Box::new(self.move_planner())
    }

    fn start(&self) -> Box<dyn Attempt> {
        self.attempt(Walk::new(&self.board))
    }

    fn resume(&self, saved: SavedAttempt) -> Option<Box<dyn Attempt>> {
        let SavedAttempt::Guardians(SavedWalk { trail, at, strokes, tracing }) = saved else {
            return None;
        };
        let trail = trail.into_iter().map(Position::from).collect();
        let is_route = tracing.iter().all(|&cell| self.board.has_tile(cell))
            && tracing.windows(2).all(|step| step[0].spot().direction_to(step[1].spot()).is_some());
        let walk = Walk::restore(&self.board, self.rules, trail, at, strokes)
            .filter(|walk| is_route && !self.wins_under_par(walk))?;
        Some(Box::new(
            GuardiansAttempt::new(self.board.clone(), self.rules, walk).with_tracing(tracing),
        ))
    }

    fn won_with(&self, result: &RoundResult, cancel: &Cancel) -> Option<Box<dyn Attempt>> {
        let planner = self.move_planner();
        let moves = planner.moves(cancel).ok()?;
        let end = moves.into_iter().fold(planner.from, |at, way| planner.after(at, way));
        Some(self.attempt(Walk::restore(&self.board, self.rules, vec![end], 0, result.strokes)?))
    }
}
