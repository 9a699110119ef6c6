//! Deduction on the shapes that each cell may still take, for lines that never touch themselves.
//!
//! Which levels come out of a seed depends on every rule here. That is why the generator does not
//! use the solver, which is free to improve.

use super::terrain::{
    BySite, EAST, NOWHERE, SOUTH, Site, SitePath, Terrain, Way, clockwise, ends, opposite,
};

/// A set of shapes. In a dot's cell, bit `way` is the line leaving that way. Elsewhere it is the
/// [`bend`] that starts from that way, and three more bits are the two straights and [`EMPTY`].
pub(super) type Shapes = u8;

pub(super) const EMPTY: Shapes = 1 << 6;
const ANY: Shapes = (1 << 7) - 1;
const ANY_DOT: Shapes = (1 << 4) - 1;

/// The bend with arms `way` and the next way clockwise.
pub(super) const fn bend(way: Way) -> Shapes {
    1 << way
}

pub(super) const fn straight(way: Way) -> Shapes {
    1 << (4 + way % 2)
}

/// The shapes that have an arm this way.
const fn with_arm(way: Way, is_dot: bool) -> Shapes {
    if is_dot { 1 << way } else { bend(way) | bend((way + 3) % 4) | straight(way) }
}

/// Which joinings the deductions hold for.
#[derive(Clone, Copy)]
pub(super) enum Premise {
    /// Those that fill the board, as a player assumes.
    Filled,
    /// Those that may leave cells empty, with every bend pushed as far this way as it will go.
    Settled(Way),
}

impl Premise {
    /// What the cell inside a bend may be. An arm towards the bend's line would make it touch itself.
    fn inside(self, way: Way, is_dot: bool) -> Shapes {
        match self {
            _ if is_dot => with_arm(way, true) | with_arm(clockwise(way), true),
            Self::Settled(down) if down != way && down != clockwise(way) => bend(way) | EMPTY,
            _ => bend(way),
        }
    }
}

// What a set of shapes can show about a cell: four kinds of fact, with a bit for each way.
const HAS_ARM: usize = 0;
const LACKS_ARM: usize = 4;
const IS_BEND: usize = 8;
const IS_NOT_INSIDE_BEND: usize = 12;

/// The mate of a cell that is not the end of a chain. An end's *mate* is the chain's other end.
const NO_MATE: Site = 400;
/// Mates from here up are colours: the chain's other end is a dot.
const FIRST_COLOUR: Site = NO_MATE + 1;

/// What is known of a joining.
#[derive(Clone)]
pub(super) struct PartialJoining {
    pub shapes: BySite<Shapes>,
    /// For each end of a chain of known edges, the other end. A cell with no edge is its own mate.
    mates: BySite<Site>,
    /// How often a cell's shapes have been narrowed.
    pub deductions: u32,
}

impl PartialJoining {
    pub fn is_decided(&self, site: Site) -> bool {
        self.shapes[site].is_power_of_two()
    }

    /// Whether a line stops here, and has yet to go on.
    pub fn is_loose_end(&self, site: Site) -> bool {
        self.mates[site] != NO_MATE && self.mates[site] != site
    }
}

/// The rules for one board. Its methods return false at a contradiction.
pub(super) struct Reasoner<'a> {
    pub terrain: &'a Terrain,
    paths: &'a [SitePath],
    premise: Premise,
    pub is_dot: BySite<bool>,
    /// The shapes of the intended solution.
    pub solution: BySite<Shapes>,
    /// The facts that each set of shapes shows, in a plain cell and in a dot's.
    facts: [[u16; 256]; 2],
    /// For each fact about a cell: another cell, and the shapes that the fact leaves it.
    consequences: BySite<[(Site, Shapes); 16]>,
}

impl<'a> Reasoner<'a> {
    /// The rules for the board whose dots are the ends of `paths`.
    pub fn new(terrain: &'a Terrain, paths: &'a [SitePath], premise: Premise) -> Self {
        let mut is_dot = BySite::all(false);
        paths.iter().flat_map(ends).for_each(|dot| is_dot[dot] = true);

        let mut solution = BySite::all(ANY);
        for step in paths.iter().flat_map(|path| path.windows(2)) {
            let way = terrain.next[step[0]].iter().take_while(|&&to| to != step[1]).count();
            solution[step[0]] &= with_arm(way, is_dot[step[0]]);
            solution[step[1]] &= with_arm(opposite(way), is_dot[step[1]]);
        }

        let mut consequences = BySite::all([(NOWHERE, ANY); 16]);
        for (site, way) in terrain.sites().flat_map(|site| (0..4).map(move |way| (site, way))) {
            let beyond = terrain.next[site][way];
            if beyond != NOWHERE {
                let meets = with_arm(opposite(way), is_dot[beyond]);
                consequences[site][HAS_ARM + way] = (beyond, meets);
                consequences[site][LACKS_ARM + way] = (beyond, !meets);
            }
            let inside = terrain.inside_bend(site, way);
            if inside != NOWHERE && !is_dot[site] {
                consequences[site][IS_BEND + way] = (inside, premise.inside(way, is_dot[inside]));
                // A player sees this only by trying the bend, so it is left to the look-ahead.
                if let Premise::Settled(_) = premise {
                    consequences[inside][IS_NOT_INSIDE_BEND + way] = (site, !bend(way));
                }
            }
        }
        let facts = [false, true].map(|is_dot| facts(premise, is_dot));
        Self { terrain, paths, premise, is_dot, solution, facts, consequences }
    }

