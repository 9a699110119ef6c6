//! A stroke in progress. It lies over the standing lines and leaves them alone, so a cancel just drops it.

use std::collections::{BTreeMap, VecDeque};

use super::lines::{Edit, Lines, PlaceInLine};
use super::moves::{MOST_STEPS, Trail};
use crate::board::{Cell, Node, Spot};
use crate::touch::REVISABLE;

/// A node that this stroke added to its line.
#[derive(Clone, Copy, Debug)]
struct AddedNode {
    node: Node,
    /// The copy on which the head last stood.
    spot: Spot,
    /// The line that was cut here, and the length that it had.
    cut: Option<(usize, usize)>,
}

/// What it takes to undo a step of the finger.
#[derive(Clone, Debug)]
struct BeforeStep {
    head: (Spot, Node),
    finger: Spot,
    loops: u32,
    kept: usize,
    trail: usize,
    /// How many added nodes the step left alone, and those that came after them.
    untouched: usize,
    replaced: Vec<AddedNode>,
}

#[derive(Clone, Debug)]
pub(super) struct ActiveStroke {
    pub colour: usize,
    /// Where the head stands.
    pub head: Spot,
    /// What the head fills there.
    pub head_node: Node,
    /// Where the finger is. The head waits elsewhere when it is blocked.
    pub finger: Spot,
    /// How often the head went back to another copy of a cell that this stroke added. Each time
    /// costs a stroke, or else a loop round the board could beat par.
    pub loops: u32,
    pub trail: Trail,
    /// How much of the standing line is kept; 0 if the line starts again.
    kept: usize,
    /// The cells that follow the kept ones. After a new start, the first is the dot.
    added: Vec<AddedNode>,
    /// Each added node's place in the line.
    places: BTreeMap<Node, usize>,
    /// The lengths of the lines that are cut.
    cuts: BTreeMap<usize, usize>,
    /// How it stood before each of the finger's last few steps, the latest last.
    before_steps: VecDeque<BeforeStep>,
}

impl ActiveStroke {
    /// A stroke that keeps the first `kept` cells of a standing line and has its head on `spot`.
    pub fn new(colour: usize, kept: usize, node: Node, spot: Spot) -> Self {
        Self {
            colour,
            head: spot,
            head_node: node,
            finger: spot,
            loops: 0,
            trail: Trail { spots: vec![spot], is_underpass: node.is_underpass },
            kept,
            added: Vec::new(),
            places: BTreeMap::new(),
            cuts: BTreeMap::new(),
            before_steps: VecDeque::new(),
        }
    }

    pub fn move_finger(&mut self, to: Spot) {
        if self.before_steps.len() == REVISABLE {
            self.before_steps.pop_front();
        }
        self.before_steps.push_back(BeforeStep {
            head: (self.head, self.head_node),
            finger: std::mem::replace(&mut self.finger, to),
            loops: self.loops,
            kept: self.kept,
            trail: self.trail.spots.len(),
            untouched: self.added.len(),
            replaced: Vec::new(),
        });
        // One more than a log takes is enough to show that it is too long.
        if self.trail.spots.len() <= MOST_STEPS {
            self.trail.spots.push(to);
        }
    }

    /// Undoes the last [`move_finger`](Self::move_finger) and all that came of it, and calls `changed`
    /// with each colour whose cut that changes.
    pub fn take_back(&mut self, lines: &Lines, mut changed: impl FnMut(usize)) {
        let Some(before) = self.before_steps.pop_back() else { return };
        self.remove_added(before.untouched, &mut changed);
        self.kept = before.kept;
        for added in before.replaced {
            self.extend_to(lines, added.node, added.spot).into_iter().for_each(&mut changed);
        }
        ((self.head, self.head_node), self.finger, self.loops) =
            (before.head, before.finger, before.loops);
        self.trail.spots.truncate(before.trail);
    }

    /// Whether the finger has stayed on the spot that it grabbed.
    pub fn is_tap(&self) -> bool {
        self.trail.spots.len() == 1
    }

    pub fn has_laid(&self, node: Node) -> bool {
        self.places.contains_key(&node)
    }

    pub fn length(&self, lines: &Lines, colour: usize) -> usize {
        match colour == self.colour {
            true => self.kept + self.added.len(),
            false => self.cuts.get(&colour).copied().unwrap_or(lines.all()[colour].len()),
        }
    }

    pub fn line<'a>(&'a self, lines: &'a Lines, colour: usize) -> impl Iterator<Item = Cell> + 'a {
        let (standing, added) = match colour == self.colour {
            true => (self.kept, &self.added[..]),
            false => (self.length(lines, colour), &[][..]),
        };
        lines.all()[colour][..standing]
            .iter()
            .copied()
            .chain(added.iter().map(|added| added.node.cell))
    }

