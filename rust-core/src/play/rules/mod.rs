//! A game of lines: its state, and what the board shows.

mod gestures;
mod grab;
mod recognizing;
mod undo;

use std::sync::Arc;

use super::active_stroke::ActiveStroke;
use super::history::History;
use super::lines::{Lines, PlaceInLine};
use super::moves::Trail;
use crate::board::{Board, Cell, Line, Node, Spot};

/// Something for a game to show, sound or say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    /// This colour's line must be painted again.
    Changed(usize),
    Grabbed(usize),
    /// A bridge was grabbed, and the first step must say which of its lines is meant.
    AtCrossing,
    /// That stroke has ended with no step.
    LeftCrossing,
    Joined(usize),
    Cut(usize),
    /// A stroke that changed the board has ended.
    Lifted,
}

/// The state of a game. The *standing* lines are those that the last finished stroke left.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    board: Arc<Board>,
    lines: Lines,
    active: Option<ActiveStroke>,
    /// A bridge with two lines, where a stroke has begun and not yet moved.
    crossing: Option<Spot>,
    strokes: u32,
    /// The strokes that each colour has cost, unless an old state has left that unknown.
    spent: Option<Vec<u32>>,
    history: History,
    /// How many standing lines are joined. With `covered`, it lets a win be judged without a scan.
    joined: usize,
    /// How many nodes the standing lines cover.
    covered: usize,
    /// How many nodes the board has.
    nodes: usize,
    /// That of the last stroke that changed the board, until it is taken.
    pub last_trail: Option<Trail>,
    /// What has happened since the caller last cleared this list.
    pub happenings: Vec<Happening>,
}

impl Play {
    pub fn new(board: Arc<Board>) -> Self {
        let (lines, nodes) = (Lines::new(board.clone()), board.topology().nodes().count());
        Self {
            spent: Some(vec![0; board.pairs().len()]),
            board,
            lines,
            active: None,
            crossing: None,
            strokes: 0,
            history: History::default(),
            joined: 0,
            covered: 0,
            nodes,
            last_trail: None,
            happenings: Vec::new(),
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn strokes(&self) -> u32 {
        self.strokes
    }

    pub fn spent(&self) -> Option<&[u32]> {
        self.spent.as_deref()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    /// Whether any line stands.
    pub fn has_lines(&self) -> bool {
        self.covered > 0
    }

    /// Whether the board was solved at the last lift.
    pub fn is_solved(&self) -> bool {
        self.all_joined() && (self.covered == self.nodes || !self.board.must_fill())
    }

    /// Whether every pair was joined at the last lift.
    pub fn all_joined(&self) -> bool {
        self.joined == self.board.pairs().len()
    }

    /// The lines without the stroke in progress.
    pub fn standing(&self) -> &[Line] {
        self.lines.all()
    }

    /// A line with the stroke in progress.
    pub fn line(&self, colour: usize) -> Line {
        match &self.active {
            Some(active) => active.line(&self.lines, colour).collect(),
            None => self.lines.all()[colour].clone(),
        }
    }

    /// The colour of the stroke in progress, and the spot of its head.
    pub fn held(&self) -> Option<(usize, Spot)> {
        self.active.as_ref().map(|active| (active.colour, active.head))
    }

    /// What the head of the stroke in progress fills.
    pub fn held_node(&self) -> Option<Node> {
        self.active.as_ref().map(|active| active.head_node)
    }

    /// Where the stroke in progress stands, even if it holds no line yet.
    pub fn stroke_spot(&self) -> Option<Spot> {
        self.held().map(|(_, head)| head).or(self.crossing)
    }

    /// The colour of the dot or the line in `node`.
    pub fn colour_at(&self, node: Node) -> Option<usize> {
        self.board.dot_at(node.cell).or_else(|| self.link(node).map(|link| link.colour))
    }

    pub fn is_joined(&self, colour: usize) -> bool {
        let (standing, length) = (&self.lines.all()[colour], self.length(colour));
        match self.active.as_ref().filter(|active| active.colour == colour) {
            Some(active) => length > 1 && self.board.dot_at(active.head_node.cell).is_some(),
            None => length == standing.len() && self.board.is_joined(standing),
        }
    }

    /// Whether a line ends in `node`.
    pub fn is_head(&self, node: Node) -> bool {
        self.link(node).is_some_and(|link| link.index + 1 == self.length(link.colour))
    }

    /// The cells that hold neither a dot nor a line. Each passage of a bridge counts.
    pub fn cells_left(&self) -> usize {
        // A line that is not joined has one dot besides, and an empty one has two.
        let colours = self.board.pairs().len();
        let lengths: usize = (0..colours).map(|colour| self.length(colour).max(1)).sum();
        self.nodes - lengths - (colours - self.pairs_joined())
    }

    /// How many lines are joined, with the stroke in progress.
    pub fn pairs_joined(&self) -> usize {
        self.active.iter().flat_map(ActiveStroke::colours).fold(self.joined, |joined, colour| {
            let was_joined = self.board.is_joined(&self.lines.all()[colour]);
            joined + usize::from(self.is_joined(colour)) - usize::from(was_joined)
        })
    }

    /// Drops the stroke in progress.
    pub fn cancel(&mut self) {
        self.take_active_stroke();
    }

    fn take_active_stroke(&mut self) -> Option<ActiveStroke> {
        self.happenings.extend(self.crossing.take().map(|_| Happening::LeftCrossing));
        let active = self.active.take()?;
        self.happenings.extend(active.colours().map(Happening::Changed));
        Some(active)
    }

    fn length(&self, colour: usize) -> usize {
        let standing = self.lines.all()[colour].len();
        self.active.as_ref().map_or(standing, |active| active.length(&self.lines, colour))
    }

    fn link(&self, node: Node) -> Option<PlaceInLine> {
        match &self.active {
            Some(active) => active.link(&self.lines, node),
            None => self.lines.link(node),
        }
    }

    fn cell(&self, spot: Spot) -> Cell {
        self.board.grid().cell_at(spot)
    }
}
