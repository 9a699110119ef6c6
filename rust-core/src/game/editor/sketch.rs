//! A stroke in the editor. It draws a new pair, or moves a dot along with the end of its line.

use std::sync::Arc;

use crate::author::Draft;
use crate::board::{BoardError, Line, Spot};
use crate::touch::{Hold, Outcome, StrokeTarget, Supposed};

#[derive(Debug)]
pub(super) struct Sketch {
    base: Arc<Draft>,
    /// Where the finger has been. The line follows from this, so backing off restores what it cut.
    trail: Vec<Spot>,
}

impl Sketch {
    pub fn new(base: Arc<Draft>) -> Self {
        Self { base, trail: Vec::new() }
    }

    pub fn can_begin(&self, spot: Spot) -> bool {
        let (board, grid) = (self.base.board(), self.base.board().grid());
        grid.shows(spot)
            && !board.is_hole(grid.cell_at(spot))
            && !board.is_bridge(grid.cell_at(spot))
    }

    pub fn finger(&self) -> Option<Spot> {
        self.trail.last().copied()
    }

    /// Its one spot, if it has not left that.
    pub fn tap(&self) -> Option<Spot> {
        self.finger().filter(|_| self.trail.len() == 1)
    }

    pub fn may_step(&self, to: Spot) -> bool {
        let grid = self.base.board().grid();
        let is_beside =
            self.finger().is_some_and(|from| grid.spots_beside(from).any(|it| it == to));
        let line = self.line(self.trail.iter().copied()).filter(|_| is_beside);
        line.is_some_and(|(_, mut line)| self.step(&mut line, to) != Outcome::Blocked)
    }

    /// What a lift would leave.
    pub fn draft(&self) -> Result<Draft, BoardError> {
        match self.line(self.trail.iter().copied()).filter(|_| self.trail.len() > 1) {
            Some((colour, line)) if line.len() > 1 || colour < self.base.lines().len() => {
                self.base.with_line(colour, line)
            }
            _ => Ok((*self.base).clone()),
        }
    }

    /// The colour and the cells that a trail draws. Begun within a line, it keeps the longer part.
    fn line(&self, mut trail: impl Iterator<Item = Spot>) -> Option<(usize, Line)> {
        let start = trail.next().filter(|&spot| self.can_begin(spot))?;
        let (cell, lines) = (self.base.board().grid().cell_at(start), self.base.lines());
        let (colour, mut line) = match self.base.line_at(cell) {
            Some((colour, at)) if 2 * at >= lines[colour].len() => {
                (colour, lines[colour][..=at].to_vec())
            }
            Some((colour, at)) => (colour, lines[colour][at..].iter().rev().copied().collect()),
            None => (lines.len(), vec![cell]),
        };
        for spot in trail {
            self.step(&mut line, spot);
        }
        Some((colour, line))
    }

    fn step(&self, line: &mut Line, to: Spot) -> Outcome {
        let topology = self.base.board().topology();
        let (cell, head) = (topology.grid().cell_at(to), line.len() - 1);
        let node = topology.node_after(Some(line[head]), cell);
        let own = topology.nodes_of(line).position(|it| it == node);
        if let Some(at) = own {
            line.truncate(at + 1);
            return Outcome::Retracts;
        }
        line.push(cell);
        if !topology.allows_step(line, head + 1) {
            line.pop();
            return Outcome::Blocked;
        }
        Outcome::Extends { cuts: self.base.line_at(cell).is_some(), is_beside_itself: false }
    }
}

impl StrokeTarget for Sketch {
    fn hold_at(&self, spot: Spot) -> Hold {
        let cell = self.base.board().grid().cell_at(spot);
        match self.base.line_at(cell) {
            _ if !self.can_begin(spot) => Hold::Nothing,
            Some(_) if self.base.board().dot_at(cell).is_none() => Hold::Unfinished,
            _ => Hold::Waiting,
        }
    }

    fn outcome(&self, stroke: Supposed, to: Spot) -> Outcome {
        let settled =
            self.trail.iter().take(self.trail.len().saturating_sub(stroke.shown.len())).skip(1);
        let trail = [&stroke.start].into_iter().chain(settled).chain(stroke.spots).copied();
        self.line(trail).map_or(Outcome::Blocked, |(_, mut line)| self.step(&mut line, to))
    }

    /// A line may end anywhere.
    fn would_connect(&self, _: Supposed) -> bool {
        true
    }

    fn begin(&mut self, spot: Spot) {
        self.trail = vec![spot];
    }

    fn enter(&mut self, spot: Spot) {
        self.trail.push(spot);
    }

    fn take_back(&mut self) {
        self.trail.pop();
    }
}
