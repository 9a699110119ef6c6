//! What each gesture does to the lines, and what a stroke costs.

use super::{Happening, Play};
use crate::board::{Cell, Direction, Spot};
use crate::play::active_stroke::ActiveStroke;
use crate::play::history::Change;
use crate::play::lines::Edit;
use crate::touch::Motion;

impl Play {
    /// Begins a stroke on the first spot of `reach`, which is under the finger. If that cell is empty,
    /// the stroke begins on the first dot or head among the other spots.
    pub fn grab(&mut self, reach: &[Spot]) -> Option<Spot> {
        let (&under, near) = reach.split_first()?;
        if self.active.is_some() || !self.board.grid().shows(under) {
            return None;
        }
        let is_end = |spot: &Spot| {
            self.board.dot_at(self.cell(*spot)).is_some() || self.is_head(self.cell(*spot))
        };
        let spot = match self.colour_at(self.cell(under)) {
            Some(_) => under,
            None if self.board.is_hole(self.cell(under)) => return None,
            None => near.iter().copied().find(is_end)?,
        };
        let cell = self.cell(spot);
        let active = match self.board.dot_at(cell) {
            Some(colour) => {
                let mut active = ActiveStroke::new(colour, 0, spot, under);
                active.extend_to(&self.lines, cell, spot);
                active
            }
            None => self
                .link(cell)
                .map(|link| ActiveStroke::new(link.colour, link.index + 1, spot, under))?,
        };
        self.happenings
            .extend([Happening::Grabbed(active.colour), Happening::Changed(active.colour)]);
        self.active = Some(active);
        Some(spot)
    }

    pub fn follow(&mut self, motion: Motion) {
        match motion {
            Motion::Enter(spot) => self.enter(spot),
            Motion::Corner { nearer, farther, to } => {
                let Some(active) = &self.active else { return };
                let open = |&via: &Spot| {
                    active.finger == active.head
                        && self.can_step(active.head, via)
                        && self.can_step(via, to)
                };
                self.enter([nearer, farther].into_iter().find(open).unwrap_or(nearer));
                self.enter(to);
            }
        }
    }

    /// Whether the head would follow a finger one spot that way, and not wait.
    pub fn may_step(&self, way: Direction) -> bool {
        self.held().is_some_and(|(colour, head)| {
            let to = head.towards(way);
            self.board.grid().shows(to)
                && (self.own_index(to).is_some()
                    || !self.is_joined(colour) && self.can_step(head, to))
        })
    }

    pub fn step(&mut self, way: Direction) -> bool {
        let held = self.held().filter(|_| self.may_step(way));
        held.map(|(_, head)| self.enter(head.towards(way))).is_some()
    }

    fn enter(&mut self, to: Spot) {
        let own_index = self.own_index(to);
        let Some(active) = &mut self.active else { return };
        let (colour, head, waiting) = (active.colour, active.head, active.finger != active.head);
        active.finger = to;
        active.tap.take_if(|spots| !spots.contains(&to));
        if let Some(index) = own_index {
            active
                .retract(index, to, |restored| self.happenings.push(Happening::Changed(restored)));
            self.happenings.push(Happening::Changed(colour));
        } else if waiting {
            self.catch_up(head, to);
        } else if self.can_step(head, to) {
            self.extend_to(to);
        }
    }

    /// Moves a blocked head to the finger, if it can get there in one or two steps that cut no line.
    fn catch_up(&mut self, head: Spot, to: Spot) {
        let is_clear =
            |from: Spot, to: Spot| self.can_step(from, to) && self.link(self.cell(to)).is_none();
        let across_first = [Direction::East, Direction::West, Direction::North, Direction::South];
        let leads_there = |via: &Spot| {
            is_clear(head, *via)
                && self.board.dot_at(self.cell(*via)).is_none()
                && is_clear(*via, to)
        };
        if is_clear(head, to) {
            self.extend_to(to);
        } else if let Some(via) =
            across_first.map(|way| head.towards(way)).into_iter().find(leads_there)
        {
            self.extend_to(via);
            self.extend_to(to);
        }
    }

    /// Whether no wall, hole, edge of the display or other colour's dot is in the way.
    fn can_step(&self, from: Spot, to: Spot) -> bool {
        let held = self.held().map(|(colour, _)| colour);
        self.board.grid().shows(to)
            && from.direction_to(to).is_some_and(|way| self.board.is_open(self.cell(from), way))
            && self.board.dot_at(self.cell(to)).is_none_or(|colour| Some(colour) == held)
    }

    /// The place of `spot` in the line that is being drawn.
    fn own_index(&self, spot: Spot) -> Option<usize> {
        let (colour, _) = self.held()?;
        self.link(self.cell(spot)).filter(|link| link.colour == colour).map(|link| link.index)
    }

    /// Extends the line to `spot`, unless it is already joined.
    fn extend_to(&mut self, spot: Spot) {
        let cell = self.cell(spot);
        let Some((colour, _)) = self.held().filter(|&(colour, _)| !self.is_joined(colour)) else {
            return;
        };
        if let Some(cut) =
            self.active.as_mut().and_then(|active| active.extend_to(&self.lines, cell, spot))
        {
            self.happenings.extend([Happening::Cut(cut), Happening::Changed(cut)]);
        }
        self.happenings.push(Happening::Changed(colour));
        if self.is_joined(colour) {
            self.happenings.push(Happening::Joined(colour));
        }
    }

    /// Ends the stroke in progress, and counts it.
    pub fn lift(&mut self) {
        let Some(active) = &self.active else { return };
        if active.tap.is_some() && self.board.is_joined(&self.lines.all()[active.colour]) {
            return self.cancel();
        }
        let head = self.cell(active.head);
        let connects = |dot: &Cell| {
            self.link(*dot).is_none()
                && self.board.grid().touches(head, *dot)
                && self.board.connects(head, *dot)
        };
        if let Some(dot) = self.board.pairs()[active.colour].dots.into_iter().find(connects) {
            self.extend_to(dot.spot());
        }

        let Some(active) = self.take_active_stroke() else { return };
        let edits = active.edits(&self.lines);
        if edits.is_empty() {
            return;
        }
        let cost =
            if active.has_new_segment(&self.lines) { active.loops.saturating_add(1) } else { 0 };
        let size = |edit: &Edit| edit.tail.len() + self.lines.all()[edit.colour].len() - edit.kept;
        let cells = edits.iter().map(size).sum();
        let mut change = Change { edits, strokes: self.strokes.saturating_add(cost), cells };
        self.apply(&mut change);
        self.history.record(change);
        self.happenings.push(Happening::Lifted);
    }

    #[cfg(test)]
    pub(in crate::play) fn active_stroke_mut(
        &mut self,
    ) -> Option<(&mut ActiveStroke, &crate::play::lines::Lines)> {
        Some((self.active.as_mut()?, &self.lines))
    }
}