    pub fn link(&self, lines: &Lines, node: Node) -> Option<PlaceInLine> {
        if let Some(&index) = self.places.get(&node) {
            return Some(PlaceInLine { colour: self.colour, index });
        }
        lines.link(node).filter(|link| match link.colour == self.colour {
            true => link.index < self.kept,
            false => link.index < self.length(lines, link.colour),
        })
    }

    /// Steps the head on to `spot`, and gives the colour that this cuts.
    pub fn extend_to(&mut self, lines: &Lines, node: Node, spot: Spot) -> Option<usize> {
        let cut = self.link(lines, node).map(|PlaceInLine { colour, index }| {
            let length = self.length(lines, colour);
            self.cuts.insert(colour, index);
            (colour, length)
        });
        self.places.insert(node, self.kept + self.added.len());
        self.added.push(AddedNode { node, spot, cut });
        (self.head, self.head_node) = (spot, node);
        cut.map(|(colour, _)| colour)
    }

    /// Takes the line back to its node at `index`, shown at `spot`, and calls `restored` with each
    /// colour whose cut this undoes.
    pub fn retract(&mut self, index: usize, node: Node, spot: Spot, restored: impl FnMut(usize)) {
        self.kept = self.kept.min(index + 1);
        let left = index + 1 - self.kept;
        if let Some(before) = self.before_steps.back_mut() {
            // The last node that is left may get another spot.
            before.untouched = left.saturating_sub(1);
            before.replaced = self.added[before.untouched..].into();
        }
        self.remove_added(left, restored);
        // A stroke may start on any copy of its dot, so going back to the dot is not a loop.
        if let Some(added) = self.added.last_mut().filter(|_| index > 0) {
            self.loops = self.loops.saturating_add(u32::from(added.spot != spot));
            added.spot = spot;
        }
        (self.head, self.head_node) = (spot, node);
    }

    fn remove_added(&mut self, from: usize, mut restored: impl FnMut(usize)) {
        for added in self.added.drain(from..).rev() {
            self.places.remove(&added.node);
            if let Some((colour, length)) = added.cut {
                self.cuts.insert(colour, length);
                restored(colour);
            }
        }
    }

    /// The colours whose lines may differ from the standing ones.
    pub fn colours(&self) -> impl Iterator<Item = usize> {
        self.cuts.keys().copied().chain([self.colour])
    }

    /// Whether the line holds a segment that it did not hold at the down.
    pub fn has_new_segment(&self, lines: &Lines) -> bool {
        let place = |node| {
            lines.link(node).filter(|link| link.colour == self.colour).map(|link| link.index)
        };
        let last_kept =
            self.kept.checked_sub(1).map(|index| PlaceInLine { colour: self.colour, index });
        let base = last_kept.map(|place| lines.node_at(place));
        let nodes: Vec<Node> =
            base.into_iter().chain(self.added.iter().map(|added| added.node)).collect();
        nodes
            .windows(2)
            .any(|step| place(step[0]).is_none_or(|index| place(step[1]) != Some(index + 1)))
    }

    /// What turns the standing lines into the ones shown. A dot alone does not count as a line.
    pub fn edits(&self, lines: &Lines) -> Vec<Edit> {
        let edit = |colour: usize| match self.length(lines, colour) {
            ..=1 => Edit { colour, kept: 0, tail: Vec::new() },
            _ if colour == self.colour => Edit {
                colour,
                kept: self.kept,
                tail: self.added.iter().map(|added| added.node.cell).collect(),
            },
            kept => Edit { colour, kept, tail: Vec::new() },
        };
        let changes = |edit: &Edit| lines.all()[edit.colour][edit.kept..] != edit.tail;
        let mut edits: Vec<Edit> = self.colours().map(edit).filter(changes).collect();
        edits.sort_by_key(|edit| edit.colour);
        edits
    }
}

#[cfg(test)]
impl ActiveStroke {
    /// All that the rest of a stroke depends on, for a search to tell states apart.
    ///
    /// What the held line has given up matters only to whether the stroke is free. So it is left
    /// out once there is a new segment, or the finger has left the head: a stroke that comes back
    /// from either to be free could have gone there directly.
    pub fn state(&self, lines: &Lines) -> impl std::hash::Hash + Eq + Clone + use<> {
        let mut standing = lines.all().to_vec();
        if self.finger != self.head || self.has_new_segment(lines) {
            standing[self.colour].truncate(self.kept);
        }
        let added: Vec<_> = self.added.iter().map(|added| added.spot).collect();
        (standing, self.colour, self.head, self.finger, self.is_tap(), self.kept, added)
    }
}
