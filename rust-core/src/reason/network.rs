//! A board as numbered sites and edges.

use std::ops::Range;

use crate::board::{Board, Cell, Node};

/// A step from a cell to its neighbour.
pub(crate) type Link = [Cell; 2];

/// A node, by its place in reading order.
pub(super) type Site = usize;

/// An edge, as it is left from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exit {
    pub from: Site,
    pub to: Site,
    pub edge: usize,
}

pub(super) struct Network<'a> {
    board: &'a Board,
    nodes: Vec<Node>,
    exits: Vec<Vec<Exit>>,
    dots: Vec<Option<usize>>,
}

impl<'a> Network<'a> {
    pub fn of(board: &'a Board) -> Self {
        let nodes = Vec::from_iter(board.topology().nodes());
        let (mut exits, mut edges) = (vec![Vec::new(); nodes.len()], 0..);
        for (from, &node) in nodes.iter().enumerate() {
            let neighbours = board.topology().neighbours(node).filter(|&other| other > node);
            for (other, edge) in neighbours.zip(&mut edges) {
                let to = nodes.partition_point(|&it| it < other);
                exits[from].push(Exit { from, to, edge });
                exits[to].push(Exit { from: to, to: from, edge });
            }
        }
        let dots = nodes.iter().map(|node| board.dot_at(node.cell)).collect();
        Self { board, nodes, exits, dots }
    }

    pub fn sites(&self) -> Range<Site> {
        0..self.nodes.len()
    }

    pub fn edge_count(&self) -> usize {
        self.exits.iter().map(Vec::len).sum::<usize>() / 2
    }

    pub fn must_fill(&self) -> bool {
        self.board.must_fill()
    }

    pub fn colour_count(&self) -> usize {
        self.board.pairs().len()
    }

    pub fn exits(&self, site: Site) -> &[Exit] {
        &self.exits[site]
    }

    pub fn dot(&self, site: Site) -> Option<usize> {
        self.dots[site]
    }

    pub fn cell(&self, site: Site) -> Cell {
        self.nodes[site].cell
    }

    pub fn is_passage(&self, site: Site) -> bool {
        self.board.is_bridge(self.cell(site))
    }

    pub fn link(&self, exit: Exit) -> Link {
        [exit.from, exit.to].map(|site| self.cell(site))
    }

    /// `None` unless an open edge joins the two cells.
    pub fn exit(&self, [from, to]: Link) -> Option<Exit> {
        let first = self.nodes.partition_point(|node| node.cell < from);
        let sites = (first..self.nodes.len()).take_while(|&site| self.cell(site) == from);
        sites.flat_map(|site| self.exits(site)).find(|exit| self.cell(exit.to) == to).copied()
    }
}
