//! A board without its dots, as a graph. The rules, the planner and the solver know no other shape.

use super::grid::Grid;
use super::position::{Cell, Spot};
use super::shape::Heading;

/// What one line can fill: a cell, or one of a bridge's two passages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node {
    pub cell: Cell,
    /// Whether this is a bridge's passage from north to south, which runs under the other.
    pub is_underpass: bool,
}

/// The cell itself, or a bridge's passage from west to east.
impl From<Cell> for Node {
    fn from(cell: Cell) -> Self {
        Self { cell, is_underpass: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Floor,
    Hole,
    Bridge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Plot {
    ground: Ground,
    /// A bit for each open heading.
    exits: u8,
}

/// Nodes, and the ports between them. A port's reverse always has the opposite heading, since
/// headings are taken on the main grid, where no cell is mirrored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Topology {
    pub(super) grid: Grid,
    plots: Vec<Plot>,
    has_bridges: bool,
}

impl Topology {
    /// Every edge is closed at first.
    pub(super) fn new(grid: Grid, grounds: Vec<Ground>) -> Self {
        let has_bridges = grounds.contains(&Ground::Bridge);
        let plots = grounds.into_iter().map(|ground| Plot { ground, exits: 0 }).collect();
        Self { grid, plots, has_bridges }
    }

    /// Opens or closes an edge from both ends. One that leads to a hole, or off the display, stays closed.
    pub(super) fn set_edge(&mut self, cell: Cell, way: Heading, open: bool) {
        let Some(other) = self.grid.neighbour(cell, way) else { return };
        let open = open && !self.is_hole(cell) && !self.is_hole(other);
        for (end, way) in [(cell, way), (other, way.opposite())] {
            let exits = &mut self.plots[self.grid.index(end)].exits;
            *exits = *exits & !(1 << way as u8) | u8::from(open) << way as u8;
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.plot(cell).ground == Ground::Hole
    }

    pub fn is_bridge(&self, cell: Cell) -> bool {
        self.has_bridges && self.plot(cell).ground == Ground::Bridge
    }

    pub fn has_bridges(&self) -> bool {
        self.has_bridges
    }

    /// Whether no wall, hole or closed border lies this way.
    pub fn is_open(&self, cell: Cell, way: Heading) -> bool {
        self.plot(cell).exits >> way as u8 & 1 == 1
    }

    /// [`is_open`](Self::is_open) for a heading on the display, where a copy may be mirrored.
    pub fn is_open_from(&self, spot: Spot, way: Heading) -> bool {
        self.is_open(self.grid.cell_at(spot), self.grid.mirrored_at(spot, way))
    }

    /// Every node, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.grid.cells().flat_map(|cell| self.nodes_in(cell))
    }

    /// None in a hole, and two in a bridge.
    pub fn nodes_in(&self, cell: Cell) -> impl Iterator<Item = Node> + use<> {
        let count = match self.plot(cell).ground {
            Ground::Hole => 0,
            Ground::Floor => 1,
            Ground::Bridge => 2,
        };
        (0..count).map(move |passage| Node { cell, is_underpass: passage == 1 })
    }

    /// A number of its own for each node, below [`index_bound`](Self::index_bound).
    pub fn index(&self, node: Node) -> usize {
        self.grid.index(node.cell) + usize::from(node.is_underpass) * self.plots.len()
    }

    pub fn index_bound(&self) -> usize {
        self.plots.len() << u8::from(self.has_bridges)
    }

    /// The node of `cell` that a step with this heading enters or leaves.
    pub fn node_along(&self, cell: Cell, way: Heading) -> Node {
        Node { cell, is_underpass: way.is_upright() && self.is_bridge(cell) }
    }

    /// The node that a line reaches by leaving `node` this way, if it can.
    pub fn port(&self, node: Node, way: Heading) -> Option<Node> {
        (self.is_open(node.cell, way) && self.node_along(node.cell, way) == node)
            .then(|| self.node_along(self.grid.cell_at(node.cell.spot().beside(way)), way))
    }

    /// The nodes that a line can reach from `node` in one step.
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        self.grid.shape.headings().iter().filter_map(move |&way| self.port(node, way))
    }

    /// The node of `cell` that a line enters from the cell `before` it.
    pub fn node_after(&self, before: Option<Cell>, cell: Cell) -> Node {
        let way = before
            .filter(|&it| self.is_bridge(cell) && self.grid.contains(it))
            .and_then(|it| self.grid.way(it, cell));
        way.map_or(cell.into(), |way| self.node_along(cell, way))
    }

    /// The node that a line fills at `index`. If it starts on a bridge, its first step tells.
    pub fn node_in(&self, line: &[Cell], index: usize) -> Node {
        self.node_after(line.get(index.checked_sub(1).unwrap_or(1)).copied(), line[index])
    }

    /// The nodes that a line fills.
    pub fn nodes_of<'a>(&'a self, line: &'a [Cell]) -> impl Iterator<Item = Node> + 'a {
        (0..line.len()).map(|index| self.node_in(line, index))
    }

    /// Whether a line can take its step on to the cell at `index`, without turning on a bridge.
    pub fn allows_step(&self, line: &[Cell], index: usize) -> bool {
        self.neighbours(self.node_in(line, index - 1)).any(|next| next.cell == line[index])
    }

    fn plot(&self, cell: Cell) -> Plot {
        match self.grid.contains(cell) {
            true => self.plots[self.grid.index(cell)],
            false => Plot { ground: Ground::Hole, exits: 0 },
        }
    }
}
