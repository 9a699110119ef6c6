//! Solves a board as a player does: a step at a time, each for a reason that can be told.
//!
//! It is given the solution, but only to skip what cannot be refuted, and to guess. Ratings have
//! reasoners of their own, which count their steps and so can never change.

mod faults;
mod known;
mod look_ahead;
mod network;

pub(crate) use faults::Fault;
pub(crate) use look_ahead::{Refutation, Steps};
pub(crate) use network::Link;

use crate::board::{Board, Cell, Line};
use crate::budget::{Cancel, OutOfBudget};
use known::{Known, Premise};
use look_ahead::{Trial, simplest};
use network::{Exit, Network};

/// A step on a larger board would keep the player waiting.
pub(crate) const MOST_CELLS: usize = 900;
/// A way that is ruled out, but leaves nothing forced, counts as this many steps longer.
const LEADING_NOWHERE: usize = 2;

/// Steps that are known, apart from any line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pencil {
    pub drawn: Vec<Link>,
    pub ruled_out: Vec<Link>,
}

impl Pencil {
    pub fn add(&mut self, step: &Self) {
        for (own, new) in [(&mut self.drawn, &step.drawn), (&mut self.ruled_out, &step.ruled_out)] {
            own.retain(|link| !new.contains(link));
            own.extend(new);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub why: Why,
    /// The cell that it is about, and the colour that is known to be there.
    pub at: Cell,
    pub colour: Option<usize>,
    pub step: Pencil,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// A line's end has one way on.
    OnlyWay,
    /// An empty cell has two ways in.
    Corner,
    Bridge,
    /// The two ends of a line are side by side, on a tight board.
    Join,
    /// The way that the step rules out leads to a fault.
    Refuted(Refutation),
    /// The player's line leaves the solution after `at`, for the `wrong` cell.
    Mistake {
        wrong: Cell,
        refutation: Option<Refutation>,
    },
    Guess,
}

impl Why {
    pub fn refutation(&self) -> Option<&Refutation> {
        match self {
            Self::Refuted(refutation) => Some(refutation),
            Self::Mistake { refutation, .. } => refutation.as_ref(),
            _ => None,
        }
    }
}

pub(crate) struct Reasoner<'a> {
    network: Network<'a>,
    solution: &'a [Line],
    is_in_solution: Vec<bool>,
    premise: Premise,
}

impl<'a> Reasoner<'a> {
    /// On a board that `is_tight`, no line runs beside itself.
    pub fn new(board: &'a Board, solution: &'a [Line], is_tight: bool) -> Self {
        let network = Network::of(board);
        let mut is_in_solution = vec![false; network.edge_count()];
        for exit in solution.iter().flat_map(links).filter_map(|link| network.exit(link)) {
            is_in_solution[exit.edge] = true;
        }
        let premise = if is_tight { Premise::Tight } else { Premise::Rules };
        Self { network, solution, is_in_solution, premise }
    }

    /// The simplest thing to tell a player who has these lines. `None` once every step is known.
    pub fn next(
        &self,
        drawn: &[Line],
        pencil: &Pencil,
        cancel: &Cancel,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let right_parts =
            drawn.iter().flat_map(|line| links(line).take_while(|&it| self.is_right(it)));
        let on_board = self.with(Known::new(&self.network), &right_parts.collect::<Vec<_>>(), &[]);
        let mut known = self.with(on_board.clone(), &pencil.drawn, &pencil.ruled_out);
        match self.mistake(drawn, [&on_board, &known], cancel)? {
            Some(mistake) => Ok(Some(mistake)),
            None => self.take_step(&mut known, cancel),
        }
    }

    /// Every step from the empty board to the solution.
    pub fn all(&self, cancel: &Cancel) -> Result<Vec<Deduction>, OutOfBudget> {
        let mut known = Known::new(&self.network);
        std::iter::from_fn(|| self.take_step(&mut known, cancel).transpose()).collect()
    }

    fn is_right(&self, link: Link) -> bool {
        self.network.exit(link).is_some_and(|exit| self.is_in_solution[exit.edge])
    }

