//! Covers a terrain with lines that never touch themselves, as the lines of a tight level must.
//!
//! There is one kind of move: the end of a line steps into a neighbouring line, and takes over
//! the part of it on one side. Taking all of it merges the two. Every cell starts as a line of its own.

use super::terrain::{BySite, NOWHERE, Site, SitePath, Terrain};
use crate::board::{Board, BoardBuilder, Line};
use crate::random::Random;

/// The fewest cells that a line may have.
pub(super) const SHORTEST_LINE: usize = 3;
/// A round tries this many covers of one terrain. A *cover* is a set of lines that fills it.
pub(super) const COVERS_IN_A_ROUND: usize = 24;
/// Far more rounds than any recipe has been seen to need.
pub(super) const MAX_ROUNDS: usize = 10_000;

/// Most moves are refused, so a small change takes this many tries.
const MOVES_IN_A_CHANGE: usize = 40;

const NO_LINE: u16 = u16::MAX;

/// The lines on a graph whose sites have up to `WAYS` neighbours.
#[derive(Clone)]
pub(super) struct Cover<'a, const WAYS: usize> {
    next: &'a BySite<[Site; WAYS]>,
    /// No line may end on a bridge.
    is_passage: BySite<bool>,
    area: usize,
    /// Merging stops at this many lines.
    colours: usize,
    paths: Vec<SitePath>,
    owner: BySite<u16>,
}

impl<'a> Cover<'a, 4> {
    /// A cover with `colours` lines, or `None` if the lines would not merge so far.
    pub fn new(terrain: &'a Terrain, colours: usize, random: &mut Random) -> Option<Self> {
        let paths = terrain.sites().map(|site| vec![site]).collect();
        let no_passages = BySite::all(false);
        Self::merging(&terrain.next, no_passages, terrain.grid.area(), paths, colours, random)
    }
}

impl<'a, const WAYS: usize> Cover<'a, WAYS> {
    /// Like [`Cover::new`], from `paths` that fill the graph and end on no passage.
    pub fn merging(
        next: &'a BySite<[Site; WAYS]>,
        is_passage: BySite<bool>,
        area: usize,
        paths: Vec<SitePath>,
        colours: usize,
        random: &mut Random,
    ) -> Option<Self> {
        let owner = BySite::all(NO_LINE);
        let mut cover = Self { next, is_passage, area, colours, paths, owner };
        (0..cover.paths.len()).for_each(|line| cover.set_owner(line, 0));
        for _ in 0..500 * area {
            cover.try_move(random);
            if cover.paths.len() <= colours {
                return Some(cover);
            }
        }
        None
    }

    /// Makes enough random moves to give a clearly different cover.
    pub fn vary(&mut self, random: &mut Random) -> &[SitePath] {
        for _ in 0..8 * self.area {
            self.try_move(random);
        }
        &self.paths
    }

    /// Tries some small changes, and keeps each that does not lower the cover's `merit`.
    pub fn improve(
        &mut self,
        changes: usize,
        merit: impl Fn(&[SitePath]) -> i32,
        random: &mut Random,
    ) -> &[SitePath] {
        let mut best = None;
        for _ in 0..changes {
            let mut changed = self.clone();
            (0..MOVES_IN_A_CHANGE).for_each(|_| changed.try_move(random));
            let reached = merit(&changed.paths);
            if reached >= *best.get_or_insert_with(|| merit(&self.paths)) {
                (*self, best) = (changed, Some(reached));
            }
        }
        &self.paths
    }

    fn try_move(&mut self, random: &mut Random) {
        let choice = random.below(self.paths.len() * 4 * WAYS);
        let (taker, sides, way) = (choice / WAYS / 4, choice / WAYS, choice % WAYS);
        let (from_start, takes_tail) = (sides & 1 == 0, sides & 2 == 0);

        let taking = &self.paths[taker];
        let end = taking[if from_start { 0 } else { taking.len() - 1 }];
        let target = self.next[end][way];
        let giver = usize::from(self.owner[target]);
        if target == NOWHERE || giver == taker {
            return;
        }
        let giving = &self.paths[giver];
        let at = giving.iter().take_while(|&&site| site != target).count();
        let part = if takes_tail { at..giving.len() } else { 0..at + 1 };
        let (length, kept) = (taking.len(), giving.len() - part.len());
        if self.paths.len() <= self.colours && kept < SHORTEST_LINE
            || kept > 0 && self.is_passage[giving[if takes_tail { at - 1 } else { at + 1 }]]
            || self.touches_twice(taker, &giving[part.clone()])
            || kept > 0 && !accepts(length * giving.len(), (length + part.len()) * kept, random)
        {
            return;
        }

        let mut taking = std::mem::take(&mut self.paths[taker]);
        if from_start {
            taking.reverse();
        }
        taking.extend(self.paths[giver].drain(part));
        if !takes_tail {
            taking[length..].reverse();
        }
        self.paths[taker] = taking;
        self.set_owner(taker, length);
        if kept == 0 {
            self.paths.swap_remove(giver);
            if giver < self.paths.len() {
                self.set_owner(giver, 0);
            }
        }
    }

    /// Whether `part` lies beside `line` anywhere but where they are to join.
    fn touches_twice(&self, line: usize, part: &[Site]) -> bool {
        let mut touches = 0;
        part.iter().any(|&site| {
            let beside = self.next[site].map(|other| usize::from(self.owner[other]));
            touches += beside.iter().filter(|&&owner| owner == line).count();
            touches > 1
        })
    }

    fn set_owner(&mut self, line: usize, from: usize) {
        for &site in &self.paths[line][from..] {
            self.owner[site] = line as u16;
        }
    }
}

/// The board whose dots are the ends of a cover's lines, lettered in order.
pub(super) fn with_dots(parts: BoardBuilder, lines: &[Line]) -> Board {
    let dot = |parts: BoardBuilder, (line, label): (&Line, char)| {
        parts.dots(label, [line[0], line[line.len() - 1]])
    };
    lines.iter().zip('A'..).fold(parts, dot).build().expect("a cover's lines end on free cells")
}

/// Metropolis's rule on the squared product of two lines' lengths, which makes short lines rare.
fn accepts(before: usize, after: usize, random: &mut Random) -> bool {
    after >= before || random.below(before * before) < after * after
}
