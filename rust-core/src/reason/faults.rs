//! What a player can see to be impossible, with no look-ahead.

use super::known::{Known, Premise};
use super::network::{Exit, Link, Site};
use crate::board::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The cell has fewer ways than it needs. A line of this colour ends there.
    DeadEnd(Cell, Option<usize>),
    /// No way is left between the two ends of this colour.
    CutOff(usize, [Cell; 2]),
    /// No line can pass through these cells.
    Stranded(Vec<Cell>),
    /// These neighbours are on one line, and no step of it.
    Touch(Link),
}

impl Fault {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::DeadEnd(cell, _) => std::slice::from_ref(cell),
            Self::CutOff(_, cells) | Self::Touch(cells) => cells,
            Self::Stranded(cells) => cells,
        }
    }
}

impl Known<'_> {
    /// The plainest that there is.
    pub(super) fn fault(&self, premise: Premise) -> Option<Fault> {
        let touch = || (premise == Premise::Tight).then(|| self.touch())?;
        touch().or_else(|| self.dead_end(premise)).or_else(|| self.parting())
    }

    fn dead_end(&self, premise: Premise) -> Option<Fault> {
        let is_dead = |&site: &Site| {
            self.is_wanting(site) && self.ways(site, premise).nth(self.missing(site) - 1).is_none()
        };
        let site = self.network.sites().find(is_dead)?;
        Some(Fault::DeadEnd(self.network.cell(site), self.colour(site)))
    }

    fn touch(&self) -> Option<Fault> {
        let touches = |&&exit: &&Exit| {
            self.is_within_a_line(exit)
                && !self.is_drawn(exit)
                && !self.is_way(exit, Premise::Rules)
        };
        let filled = self.network.sites().filter(|&site| self.missing(site) < 2);
        let exit = filled.flat_map(|site| self.network.exits(site)).find(touches)?;
        Some(Fault::Touch(self.network.link(*exit)))
    }

    /// Each unfinished line needs a region that both its ends border, and each region needs such a line.
    fn parting(&self) -> Option<Fault> {
        let (regions, cell) = (self.regions(), |site| self.network.cell(site));
        let mut first_ends = vec![None; self.network.colour_count()];
        let mut is_served = vec![false; regions.len()];
        for end in self.network.sites().filter(|&site| self.is_end(site)) {
            let Some(colour) = self.colour(end) else { continue };
            let Some(other) = first_ends[colour].replace(end) else { continue };
            let mut can_join = false;
            for Exit { to, .. } in self.ways(end, Premise::Rules) {
                let is_shared = |region: &Site| {
                    self.ways(other, Premise::Rules).any(|it| regions[it.to] == Some(*region))
                };
                let shared = regions[to].filter(is_shared);
                shared.into_iter().for_each(|region| is_served[region] = true);
                can_join |= to == other || shared.is_some();
            }
            if !can_join {
                return Some(Fault::CutOff(colour, [other, end].map(cell)));
            }
        }
        self.network.must_fill().then_some(())?;
        let stranded = regions.iter().flatten().find(|&&region| !is_served[region])?;
        let sites = self.network.sites().filter(|&site| regions[site] == Some(*stranded));
        Some(Fault::Stranded(sites.map(cell).collect()))
    }

    /// For each site with no colour yet, the first of those that a line could lead it to.
    fn regions(&self) -> Vec<Option<Site>> {
        let (mut regions, mut waiting) = (vec![None; self.network.sites().len()], Vec::new());
        for first in self.network.sites() {
            waiting.push(first);
            while let Some(site) = waiting.pop() {
                if regions[site].is_none() && self.colour(site).is_none() {
                    regions[site] = Some(first);
                    for &exit in self.network.exits(site) {
                        let is_new = regions[exit.to].is_none();
                        if is_new && (self.is_drawn(exit) || self.is_way(exit, Premise::Rules)) {
                            waiting.push(exit.to);
                        }
                    }
                }
            }
        }
        regions
    }
}
