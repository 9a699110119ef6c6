//! How a stroke begins.

use super::{Happening, Play};
use crate::board::{Node, Spot};
use crate::play::active_stroke::ActiveStroke;

impl Play {
    /// Begins a stroke on the first spot of `reach`, which is under the finger. If that cell is empty,
    /// the stroke begins on the first dot or head among the other spots.
    pub fn grab(&mut self, reach: &[Spot]) -> Option<Spot> {
        let (&under, near) = reach.split_first()?;
        let is_cell = self.board.grid().shows(under) && !self.board.is_hole(self.cell(under));
        if self.stroke_spot().is_some() || !is_cell {
            return None;
        }
        let is_wanted = |spot: Spot, node: Node| match spot == under {
            true => self.colour_at(node).is_some(),
            false => self.board.dot_at(node.cell).is_some() || self.is_head(node),
        };
        let (spot, node, is_one_of_two) = [under].iter().chain(near).find_map(|&spot| {
            let nodes = self.board.topology().nodes_in(self.cell(spot));
            let mut wanted = nodes.filter(|&node| is_wanted(spot, node));
            Some((spot, wanted.next()?, wanted.next().is_some()))
        })?;
        if is_one_of_two {
            self.crossing = Some(spot);
            self.happenings.push(Happening::AtCrossing);
        } else {
            self.hold(node, spot, under);
        }
        Some(spot)
    }

    /// Picks up the dot or the line in `node`.
    pub(super) fn hold(&mut self, node: Node, spot: Spot, under: Spot) {
        let active = match (self.board.dot_at(node.cell), self.link(node)) {
            (Some(colour), _) => {
                let mut active = ActiveStroke::new(colour, 0, node, spot, under);
                active.extend_to(&self.lines, node, spot);
                active
            }
            (None, Some(link)) => ActiveStroke::new(link.colour, link.index + 1, node, spot, under),
            (None, None) => return,
        };
        self.happenings
            .extend([Happening::Grabbed(active.colour), Happening::Changed(active.colour)]);
        self.active = Some(active);
    }
}
