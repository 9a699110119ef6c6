//! Counts strokes by trying every start and every lift. It shares no code with the planner or the
//! ratings, so tests can check them against it.

use crate::board::{Board, Cell, Line, Spot};

/// Something that a player may not know of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Skill {
    /// A stroke goes on after it has entered the ring.
    Ring,
    /// A stroke starts in the ring.
    Shadow,
    AutoConnect,
    /// A stroke that starts in the ring may do so in a corner.
    Corner,
}

impl Skill {
    /// In the order of teaching.
    pub const ALL: [Self; 4] = [Self::Ring, Self::Shadow, Self::AutoConnect, Self::Corner];

    pub fn all_others(self) -> Vec<Self> {
        Self::ALL.into_iter().filter(|&skill| skill != self).collect()
    }
}

/// The fewest strokes that draw `lines`, for a player who has only these skills.
pub(crate) fn strokes(board: &Board, lines: &[Line], skills: &[Skill]) -> u32 {
    lines.iter().map(|line| from_each_end(board, line, skills)).map(|[a, b]| a.min(b)).sum()
}

/// How many strokes it costs not to have `skill`.
pub(crate) fn saved_by(skill: Skill, board: &Board, lines: &[Line]) -> u32 {
    strokes(board, lines, &skill.all_others()) - strokes(board, lines, &Skill::ALL)
}

pub(crate) fn from_each_end(board: &Board, line: &[Cell], skills: &[Skill]) -> [u32; 2] {
    let back: Line = line.iter().rev().copied().collect();
    [line, &back].map(|path| fewest(board, path, skills))
}

fn fewest(board: &Board, path: &[Cell], skills: &[Skill]) -> u32 {
    let grid = board.grid();
    let may_start = |spot: &Spot| {
        let cell = grid.cell_at(*spot);
        match (cell.row == spot.row, cell.col == spot.col) {
            (true, true) => true,
            (false, false) => skills.contains(&Skill::Shadow) && skills.contains(&Skill::Corner),
            _ => skills.contains(&Skill::Shadow),
        }
    };
    // A search by breadth: these are the places of the head after each number of strokes.
    let mut heads = vec![0];
    let mut count = 0;
    while !heads.contains(&(path.len() - 1)) {
        let starts = heads.iter().flat_map(|&head| {
            grid.copies(path[head]).filter(may_start).map(move |spot| (head, spot))
        });
        heads = starts.flat_map(|(head, spot)| lifts(board, path, head, spot, skills)).collect();
        heads.sort_unstable();
        heads.dedup();
        count += 1;
    }
    count
}

/// Every place on `path` where a stroke from `spot`, a copy of its cell `head`, can leave the head.
fn lifts(
    board: &Board,
    path: &[Cell],
    head: usize,
    mut spot: Spot,
    skills: &[Skill],
) -> Vec<usize> {
    let grid = board.grid();
    let mut lifts = Vec::new();
    for at in head + 1..path.len() {
        let has_entered_ring = at > head + 1 && grid.cell_at(spot).spot() != spot;
        let onward = grid.spots_beside(spot).find(|&next| grid.cell_at(next) == path[at]);
        match onward.filter(|_| !has_entered_ring || skills.contains(&Skill::Ring)) {
            Some(next) => spot = next,
            None => break,
        }
        lifts.push(at);
        if let [cell, dot] = path[at..]
            && grid.spots_beside(cell.spot()).any(|next| next == dot.spot())
            && skills.contains(&Skill::AutoConnect)
        {
            lifts.push(at + 1);
        }
    }
    lifts
}
