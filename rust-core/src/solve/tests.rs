//! The solver against brute force, on small random boards.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::graph::Joining;
use super::searches::JoiningSearch;
use super::sweep::{RowSweep, SweepOutcome};
use super::unfilled::UnfilledSearch;
use super::*;
use crate::board::samples::{SampleKind, random_board};
use crate::board::{BoardBuilder, Cell, Direction, Grid, Wrap};
use crate::plan;
use crate::random::Random;

/// Every way to join all pairs, filling the board or not.
fn joinings(board: &Board) -> Vec<Vec<Line>> {
    fn extend(board: &Board, lines: &mut Vec<Line>, all: &mut Vec<Vec<Line>>) {
        if lines.last().is_none_or(|line| board.is_joined(line)) {
            let Some(pair) = board.pairs().get(lines.len()) else { return all.push(lines.clone()) };
            lines.push(vec![pair.dots[0]]);
            extend(board, lines, all);
            lines.pop();
            return;
        }
        let colour = lines.len() - 1;
        let line = lines[colour].clone();
        let head = line[line.len() - 1];
        // On a bridge the line goes on to the neighbour that is opposite the one it came from.
        let ahead = |next| {
            let way_to =
                |cell| Direction::ALL.into_iter().find(|&way| board.step(head, way) == Some(cell));
            way_to(next) == way_to(line[line.len() - 2]).map(Direction::opposite)
        };
        for next in board.neighbours(head).filter(|&next| !board.is_bridge(head) || ahead(next)) {
            // A bridge has room for any line that reaches it by an edge not yet used.
            let is_free = match board.is_bridge(next) {
                true => {
                    !lines.iter().flat_map(|line| line.windows(2)).any(|step| step == [next, head])
                }
                false => !lines.iter().any(|line| line.contains(&next)),
            };
            if is_free && board.dot_at(next).is_none_or(|dot| dot == colour) {
                lines[colour].push(next);
                extend(board, lines, all);
                lines[colour].pop();
            }
        }
    }
    let mut all = Vec::new();
    extend(board, &mut Vec::new(), &mut all);
    all
}

#[test]
fn every_answer_matches_brute_force_on_plain_boards() {
    compare_with_brute_force(SampleKind::Plain, 8000);
}

#[test]
fn every_answer_matches_brute_force_with_bridges() {
    compare_with_brute_force(SampleKind::Bridges, 20000);
}

#[test]
fn every_answer_matches_brute_force_with_a_twist() {
    compare_with_brute_force(SampleKind::Twisted, 8000);
}

#[test]
fn every_answer_matches_brute_force_with_bridges_and_a_twist() {
    compare_with_brute_force(SampleKind::TwistedBridges, 20000);
}

#[test]
fn every_answer_matches_brute_force_on_hexes() {
    compare_with_brute_force(SampleKind::Hexes, 12000);
}

