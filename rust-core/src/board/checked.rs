//! A board that has passed its checks, and the questions that it answers.

use serde::{Deserialize, Serialize};

use super::{BoardBuilder, Cell, Direction, Grid, Node, Remarked, Shape, Topology};

/// A chain of neighbouring cells, from one dot towards the other. A bridge stands once for each passage.
pub type Line = Vec<Cell>;

/// One colour's label and dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    /// The character that marks the dots in a file.
    pub label: char,
    /// The two dots, in reading order.
    pub dots: [Cell; 2],
    /// The number of several digits that its file called it by. The label then only stands in for that.
    pub number: Option<u16>,
    /// Its place in the palette. That is its index, unless the labels are the initials of colours, such as `R` and `G`.
    pub hue: u16,
}

impl Pair {
    /// What its dots show: its number, or else its label.
    pub fn name(&self) -> String {
        self.number.map_or(self.label.into(), |number| number.to_string())
    }
}

/// A checked board. A *colour* is an index into [`pairs`](Self::pairs).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Remarked", into = "BoardBuilder")]
pub struct Board {
    pub(super) topology: Topology,
    pub(super) pairs: Vec<Pair>,
    /// For each cell, the colour of its dot.
    pub(super) dots: Vec<Option<u16>>,
    pub(super) no_fill: bool,
}

impl Board {
    /// The size, the shape and the ring.
    pub fn grid(&self) -> Grid {
        self.topology.grid()
    }

    pub(crate) fn topology(&self) -> &Topology {
        &self.topology
    }

    /// The colours, in the order of their labels.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// Whether a solution must fill every cell. If not, every way to join the pairs is one.
    pub fn must_fill(&self) -> bool {
        !self.no_fill
    }

    /// The same board, without the fill rule.
    #[must_use]
    pub fn without_fill_rule(self) -> Self {
        Self { no_fill: true, ..self }
    }

    /// The cells that are there, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid().cells().filter(|&cell| !self.is_hole(cell))
    }

    /// The cells that have two passages to fill, row by row.
    pub fn bridges(&self) -> impl Iterator<Item = Cell> {
        self.grid().cells().filter(|&cell| self.is_bridge(cell))
    }

    /// Whether there is no cell here.
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.topology.is_hole(cell)
    }

    /// Whether this cell has two passages: west to east, and north to south beneath it.
    pub fn is_bridge(&self, cell: Cell) -> bool {
        self.topology.is_bridge(cell)
    }

    /// Whether the board has square cells, no bridge and no twist.
    pub fn is_plain(&self) -> bool {
        let grid = self.grid();
        grid.shape == Shape::Square && grid.twist.is_none() && !self.topology.has_bridges()
    }

    /// The colour of the dot in `cell`.
    pub fn dot_at(&self, cell: Cell) -> Option<usize> {
        let grid = self.grid();
        grid.contains(cell).then(|| self.dots[grid.index(cell)])?.map(usize::from)
    }

    /// Whether a line may leave `cell` this way. Among hexes, east and west keep to the row, and
    /// [`neighbours`](Self::neighbours) has the other two ways as well.
    pub fn is_open(&self, cell: Cell, way: Direction) -> bool {
        self.topology.is_open(cell, self.grid().shape.heading_for(cell.spot(), way))
    }

    /// The cell beyond an [open](Self::is_open) edge.
    pub fn step(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.is_open(cell, way).then(|| self.grid().cell_at(cell.spot().towards(way)))
    }

    /// The cells beyond all the open edges of `cell`.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let nodes = self.topology.nodes_in(cell);
        nodes.flat_map(|node| self.topology.neighbours(node)).map(|next| next.cell)
    }

    /// Whether an open edge joins the two cells.
    pub fn connects(&self, from: Cell, to: Cell) -> bool {
        self.neighbours(from).any(|next| next == to)
    }

    /// Whether `lines`, one for each colour, join every pair and, if they must, fill every cell.
    pub fn is_solved_by(&self, lines: &[Line]) -> bool {
        self.allows(lines)
            && lines.iter().all(|line| self.is_joined(line))
            && (self.no_fill || self.cells_left_by(lines) == 0)
    }

    /// The cells that joined `lines` leave empty. Each passage of a bridge counts.
    pub(crate) fn cells_left_by(&self, lines: &[Line]) -> usize {
        self.topology.nodes().count() - lines.iter().map(Vec::len).sum::<usize>()
    }

    /// Whether `lines`, one for each colour and perhaps unfinished or empty, could stand in a game.
    pub fn allows(&self, lines: &[Line]) -> bool {
        let mut taken = vec![false; self.topology.index_bound()];
        let allows = |(colour, line): (usize, &Line)| {
            let mut take =
                |node: Node| !std::mem::replace(&mut taken[self.topology.index(node)], true);
            (0..line.len()).all(|index| {
                self.allows_link(colour, line, index) && take(self.topology.node_in(line, index))
            })
        };
        lines.len() == self.pairs.len() && lines.iter().enumerate().all(allows)
    }

    /// Whether a line of this colour may have this cell at `index`. Other lines are not considered.
    pub(crate) fn allows_link(&self, colour: usize, line: &[Cell], index: usize) -> bool {
        let fits = match self.dot_at(line[index]) {
            Some(dot) => dot == colour && (index == 0 || index == line.len() - 1),
            None => index > 0,
        };
        fits && (index == 0 || self.topology.allows_step(line, index))
    }

    /// Whether a line that this board allows has reached its other dot.
    pub(crate) fn is_joined(&self, line: &[Cell]) -> bool {
        matches!(line, [_, .., head] if self.dot_at(*head).is_some())
    }
}
