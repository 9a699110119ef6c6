//! The rules as the recognizer sees them: what a step would do, and a way to take one back.

use super::gestures::Head;
use super::{Happening, Play};
use crate::board::{Node, Spot};
use crate::touch::{Hold, Outcome, StrokeTarget, Supposed};

impl StrokeTarget for Play {
    fn hold_at(&self, spot: Spot) -> Hold {
        let hold = |node: Node| {
            let line = &self.standing()[self.standing_colour(node)?];
            Some(match line.last() {
                _ if self.board.is_joined(line) => Hold::Finished,
                Some(&head) if head != node.cell => Hold::Unfinished,
                _ => Hold::Waiting,
            })
        };
        self.board
            .topology()
            .nodes_in(self.cell(spot))
            .filter_map(hold)
            .min()
            .unwrap_or(Hold::Nothing)
    }

    fn outcome(&self, stroke: Supposed, to: Spot) -> Outcome {
        let Some(head) = self.supposed_head(stroke, Some(to)) else { return Outcome::Blocked };
        if self.is_own(stroke, head.colour, self.node_entered(head.spot, to)) {
            return Outcome::Retracts;
        }
        match self.stepped(head, to) {
            None => Outcome::Blocked,
            Some(next) if self.board.dot_at(next.node.cell).is_some() => Outcome::Joins,
            Some(Head { colour, node, .. }) => {
                let mut beside =
                    self.board.topology().neighbours(node).filter(|&it| it != head.node);
                Outcome::Extends {
                    cuts: self.lines.link(node).is_some_and(|link| link.colour != colour),
                    is_beside_itself: beside.any(|other| self.is_own(stroke, colour, other)),
                }
            }
        }
    }

    fn would_connect(&self, stroke: Supposed) -> bool {
        let head = self.supposed_head(stroke, None);
        head.is_some_and(|head| {
            self.dots_next_to(head).any(|dot| !self.is_own(stroke, head.colour, dot.node))
        })
    }

    fn begin(&mut self, spot: Spot) {
        self.cancel();
        self.grab(spot);
    }

    fn enter(&mut self, spot: Spot) {
        Play::enter(self, spot);
    }

    fn take_back(&mut self) {
        let Some(active) = &mut self.active else { return };
        active.take_back(&self.lines, |colour| self.happenings.push(Happening::Changed(colour)));
        self.happenings.push(Happening::Changed(active.colour));
        // On a bridge with two lines, the next step says again which is meant.
        let start = active.finger;
        if active.is_tap() && self.board.is_bridge(self.cell(start)) {
            self.begin(start);
        }
    }
}

impl Play {
    fn standing_colour(&self, node: Node) -> Option<usize> {
        self.board.dot_at(node.cell).or_else(|| Some(self.lines.link(node)?.colour))
    }

    /// Where the head would stand, if it had followed the finger. It is about to go to `next`.
    fn supposed_head(&self, stroke: Supposed, next: Option<Spot>) -> Option<Head> {
        let (&spot, earlier) = stroke.spots.split_last()?;
        let colour = match &self.active {
            Some(active)
                if active.trail.spots[0] == stroke.start && stroke.spots[0] != stroke.start =>
            {
                active.colour
            }
            _ => {
                let along = stroke
                    .spots
                    .get(1)
                    .copied()
                    .or(next)
                    .map(|to| self.node_entered(to, stroke.start));
                let mut nodes = along
                    .into_iter()
                    .chain(self.board.topology().nodes_in(self.cell(stroke.start)));
                nodes.find_map(|node| self.standing_colour(node))?
            }
        };
        let node = self.node_entered(earlier.last().copied().or(next).unwrap_or(spot), spot);
        Some(Head { colour, node, spot })
    }

    /// Whether the supposed line holds `node`. On its latest bridges that is taken to be both passages.
    fn is_own(&self, stroke: Supposed, colour: usize, node: Node) -> bool {
        let has_it = |spots: &[Spot]| spots.iter().any(|&spot| self.cell(spot) == node.cell);
        let is_kept = || {
            let start = self.board.topology().nodes_in(self.cell(stroke.start));
            let mut kept = start
                .filter(|it| self.board.dot_at(it.cell).is_none())
                .filter_map(|it| self.lines.link(it));
            self.lines.link(node).is_some_and(|link| {
                link.colour == colour
                    && kept.any(|last| last.colour == colour && link.index <= last.index)
            })
        };
        let is_settled =
            || self.active.as_ref().is_some_and(|it| it.has_laid(node)) && !has_it(stroke.shown);
        has_it(stroke.spots) || is_kept() || is_settled()
    }
}