fn compare_with_brute_force(kind: SampleKind, tries: usize) {
    let (random, budget, pools) = (&mut Random::new(1), &Budget::unlimited(), &pools());
    let (mut verdicts, mut tight, mut with_extra_strokes, mut improved, mut found_locally) =
        ([0; 3], 0, 0, 0, 0);
    let mut unfilled = [0; 3];
    for _ in 0..tries {
        let Some(board) = &random_board(kind, random) else { continue };
        let joinings = joinings(board);
        let solutions: Vec<_> = joinings.iter().filter(|lines| board.is_solved_by(lines)).collect();
        let least = |drawn: &[Line]| {
            solutions.iter().map(|lines| plan::count(board.grid(), lines, drawn)).min()
        };

        let answer = solve(board, budget);
        let kind = solutions.len().min(2);
        let expected = verdict(kind);
        let found =
            (answer.status, answer.par, answer.par_proven, solutions.contains(&&answer.lines));
        assert_eq!(found, (expected, least(&[]), kind > 0, kind > 0), "\n{board}");
        assert_eq!(solutions.contains(&&first(board, budget).lines), kind > 0, "\n{board}");
        let only = joinings.len() == 1 && kind == 1;
        assert_eq!(is_tight(board, budget), Some(only), "\n{board}");
        verdicts[kind] += 1;
        tight += u32::from(only);

        pools[1].install(|| with_graph!(board, |graph| check_sweeps(graph, board, &joinings)));
        unfilled[check_without_fill(board, &joinings, random)] += 1;
        check_survey(board, &joinings, budget);
        if !joinings.is_empty() || random.below(8) == 0 {
            check_side_by_side(board, &joinings, pools);
        }

        let local = with_graph!(board, |graph| {
            let (random, budget) = (&mut Random::new(0), Budget::steps(500));
            let meter = &mut Meter::new(&budget);
            let routed = local_search::routed(graph, random, meter).ok().flatten();
            let found =
                routed.and_then(|start| local_search::filled(graph, &start, random, meter).ok());
            found.map(|found| graph.lines(&found))
        });
        if let Some(lines) = local {
            assert!(solutions.contains(&&lines), "\n{board}");
            found_locally += 1;
        }

        if kind == 2 {
            let drawn = half_drawn(&joinings, random);
            let known = solutions[random.below(solutions.len())];
            let cheapest = cheapest_from(board, &drawn, known, budget);
            assert!(board.is_solved_by(&cheapest), "\n{board}");
            let strokes = plan::count(board.grid(), &cheapest, &drawn);
            assert_eq!(Some(strokes), least(&drawn), "\n{board}{drawn:?}");
            with_extra_strokes += u32::from(answer.par > Some(board.pairs().len() as u32));
            improved += u32::from(cheapest != *known);
        }
    }
    let seen =
        [verdicts[0], verdicts[1], verdicts[2], tight, with_extra_strokes, improved, found_locally];
    let seen = [&seen[..], &unfilled].concat();
    assert!(seen.iter().all(|&count| count >= 10), "too few boards of some kind: {seen:?}");
}

/// Returns how many joinings there are: none, one, or two for several.
fn check_without_fill(board: &Board, joinings: &[Vec<Line>], random: &mut Random) -> usize {
    let (budget, kind) = (&Budget::unlimited(), joinings.len().min(2));
    let strokes = |lines: &[Line]| plan::count(board.grid(), lines, &[]);
    let least = joinings.iter().map(|lines| strokes(lines)).min();
    let expected = verdict(kind);
    let answer = without_fill(board, budget);
    let found = (answer.status, answer.par, answer.par_proven, joinings.contains(&answer.lines));
    assert_eq!(found, (expected, least, kind > 0, kind > 0), "\n{board}");

    let any = first_without_fill(board, budget);
    let expected = if kind > 0 { Verdict::Solved } else { Verdict::Unsolvable };
    assert_eq!((any.status, joinings.contains(&any.lines)), (expected, kind > 0), "\n{board}");
    assert!(!any.par_proven || any.par == least, "\n{board}");

    let board = &board.clone().without_fill_rule();
    assert_eq!(
        (solve(board, budget), is_tight(board, budget)),
        (answer, Some(kind == 1)),
        "\n{board}"
    );
    check_survey(board, joinings, budget);
    if let Some(known) = joinings.last() {
        let drawn = half_drawn(joinings, random);
        let cheapest = cheapest_from(board, &drawn, known, budget);
        let left = |lines: &Vec<Line>| plan::count(board.grid(), lines, &drawn);
        assert!(joinings.contains(&cheapest), "\n{board}");
        assert_eq!(Some(left(&cheapest)), joinings.iter().map(left).min(), "\n{board}{drawn:?}");
    }
    kind
}

fn verdict(solutions: usize) -> Verdict {
    [Verdict::Unsolvable, Verdict::Unique, Verdict::Multiple][solutions.min(2)]
}

/// One thread, and several.
fn pools() -> [ThreadPool; 2] {
    [1, 3].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap())
}

/// Turns so short that the methods race on the smallest board, and the sweep is shared out.
fn in_short_turns(steps: u64) -> Budget {
    Budget { turn_steps: 2, ..Budget::steps(steps) }
}

