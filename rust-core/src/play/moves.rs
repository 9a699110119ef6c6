//! What was done in a round, in the rules' own terms: all that it takes to do it again.

use crate::board::{Grid, Spot};

/// These two keep a transcript within a code's length.
pub(super) const MOST_MOVES: usize = 5_000;
pub(super) const MOST_STEPS: usize = 40_000;
/// A restart takes time for each cell, so large boards allow fewer moves.
const MOST_MOVES_TIMES_CELLS: usize = 1 << 24;

/// Where the finger of a stroke went. In Guardians, the player's tile and the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trail {
    /// The spot that was grabbed, and then each that the finger entered.
    pub spots: Vec<Spot>,
    /// Whether it grabbed the line that runs under a bridge.
    pub is_underpass: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// A stroke that changed the board.
    Stroke(Trail),
    Undo,
    Redo,
    Restart,
    /// A restart that leaves nothing to undo.
    Clear,
    Hint,
}

/// The moves of a round, each with the time on its clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveLog {
    /// `None` once any move is unknown.
    moves: Option<Vec<(u64, Move)>>,
    steps: usize,
}

impl MoveLog {
    pub const EMPTY: Self = Self { moves: Some(Vec::new()), steps: 0 };
    pub const UNKNOWN: Self = Self { moves: None, steps: 0 };

    pub fn of(moves: Vec<(u64, Move)>, grid: Grid) -> Self {
        let mut log = Self::EMPTY;
        moves.into_iter().for_each(|(ms, made)| log.push(ms, made, grid));
        log
    }

    /// Past its limits, the log is given up.
    pub fn push(&mut self, ms: u64, made: Move, grid: Grid) {
        let Some(moves) = &mut self.moves else { return };
        if let Move::Stroke(trail) = &made {
            self.steps += trail.spots.len();
        }
        moves.push((ms, made));
        if self.steps > MOST_STEPS
            || moves.len() > MOST_MOVES.min(MOST_MOVES_TIMES_CELLS / grid.area())
        {
            *self = Self::UNKNOWN;
        }
    }

    /// The strokes that have not been undone, in order.
    pub fn standing_strokes(&self) -> Vec<&Trail> {
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        for (_, made) in self.moves.iter().flatten() {
            match made {
                Move::Undo => undone.extend(done.pop()),
                Move::Redo => done.extend(undone.pop()),
                Move::Stroke(trail) => done.push(Some(trail)),
                Move::Restart | Move::Clear => done.push(None),
                Move::Hint => {}
            }
        }
        done.into_iter().flatten().collect()
    }

    pub fn moves(&self) -> Option<&[(u64, Move)]> {
        self.moves.as_deref()
    }
}
