//! How a stroke begins.

use super::{Happening, Play};
use crate::board::{Node, Spot};
use crate::play::active_stroke::ActiveStroke;

impl Play {
    /// False if there is no dot or line on `spot`, or a stroke is in progress.
    pub fn grab(&mut self, spot: Spot) -> bool {
        if self.stroke_spot().is_some() || !self.board.grid().shows(spot) {
            return false;
        }
        let nodes = self.board.topology().nodes_in(self.cell(spot));
        let mut taken = nodes.filter(|&node| self.colour_at(node).is_some());
        match (taken.next(), taken.next()) {
            (None, _) => return false,
            (Some(node), None) => self.hold(node, spot),
            (Some(_), Some(_)) => {
                self.crossing = Some(spot);
                self.happenings.push(Happening::AtCrossing);
            }
        }
        true
    }

    /// Picks up the dot or the line in `node`.
    pub(super) fn hold(&mut self, node: Node, spot: Spot) {
        let active = match (self.board.dot_at(node.cell), self.link(node)) {
            (Some(colour), _) => {
                let mut active = ActiveStroke::new(colour, 0, node, spot);
                active.extend_to(&self.lines, node, spot);
                active
            }
            (None, Some(link)) => ActiveStroke::new(link.colour, link.index + 1, node, spot),
            (None, None) => return,
        };
        self.happenings
            .extend([Happening::Grabbed(active.colour), Happening::Changed(active.colour)]);
        self.active = Some(active);
    }
}
