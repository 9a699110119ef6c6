//! A board's topology with its nodes and edges numbered. The search sees only this.
//!
//! `WAYS` is how many ways lead out of a cell, clockwise from north. It is a constant of the type, so
//! that the inner loops are unrolled.

use super::engine::{Lit, Trail};
use crate::board::{Board, Cell, Direction, Heading, Line, Node, Topology};

pub(super) const SQUARE_WAYS: usize = 4;
pub(super) const HEX_WAYS: usize = 6;

/// The way east from a square, which also names the bend from east to south.
pub(super) const SOUTH_EAST: usize = Direction::East as usize;

/// The way out of a square that is some right turns from `way`.
#[inline]
pub(super) fn turned(way: usize, turns: usize) -> usize {
    (way + turns) % SQUARE_WAYS
}

/// One way out of a node.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// Holds when a line takes this way. [`Lit::FALSE`] where it is closed.
    pub edge: Lit,
    /// The node beyond; the node itself where the way is closed.
    pub to: u32,
}

impl Exit {
    pub fn is_open(self) -> bool {
        self.edge != Lit::FALSE
    }
}

#[derive(Clone, Copy)]
pub(super) struct GraphNode<const WAYS: usize> {
    pub exits: [Exit; WAYS],
    /// The colour of its dot.
    pub dot: Option<u16>,
}

impl<const WAYS: usize> GraphNode<WAYS> {
    pub fn open_exits(&self) -> impl Iterator<Item = Exit> {
        self.exits.into_iter().filter(|exit| exit.is_open())
    }

    /// Every two open exits.
    pub fn exit_pairs(&self) -> impl Iterator<Item = [Exit; 2]> {
        let later = move |at| self.open_exits().skip(at + 1);
        let exits = self.open_exits().enumerate();
        exits.flat_map(move |(at, one)| later(at).map(move |other| [one, other]))
    }

    #[inline]
    pub fn edges(&self) -> [Lit; WAYS] {
        std::array::from_fn(|way| self.exits[way].edge)
    }

    /// How many edges a line uses here.
    pub fn degree(&self) -> usize {
        if self.dot.is_some() { 1 } else { 2 }
    }
}

/// The four nodes of a square, clockwise. Each edge leads from its node to the next.
#[derive(Clone, Copy)]
pub(super) struct Square {
    pub nodes: [u32; SQUARE_WAYS],
    pub edges: [Lit; SQUARE_WAYS],
}

/// An edge's two nodes, and the way out of each.
#[derive(Clone, Copy)]
pub(super) struct EdgeEnds {
    pub nodes: [u32; 2],
    pub ways: [u8; 2],
}

pub(super) struct Graph<const WAYS: usize> {
    pub nodes: Vec<GraphNode<WAYS>>,
    pub topology: Topology,
    /// The cell of each node.
    pub cells: Vec<Cell>,
    /// Each node's number, by its index in the topology.
    numbers: Vec<u32>,
    /// The ends of each edge, by its variable. Variable 0 is not an edge.
    pub ends: Vec<EdgeEnds>,
    /// The nodes of each colour's dots.
    pub dots: Vec<[u32; 2]>,
}

/// Runs `$work` with the board's graph, whose type depends on its shape.
macro_rules! with_graph {
    ($board:expr, |$graph:ident| $work:expr) => {{
        use $crate::solve::graph::{Graph, HEX_WAYS, SQUARE_WAYS};
        match $board.grid().shape() {
            $crate::board::Shape::Square => {
                let $graph = &Graph::<SQUARE_WAYS>::new($board);
                $work
            }
            $crate::board::Shape::Hex => {
                let $graph = &Graph::<HEX_WAYS>::new($board);
                $work
            }
        }
    }};
}
pub(super) use with_graph;

impl<const WAYS: usize> Graph<WAYS> {
    pub fn new(board: &Board) -> Self {
        let topology = board.topology();
        let headings = board.grid().shape().headings();
        assert_eq!(headings.len(), WAYS);
        let all: Vec<Node> = topology.nodes().collect();
        let mut numbers = vec![0; topology.index_bound()];
        let mut nodes = Vec::with_capacity(all.len());
        for (to, &node) in (0..).zip(&all) {
            numbers[topology.index(node)] = to;
            let dot = board.dot_at(node.cell).map(|colour| colour as u16);
            nodes.push(GraphNode { exits: [Exit { edge: Lit::FALSE, to }; WAYS], dot });
        }
        let number = |node| numbers[topology.index(node)];
        let mut ends = Vec::with_capacity(WAYS / 2 * all.len() + 1);
        ends.push(EdgeEnds { nodes: [0; 2], ways: [0; 2] });
        for (from, &node) in (0..).zip(&all) {
            for (way, &heading) in (1..).zip(&headings[1..=WAYS / 2]) {
                let Some(beyond) = topology.port(node, heading) else { continue };
                let (edge, to, back) =
                    (Lit::of(ends.len()), number(beyond), (way + WAYS / 2) % WAYS);
                nodes[from as usize].exits[way] = Exit { edge, to };
                nodes[to as usize].exits[back] = Exit { edge, to: from };
                ends.push(EdgeEnds { nodes: [from, to], ways: [way as u8, back as u8] });
            }
        }
        let dots =
            board.pairs().iter().map(|pair| pair.dots.map(|dot| number(dot.into()))).collect();
        let cells = all.into_iter().map(|node| node.cell).collect();
        Self { nodes, topology: topology.clone(), cells, numbers, ends, dots }
    }

