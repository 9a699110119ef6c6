//! The lines that stand between strokes.

use std::sync::Arc;

use crate::board::{Board, Cell, Line, Node};

/// A place in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlaceInLine {
    pub colour: usize,
    pub index: usize,
}

/// Replaces what follows the first `kept` cells of one line. Applying it turns it into its own undoing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub colour: usize,
    pub kept: usize,
    pub tail: Vec<Cell>,
}

/// Each colour's line, which is empty or has a segment, and what lies in each node.
#[derive(Clone, Debug)]
pub(super) struct Lines {
    board: Arc<Board>,
    lines: Vec<Line>,
    links: Vec<Option<PlaceInLine>>,
}

impl Lines {
    pub fn new(board: Arc<Board>) -> Self {
        let (colours, nodes) = (board.pairs().len(), board.topology().index_bound());
        Self { board, lines: vec![Vec::new(); colours], links: vec![None; nodes] }
    }

    pub fn all(&self) -> &[Line] {
        &self.lines
    }

    pub fn link(&self, node: Node) -> Option<PlaceInLine> {
        self.links[self.board.topology().index(node)]
    }

    pub fn node_at(&self, PlaceInLine { colour, index }: PlaceInLine) -> Node {
        self.board.topology().node_in(&self.lines[colour], index)
    }

    pub fn apply(&mut self, edits: &mut [Edit]) {
        // One edit may take a node that another gives up, so all are cleared before any is laid.
        for edit in &*edits {
            self.set_links(edit.colour, edit.kept, |_| None);
        }
        for Edit { colour, kept, tail } in edits {
            let line = &mut self.lines[*colour];
            let old_tail = line.split_off(*kept);
            line.append(tail);
            *tail = old_tail;
            self.set_links(*colour, *kept, Some);
        }
    }

    fn set_links(
        &mut self,
        colour: usize,
        from: usize,
        link: impl Fn(PlaceInLine) -> Option<PlaceInLine>,
    ) {
        for place in (from..self.lines[colour].len()).map(|index| PlaceInLine { colour, index }) {
            let at = self.board.topology().index(self.node_at(place));
            self.links[at] = link(place);
        }
    }

    /// [`apply`](Self::apply) for edits from outside, in time linear in their size. `None` if they
    /// would leave an illegal board, after which these lines are of no use.
    pub fn apply_checked(&mut self, edits: &mut [Edit]) -> Option<()> {
        let in_range = |edit: &Edit| {
            self.lines.get(edit.colour).is_some_and(|line| edit.kept <= line.len())
                && edit.tail.iter().all(|&cell| self.board.grid().contains(cell))
        };
        (edits.is_sorted_by(|one, next| one.colour < next.colour) && edits.iter().all(in_range))
            .then_some(())?;
        let given_up = |link: PlaceInLine| {
            let found = edits.binary_search_by_key(&link.colour, |edit| edit.colour);
            found.is_ok_and(|at| link.index >= edits[at].kept)
        };
        let mut taken = edits.iter().flat_map(|edit| {
            let head = self.lines[edit.colour][..edit.kept].last().copied();
            let before = [head].into_iter().chain(edit.tail.iter().copied().map(Some));
            before
                .zip(&edit.tail)
                .map(|(before, &cell)| self.board.topology().node_after(before, cell))
        });
        taken.all(|node| self.link(node).is_none_or(given_up)).then_some(())?;

        self.apply(edits);
        let sound = |&Edit { colour, kept, .. }: &Edit| {
            let line = &self.lines[colour];
            line.len() != 1
                && (kept.saturating_sub(1)..line.len()).all(|index| {
                    let place = PlaceInLine { colour, index };
                    self.board.allows_link(colour, line, index)
                        && self.link(self.node_at(place)) == Some(place)
                })
        };
        edits.iter().all(sound).then_some(())
    }
}
