//! What each gesture does to the lines, and what a stroke costs.

use super::{Happening, Play};
use crate::board::{Cell, Node, Spot};
use crate::play::history::Change;
use crate::play::lines::Edit;
use crate::touch::Motion;

impl Play {
    pub fn follow(&mut self, motion: Motion) {
        match motion {
            Motion::Enter(spot) => {
                self.leave_crossing(spot);
                self.enter(spot);
            }
            Motion::Corner { nearer, farther, to } => {
                self.leave_crossing(nearer);
                let Some(active) = &self.active else { return };
                let open = |&via: &Spot| {
                    let between = self.beyond(active.head_node, active.head, via);
                    active.finger == active.head
                        && between.and_then(|node| self.beyond(node, via, to)).is_some()
                };
                self.enter([nearer, farther].into_iter().find(open).unwrap_or(nearer));
                self.enter(to);
            }
        }
    }

    /// Whether the head would follow a finger to the spot `to` beside it, and not wait.
    pub fn may_step(&self, to: Spot) -> bool {
        let is_beside = |from: &Spot| self.board.grid().spots_beside(*from).any(|it| it == to);
        let Some(from) = self.stroke_spot().filter(is_beside) else { return false };
        match &self.active {
            Some(active) => {
                self.own_index(self.node_entered(from, to)).is_some()
                    || !self.is_joined(active.colour)
                        && self.beyond(active.head_node, from, to).is_some()
            }
            None => {
                let meant = self.colour_at(self.node_entered(to, from));
                self.board.dot_at(self.cell(to)).is_none_or(|colour| Some(colour) == meant)
            }
        }
    }

    pub fn step(&mut self, to: Spot) -> bool {
        self.may_step(to).then(|| self.follow(Motion::Enter(to))).is_some()
    }

    fn enter(&mut self, to: Spot) {
        let Some(active) = &self.active else { return };
        let (colour, head, head_node, finger) =
            (active.colour, active.head, active.head_node, active.finger);
        // A finger that slipped sideways off a bridge, and has come back, is on the head again.
        let node = if to == head { head_node } else { self.node_entered(finger, to) };
        let own_index = self.own_index(node);
        let Some(active) = &mut self.active else { return };
        active.finger = to;
        active.tap.take_if(|spots| !spots.contains(&to));
        if let Some(index) = own_index {
            active.retract(index, node, to, |restored| {
                self.happenings.push(Happening::Changed(restored))
            });
            self.happenings.push(Happening::Changed(colour));
        } else if finger != head {
            self.catch_up(head_node, head, to);
        } else if let Some(node) = self.beyond(head_node, head, to) {
            self.extend_to(node, to);
        }
    }

    /// Moves a blocked head to the finger, if it can get there in one or two steps that cut no line.
    fn catch_up(&mut self, head_node: Node, head: Spot, to: Spot) {
        let clear =
            |node, from, to| self.beyond(node, from, to).filter(|&next| self.link(next).is_none());
        let through = |via: Spot| {
            let between = clear(head_node, head, via)
                .filter(|node| self.board.dot_at(node.cell).is_none())?;
            Some([(between, via), (clear(between, via, to)?, to)])
        };
        let beside = self.board.grid().spots_beside(head);
        let across_first = |steps: &[(Node, Spot); 2]| steps[0].1.col == head.col;
        if let Some(node) = clear(head_node, head, to) {
            self.extend_to(node, to);
        } else if let Some(steps) = beside.filter_map(through).min_by_key(across_first) {
            steps.into_iter().for_each(|(node, spot)| self.extend_to(node, spot));
        }
    }

    /// The node that a head in `node`, shown at `from`, reaches by a step to `to`. `None` if a wall, a
    /// hole, a bridge's side, the edge of the display or another colour's dot is in the way.
    fn beyond(&self, node: Node, from: Spot, to: Spot) -> Option<Node> {
        let (grid, held) = (self.board.grid(), self.held().map(|(colour, _)| colour));
        let way = grid.shape().heading_between(from, to).filter(|_| grid.shows(to))?;
        let next = self.board.topology().port(node, grid.mirrored_at(from, way))?;
        self.board.dot_at(next.cell).is_none_or(|colour| Some(colour) == held).then_some(next)
    }

    /// The place of `node` in the line that is being drawn.
    fn own_index(&self, node: Node) -> Option<usize> {
        let (colour, _) = self.held()?;
        self.link(node).filter(|link| link.colour == colour).map(|link| link.index)
    }

    /// Extends the line to `node`, shown at `spot`, unless it is already joined.
    fn extend_to(&mut self, node: Node, spot: Spot) {
        let Some((colour, _)) = self.held().filter(|&(colour, _)| !self.is_joined(colour)) else {
            return;
        };
        if let Some(cut) =
            self.active.as_mut().and_then(|active| active.extend_to(&self.lines, node, spot))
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
        let Some(active) = &self.active else { return self.cancel() };
        if active.tap.is_some() && self.board.is_joined(&self.lines.all()[active.colour]) {
            return self.cancel();
        }
        let connects = |dot: &Cell| {
            let is_beside =
                self.beyond(active.head_node, active.head_node.cell.spot(), dot.spot()).is_some();
            is_beside && self.link((*dot).into()).is_none()
        };
        if let Some(dot) = self.board.pairs()[active.colour].dots.into_iter().find(connects) {
            self.extend_to(dot.into(), dot.spot());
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
    ) -> Option<(&mut crate::play::active_stroke::ActiveStroke, &crate::play::lines::Lines)> {
        Some((self.active.as_mut()?, &self.lines))
    }
}
