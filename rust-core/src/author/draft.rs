//! A level that is being made: a board, and the lines whose ends are its dots.

use std::collections::BTreeSet;

use crate::board::{Board, BoardBuilder, BoardError, Cell, Heading, Line, Node, Wrap};

/// One for each letter, large and small.
pub(crate) const MOST_PAIRS: usize = 52;

/// Every change keeps the lines a joining of the board: one that a change breaks becomes two pairs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    board: Board,
    lines: Vec<Line>,
}

/// Each step of some lines, with its earlier cell first.
pub(crate) fn links_of(lines: &[Line]) -> BTreeSet<[Cell; 2]> {
    let steps = lines.iter().flat_map(|line| line.windows(2));
    steps.map(|step| [step[0].min(step[1]), step[0].max(step[1])]).collect()
}

impl Draft {
    /// As much of `lines` as the `ground` allows. Its own dots are left out.
    pub fn new(ground: BoardBuilder, lines: &[Line]) -> Result<Self, BoardError> {
        Self::favouring(ground, lines, 0)
    }

    /// Where lines meet, the `favourite` goes on.
    fn favouring(
        mut parts: BoardBuilder,
        lines: &[Line],
        favourite: usize,
    ) -> Result<Self, BoardError> {
        parts.dots.clear();
        let (ground, mut taken) = (parts.clone().build_with_pairs(0)?, BTreeSet::new());
        let mut kept = vec![Vec::new(); lines.len()];
        let order = (favourite..lines.len()).chain(0..favourite);
        for (at, mut pieces) in order.map(|at| (at, pieces(&ground, &lines[at], &mut taken))) {
            pieces.sort_by_key(Vec::len);
            kept[at] = pieces.pop().unwrap_or_default();
            kept.extend(pieces);
        }
        // Only the last pair changes its colour.
        while let Some(gone) = kept.iter().rposition(Vec::is_empty) {
            kept.swap_remove(gone);
        }
        if kept.len() > MOST_PAIRS {
            return Err(BoardError::TooManyColours(kept.len()));
        }
        let ends = kept.iter().map(|line| vec![line[0], line[line.len() - 1]]);
        parts.dots = ('A'..='Z').chain('a'..).zip(ends).collect();
        Ok(Self { board: parts.build_with_pairs(0)?, lines: kept })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// One for each pair.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn cells_left(&self) -> usize {
        self.board.cells_left_by(&self.lines)
    }

    /// The colour of a line in `cell`, and how far along it that is.
    pub fn line_at(&self, cell: Cell) -> Option<(usize, usize)> {
        let mut lines = self.lines.iter().enumerate();
        lines.find_map(|(colour, line)| Some((colour, line.iter().position(|&it| it == cell)?)))
    }

    /// With this `line` for a `colour`, which may be a new one. It cuts those in its way.
    pub fn with_line(&self, colour: usize, line: Line) -> Result<Self, BoardError> {
        let mut lines = self.lines.clone();
        lines.resize(lines.len().max(colour + 1), Vec::new());
        lines[colour] = line;
        Self::favouring(self.board.to_builder(), &lines, colour)
    }

    /// With a colour's line in two, of which the second begins at `at`.
    pub fn split(&self, colour: usize, at: usize) -> Result<Self, BoardError> {
        let mut lines = self.lines.clone();
        let second = lines[colour].split_off(at);
        lines.push(second);
        Self::new(self.board.to_builder(), &lines)
    }

    pub fn with_hole_toggled(&self, cell: Cell) -> Result<Self, BoardError> {
        self.on_ground(|parts| {
            parts.bridges.retain(|&it| it != cell);
            toggle(&mut parts.holes, cell);
        })
    }

    pub fn with_bridge_toggled(&self, cell: Cell) -> Result<Self, BoardError> {
        self.on_ground(|parts| {
            parts.holes.retain(|&it| it != cell);
            toggle(&mut parts.bridges, cell);
        })
    }

    /// With one side of a cell closed if it was open, or else opened. In the border, that is a warp.
    pub fn with_edge_toggled(&self, cell: Cell, way: Heading) -> Result<Self, BoardError> {
        let (grid, beyond) = (self.board.grid(), cell.spot().beside(way));
        let (other, is_across) = (grid.cell_at(beyond), !(1..=grid.cols).contains(&beyond.col));
        let is_wall = |wall: &[Cell; 2]| *wall == [cell, other] || *wall == [other, cell];
        self.on_ground(|parts| match way {
            _ if self.board.topology().is_open(cell, way) => parts.walls.push([cell, other]),
            _ if parts.walls.iter().any(is_wall) || grid.is_main(beyond) => {
                parts.walls.retain(|wall| !is_wall(wall));
            }
            // Among hexes, only whole borders wrap.
            _ if !grid.shape.facts().has_gates => {
                parts.wrap =
                    Wrap::of(grid.wrap.rows() || is_across, grid.wrap.cols() || !is_across);
            }
            Heading::West => parts.warp_rows.push(cell.row),
            Heading::East => parts.warp_rows.push(other.row),
            Heading::North => parts.warp_cols.push(cell.col),
            _ => parts.warp_cols.push(other.col),
        })
    }

    fn on_ground(&self, change: impl FnOnce(&mut BoardBuilder)) -> Result<Self, BoardError> {
        let mut parts = self.board.to_builder();
        change(&mut parts);
        Self::new(parts, &self.lines)
    }
}

fn toggle(cells: &mut Vec<Cell>, cell: Cell) {
    if cells.extract_if(.., |it| *it == cell).count() == 0 {
        cells.push(cell);
    }
}

/// The stretches of a line that can stand on the `ground`, beside what is `taken`.
fn pieces(ground: &Board, line: &[Cell], taken: &mut BTreeSet<Node>) -> Vec<Line> {
    let (topology, mut pieces) = (ground.topology(), Vec::new());
    for chain in line.chunk_by(|&from, &to| ground.connects(from, to)) {
        let mut can_stand = |at: usize| {
            let is_passed =
                || at > 0 && at + 1 < chain.len() && topology.allows_step(chain, at + 1);
            (!ground.is_bridge(chain[at]) || is_passed())
                && taken.insert(topology.node_in(chain, at))
        };
        let cells = Vec::from_iter((0..chain.len()).map(|at| can_stand(at).then_some(chain[at])));
        for run in cells.split(Option::is_none) {
            // No dot stands on a bridge.
            let is_floor = |cell: &Option<Cell>| cell.is_some_and(|it| !ground.is_bridge(it));
            let ends = run.iter().position(is_floor).zip(run.iter().rposition(is_floor));
            let piece =
                ends.filter(|(first, last)| first < last).map(|(first, last)| &run[first..=last]);
            pieces.extend(piece.map(|piece| piece.iter().flatten().copied().collect()));
        }
    }
    pieces
}