/// The verdicts are right, and the whole answers are the same, however many threads there are.
fn check_side_by_side(board: &Board, joinings: &[Vec<Line>], pools: &[ThreadPool; 2]) {
    let solutions: Vec<_> = joinings.iter().filter(|lines| board.is_solved_by(lines)).collect();
    let least = solutions.iter().map(|lines| plan::count(board.grid(), lines, &[])).min();
    let budget = &in_short_turns(u64::MAX);
    let [alone, together] = pools.each_ref().map(|pool| {
        pool.install(|| {
            check_survey(board, joinings, budget);
            let (filled, unfilled) = (solve(board, budget), without_fill(board, budget));
            assert_eq!((filled.status, filled.par), (verdict(solutions.len()), least), "\n{board}");
            assert_eq!(unfilled.status, verdict(joinings.len()), "\n{board}");
            let cut_short = solve(board, &in_short_turns(150));
            assert!([filled.status, Verdict::Timeout].contains(&cut_short.status), "\n{board}");
            [filled, unfilled, cut_short]
        })
    });
    assert_eq!(alone, together, "\n{board}");
}

fn half_drawn(joinings: &[Vec<Line>], random: &mut Random) -> Vec<Line> {
    let mut drawn = joinings[random.below(joinings.len())].clone();
    for line in &mut drawn {
        if random.below(2) == 0 {
            line.reverse();
        }
        line.truncate(random.below(2 * line.len()));
    }
    drawn
}

fn check_survey(board: &Board, joinings: &[Vec<Line>], budget: &Budget) {
    let solutions = joinings.iter().filter(|lines| board.is_solved_by(lines)).count();
    let (expected, has_other) = match (solutions, joinings.len()) {
        (0, 0) => (Tightness::Unjoinable, false),
        (0, _) => (Tightness::Unfilled, true),
        (1, 1) => (Tightness::Tight, false),
        (1, _) => (Tightness::Loose, true),
        _ => (Tightness::Multiple, true),
    };
    let Survey { status, solution, other } = survey(board, budget);
    assert_eq!((status, board.is_solved_by(&solution)), (expected, solutions > 0), "\n{board}");
    assert_eq!(joinings.contains(&other) && other != solution, has_other, "\n{board}");
    assert_eq!(board.is_solved_by(&other), solutions > 1, "\n{board}");
    if let Some(known) = joinings.last() {
        let other = other_joining(board, known, budget).unwrap();
        let is_another = other.map(|other| joinings.contains(&other) && other != *known);
        assert_eq!(is_another, (joinings.len() > 1).then_some(true), "\n{board}");
    }
}

/// The row sweep must find a joining if there is one, and a second if the first has no detour.
fn check_sweeps<const WAYS: usize>(graph: &Graph<WAYS>, board: &Board, joinings: &[Vec<Line>]) {
    for down in (0..4).filter(|_| RowSweep::new(graph).is_some()) {
        let found = swept(graph, down);
        assert!(found.iter().all(|found| joinings.contains(&graph.lines(found))), "\n{board}");
        assert_eq!(
            implied_count(graph, &found),
            joinings.len().min(2),
            "sweeping {down}:\n{board}"
        );
    }
}

/// How many joinings there are if a sweep finds these: none, one, or two for several.
fn implied_count<const WAYS: usize>(graph: &Graph<WAYS>, found: &[Joining]) -> usize {
    let has_detour = found.iter().any(|found| detours::neighbour(graph, found).is_some());
    (found.len() + usize::from(has_detour)).min(2)
}

fn swept<const WAYS: usize>(graph: &Graph<WAYS>, down: usize) -> Vec<Joining> {
    let (mut sweep, budget) =
        (RowSweep::along(graph, [down].into_iter()), in_short_turns(u64::MAX));
    let meter = &mut Meter::new(&budget);
    let next = || match outcome(&mut sweep, meter) {
        SweepOutcome::Found(joinings) => Some(joinings),
        SweepOutcome::NoMore => None,
        SweepOutcome::GaveUp => panic!("the sweep gave up"),
    };
    std::iter::from_fn(next).flatten().collect()
}

fn outcome<const WAYS: usize>(sweep: &mut RowSweep<WAYS>, meter: &mut Meter) -> SweepOutcome {
    std::iter::repeat_with(|| sweep.take_turn(meter).unwrap()).flatten().next().unwrap()
}

