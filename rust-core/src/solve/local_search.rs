//! Finds a solution by random moves, on boards with too many choices for the exact search. It
//! cannot prove that there is none.
//!
//! It joins the pairs by short routes, and then makes small changes to the lines until they fill
//! every node.

use super::graph::{Graph, Joining};
use super::meter::Meter;
use crate::budget::OutOfBudget;
use crate::random::Random;

const NONE: u32 = u32::MAX;
/// When no other move applies, one try in this many shortens a U-turn, to free stuck empty nodes.
const SHORTEN_ODDS: usize = 8;
/// One in this many moves that take an empty node away from the meeting place is allowed.
const AWAY_ODDS: usize = 16;
/// How often routing starts again, with the pair that had no route going first.
const ROUTINGS: usize = 20;

/// Lines that join pairs, as linked lists.
struct Routes<'a, const WAYS: usize> {
    graph: &'a Graph<WAYS>,
    next: Vec<u32>,
    previous: Vec<u32>,
}

/// Joins the pairs by short routes, one after another, unless some pair is always left without one.
pub(super) fn routed<const WAYS: usize>(
    graph: &Graph<WAYS>,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Joining>, OutOfBudget> {
    let mut pairs = graph.dots.clone();
    random.shuffle(&mut pairs);
    'routing: for _ in 0..ROUTINGS {
        let mut routes = Routes::new(graph);
        for at in 0..pairs.len() {
            if !routes.route(pairs[at], random, meter)? {
                pairs[..=at].rotate_right(1);
                continue 'routing;
            }
        }
        return Ok(Some(routes.joining()));
    }
    Ok(None)
}

