//! What each gesture does to the lines, and what a stroke costs.

use super::{Happening, Play};
use crate::board::{Cell, Heading, Node, Spot};
use crate::play::history::Change;
use crate::play::lines::Edit;
use crate::play::moves::Trail;

/// Where a line's head stands, or could stand.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub colour: usize,
    pub node: Node,
    pub spot: Spot,
}

impl Play {
    /// Whether the head would follow a finger to the spot `to` beside it, and not wait.
    pub fn may_step(&self, to: Spot) -> bool {
        let is_beside = |head: &Head| self.board.grid().spots_beside(head.spot).any(|it| it == to);
        self.head_towards(to).filter(is_beside).is_some_and(|head| {
            let is_stopped = self.active.is_some() && self.is_joined(head.colour);
            self.index_in(head.colour, self.node_entered(head.spot, to)).is_some()
                || !is_stopped && self.stepped(head, to).is_some()
        })
    }

    pub fn step(&mut self, to: Spot) -> bool {
        self.may_step(to).then(|| self.enter(to)).is_some()
    }

    /// Moves the finger to a spot beside its last.
    pub fn enter(&mut self, to: Spot) {
        let Some(head) = self.head_towards(to) else { return };
        if self.crossing.take().is_some() {
            self.hold(head.node, head.spot);
        }
        let Some(finger) = self.active.as_ref().map(|active| active.finger) else { return };
        // A finger that slipped sideways off a bridge, and has come back, is on the head again.
        let node = if to == head.spot { head.node } else { self.node_entered(finger, to) };
        let own_index = self.index_in(head.colour, node);
        let Some(active) = &mut self.active else { return };
        active.move_finger(to);
        if let Some(index) = own_index {
            active.retract(index, node, to, |restored| {
                self.happenings.push(Happening::Changed(restored))
            });
            self.happenings.push(Happening::Changed(head.colour));
        } else if finger != head.spot {
            self.catch_up(head, to);
        } else if let Some(next) = self.stepped(head, to) {
            self.extend_to(next);
        }
    }

    /// Moves a blocked head to the finger, if it can get there in one or two steps that cut no line.
    fn catch_up(&mut self, head: Head, to: Spot) {
        let clear = |from, to| self.stepped(from, to).filter(|next| self.link(next.node).is_none());
        let through = |via: Spot| {
            let between =
                clear(head, via).filter(|it| self.board.dot_at(it.node.cell).is_none())?;
            Some([between, clear(between, to)?])
        };
        let routes = self.board.grid().spots_beside(head.spot).filter_map(through);
        let starts_upright = |[between, _]: &[Head; 2]| between.spot.col == head.spot.col;
        if let Some(next) = clear(head, to) {
            self.extend_to(next);
        } else if let Some(route) = routes.min_by_key(starts_upright) {
            route.into_iter().for_each(|next| self.extend_to(next));
        }
    }

    /// The head of the stroke in progress. On a bridge with two lines, it is that of the one that
    /// lies towards `to`.
    fn head_towards(&self, to: Spot) -> Option<Head> {
        if let Some(active) = &self.active {
            return Some(Head { colour: active.colour, node: active.head_node, spot: active.head });
        }
        let spot = self.crossing?;
        let node = self.node_on_axis(spot, self.board.grid().shape().heading_between(spot, to));
        Some(Head { colour: self.colour_at(node)?, node, spot })
    }

    /// The head after a step to `to`. `None` if a wall, a hole, a bridge's side, the edge of the
    /// display or another colour's dot is in the way.
    pub(super) fn stepped(&self, head: Head, to: Spot) -> Option<Head> {
        let grid = self.board.grid();
        let way = grid.shape().heading_between(head.spot, to).filter(|_| grid.shows(to))?;
        let node = self.board.topology().port(head.node, grid.mirrored_at(head.spot, way))?;
        let is_free = self.board.dot_at(node.cell).is_none_or(|colour| colour == head.colour);
        is_free.then_some(Head { node, spot: to, ..head })
    }

    /// The node under a finger that has moved from one spot to the next, whatever lies between.
    pub(super) fn node_entered(&self, from: Spot, to: Spot) -> Node {
        self.node_on_axis(to, self.board.grid().shape().heading_between(from, to))
    }

    fn node_on_axis(&self, spot: Spot, way: Option<Heading>) -> Node {
        let cell = self.cell(spot);
        way.map_or(cell.into(), |way| self.board.topology().node_along(cell, way))
    }

    /// The place of `node` in this colour's line.
    fn index_in(&self, colour: usize, node: Node) -> Option<usize> {
        self.link(node).filter(|link| link.colour == colour).map(|link| link.index)
    }

    /// Extends the line to its `next` head, unless it is already joined.
    fn extend_to(&mut self, next: Head) {
        let Head { colour, node, spot } = next;
        if self.is_joined(colour) {
            return;
        }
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

    /// The head's own dots that are a step from it on the main grid, so never through a warp.
    pub(super) fn dots_next_to(&self, head: Head) -> impl Iterator<Item = Head> {
        let head = Head { spot: head.node.cell.spot(), ..head };
        let dots = self.board.pairs()[head.colour].dots.into_iter();
        dots.filter_map(move |dot| self.stepped(head, dot.spot()))
    }

    fn auto_connect(&self) -> Option<Head> {
        let active = self.active.as_ref().filter(|it| !self.is_joined(it.colour))?;
        let head = Head { colour: active.colour, node: active.head_node, spot: active.head };
        self.dots_next_to(head).find(|dot| self.link(dot.node).is_none())
    }

    /// The dot to which a lift would now finish the line in hand.
    pub fn twin_in_reach(&self) -> Option<Cell> {
        let active = self.active.as_ref()?;
        let is_idle = active.is_tap() && self.board.is_joined(&self.lines.all()[active.colour]);
        Some(self.auto_connect().filter(|_| !is_idle)?.node.cell)
    }

    /// Ends the stroke in progress, and counts it.
    pub fn lift(&mut self) {
        let Some(active) = &self.active else { return self.cancel() };
        if active.is_tap() && self.board.is_joined(&self.lines.all()[active.colour]) {
            return self.cancel();
        }
        if let Some(dot) = self.auto_connect() {
            self.extend_to(dot);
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
        self.last_trail = Some(active.trail);
        self.happenings.push(Happening::Lifted);
    }

    /// Makes a whole stroke again. False if no finger could, or it changes nothing.
    pub fn repeat(&mut self, Trail { spots, is_underpass }: &Trail) -> bool {
        let grid = self.board.grid();
        let is_step = |step: &[Spot]| grid.spots_beside(step[0]).any(|spot| spot == step[1]);
        let is_on_display = spots.iter().all(|&spot| grid.shows(spot));
        let Some((&start, rest)) = spots.split_first().filter(|_| is_on_display) else {
            return false;
        };
        let mut nodes = self.board.topology().nodes_in(self.cell(start));
        let node = nodes.find(|node| node.is_underpass == *is_underpass);
        let Some(node) = node.filter(|_| spots.windows(2).all(is_step)) else { return false };
        self.happenings.clear();
        self.hold(node, start);
        rest.iter().for_each(|&spot| self.enter(spot));
        self.lift();
        self.happenings.contains(&Happening::Lifted)
    }

    #[cfg(test)]
    pub(in crate::play) fn active_stroke_mut(
        &mut self,
    ) -> Option<(&mut crate::play::active_stroke::ActiveStroke, &crate::play::lines::Lines)> {
        Some((self.active.as_mut()?, &self.lines))
    }
}