    /// What disagrees with the solution is left out.
    fn with<'n>(&self, mut known: Known<'n>, drawn: &[Link], ruled_out: &[Link]) -> Known<'n> {
        for exit in drawn.iter().filter_map(|&link| self.network.exit(link)) {
            if self.is_in_solution[exit.edge] {
                known.draw(exit);
            }
        }
        let ruled_out = ruled_out.iter().filter_map(|&link| self.network.exit(link));
        ruled_out.filter(|it| !self.is_in_solution[it.edge]).for_each(|it| known.rule_out(it));
        known
    }

    /// The wrong line that is simplest to refute, from any of these starts.
    fn mistake<'n>(
        &self,
        drawn: &[Line],
        starts: [&Known<'n>; 2],
        cancel: &Cancel,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let first_wrong = |line| links(line).find(|&link| !self.is_right(link));
        let wrong = drawn
            .iter()
            .enumerate()
            .filter_map(|(colour, line)| Some((colour, first_wrong(line)?)));
        let wrong = Vec::from_iter(wrong);
        let trial = |start: &Known<'n>, turn: (usize, Link)| {
            let exits = links(&drawn[turn.0]).filter_map(|link| self.network.exit(link));
            Trial::new(turn, start, exits.collect(), 0)
        };
        let trials =
            starts.iter().flat_map(|start| wrong.iter().filter_map(|&turn| trial(start, turn)));
        let (turn, refutation) = simplest(trials.collect(), self.premise, cancel)?.unzip();
        Ok(turn.or(wrong.first().copied()).map(|(colour, [at, wrong])| {
            let from_the_same_dot = self.solution[colour].first() == drawn[colour].first();
            let mut right = Vec::from_iter(links(&self.solution[colour]));
            if !from_the_same_dot {
                right = right.into_iter().rev().map(|[from, to]| [to, from]).collect();
            }
            let agreed = links(&drawn[colour]).take_while(|&link| self.is_right(link)).count();
            let step = Pencil { drawn: vec![right[agreed]], ruled_out: vec![[at, wrong]] };
            Deduction { why: Why::Mistake { wrong, refutation }, at, colour: Some(colour), step }
        }))
    }

    fn take_step(
        &self,
        known: &mut Known,
        cancel: &Cancel,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        let (why, exit) = match self.forced(known) {
            Some(forced) => forced,
            None => match self.refuted(known, cancel)? {
                Some((exit, refutation)) => (Why::Refuted(refutation), exit),
                None => match self.guess(known) {
                    Some(exit) => (Why::Guess, exit),
                    None => return Ok(None),
                },
            },
        };
        let (at, colour) = (self.network.cell(exit.from), known.colour(exit.from));
        let (mut step, mut next) = (Pencil::default(), Some(exit));
        if let Why::Refuted(_) = why {
            known.rule_out(exit);
            step.ruled_out.push(self.network.link(exit));
            next = known.forced(exit.from, Premise::Rules);
        }
        while let Some(exit) = next {
            known.draw(exit);
            step.drawn.push(self.network.link(exit));
            next = match why {
                // A line is followed for as long as it has one way.
                Why::OnlyWay if colour.is_some() => known.forced(exit.to, Premise::Rules),
                Why::Corner | Why::Bridge => known.forced(exit.from, Premise::Rules),
                _ => None,
            };
        }
        Ok(Some(Deduction { why, at, colour, step }))
    }

    /// The simplest step that needs no look-ahead.
    fn forced(&self, known: &Known) -> Option<(Why, Exit)> {
        let forced = |site| {
            let Some(exit) = known.forced(site, Premise::Rules) else {
                return Some((3, Why::Join, known.joining(site, self.premise)?));
            };
            Some(match (known.is_end(site), known.colour(site)) {
                (true, Some(_)) => (0, Why::OnlyWay, exit),
                _ if self.network.is_passage(site) => (1, Why::Bridge, exit),
                (false, _) => (1, Why::Corner, exit),
                (true, None) => (2, Why::OnlyWay, exit),
            })
        };
        let (_, why, exit) = self.network.sites().filter_map(forced).min_by_key(|it| it.0)?;
        Some((why, exit))
    }

    /// The way on from a line's end that is simplest to refute.
    fn refuted(
        &self,
        known: &Known,
        cancel: &Cancel,
    ) -> Result<Option<(Exit, Refutation)>, OutOfBudget> {
        let trial = |exit: Exit| {
            let mut left = known.clone();
            left.rule_out(exit);
            let leads_on =
                [exit.from, exit.to].iter().any(|&it| left.forced(it, Premise::Rules).is_some());
            Trial::new(exit, known, vec![exit], if leads_on { 0 } else { LEADING_NOWHERE })
        };
        let exits = known.ends().into_iter().flat_map(|end| known.ways(end, Premise::Rules));
        let trials = exits.filter(|exit| !self.is_in_solution[exit.edge]).filter_map(trial);
        simplest(trials.collect(), self.premise, cancel)
    }

    fn guess(&self, known: &Known) -> Option<Exit> {
        let mut exits = known.ends().into_iter().flat_map(|end| known.ways(end, Premise::Rules));
        exits.find(|exit| self.is_in_solution[exit.edge])
    }
}

fn links(line: &Line) -> impl Iterator<Item = Link> {
    line.windows(2).map(|step| [step[0], step[1]])
}
