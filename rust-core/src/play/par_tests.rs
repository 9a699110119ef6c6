//! An exhaustive search over gestures, through the real rules, for a way to draw a line under par.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::{History, Play};
use crate::board::{Board, BoardBuilder, Cell, Line, Spot, Wrap};
use crate::plan;

#[derive(Clone, Copy, PartialEq)]
enum LoopRule {
    On,
    Off,
}

/// All that the recognizer can tell the rules of a finger is that it has entered a spot beside its last.
fn after_each_motion(play: &Play, finger: Spot) -> impl Iterator<Item = Play> {
    play.board().grid().spots_beside(finger).map(|spot| {
        let mut play = play.clone();
        play.enter(spot);
        play
    })
}

/// The lowest stroke count with which each set of lines can be reached from an empty board.
///
/// The search goes cheapest first, so a state that it meets again can lead to nothing new.
fn cheapest(board: &Arc<Board>, rule: LoopRule) -> HashMap<Vec<Line>, u32> {
    let mut reached = HashMap::new();
    let mut seen = HashSet::new();
    let mut queue = BTreeMap::from([(0, vec![Play::new(board.clone())])]);
    while let Some(mut cheapest) = queue.first_entry() {
        let Some(mut play) = cheapest.get_mut().pop() else {
            cheapest.remove();
            continue;
        };
        let mut next = Vec::new();
        match play.active_stroke_mut().map(|(active, lines)| (active.finger, active.state(lines))) {
            None if reached.contains_key(play.standing()) => {}
            None => {
                reached.insert(play.standing().to_vec(), play.strokes());
                for spot in board.grid().spots() {
                    let mut play = play.clone();
                    if play.grab(spot) && play.held().is_some() {
                        next.push(play);
                    } else if play.stroke_spot().is_some() {
                        // On a bridge with two lines, the stroke holds one only once it moves.
                        next.extend(after_each_motion(&play, spot));
                    }
                }
            }
            Some((finger, state)) if seen.insert(state.clone()) => {
                next.extend(after_each_motion(&play, finger));
                play.lift();
                let (lines, strokes) = (play.standing().to_vec(), play.strokes());
                next.push(
                    Play::restore(board.clone(), lines, strokes, History::default()).unwrap(),
                );
            }
            Some(_) => {}
        }
        for mut play in next {
            play.happenings.clear();
            // A stroke with loops may yet turn out free, but then a plain one does the same.
            let loops = play.active_stroke_mut().map_or(0, |(active, _)| {
                active.loops *= u32::from(rule == LoopRule::On);
                active.loops
            });
            queue.entry(play.strokes() + loops).or_default().push(play);
        }
    }
    reached
}

/// The joined lines that can be drawn: how many there are, how many need several strokes, and how many beat par.
fn survey(board: Board, rule: LoopRule) -> (usize, usize, usize) {
    let board = Arc::new(board);
    let mut best: HashMap<Vec<Line>, u32> = HashMap::new();
    for (lines, strokes) in cheapest(&board, rule) {
        if lines.iter().all(|line| board.is_joined(line)) {
            let either_way = |line: &Line| line.clone().min(line.iter().rev().copied().collect());
            let least = best.entry(lines.iter().map(either_way).collect()).or_insert(strokes);
            *least = strokes.min(*least);
        }
    }
    let par = |lines: &[Line]| plan::count(board.grid(), lines, &[]);
    assert!(best.iter().all(|(lines, &strokes)| strokes <= par(lines)), "par cannot be reached");
    let long = best.keys().filter(|lines| par(lines) > lines.len() as u32).count();
    (best.len(), long, best.iter().filter(|(lines, strokes)| **strokes < par(lines)).count())
}

fn board(
    rows: i32,
    cols: i32,
    wrap: Wrap,
    dots: &[[[i32; 2]; 2]],
    walls: &[[[i32; 2]; 2]],
) -> Board {
    let dots = ('A'..).zip(dots.iter().map(|pair| pair.map(Cell::from).to_vec())).collect();
    let walls = walls.iter().map(|wall| wall.map(Cell::from)).collect();
    BoardBuilder { dots, walls, ..BoardBuilder::new(rows, cols) }.wrap(wrap).build().unwrap()
}

fn boards() -> Vec<Board> {
    vec![
        board(3, 3, Wrap::Both, &[[[2, 2], [3, 3]]], &[]),
        board(3, 3, Wrap::Both, &[[[1, 1], [1, 2]]], &[[[1, 1], [1, 2]], [[2, 2], [3, 2]]]),
        board(3, 3, Wrap::Rows, &[[[1, 1], [3, 2]]], &[]),
        board(4, 3, Wrap::Cols, &[[[2, 1], [3, 3]]], &[[[2, 1], [3, 1]], [[1, 2], [1, 3]]]),
        board(3, 3, Wrap::Rows, &[[[1, 2], [3, 2]], [[3, 1], [3, 3]]], &[[[1, 1], [1, 2]]]),
    ]
}