/// Boards that brute force can manage are too small for nested arches and long chains of bends.
#[test]
fn sweeps_agree_with_clause_learning_on_larger_boards() {
    let (random, budget) = (&mut Random::new(2), &Budget::unlimited());
    let (mut seen, pools) = ([0; 4], pools());
    for _ in 0..3000 {
        let board = &flat_board(random);
        let graph = &Graph::<4>::new(board);
        let meter = &mut Meter::new(budget);
        let mut learner = JoiningSearch::fill_optional(graph, meter).unwrap();
        let expected = learner.any(meter).unwrap().map_or(0, |first| {
            learner.rule_out(&first);
            let is_alone = detours::neighbour(graph, &first).is_none();
            if is_alone && learner.any(meter).unwrap().is_none() { 1 } else { 2 }
        });
        for down in 0..4 {
            let [alone, together] =
                pools.each_ref().map(|pool| pool.install(|| swept(graph, down)));
            assert!(alone == together, "sweeping {down}:\n{board}");
            assert_eq!(implied_count(graph, &alone), expected, "sweeping {down}:\n{board}");
        }
        seen[expected] += 1;
        let solution = sweep::quick_solution(graph, meter).unwrap();
        assert!(solution.iter().all(|found| board.is_solved_by(&graph.lines(found))), "\n{board}");
        seen[3] += usize::from(solution.is_some());
    }
    assert!(seen.iter().all(|&count| count >= 100), "too few boards of some kind: {seen:?}");
}

/// Random boards seldom need more than one arch to carry lines across a cut that is full.
#[test]
fn a_sweep_counts_every_arch_of_a_rainbow() {
    let rows = format!("{}ABCDEFGGFEDCBA\n", "..............\n".repeat(6));
    let graph = &Graph::<4>::new(&rows.parse().unwrap());
    for down in 0..4 {
        assert_eq!(implied_count(graph, &swept(graph, down)), 1, "sweeping {down}");
    }
}

#[test]
fn clause_learning_takes_over_where_a_row_has_too_many_ways() {
    // Whichever way a sweep heads, it soon meets a row in which any cell can start or end an arch.
    let mut parts = BoardBuilder::new(31, 31);
    for along in (1..31).step_by(2) {
        for across in 1..=31 {
            let post = [Cell::new(across, along), Cell::new(across, along + 1)];
            parts = if across % 2 == 0 { parts.wall(post[0], post[1]) } else { parts };
        }
    }
    let board = parts.dots('A', [Cell::new(16, 15), Cell::new(16, 17)]).build().unwrap();
    let (graph, budget) = (&Graph::<4>::new(&board), Budget::steps(100_000_000));
    let meter = &mut Meter::new(&budget);
    assert!(matches!(outcome(&mut RowSweep::new(graph).unwrap(), meter), SweepOutcome::GaveUp));
    assert!(UnfilledSearch::new(graph, None).any(meter).unwrap().is_some());
}

/// A board with a few walls, whose dots are the ends of long walks that never touch themselves. Most
/// cells that no walk fills are holes. Sometimes two dots change places.
fn flat_board(random: &mut Random) -> Board {
    let grid = Grid::square(5 + random.below(5) as i32, 5 + random.below(5) as i32, Wrap::Neither);
    let mut parts = BoardBuilder::new(grid.rows(), grid.cols());
    let mut walls: Vec<_> = grid.wall_places().collect();
    random.shuffle(&mut walls);
    walls.truncate(random.below(2) * random.below(6));
    let is_open = |one: Cell, other: Cell| {
        grid.touches(one, other) && !walls.contains(&[one, other]) && !walls.contains(&[other, one])
    };
    let mut free: Vec<Cell> = grid.cells().collect();
    random.shuffle(&mut free);
    let mut dots = Vec::new();
    while let Some(start) = free.pop() {
        let mut walk = vec![start];
        for _ in 0..2 {
            while let Some(next) = free.iter().position(|&cell| {
                let mut touched = walk.iter().filter(|&&on| is_open(on, cell));
                touched.next() == walk.last()
            }) {
                walk.push(free.remove(next));
            }
            walk.reverse();
        }
        match walk[..] {
            [first, .., last] => dots.extend([first, last]),
            _ if random.below(8) > 0 => parts = parts.hole(start),
            _ => {}
        }
    }
    if random.below(4) == 0 {
        let [one, other] = [(); 2].map(|()| random.below(dots.len()));
        dots.swap(one, other);
    }
    for (label, &pair) in ('A'..='Z').chain('a'..).zip(dots.as_chunks().0) {
        parts = parts.dots(label, pair);
    }
    walls.into_iter().fold(parts, |parts, [one, other]| parts.wall(one, other)).build().unwrap()
}
