//! Rates a level by solving it as a player would.
//!
//! The player assumes that lines fill the board and never touch themselves, and makes every forced
//! move. When none is left, they try the wrong turns of each loose end, and rule out the one that
//! fails soonest. When none fails by deduction alone, they have to guess.

use super::reasoner::{PartialJoining, Premise, Reasoner, Shapes};
use super::terrain::{Site, SitePath, Terrain};

// In these costs, 1 is a cell to fill, or one deduction within a look-ahead.
pub(super) const LOOK_AHEAD: u32 = 4;
pub(super) const GUESS: u32 = 80;
pub(super) const COST_OF_A_POINT: u32 = 8;

/// The difficulty of the level that `paths` solve, or `None` if they break the player's assumptions.
pub(super) fn rate(terrain: &Terrain, paths: &[SitePath]) -> Option<u32> {
    let reasoner = Reasoner::new(terrain, paths, Premise::Filled);
    let mut joining = reasoner.initial()?;
    let mut open: Vec<Site> = terrain.sites().collect();
    let mut cost = open.len() as u32;
    loop {
        open.retain(|&site| !joining.is_decided(site));
        let ends = open.iter().copied().filter(|&site| joining.is_loose_end(site));
        let moves = ends.map(|end| easiest_move(&reasoner, &joining, end));
        let Some((effort, _, site, shapes)) = moves.min() else {
            return Some(cost.div_ceil(COST_OF_A_POINT));
        };
        cost += effort;
        reasoner.narrow(&mut joining, site, shapes).then_some(())?;
    }
}

/// The cheapest thing to learn about `end`: its cost, the choices there, and the shapes that remain.
fn easiest_move(
    reasoner: &Reasoner,
    joining: &PartialJoining,
    end: Site,
) -> (u32, u32, Site, Shapes) {
    let (shapes, right) = (joining.shapes[end], reasoner.solution[end]);
    let refute = |wrong: Shapes| {
        let mut trial = joining.clone();
        let fails = !reasoner.narrow(&mut trial, end, wrong);
        fails.then(|| (LOOK_AHEAD + trial.deductions - joining.deductions, !wrong))
    };
    let wrong_turns =
        (0..Shapes::BITS).map(|bit| 1 << bit).filter(|shape| shape & shapes & !right != 0);
    let (cost, remaining) = wrong_turns.filter_map(refute).fold((GUESS, right), Ord::min);
    (cost, shapes.count_ones(), end, remaining)
}
