//! What is known of a solution, and the ways that this leaves open.

use super::network::{Exit, Network, Site};

/// What reasoning may assume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Premise {
    Rules,
    /// Also that no line runs beside itself, since a short cut would be a second joining.
    Tight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Open,
    Drawn,
    RuledOut,
}

/// A *piece* is a run of sites that are known to be joined. It may be one empty cell.
#[derive(Clone)]
pub(super) struct Known<'a> {
    pub network: &'a Network<'a>,
    edges: Vec<Edge>,
    /// How many more edges each site needs.
    missing: Vec<u8>,
    /// For each site, the one that stands for its piece. That is a dot, if the piece has one.
    pieces: Vec<Site>,
}

impl<'a> Known<'a> {
    pub fn new(network: &'a Network) -> Self {
        let missing = network.sites().map(|site| if network.dot(site).is_some() { 1 } else { 2 });
        Self {
            network,
            edges: vec![Edge::Open; network.edge_count()],
            missing: missing.collect(),
            pieces: network.sites().collect(),
        }
    }

    pub fn missing(&self, site: Site) -> usize {
        self.missing[site].into()
    }

    /// Whether a line must yet be drawn here. With no fill rule, an empty cell needs none.
    pub fn is_wanting(&self, site: Site) -> bool {
        self.is_end(site) || self.missing[site] > 0 && self.network.must_fill()
    }

    /// Whether a line stops here, and has yet to go on.
    pub fn is_end(&self, site: Site) -> bool {
        self.missing[site] == 1
    }

    /// Those with a colour come first.
    pub fn ends(&self) -> Vec<Site> {
        let mut ends = Vec::from_iter(self.network.sites().filter(|&site| self.is_end(site)));
        ends.sort_by_key(|&end| self.colour(end).is_none());
        ends
    }

    pub fn colour(&self, site: Site) -> Option<usize> {
        self.network.dot(self.pieces[site])
    }

    pub fn is_drawn(&self, exit: Exit) -> bool {
        self.edges[exit.edge] == Edge::Drawn
    }

    /// Whether both ends of an edge are known to be on one line.
    pub fn is_within_a_line(&self, Exit { from, to, .. }: Exit) -> bool {
        self.pieces[from] == self.pieces[to]
            || self.colour(from).is_some_and(|own| self.colour(to) == Some(own))
    }

    /// Whether a line may yet take this edge: into no full cell, no other colour and no loop.
    pub fn is_way(&self, exit: Exit, premise: Premise) -> bool {
        let Exit { from, to, edge } = exit;
        self.edges[edge] == Edge::Open
            && self.missing[from].min(self.missing[to]) > 0
            && self.pieces[from] != self.pieces[to]
            && self.colour(from).zip(self.colour(to)).is_none_or(|(own, other)| own == other)
            && (premise == Premise::Rules || !self.would_touch(exit))
    }

    pub fn ways(&self, site: Site, premise: Premise) -> impl Iterator<Item = Exit> {
        self.network.exits(site).iter().copied().filter(move |&exit| self.is_way(exit, premise))
    }

    /// A way that the site must take.
    pub fn forced(&self, site: Site, premise: Premise) -> Option<Exit> {
        self.is_wanting(site).then_some(())?;
        let mut ways = self.ways(site, premise);
        let only = ways.next().filter(|_| 1 + ways.count() == self.missing(site));
        only.or_else(|| self.joining(site, premise))
    }

    /// The step to the other end of the same line, which would otherwise run beside itself.
    pub fn joining(&self, site: Site, premise: Premise) -> Option<Exit> {
        (premise == Premise::Tight && self.colour(site).is_some()).then_some(())?;
        self.ways(site, Premise::Rules).find(|&exit| self.is_within_a_line(exit))
    }

    /// False if the edge is neither drawn nor a way.
    pub fn draw(&mut self, exit: Exit) -> bool {
        if self.is_way(exit, Premise::Rules) {
            let Exit { from, to, edge } = exit;
            let (kept, lost) = if self.colour(to).is_some() { (to, from) } else { (from, to) };
            for site in Vec::from_iter(self.piece_from(lost)) {
                self.pieces[site] = self.pieces[kept];
            }
            self.edges[edge] = Edge::Drawn;
            self.missing[from] -= 1;
            self.missing[to] -= 1;
        }
        self.is_drawn(exit)
    }

    pub fn rule_out(&mut self, exit: Exit) {
        self.edges[exit.edge] = Edge::RuledOut;
    }

    /// Whether the two pieces that an edge would join are side by side elsewhere too.
    fn would_touch(&self, Exit { from, to, edge }: Exit) -> bool {
        let (walked, other) = if self.missing[from] == 2 { (from, to) } else { (to, from) };
        let touches = |exit: &Exit| exit.edge != edge && self.pieces[exit.to] == self.pieces[other];
        self.piece_from(walked).any(|site| self.network.exits(site).iter().any(touches))
    }

    /// The sites of a piece, from one of its ends.
    fn piece_from(&self, end: Site) -> impl Iterator<Item = Site> {
        let onward = |&(before, site): &(Site, Site)| {
            (self.missing[site] < 2).then_some(())?;
            let mut exits = self.network.exits(site).iter();
            Some((site, exits.find(|&&exit| self.is_drawn(exit) && exit.to != before)?.to))
        };
        std::iter::successors(Some((end, end)), onward).map(|(_, site)| site)
    }
}
