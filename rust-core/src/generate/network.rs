//! A topology of any shape, as a small graph that the inner loops can index without a check.

use super::terrain::{BySite, NOWHERE, Site, SitePath};
use crate::board::{Line, Node, Topology};

/// The most neighbours that a node has.
const MOST_WAYS: usize = 6;

/// Here a site is a node's place in reading order.
pub(super) struct Network<'a> {
    pub topology: &'a Topology,
    nodes: Vec<Node>,
    /// By [`Topology::index`].
    sites: Vec<Site>,
    /// The neighbours, clockwise, and then [`NOWHERE`].
    pub next: BySite<[Site; MOST_WAYS]>,
}

impl<'a> Network<'a> {
    /// `None` if there are more nodes than sites.
    pub fn of(topology: &'a Topology) -> Option<Self> {
        let nodes: Vec<Node> = topology.nodes().collect();
        let count = Site::try_from(nodes.len()).ok().filter(|&count| count < NOWHERE)?;
        let mut sites = vec![NOWHERE; topology.index_bound()];
        for (site, &node) in (0..count).zip(&nodes) {
            sites[topology.index(node)] = site;
        }
        let mut next = BySite::all([NOWHERE; MOST_WAYS]);
        for (site, &node) in (0..count).zip(&nodes) {
            for (way, other) in topology.neighbours(node).enumerate() {
                next[site][way] = sites[topology.index(other)];
            }
        }
        Some(Self { topology, nodes, sites, next })
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        0..self.nodes.len() as Site
    }

    pub fn neighbours(&self, site: Site) -> impl Iterator<Item = Site> + use<> {
        self.next[site].into_iter().take_while(|&other| other != NOWHERE)
    }

    /// Whether this is one of a bridge's two passages.
    pub fn is_passage(&self, site: Site) -> bool {
        self.topology.is_bridge(self.nodes[usize::from(site)].cell)
    }

    pub fn line(&self, path: &[Site]) -> Line {
        path.iter().map(|&site| self.nodes[usize::from(site)].cell).collect()
    }

    pub fn path(&self, line: &Line) -> SitePath {
        self.topology.nodes_of(line).map(|node| self.sites[self.topology.index(node)]).collect()
    }
}
