//! The solution that takes fewest strokes.
//!
//! Each edge by the border is drawn either on the main grid or in the ring, on each axis. Where a
//! line's two edges at a cell stand on different copies, the finger must lift. A line costs one
//! stroke and one for each lift, so the search asks for ever fewer lifts until none is possible.

use super::engine::{Engine, Lit};
use super::graph::{Exit, Graph};
use super::meter::Meter;
use super::rules::{FillRule, LineRules, Scope};
use super::{squares, swaps};
use crate::board::{Board, Cell, Grid, Line, Spot, Wrap};
use crate::budget::OutOfBudget;
use crate::plan;

/// A solution and the strokes that it takes.
pub(super) struct ScoredSolution {
    pub lines: Vec<Line>,
    pub strokes: u32,
}

impl ScoredSolution {
    pub fn new(board: &Board, lines: Vec<Line>, drawn: &[Line]) -> Self {
        let strokes = match (board.grid().wrap(), drawn) {
            (Wrap::Neither, []) => lines.len() as u32,
            _ => plan::count(board.grid(), &lines, drawn),
        };
        Self { lines, strokes }
    }
}

/// Replaces `best` by cheaper solutions. Unless the budget is spent first, none is cheaper still.
pub(super) fn minimise_strokes<const WAYS: usize>(
    board: &Board,
    graph: &Graph<WAYS>,
    fill: FillRule,
    drawn: &[Line],
    best: &mut ScoredSolution,
    meter: &mut Meter,
) -> Result<(), OutOfBudget> {
    let least_possible =
        (graph.dots.len() - drawn.iter().filter(|line| board.is_joined(line)).count()) as u32;
    if best.strokes <= least_possible {
        return Ok(());
    }
    let model = StrokeModel::new(board, graph, drawn, meter)?;
    let mut engine = model.engine(fill, meter)?;
    for (edge, _) in best.lines.iter().flat_map(|line| graph.steps_of(line)) {
        engine.prefer(edge);
    }
    let mut to_beat = best.strokes;
    while to_beat > least_possible {
        engine.backtrack(0);
        engine.theory.most_counted = (to_beat - least_possible - 1) as usize;
        if engine.theory.count(&mut engine.trail).is_err() || !engine.search(meter)? {
            break;
        }
        let found = ScoredSolution::new(board, graph.lines(&graph.joining(&engine.trail)), drawn);
        meter.charge(graph.nodes.len() as u64)?;
        to_beat = found.strokes.min(to_beat - 1);
        if found.strokes < best.strokes {
            *best = found;
        }
    }
    Ok(())
}

/// The variables and clauses that count a solution's strokes.
struct StrokeModel<'a, const WAYS: usize> {
    grid: Grid,
    graph: &'a Graph<WAYS>,
    vars: usize,
    /// Each of these variables that holds adds a stroke to the one that every unjoined line needs.
    costs: std::ops::Range<usize>,
    clauses: Vec<Vec<Lit>>,
    /// For each node with a dot, the literal that says that its line is drawn towards it.
    is_last: Vec<Lit>,
    /// For each node, the literal that says that the player's line is kept as far as this.
    is_drawn: Vec<Lit>,
    /// For each edge and axis, the literal that says that the edge's first end is in the ring.
    in_ring: Vec<[Option<Lit>; 2]>,
}

impl<'a, const WAYS: usize> StrokeModel<'a, WAYS> {
    fn new(
        board: &Board,
        graph: &'a Graph<WAYS>,
        drawn: &[Line],
        meter: &mut Meter,
    ) -> Result<Self, OutOfBudget> {
        meter.charge(graph.nodes.len() as u64)?;
        let mut model = Self {
            grid: board.grid(),
            graph,
            vars: graph.ends.len(),
            costs: 0..0,
            clauses: Vec::new(),
            is_last: vec![Lit::FALSE; graph.nodes.len()],
            is_drawn: vec![Lit::FALSE; graph.nodes.len()],
            in_ring: vec![[None; 2]; graph.ends.len()],
        };
        for &[first, second] in &graph.dots {
            let forward = model.new_var();
            model.is_last[first as usize] = !forward;
            model.is_last[second as usize] = forward;
        }
        let kept: Vec<Lit> = drawn.iter().map(|line| model.follow(line)).collect();
        // Each group of clauses must hold, or else it costs a stroke.
        let mut groups: Vec<Vec<Vec<Lit>>> =
            graph.numbers().map(|node| model.without_lift(node)).collect();
        let joined = drawn.iter().zip(kept).filter(|(line, _)| board.is_joined(line));
        groups.extend(joined.map(|(_, kept)| vec![vec![kept]]));
        let start = model.vars;
        for clauses in groups.into_iter().filter(|clauses| !clauses.is_empty()) {
            let cost = model.new_var();
            model.clauses.extend(clauses.into_iter().map(|clause| [clause, vec![cost]].concat()));
        }
        model.costs = start..model.vars;
        Ok(model)
    }

