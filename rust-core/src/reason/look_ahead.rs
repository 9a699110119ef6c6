//! Follows suppositions through their forced steps, to the one that fails soonest.

use super::faults::Fault;
use super::known::{Known, Premise};
use super::network::{Exit, Link, Site};
use crate::budget::{Cancel, OutOfBudget};

/// A longer chain of forced steps would be no reason that a player can follow.
const LONGEST_CHAIN: usize = 10;

/// A way fails *soon* if it does within this many waves of the steps that it forces nearby.
const SOON: usize = 3;

/// What a chain may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steps {
    /// Those of a cell that has no other way.
    Plain,
    /// Also those of a line's end whose other ways all fail soon.
    Foreseen,
}

/// Why a supposition fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    /// The steps that it forces, in order. The fault needs each of them.
    pub chain: Vec<Link>,
    pub steps: Steps,
    pub fault: Fault,
    pub assumes_tight: bool,
}

#[derive(Clone)]
pub(super) struct Trial<'a, T> {
    about: T,
    supposed: Known<'a>,
    /// It ranks as if its chain were this much longer.
    handicap: usize,
    reached: Known<'a>,
    chain: Vec<Exit>,
    /// The supposed steps.
    premises: Vec<Exit>,
}

impl<'a, T> Trial<'a, T> {
    /// `None` if what is known forbids the steps.
    pub fn new(about: T, known: &Known<'a>, steps: Vec<Exit>, handicap: usize) -> Option<Self> {
        let mut supposed = known.clone();
        steps.iter().all(|&exit| supposed.draw(exit)).then_some(())?;
        let reached = supposed.clone();
        Some(Self { about, supposed, handicap, reached, chain: Vec::new(), premises: steps })
    }

    /// Takes every step that is forced now, but not those that they force. False if there is none.
    fn go_deeper(&mut self, premise: Premise, steps: Steps) -> bool {
        let known = &mut self.reached;
        let mut forced = known.forced_among(known.network.sites(), premise);
        if steps == Steps::Foreseen {
            let near = known.around(self.premises.iter().chain(&self.chain));
            let open = near.into_iter().filter(|&site| known.forced(site, premise).is_none());
            forced.extend(open.filter_map(|site| known.foreseen(site, premise)));
        }
        self.chain.extend(forced.iter().filter(|&&exit| known.follow(exit, premise, steps)));
        !forced.is_empty()
    }

    fn fault_after(&self, chain: &[Exit], premise: Premise, steps: Steps) -> Option<Fault> {
        let mut known = self.supposed.clone();
        chain
            .iter()
            .all(|&exit| known.follow(exit, premise, steps))
            .then(|| known.fault(premise))?
    }

    /// Leaves out each step that the fault can do without.
    fn refutation(&self, premise: Premise, steps: Steps) -> Option<Refutation> {
        let mut chain = self.chain.clone();
        for at in (0..chain.len()).rev() {
            let step = chain.remove(at);
            if self.fault_after(&chain, premise, steps).is_none() {
                chain.insert(at, step);
                (chain.len() - at <= LONGEST_CHAIN).then_some(())?;
            }
        }
        let by_the_rules = self.fault_after(&chain, Premise::Rules, steps);
        Some(Refutation {
            assumes_tight: by_the_rules.is_none(),
            fault: by_the_rules.or_else(|| self.fault_after(&chain, premise, steps))?,
            chain: chain.into_iter().map(|exit| self.supposed.network.link(exit)).collect(),
            steps,
        })
    }
}

impl Known<'_> {
    /// Takes a step, if it is forced.
    fn follow(&mut self, exit: Exit, premise: Premise, steps: Steps) -> bool {
        let others = || self.ways(exit.from, premise).filter(|&way| way != exit);
        let is_forced = self.joining(exit.from, premise) == Some(exit)
            || self.is_way(exit, premise)
                && match steps == Steps::Foreseen && self.is_end(exit.from) {
                    true => others().all(|way| self.fails_soon(way, premise)),
                    false => others().count() < self.missing(exit.from),
                };
        is_forced && self.draw(exit)
    }

    /// The way on from an end, if all its others fail soon.
    fn foreseen(&self, end: Site, premise: Premise) -> Option<Exit> {
        self.is_end(end).then_some(())?;
        let mut lasting = self.ways(end, premise).filter(|&way| !self.fails_soon(way, premise));
        match lasting.next() {
            Some(way) => lasting.next().is_none().then_some(way),
            None => self.ways(end, premise).next(),
        }
    }

    fn fails_soon(&self, exit: Exit, premise: Premise) -> bool {
        let (mut known, mut wave) = (self.clone(), vec![exit]);
        known.draw(exit);
        for _ in 0..SOON {
            wave = known.forced_among(known.around(&wave).into_iter(), premise);
            wave.retain(|&exit| known.follow(exit, premise, Steps::Plain));
        }
        known.fault(premise).is_some()
    }

    fn forced_among(&self, sites: impl Iterator<Item = Site>, premise: Premise) -> Vec<Exit> {
        sites.filter_map(|site| self.forced(site, premise)).collect()
    }

    /// The sites of some steps, and their neighbours.
    fn around<'e>(&self, steps: impl IntoIterator<Item = &'e Exit>) -> Vec<Site> {
        let ends = steps.into_iter().flat_map(|step| [step.from, step.to]);
        let mut sites =
            Vec::from_iter(ends.flat_map(|end| self.network.exits(end)).map(|it| it.to));
        sites.sort_unstable();
        sites.dedup();
        sites
    }
}

/// What the trial that fails most simply is about, and why it fails.
pub(super) fn simplest<T: Copy>(
    trials: Vec<Trial<T>>,
    premise: Premise,
    cancel: &Cancel,
) -> Result<Option<(T, Refutation)>, OutOfBudget> {
    match shortest(trials.clone(), premise, Steps::Plain, cancel)? {
        None => shortest(trials, premise, Steps::Foreseen, cancel),
        plain => Ok(plain),
    }
}

fn shortest<T: Copy>(
    mut trials: Vec<Trial<T>>,
    premise: Premise,
    steps: Steps,
    cancel: &Cancel,
) -> Result<Option<(T, Refutation)>, OutOfBudget> {
    let mut best: Option<((usize, bool), T, Refutation)> = None;
    for depth in 0..=LONGEST_CHAIN {
        trials.retain_mut(|trial| {
            let may_be_better =
                best.as_ref().is_none_or(|it| (depth + trial.handicap, false) < it.0);
            if !may_be_better
                || cancel.is_cancelled()
                || depth > 0 && !trial.go_deeper(premise, steps)
            {
                return false;
            }
            if trial.reached.fault(premise).is_none() {
                return true;
            }
            if let Some(found) = trial.refutation(premise, steps) {
                let rank = (found.chain.len() + trial.handicap, found.assumes_tight);
                if best.as_ref().is_none_or(|best| rank < best.0) {
                    best = Some((rank, trial.about, found));
                }
            }
            false
        });
        // Foresight is slow, so the first depth that gives a reason will do.
        if steps == Steps::Foreseen && best.is_some() {
            break;
        }
    }
    (!cancel.is_cancelled())
        .then(|| best.map(|(_, about, found)| (about, found)))
        .ok_or(OutOfBudget)
}
