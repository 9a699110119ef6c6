//! Small random boards of every shape, for tests.

use super::{Board, BoardBuilder, Cell, Grid, Node, Shape, Twist, Wrap};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SampleKind {
    Plain,
    Bridges,
    Twisted,
    TwistedBridges,
    Hexes,
}

impl SampleKind {
    fn of(board: &Board) -> Self {
        match (board.grid().shape, board.grid().twist.is_some(), board.topology.has_bridges()) {
            (Shape::Hex, ..) => Self::Hexes,
            (_, false, false) => Self::Plain,
            (_, false, true) => Self::Bridges,
            (_, true, false) => Self::Twisted,
            (_, true, true) => Self::TwistedBridges,
        }
    }
}

/// A board that is small enough for brute force, unless the parts that were drawn do not fit together.
pub(crate) fn random_board(kind: SampleKind, random: &mut Random) -> Option<Board> {
    let (rows, cols) = (1 + random.below(4) as i32, 3 + random.below(3) as i32);
    let wrap = [Wrap::Neither, Wrap::Rows, Wrap::Cols, Wrap::Both, Wrap::Both][random.below(5)];
    let mut parts = BoardBuilder::new(rows, cols);
    if kind == SampleKind::Hexes {
        // Six ways make many more joinings.
        (rows * cols <= if wrap == Wrap::Neither { 16 } else { 12 }).then_some(())?;
        parts = parts.shape(Shape::Hex).wrap(wrap);
    } else {
        let is_whole = random.below(2) == 0;
        let mut open = |wraps: bool, count| {
            (1..=count).filter(|_| wraps && (is_whole || random.below(2) == 0)).collect()
        };
        (parts.warp_rows, parts.warp_cols) = (open(wrap.rows(), rows), open(wrap.cols(), cols));
    }
    if matches!(kind, SampleKind::Twisted | SampleKind::TwistedBridges) {
        parts = parts.twist([Twist::Rows, Twist::Cols][random.below(2)]);
    }
    let grid = Grid { shape: parts.shape, ..Grid::square(rows, cols, wrap) };
    parts.walls = grid.wall_places().collect();
    random.shuffle(&mut parts.walls);
    parts.walls.truncate(random.below(if kind == SampleKind::Hexes { 8 } else { 4 }));

    let mut cells: Vec<Cell> = grid.cells().collect();
    random.shuffle(&mut cells);
    for label in ('A'..).take(cells.len() / 10 + 1 + random.below(3)) {
        parts = parts.dots(label, [cells.pop()?, cells.pop()?]);
    }
    parts.holes = (0..random.below(3)).filter_map(|_| cells.pop()).collect();
    if matches!(kind, SampleKind::Bridges | SampleKind::TwistedBridges) {
        let fits = |cell: &Cell| parts.clone().bridge(*cell).build().is_ok();
        parts.bridges = cells.into_iter().filter(fits).take(1 + random.below(2)).collect();
    }
    let board = parts.build().ok()?;
    // Dots at random seldom have a solution.
    let board = if random.below(3) == 0 { board } else { covered_by_walks(&board, random)? };
    (SampleKind::of(&board) == kind).then_some(board)
}

/// The same board with its dots at the ends of random walks, and holes where none went.
fn covered_by_walks(board: &Board, random: &mut Random) -> Option<Board> {
    let topology = board.topology();
    let mut parts = board.to_builder();
    parts.dots.clear();
    let mut free: Vec<Node> = topology.nodes().collect();
    let mut labels = 'A'..;
    random.shuffle(&mut free);
    while let Some(start) = free.iter().position(|node| !board.is_bridge(node.cell)) {
        let first = free.remove(start);
        let mut head = first;
        while let Some(next) =
            free.iter().position(|&node| topology.neighbours(head).any(|it| it == node))
        {
            head = free.remove(next);
        }
        parts = if head == first {
            parts.hole(first.cell)
        } else {
            parts.dots(labels.next()?, [first.cell, head.cell])
        };
    }
    parts.build().ok()
}
