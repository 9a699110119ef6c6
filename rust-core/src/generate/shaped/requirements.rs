//! What a level of any shape should be like. The requirements ease after failures, so that every
//! recipe gives a level.

use crate::board::{Grid, Heading, Line, Spot, Wrap};
use crate::generate::Recipe;
use crate::generate::cover::SHORTEST_LINE;
use crate::generate::layout::BorderKind;
use crate::generate::{MAX_COLOURS, PlanningGain};
use crate::random::Random;

/// From this many cells, a board with bridges and warps gets another colour, to keep its proof short.
const LARGE_AREA: usize = 80;
const FAILURES_FOR_EACH_EXTRA_COLOUR: usize = 16;
/// A cover that cannot be made counts as this many failed proofs.
const WEIGHT_OF_A_FAILED_COVER: usize = 8;
/// After this many rounds, a level need not reward planning or have a line that crosses itself.
const ROUNDS_WITH_WISHES: usize = 48;
/// After this many, it may have trivial lines.
const ROUNDS_WITH_QUALITY_FILTER: usize = 96;

pub(super) struct ShapedRequirements {
    pub border: BorderKind,
    fewest_colours: usize,
    most_colours: usize,
    wants_self_crossing: bool,
    pub rounds: usize,
    /// Failed proofs.
    pub failures: usize,
}

impl ShapedRequirements {
    pub fn new(recipe: &Recipe, random: &mut Random) -> Self {
        let area = (recipe.rows * recipe.cols) as usize;
        let is_slow = recipe.bridges && recipe.warps() != Wrap::Neither && area >= LARGE_AREA;
        let (shape, wrap) = (recipe.cell_shape().facts(), recipe.warps());
        let extra = shape.extra_colours[usize::from(wrap.rows()) + usize::from(wrap.cols())];
        let usual = area.isqrt() + area * extra / 100 + usize::from(is_slow);
        let has_gates = random.below(3) == 0 && shape.has_gates && !recipe.open_border;
        Self {
            border: if has_gates { BorderKind::Gates } else { BorderKind::Open },
            fewest_colours: usual - 1 + random.below(3),
            most_colours: (area / 4).min(MAX_COLOURS),
            wants_self_crossing: random.below(3) == 0 && recipe.bridges,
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

    /// Whether a cover is worth proving.
    pub fn accepts(&self, grid: Grid, lines: &[Line]) -> bool {
        let has_quality = || {
            lines.iter().filter(|line| is_trivial(grid, line)).count() <= lines.len().div_ceil(6)
        };
        let meets_wishes = || {
            (!self.wants_self_crossing || lines.iter().any(crosses_itself))
                && (grid.wrap == Wrap::Neither
                    || PlanningGain::of(grid, lines).is_enough(grid.wrap))
        };
        lines.iter().all(|line| line.len() >= SHORTEST_LINE)
            && uses_the_border(grid, lines)
            && (self.rounds >= ROUNDS_WITH_QUALITY_FILTER || has_quality())
            && (self.rounds >= ROUNDS_WITH_WISHES || meets_wishes())
    }
}

fn headings(grid: Grid, line: &Line) -> impl Iterator<Item = Heading> {
    line.windows(2).filter_map(move |step| grid.way(step[0], step[1]))
}

/// Whether the lines cross each border that wraps, and a twisted one somewhere off its middle,
/// where the twist changes the way.
fn uses_the_border(grid: Grid, lines: &[Line]) -> bool {
    let landings = lines.iter().flat_map(|line| {
        line.iter().zip(headings(grid, line)).map(|(cell, way)| cell.spot().beside(way))
    });
    let in_ring: Vec<Spot> = landings.filter(|&spot| !grid.is_main(spot)).collect();
    let used = Wrap::of(
        in_ring.iter().any(|spot| !(1..=grid.cols).contains(&spot.col)),
        in_ring.iter().any(|spot| !(1..=grid.rows).contains(&spot.row)),
    );
    let is_flipped =
        |&spot: &Spot| grid.cell_at(spot) != Grid { twist: None, ..grid }.cell_at(spot);
    used == grid.wrap && (grid.twist.is_none() || in_ring.iter().any(is_flipped))
}

/// Whether a line is too easy to find, because it is as short as allowed or has no bend.
fn is_trivial(grid: Grid, line: &Line) -> bool {
    let first = grid.way(line[0], line[1]);
    line.len() == SHORTEST_LINE || headings(grid, line).all(|way| Some(way) == first)
}

fn crosses_itself(line: &Line) -> bool {
    (1..line.len()).any(|at| line[..at].contains(&line[at]))
}