    /// What follows from the dots and the closed edges alone.
    pub fn initial(&self) -> Option<PartialJoining> {
        let mut joining =
            PartialJoining { shapes: BySite::all(ANY), mates: BySite::all(NO_MATE), deductions: 0 };
        self.terrain.sites().for_each(|site| joining.mates[site] = site);
        for (path, colour) in self.paths.iter().zip(FIRST_COLOUR..) {
            for dot in ends(path) {
                (joining.shapes[dot], joining.mates[dot]) = (ANY_DOT, colour);
            }
        }
        let possible = |site| {
            let closed = (0..4).filter(|&way| self.terrain.next[site][way] == NOWHERE);
            let all = if let Premise::Filled = self.premise { !EMPTY } else { ANY };
            closed.fold(all, |shapes, way| shapes & !with_arm(way, self.is_dot[site]))
        };
        let holds =
            self.terrain.sites().all(|site| self.narrow(&mut joining, site, possible(site)))
                && self
                    .paths
                    .iter()
                    .flat_map(ends)
                    .all(|dot| self.settle_neighbours(&mut joining, dot));
        holds.then_some(joining)
    }

    /// Keeps only `shapes` for `site`, and deduces all that follows.
    #[inline]
    pub fn narrow(&self, joining: &mut PartialJoining, site: Site, shapes: Shapes) -> bool {
        let (before, after) = (joining.shapes[site], joining.shapes[site] & shapes);
        after == before || after != 0 && self.propagate(joining, site, after)
    }

    fn propagate(&self, joining: &mut PartialJoining, site: Site, after: Shapes) -> bool {
        let facts = &self.facts[usize::from(self.is_dot[site])];
        let before = std::mem::replace(&mut joining.shapes[site], after);
        let new_facts = facts[usize::from(after)] & !facts[usize::from(before)];
        joining.deductions += 1;
        let mut pending = new_facts;
        while pending != 0 {
            let (other, shapes) = self.consequences[site][pending.trailing_zeros() as usize];
            if !self.narrow(joining, other, shapes) {
                return false;
            }
            pending &= pending - 1;
        }
        // Both cells of an edge deduce it, so only the one to the west or north joins the chains.
        let mut record = |way: Way| {
            new_facts >> (HAS_ARM + way) & 1 == 0
                || self.join(joining, site, self.terrain.next[site][way])
        };
        record(EAST) && record(SOUTH)
    }

    /// Makes one chain of the two that end at these neighbours.
    fn join(&self, joining: &mut PartialJoining, one: Site, other: Site) -> bool {
        let [first, last] =
            [one, other].map(|end| std::mem::replace(&mut joining.mates[end], NO_MATE));
        if first == other {
            return false;
        }
        (joining.mates[first], joining.mates[last]) = (last, first);
        match (first >= FIRST_COLOUR, last >= FIRST_COLOUR) {
            (true, true) => first == last,
            (true, false) => self.settle_neighbours(joining, last),
            (false, true) => self.settle_neighbours(joining, first),
            (false, false) => {
                (first, last) == (one, other) || !self.terrain.next[first].contains(&last)
            }
        }
    }

    /// Joins a coloured end to a neighbouring end of its colour, and closes its edges to ends of
    /// other colours.
    fn settle_neighbours(&self, joining: &mut PartialJoining, end: Site) -> bool {
        (0..4).all(|way| {
            let (own, theirs) = (joining.mates[end], joining.mates[self.terrain.next[end][way]]);
            let towards = with_arm(way, self.is_dot[end]);
            own.min(theirs) < FIRST_COLOUR
                || self.narrow(joining, end, if own == theirs { towards } else { !towards })
        })
    }
}

/// For each set of shapes, the facts that it shows.
fn facts(premise: Premise, is_dot: bool) -> [u16; 256] {
    let mut facts = [0; 256];
    for way in 0..4 {
        let (arm, inside) = (with_arm(way, is_dot), premise.inside(way, is_dot));
        for shapes in 1..=ANY {
            facts[usize::from(shapes)] |= (u16::from(shapes & !arm == 0) << HAS_ARM
                | u16::from(shapes & arm == 0) << LACKS_ARM
                | u16::from(shapes == bend(way)) << IS_BEND
                | u16::from(shapes & inside == 0) << IS_NOT_INSIDE_BEND)
                << way;
        }
    }
    facts
}
