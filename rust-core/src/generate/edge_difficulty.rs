//! Rates a level of any shape, with the player and the costs of [`difficulty`](super::difficulty).
//!
//! That model reasons about the bends of square cells. This one decides edges, and so needs only a graph.

use super::difficulty::{COST_OF_A_POINT, GUESS, LOOK_AHEAD};
use super::network::Network;
use super::terrain::{BySite, Site, SitePath, ends};

/// The difficulty of the level that `paths` solve, or `None` if they break the player's assumptions.
pub(super) fn rate(network: &Network, paths: &[SitePath]) -> Option<u32> {
    let player = EdgePlayer::new(network, paths);
    let mut known = player.initial(paths)?;
    let mut cost = network.sites().count() as u32;
    loop {
        let ends = network.sites().filter(|&site| known.missing[site] == 1);
        let moves = ends.flat_map(|end| player.open_edges(&known, end));
        let Some((effort, edge)) = moves.map(|edge| (player.effort(&known, edge), edge)).min()
        else {
            return Some(cost.div_ceil(COST_OF_A_POINT));
        };
        cost += effort;
        player.decide(&mut known, edge, player.is_in_solution[edge]).then_some(())?;
    }
}

/// What is known of the solution. A *chain* is a run of sites that are known to be joined.
#[derive(Clone)]
struct KnownEdges {
    is_used: Vec<Option<bool>>,
    /// How many more edges each site needs.
    missing: BySite<u8>,
    /// One site of each site's chain, which stands for it.
    chain: BySite<Site>,
    /// By chain.
    colour: BySite<Option<u8>>,
    deductions: u32,
}

/// The rules for one board. Its methods return false at a contradiction.
struct EdgePlayer {
    edges: Vec<[Site; 2]>,
    edges_at: Vec<Vec<usize>>,
    is_in_solution: Vec<bool>,
}

impl EdgePlayer {
    fn new(network: &Network, paths: &[SitePath]) -> Self {
        let onward = |site| network.neighbours(site).filter(move |&to| site < to);
        let edges: Vec<[Site; 2]> =
            network.sites().flat_map(|site| onward(site).map(move |to| [site, to])).collect();
        let at = |site| (0..edges.len()).filter(|&edge| edges[edge].contains(&site)).collect();
        // No line touches itself, so every edge within a line is one of its steps.
        let is_step =
            |edge: &[Site; 2]| paths.iter().any(|path| edge.iter().all(|site| path.contains(site)));
        Self {
            edges_at: network.sites().map(at).collect(),
            is_in_solution: edges.iter().map(is_step).collect(),
            edges,
        }
    }

    /// What follows from the dots and the closed edges alone.
    fn initial(&self, paths: &[SitePath]) -> Option<KnownEdges> {
        let mut known = KnownEdges {
            is_used: vec![None; self.edges.len()],
            missing: BySite::all(2),
            chain: BySite::all(0),
            colour: BySite::all(None),
            deductions: 0,
        };
        self.sites().for_each(|site| known.chain[site] = site);
        for (colour, path) in (0..).zip(paths) {
            for dot in ends(path) {
                (known.missing[dot], known.colour[dot]) = (1, Some(colour));
            }
        }
        let holds = self
            .sites()
            .all(|site| self.settle_site(&mut known, site) && self.settle_chain(&mut known, site));
        holds.then_some(known)
    }

    fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        0..self.edges_at.len() as Site
    }

    fn open_edges(&self, known: &KnownEdges, site: Site) -> impl Iterator<Item = usize> {
        let edges = self.edges_at[usize::from(site)].iter().copied();
        edges.filter(|&edge| known.is_used[edge].is_none())
    }

    /// What it costs to learn about an edge. A guess ranks after every look-ahead, and a wrong turn
    /// that does not fail soon ranks last, because it teaches nothing.
    fn effort(&self, known: &KnownEdges, edge: usize) -> u32 {
        if self.is_in_solution[edge] {
            return GUESS;
        }
        let mut trial = known.clone();
        match self.decide(&mut trial, edge, true) {
            true => u32::MAX,
            false => LOOK_AHEAD + trial.deductions - known.deductions,
        }
    }

    /// Decides an edge, and deduces all that follows.
    fn decide(&self, known: &mut KnownEdges, edge: usize, is_used: bool) -> bool {
        if let Some(earlier) = known.is_used[edge] {
            return earlier == is_used;
        }
        known.is_used[edge] = Some(is_used);
        known.deductions += 1;
        let [one, other] = self.edges[edge];
        (!is_used || self.join(known, one, other))
            && self.settle_site(known, one)
            && self.settle_site(known, other)
            && (!is_used || self.settle_chain(known, one))
    }

    /// Makes one chain of the two that end at these neighbours.
    fn join(&self, known: &mut KnownEdges, one: Site, other: Site) -> bool {
        let [kept, lost] = [one, other].map(|site| known.chain[site]);
        let colours = known.colour[kept].zip(known.colour[lost]);
        if kept == lost
            || known.missing[one].min(known.missing[other]) == 0
            || colours.is_some_and(|(own, theirs)| own != theirs)
        {
            return false;
        }
        known.missing[one] -= 1;
        known.missing[other] -= 1;
        known.colour[kept] = known.colour[kept].or(known.colour[lost]);
        for site in self.sites() {
            if known.chain[site] == lost {
                known.chain[site] = kept;
            }
        }
        true
    }

    /// Closes the other edges of a full site, and uses those of one that has none to spare.
    fn settle_site(&self, known: &mut KnownEdges, site: Site) -> bool {
        loop {
            let (open, missing) =
                (self.open_edges(known, site).count(), known.missing[site].into());
            let Some(edge) = self.open_edges(known, site).next() else { return missing == 0 };
            if missing > 0 && open != missing {
                return open > missing;
            }
            if !self.decide(known, edge, missing > 0) {
                return false;
            }
        }
    }

    /// Keeps the chain of `site` apart from other colours, and from whatever would make it touch
    /// itself. It must join its own colour wherever they meet.
    fn settle_chain(&self, known: &mut KnownEdges, site: Site) -> bool {
        let own = known.chain[site];
        let (mut beside, mut contacts) = (Vec::new(), BySite::all(0_u16));
        for member in self.sites().filter(|&member| known.chain[member] == own) {
            for &edge in &self.edges_at[usize::from(member)] {
                let [one, other] = self.edges[edge];
                let chain = known.chain[if one == member { other } else { one }];
                if known.is_used[edge] != Some(true) {
                    contacts[chain] += 1;
                    beside.push((edge, chain));
                }
            }
        }
        let verdict = |(edge, chain)| match known.colour[own].zip(known.colour[chain]) {
            Some((own, theirs)) => Some((edge, own == theirs)),
            None => (contacts[chain] > 1).then_some((edge, false)),
        };
        let verdicts: Vec<(usize, bool)> = beside.into_iter().filter_map(verdict).collect();
        contacts[own] == 0
            && verdicts.into_iter().all(|(edge, is_used)| self.decide(known, edge, is_used))
    }
}