/// Changes the lines of `start` until they fill the board, or the budget runs out.
pub(super) fn filled<const WAYS: usize>(
    graph: &Graph<WAYS>,
    start: &Joining,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Joining, OutOfBudget> {
    let mut routes = Routes::new(graph);
    for &[first, _] in &graph.dots {
        routes.connect(&graph.line_from(first, start).collect::<Vec<_>>());
    }
    routes.widen(random, meter)?;
    routes.fill(random, meter)?;
    Ok(routes.joining())
}

impl<'a, const WAYS: usize> Routes<'a, WAYS> {
    fn new(graph: &'a Graph<WAYS>) -> Self {
        let blank = vec![NONE; graph.nodes.len()];
        Self { graph, next: blank.clone(), previous: blank }
    }

    fn joining(&self) -> Joining {
        let steps = self.graph.numbers().zip(&self.next);
        Joining::of(
            self.graph,
            steps.filter_map(|(node, &next)| self.graph.edge_between(node, next)),
        )
    }

    fn is_empty(&self, node: u32) -> bool {
        self.next[node as usize] == NONE && self.graph.node(node).dot.is_none()
    }

    fn connect(&mut self, nodes: &[u32]) {
        for step in nodes.windows(2) {
            self.next[step[0] as usize] = step[1];
            self.previous[step[1] as usize] = step[0];
        }
    }

    /// Joins two dots by a shortest way through empty nodes, if there is one.
    fn route(
        &mut self,
        [start, goal]: [u32; 2],
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        let first_way = random.below(WAYS);
        let mut reached = vec![start];
        let mut done = 0;
        while self.previous[goal as usize] == NONE && done < reached.len() {
            let exits = self.graph.node(reached[done]).exits;
            for to in (0..WAYS).map(|turn| exits[(first_way + turn) % WAYS].to) {
                if (to == goal || self.is_empty(to)) && self.previous[to as usize] == NONE {
                    self.previous[to as usize] = reached[done];
                    reached.push(to);
                }
            }
            done += 1;
        }
        let mut node = goal;
        while self.previous[node as usize] != NONE {
            let before = self.previous[node as usize];
            self.next[before as usize] = node;
            node = before;
        }
        for &passed in &reached {
            if self.is_empty(passed) {
                self.previous[passed as usize] = NONE;
            }
        }
        meter.charge(1 + reached.len() as u64 / 2)?;
        Ok(node == start)
    }

    /// Pushes each step of a line sideways into two empty nodes, for as long as one can be. That fills
    /// most of a roomy board in one pass, where random moves would seldom hit a line.
    fn widen(&mut self, random: &mut Random, meter: &mut Meter) -> Result<(), OutOfBudget> {
        let mut pending: Vec<u32> =
            self.graph.numbers().filter(|&node| self.next[node as usize] != NONE).collect();
        random.shuffle(&mut pending);
        while let Some(from) = pending.pop() {
            meter.charge(1)?;
            let (graph, to) = (self.graph, self.next[from as usize]);
            let mut sides = graph.node(from).exits.into_iter().zip(graph.node(to).exits);
            let side = sides.find(|(one, other)| {
                self.is_empty(one.to)
                    && self.is_empty(other.to)
                    && graph.are_neighbours(one.to, other.to)
            });
            if let Some((one, other)) = side {
                self.connect(&[from, one.to, other.to, to]);
                pending.extend([from, other.to, one.to]);
            }
        }
        Ok(())
    }

    fn fill(&mut self, random: &mut Random, meter: &mut Meter) -> Result<(), OutOfBudget> {
        // This holds every empty node, and some that have been filled since.
        let mut empty: Vec<u32> =
            self.graph.numbers().filter(|&node| self.is_empty(node)).collect();
        let mut is_listed: Vec<bool> =
            self.graph.numbers().map(|node| self.is_empty(node)).collect();
        while !empty.is_empty() {
            meter.charge(1)?;
            let at = random.below(empty.len());
            if !self.is_empty(empty[at]) {
                is_listed[empty.swap_remove(at) as usize] = false;
                continue;
            }
            for freed in
                self.try_move(empty[at], empty[0], random).into_iter().filter(|&node| node != NONE)
            {
                self.next[freed as usize] = NONE;
                if !std::mem::replace(&mut is_listed[freed as usize], true) {
                    empty.push(freed);
                }
            }
        }
        Ok(())
    }

    /// Tries one move in a square at an empty node, and returns the nodes that the line has left.
    /// Among squares a line can only gain empty nodes two at a time, so they are made to drift towards a
    /// `meeting` place.
    fn try_move(&mut self, node: u32, meeting: u32, random: &mut Random) -> [u32; 2] {
        let choice = random.below(2 * WAYS * SHORTEN_ODDS);
        let (one, other) = (choice % WAYS, (choice + [1, WAYS - 1][choice / WAYS % 2]) % WAYS);
        let beyond = |node: u32, way: usize| self.graph.node(node).exits[way].to;
        let (a, b) = (beyond(node, one), beyond(node, other));
        let across = beyond(a, other);
        let is_square =
            a != node && b != node && across == beyond(b, one) && across != a && across != b;
        let leads = |from: u32, to: u32| is_square && self.next[from as usize] == to;
        let distance = |node: u32| {
            let [here, there] = [node, meeting].map(|node| self.graph.cells[node as usize]);
            here.row.abs_diff(there.row) + here.col.abs_diff(there.col)
        };
        let may_free = |freed: u32, random: &mut Random| {
            distance(freed) <= distance(node) || random.below(AWAY_ODDS) == 0
        };
        if self.next[a as usize] == b {
            // Only hexes have three nodes that all touch.
            self.connect(&[a, node, b]);
        } else if leads(b, across) && self.is_empty(a) {
            self.connect(&[b, node, a, across]);
        } else if leads(across, b) && self.is_empty(a) {
            self.connect(&[across, a, node, b]);
        } else if leads(a, across) && leads(across, b) && may_free(across, random) {
            self.connect(&[a, node, b]);
            return [across, NONE];
        } else if choice < 2 * WAYS {
            let near = (0..random.below(3)).fold(a, |near, _| beyond(near, random.below(WAYS)));
            if may_free(near, random) {
                return self.shorten_u_turn(near);
            }
        }
        [NONE; 2]
    }

    /// Takes `node` out of its line, with a neighbour, if the two are the tip of a U-turn.
    fn shorten_u_turn(&mut self, node: u32) -> [u32; 2] {
        let (before, after) = (self.previous[node as usize], self.next[node as usize]);
        if before == NONE || after == NONE {
            return [NONE; 2];
        }
        let turns = [
            [before, node, after, self.next[after as usize]],
            [self.previous[before as usize], before, node, after],
        ];
        for [from, one, other, to] in turns {
            if from != NONE && self.graph.edge_between(from, to).is_some() {
                self.connect(&[from, to]);
                return [one, other];
            }
        }
        [NONE; 2]
    }
}