    fn engine(
        &self,
        fill: FillRule,
        meter: &mut Meter,
    ) -> Result<Engine<LineRules<'a, WAYS>>, OutOfBudget> {
        let scope = if fill == FillRule::Kept { Scope::Full } else { Scope::Any };
        let mut engine = LineRules::engine(self.graph, scope, self.vars - self.graph.ends.len());
        engine.theory.counted = self.costs.clone();
        for clause in &self.clauses {
            meter.charge(2)?;
            engine.require(clause);
        }
        let free = |edge| self.is_free_of_cost(edge);
        if fill == FillRule::Kept {
            swaps::rule_out(&mut engine, self.graph, free, meter)?;
            squares::forbid_small_loops(&mut engine, self.graph, meter)?;
        } else {
            squares::forbid_u_turns(&mut engine, self.graph, free, meter)?;
        }
        Ok(engine)
    }

    /// Whether the stroke count is the same with and without `edge`.
    fn is_free_of_cost(&self, edge: Lit) -> bool {
        self.graph.ends[edge.var()].nodes.into_iter().all(|node| {
            let on_border = self.has_ring_copy(node, 0) || self.has_ring_copy(node, 1);
            !on_border && self.is_drawn[node as usize] == Lit::FALSE
        })
    }

    fn new_var(&mut self) -> Lit {
        self.vars += 1;
        Lit::of(self.vars - 1)
    }

    /// Models going on from a drawn line, and returns what holds when all of it is kept.
    fn follow(&mut self, line: &[Cell]) -> Lit {
        let Some(first) = self.graph.numbers_along(line).next() else { return Lit::FALSE };
        let mut so_far = !self.is_last[first as usize];
        for (edge, node) in self.graph.steps_of(line) {
            let further = self.new_var();
            self.clauses.push(vec![!further, so_far]);
            self.clauses.push(vec![!further, edge]);
            self.is_drawn[node as usize] = further;
            so_far = further;
        }
        so_far
    }

    /// The clauses that hold where the finger need not lift at `node`.
    fn without_lift(&mut self, node: u32) -> Vec<Vec<Lit>> {
        let mut clauses = Vec::new();
        let exits = self.graph.node(node).exits;
        for axis in 0..2 {
            if self.graph.node(node).dot.is_some() || !self.has_ring_copy(node, axis) {
                continue;
            }
            let ways = (0..WAYS).filter(|&way| exits[way].is_open());
            let sides: Vec<_> =
                ways.map(|way| (exits[way], self.in_ring(node, way, axis))).collect();
            for &(one, ring) in sides.iter().filter(|(_, ring)| *ring != Lit::FALSE) {
                for &(other, same) in sides.iter().filter(|(other, _)| other.edge != one.edge) {
                    let mut clause =
                        vec![!one.edge, !other.edge, !ring, same, self.is_drawn[node as usize]];
                    clause.extend([one, other].map(|exit| self.auto_connects(node, exit)));
                    // Between a colour's two dots, one of them is last, so the clause always holds.
                    if clause[5] != !clause[6] {
                        clauses.push(clause);
                    }
                }
            }
        }
        clauses
    }

    /// Holds when `exit` leads to the last dot of a line, and a lift at `node` would draw that step.
    fn auto_connects(&self, node: u32, exit: Exit) -> Lit {
        let [from, to] = [node, exit.to].map(|node| self.graph.cells[node as usize]);
        if self.grid.touches(from, to) { self.is_last[exit.to as usize] } else { Lit::FALSE }
    }

    /// Whether `spot` is in the ring on this axis. Axis 0 runs north to south.
    fn is_beyond_border(&self, spot: Spot, axis: usize) -> bool {
        !(1..=[self.grid.rows(), self.grid.cols()][axis]).contains(&[spot.row, spot.col][axis])
    }

    fn has_ring_copy(&self, node: u32, axis: usize) -> bool {
        self.grid
            .copies(self.graph.cells[node as usize])
            .any(|spot| self.is_beyond_border(spot, axis))
    }

    /// Holds when the edge that leaves `node` this way is drawn from its copy in the ring.
    fn in_ring(&mut self, node: u32, way: usize, axis: usize) -> Lit {
        let exit = self.graph.node(node).exits[way];
        let from = self.graph.cells[node as usize].spot();
        let to = from.beside(self.graph.heading(way));
        let is_warp = self.is_beyond_border(to, axis);
        let leads_inwards = [from.row != to.row, from.col != to.col][axis] && !is_warp;
        if leads_inwards {
            return Lit::FALSE;
        }
        let lit = self.in_ring[exit.edge.var()][axis].unwrap_or_else(|| self.new_var());
        self.in_ring[exit.edge.var()][axis] = Some(lit);
        // Of a warp's two ends, exactly one is in the ring.
        if is_warp && node != self.graph.ends[exit.edge.var()].nodes[0] { !lit } else { lit }
    }
}
