//! A board with its solution and its ratings.

use super::limits::{MAX_FLAT_SIDE, MAX_RATED_COLOURS};
use super::network::Network;
use super::terrain::{SitePath, Terrain, touches_itself};
use super::{MAX_COLOURS, MAX_SIDE, difficulty, edge_difficulty};
use crate::board::{Board, Cell, Grid, Line, Wrap};
use crate::plan;

/// A board with its solution and its ratings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatedBoard {
    /// The puzzle.
    pub board: Board,
    /// A line for each colour.
    pub solution: Vec<Line>,
    /// The fewest strokes that draw the solution.
    pub par: u32,
    /// How much deduction and look-ahead it takes. Forced moves alone come to a point for every eight cells.
    pub difficulty: u32,
    /// How much there is to gain by planning strokes.
    pub planning: PlanningGain,
}

/// How much a level rewards planning strokes. Without warps, both figures are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlanningGain {
    /// How far par is under the best count of a player who starts every stroke on the main grid.
    pub strokes_saved: u32,
    /// How many lines need two strokes or more.
    pub multi_stroke_lines: u32,
}

impl RatedBoard {
    /// Rates a level of your own design. It does not check that the level is tight.
    ///
    /// `None` unless `solution` fills `board` with no line touching itself, and the board is within
    /// 20x20 and 100 colours. With bridges, a twist or hexes, it must be within 14x14 and 16 colours.
    pub fn rate(board: Board, solution: Vec<Line>) -> Option<Self> {
        let grid = board.grid();
        let (side, colours) = match board.is_plain() {
            true => (MAX_FLAT_SIDE, MAX_RATED_COLOURS),
            false => (MAX_SIDE, MAX_COLOURS),
        };
        let fits =
            board.must_fill() && grid.rows.max(grid.cols) <= side && solution.len() <= colours;
        if !fits || !board.is_solved_by(&solution) {
            return None;
        }
        let difficulty = difficulty_of(&board, &solution)?;
        Some(Self::known(board, solution, difficulty))
    }

    /// With a `solution` that is known to be one, and a `difficulty` that was worked out before.
    pub(crate) fn known(board: Board, solution: Vec<Line>, difficulty: u32) -> Self {
        let (par, planning) =
            (plan::count(board.grid(), &solution, &[]), PlanningGain::of(board.grid(), &solution));
        Self { board, solution, par, difficulty, planning }
    }
}

/// Plain boards have a model of their own, which knows only square cells and cannot change.
fn difficulty_of(board: &Board, solution: &[Line]) -> Option<u32> {
    if board.is_plain() {
        let terrain = Terrain::of(board);
        let path = |line: &Line| line.iter().map(|&cell| terrain.site(cell)).collect();
        let paths: Vec<SitePath> = solution.iter().map(path).collect();
        let touches = paths.iter().any(|path| touches_itself(&terrain.next, path));
        (!touches).then(|| difficulty::rate(&terrain, &paths))?
    } else {
        let network = Network::of(board.topology())?;
        let paths: Vec<SitePath> = solution.iter().map(|line| network.path(line)).collect();
        let touches = paths.iter().any(|path| touches_itself(&network.next, path));
        (!touches).then(|| edge_difficulty::rate(&network, &paths))?
    }
}

impl PlanningGain {
    pub(super) fn of(grid: Grid, lines: &[Line]) -> Self {
        Self::against(plan::count_from_main_grid, grid, lines)
    }

    /// What the generator chooses by. It can overstate the strokes saved, but the level of every
    /// seed depends on it.
    pub(super) fn estimate(grid: Grid, lines: &[Line]) -> Self {
        Self::against(plan::greedy_count_from_main_grid, grid, lines)
    }

    /// With a ring all round, a start in it must save a stroke. With one axis, a line of two strokes will do.
    pub(super) fn is_enough(self, wrap: Wrap) -> bool {
        self.strokes_saved > 0 || wrap != Wrap::Both && self.multi_stroke_lines > 0
    }

    fn against(from_main_grid: fn(Grid, &[Cell]) -> u32, grid: Grid, lines: &[Line]) -> Self {
        let mut planning = Self::default();
        for line in lines {
            let par = plan::count(grid, std::slice::from_ref(line), &[]);
            planning.strokes_saved += from_main_grid(grid, line) - par;
            planning.multi_stroke_lines += u32::from(par > 1);
        }
        planning
    }
}