    pub fn heading(&self, way: usize) -> Heading {
        self.topology.grid().shape().headings()[way]
    }

    #[inline]
    pub fn node(&self, node: u32) -> &GraphNode<WAYS> {
        &self.nodes[node as usize]
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.nodes.len() as u32
    }

    pub fn number_of(&self, node: Node) -> u32 {
        self.numbers[self.topology.index(node)]
    }

    /// The nodes that a line fills.
    pub fn numbers_along<'a>(&'a self, line: &'a [Cell]) -> impl Iterator<Item = u32> + 'a {
        self.topology.nodes_of(line).map(|node| self.number_of(node))
    }

    /// Each edge that a line takes, with the node that it reaches.
    pub fn steps_of<'a>(&'a self, line: &'a [Cell]) -> impl Iterator<Item = (Lit, u32)> + 'a {
        let ends = self.numbers_along(line).zip(self.numbers_along(line).skip(1));
        ends.map(|(from, to)| (self.edge_between(from, to).unwrap_or(Lit::FALSE), to))
    }

    pub fn edge_between(&self, one: u32, other: u32) -> Option<Lit> {
        self.node(one).open_exits().find(|exit| exit.to == other).map(|exit| exit.edge)
    }

    pub fn are_neighbours(&self, one: u32, other: u32) -> bool {
        self.edge_between(one, other).is_some()
    }

    /// Whether one hex is drawn higher than another. Of two at one height, the earlier counts as higher.
    pub fn is_above(&self, one: u32, other: u32) -> bool {
        let height = |node: u32| {
            let cell = self.cells[node as usize];
            (cell.row, !cell.spot().is_in_high_column(), node)
        };
        height(one) < height(other)
    }

    /// Every face of four square cells that a walk goes round, from its north-west corner. There is
    /// none across a wall, at a bridge or on a twisted border, where the walk does not come back.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.numbers().filter(|_| WAYS == SQUARE_WAYS).filter_map(|start| {
            let mut square = Square { nodes: [0; SQUARE_WAYS], edges: [Lit::FALSE; SQUARE_WAYS] };
            let mut node = start;
            for side in 0..SQUARE_WAYS {
                let exit = self.node(node).exits[turned(SOUTH_EAST, side)];
                (square.nodes[side], square.edges[side], node) = (node, exit.edge, exit.to);
            }
            (node == start && !square.edges.contains(&Lit::FALSE)).then_some(square)
        })
    }

    /// The edges that a finished search has taken.
    pub fn joining(&self, trail: &Trail) -> Joining {
        Joining::of(self, (1..self.ends.len()).map(Lit::of).filter(|&edge| trail.holds(edge)))
    }

    /// A line has one more node than it has edges.
    pub fn is_filled_by(&self, joining: &Joining) -> bool {
        joining.edges().count() + self.dots.len() == self.nodes.len()
    }

    /// Each colour's line, from its first dot.
    pub fn lines(&self, joining: &Joining) -> Vec<Line> {
        let line = |&[first, _]: &[u32; 2]| {
            self.line_from(first, joining).map(|node| self.cells[node as usize]).collect()
        };
        self.dots.iter().map(line).collect()
    }

    /// The nodes of the line that starts at this dot.
    pub fn line_from(&self, dot: u32, joining: &Joining) -> impl Iterator<Item = u32> {
        let steps = std::iter::successors(Some((dot, dot)), |&(from, at)| {
            let mut exits = self.node(at).exits.iter();
            exits.find(|exit| exit.to != from && joining.takes(exit.edge)).map(|exit| (at, exit.to))
        });
        steps.map(|(_, node)| node)
    }
}

/// A set of edges that joins every pair and has no loop. It need not fill the board.
#[derive(Clone, PartialEq)]
pub(super) struct Joining(Vec<bool>);

impl Joining {
    pub fn of<const WAYS: usize>(graph: &Graph<WAYS>, edges: impl Iterator<Item = Lit>) -> Self {
        let mut joining = Self(vec![false; graph.ends.len()]);
        edges.for_each(|edge| joining.flip(edge));
        joining
    }

    pub fn takes(&self, edge: Lit) -> bool {
        self.0[edge.var()]
    }

    pub fn edges(&self) -> impl Iterator<Item = Lit> {
        (0..self.0.len()).filter(|&var| self.0[var]).map(Lit::of)
    }

    pub fn flip(&mut self, edge: Lit) {
        self.0[edge.var()] ^= true;
    }
}
