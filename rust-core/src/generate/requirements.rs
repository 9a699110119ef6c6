//! What a level should be like. The requirements ease after each failure, so that every recipe gives
//! a level.

use super::cover::SHORTEST_LINE;
use super::layout::BorderKind;
use super::{MAX_COLOURS, PlanningGain, Recipe};
use crate::board::{Grid, Line, Spot, Wrap};
use crate::random::Random;

// These are areas in cells. Beyond them, proofs take too long for a phone.
const LARGEST_OPEN_TORUS: i32 = 144;
const LARGEST_TORUS_WITH_WIDE_GATES: i32 = 169;
/// A larger torus that has to stay open has its dots crowded, by so many changes for each cell more.
const LARGEST_UNCROWDED_TORUS: i32 = 100;
const CHANGES_FOR_EACH_CELL: usize = 2;

/// A cover that cannot be made counts as this many failed proofs.
const WEIGHT_OF_A_FAILED_COVER: usize = 6;
const FAILURES_FOR_EACH_EXTRA_COLOUR: usize = 12;
const MOST_FAILURES_WITH_AN_OPEN_BORDER: usize = 72;
/// After this many rounds, a level may have trivial lines and need not reward planning.
const ROUNDS_WITH_QUALITY_FILTER: usize = 48;

pub(super) struct Requirements {
    pub recipe: Recipe,
    fewest_colours: usize,
    most_colours: usize,
    border: BorderKind,
    pub rounds: usize,
    /// Failed proofs.
    pub failures: usize,
}

impl Requirements {
    pub fn new(recipe: &Recipe, random: &mut Random) -> Self {
        let area = recipe.rows * recipe.cols;
        let is_torus = recipe.warps() == Wrap::Both;
        // A square board gets about one colour for each row. A large torus gets more, because a
        // few long lines are seldom tight there.
        let usual = area.isqrt() as usize + if is_torus { area as usize / 60 } else { 0 };
        let side = recipe.rows.max(recipe.cols) as usize;
        let cap = if recipe.is_large() { side + 6 } else { (side + 3).min(MAX_COLOURS) };
        Self {
            recipe: *recipe,
            fewest_colours: usual - 1 + random.below(3),
            most_colours: cap.min(area as usize / 4),
            border: match random.below(3) {
                _ if recipe.open_border => BorderKind::Open,
                _ if is_torus && area > LARGEST_TORUS_WITH_WIDE_GATES => BorderKind::NarrowGates,
                _ if is_torus && area > LARGEST_OPEN_TORUS => BorderKind::Gates,
                0 => BorderKind::Gates,
                _ => BorderKind::Open,
            },
            rounds: 0,
            failures: 0,
        }
    }

    pub fn note_failed_cover(&mut self) {
        self.failures += WEIGHT_OF_A_FAILED_COVER;
    }

    pub fn colours(&self) -> usize {
        (self.fewest_colours + self.failures / FAILURES_FOR_EACH_EXTRA_COLOUR)
            .min(self.most_colours)
    }

    pub fn border(&self) -> BorderKind {
        let has_failed = self.failures >= MOST_FAILURES_WITH_AN_OPEN_BORDER;
        match self.border {
            BorderKind::Open if has_failed && !self.recipe.open_border => BorderKind::Gates,
            border => border,
        }
    }

    /// How many changes a cover gets, to make it quicker to prove.
    pub fn crowding(&self) -> usize {
        let Recipe { rows, cols, open_border, .. } = self.recipe;
        let extra = (rows * cols - LARGEST_UNCROWDED_TORUS).max(0) as usize;
        if open_border && self.recipe.warps() == Wrap::Both {
            CHANGES_FOR_EACH_CELL * extra
        } else {
            0
        }
    }

    /// Whether the terrain is the same all round, so that a level stays tight when it is shifted.
    pub fn can_shift(&self) -> bool {
        self.border() == BorderKind::Open && !self.recipe.walls && !self.recipe.holes
    }

    /// Whether a cover is worth proving. One that `can_shift` need not reward planning yet, because
    /// [`shift_for_planning`] sees to that after the proof.
    pub fn accepts(&self, grid: Grid, lines: &[Line], can_shift: bool) -> bool {
        let has_quality = || {
            lines.iter().filter(|line| is_trivial(line)).count() <= lines.len().div_ceil(6)
                && (can_shift
                    || grid.wrap == Wrap::Neither
                    || PlanningGain::estimate(grid, lines).is_enough(grid.wrap))
        };
        lines.iter().all(|line| line.len() >= SHORTEST_LINE)
            && warps_used(lines) == grid.wrap
            && (self.rounds >= ROUNDS_WITH_QUALITY_FILTER || has_quality())
    }
}

/// Shifts the lines round the board to where they reward planning most.
pub(super) fn shift_for_planning(grid: Grid, lines: Vec<Line>) -> Vec<Line> {
    let downs = 0..if grid.wrap.cols() { grid.rows } else { 1 };
    let acrosses = 0..if grid.wrap.rows() { grid.cols } else { 1 };
    let shifted = |(down, across)| -> Vec<Line> {
        let shift = |line: &Line| {
            let spots = line.iter().map(|cell| Spot::new(cell.row + down, cell.col + across));
            spots.map(|spot| grid.cell_at(spot)).collect()
        };
        lines.iter().map(shift).collect()
    };
    let shifts = downs.flat_map(|down| acrosses.clone().map(move |across| (down, across)));
    let choices = shifts.map(shifted).filter(|lines| warps_used(lines) == grid.wrap);
    let best = choices.max_by_key(|lines| {
        let planning = PlanningGain::estimate(grid, lines);
        (planning.strokes_saved, planning.multi_stroke_lines)
    });
    best.unwrap_or(lines)
}

fn warps_used(lines: &[Line]) -> Wrap {
    let steps = || lines.iter().flat_map(|line| line.windows(2));
    Wrap::of(
        steps().any(|step| step[0].col.abs_diff(step[1].col) > 1),
        steps().any(|step| step[0].row.abs_diff(step[1].row) > 1),
    )
}

/// Whether a line is too easy to find, because it is as short as allowed or has no bend.
fn is_trivial(line: &Line) -> bool {
    line.len() == SHORTEST_LINE
        || line.iter().all(|cell| cell.row == line[0].row)
        || line.iter().all(|cell| cell.col == line[0].col)
}