#[test]
fn no_gestures_beat_par() {
    let mut long_lines = 0;
    for board in boards() {
        let (lines, long, under_par) = survey(board.clone(), LoopRule::On);
        assert!(lines > 0 && under_par == 0, "{under_par} of {lines} beat par on\n{board}");
        long_lines += long;
    }
    assert!(long_lines > 0, "only a line of several strokes can be drawn in fewer");
}

#[test]
fn without_the_loop_rule_some_do() {
    let under_par = |board| survey(board, LoopRule::Off).2 > 0;
    assert!(boards().into_iter().rev().any(under_par));
}

/// Each board is to have lines of several strokes, some of which only the loop rule protects.
fn check_both_ways(boards: &[&str]) {
    for board in boards.iter().map(|json| json.parse::<Board>().unwrap()) {
        let (lines, long, under_par) = survey(board.clone(), LoopRule::On);
        assert!(
            long > 0 && under_par == 0,
            "{under_par} of {lines} ({long} long) beat par on\n{board}"
        );
        assert!(survey(board.clone(), LoopRule::Off).2 > 0, "none needs the loop rule on\n{board}");
    }
}

#[test]
fn no_gestures_beat_par_with_bridges() {
    check_both_ways(&[
        r#"{"rows":3,"cols":3,"dots":{"A":[[2,2],[3,3]]},"wrap":"both","bridges":[[1,1],[2,3]]}"#,
        r#"{"rows":3,"cols":4,"dots":{"A":[[2,2],[1,3]],"B":[[1,4],[3,4]]},"holes":[[3,1],[3,2],[3,3]],"wrap":"rows","bridges":[[2,4]]}"#,
    ]);
}

#[test]
fn no_gestures_beat_par_with_a_twist() {
    check_both_ways(&[
        r#"{"rows":3,"cols":4,"dots":{"A":[[2,3],[2,4]]},"holes":[[3,1],[3,4]],"walls":[[[1,3],[2,3]],[[2,2],[2,3]],[[2,3],[2,4]]],"warp_cols":[2,3],"twist":"cols"}"#,
        r#"{"rows":3,"cols":3,"dots":{"A":[[2,3],[3,1]]},"walls":[[[1,2],[2,2]]],"wrap":"both","twist":"rows"}"#,
        r#"{"rows":3,"cols":3,"dots":{"A":[[1,3],[2,3]]},"wrap":"rows","bridges":[[2,2]],"twist":"rows"}"#,
        r#"{"rows":3,"cols":3,"dots":{"A":[[1,1],[3,2]]},"walls":[[[1,3],[2,3]]],"wrap":"both","bridges":[[2,1]],"twist":"cols"}"#,
    ]);
}

#[test]
fn no_gestures_beat_par_among_hexes() {
    check_both_ways(&[
        r#"{"rows":3,"cols":4,"dots":{"A":[[2,2],[3,3]]},"holes":[[1,1],[1,2],[1,4],[2,1]],"walls":[[[1,3],[2,3]]],"shape":"hex","wrap":"rows"}"#,
        r#"{"rows":4,"cols":2,"dots":{"A":[[2,1],[3,2]]},"holes":[[4,2]],"shape":"hex","wrap":"cols"}"#,
        r#"{"rows":3,"cols":4,"dots":{"A":[[2,2],[2,3]]},"holes":[[1,2],[3,3],[2,1],[1,3]],"shape":"hex","wrap":"both"}"#,
    ]);
}

/// With no fill rule a win may come sooner than the player meant, by any joining.
#[test]
fn without_the_fill_rule_the_cheapest_win_is_par() {
    let fenced = r#"{"rows":3,"cols":4,"dots":{"A":[[1,2],[3,3]],"B":[[2,2],[3,2]]},"holes":[[1,3],[2,3]],"warp_rows":[1]}"#;
    for board in boards().into_iter().skip(2).chain(fenced.parse()) {
        let board = Arc::new(board.without_fill_rule());
        let is_won = |(lines, strokes): (Vec<Line>, u32)| {
            let play = Play::restore(board.clone(), lines, strokes, History::default())?;
            play.is_solved().then_some(strokes)
        };
        let least = cheapest(&board, LoopRule::On).into_iter().filter_map(is_won).min();
        let par = crate::solve::solve(&board, &crate::Budget::unlimited()).par;
        assert!(least.is_some() && least == par, "{least:?} against {par:?} on\n{board}");
    }
}
