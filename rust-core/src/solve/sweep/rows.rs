//! A flat board of squares as rows of bits, turned so that a sweep runs down it.

use crate::solve::bits::set_bits;
use crate::solve::graph::{Graph, SQUARE_WAYS, turned};

/// A bit for each column.
pub(super) type Columns = u32;

/// The most columns that a sweep can cross.
pub(super) const WIDEST: usize = Columns::BITS as usize - 1;

/// The stretches of line that run along a row.
#[derive(Clone, Copy, Default)]
pub(super) struct Runs {
    pub starts: Columns,
    pub ends: Columns,
}

/// Where a row allows a shoulder, which is a bend that opens downwards.
#[derive(Clone, Copy, Default)]
pub(super) struct ShoulderPlaces {
    pub allowed: Columns,
    /// Where the cell inside the bend must then bend the same way.
    pub chained: Columns,
}

#[derive(Clone, Default)]
pub(super) struct SweptRow {
    /// The graph's node in each column, unless that is a hole.
    pub nodes: [u32; WIDEST + 1],
    /// The cells that are not holes.
    pub floor: Columns,
    pub dotted: Columns,
    /// The colour in each dotted column.
    pub colours: [u8; WIDEST + 1],
    /// The cells that are open to the right.
    pub right: Columns,
    /// The same, of the row above.
    pub right_above: Columns,
    /// The cells that are open downwards.
    pub down: Columns,
    /// The others, and the dots that stand over a dot of another colour.
    pub blocked: Columns,
    /// Each square that no wall or hole breaks, by its top left corner.
    pub squares: Columns,
    /// Bends that lead down and to the right.
    pub left_shoulders: ShoulderPlaces,
    /// Bends that lead down and to the left.
    pub right_shoulders: ShoulderPlaces,
    /// For each right shoulder, the left shoulders whose chains would run into its own.
    pub collisions: [Columns; WIDEST + 1],
}

/// The height and the width of the board, as a sweep that heads `down` sees it.
pub(super) fn turned_size<const WAYS: usize>(graph: &Graph<WAYS>, down: usize) -> [usize; 2] {
    let grid = graph.topology.grid();
    let (rows, cols) = (grid.rows() as usize, grid.cols() as usize);
    [[rows, cols], [cols, rows]][down % 2]
}

/// The rows in the order of a sweep that heads `down`, between two that are empty.
pub(super) fn turned_rows<const WAYS: usize>(graph: &Graph<WAYS>, down: usize) -> Vec<SweptRow> {
    let [height, width] = turned_size(graph, down);
    let mut rows = vec![SweptRow::default(); height + 2];
    for (number, (node, cell)) in (0..).zip(graph.nodes.iter().zip(&graph.cells)) {
        let (row, col) = (cell.row as usize, cell.col as usize);
        let (row, col) = match down % SQUARE_WAYS {
            0 => (height + 1 - row, width - col),
            1 => (col, width - row),
            2 => (row, col - 1),
            _ => (height + 1 - col, row - 1),
        };
        let row = &mut rows[row];
        row.nodes[col] = number;
        row.floor |= 1 << col;
        row.down |= Columns::from(node.exits[down].is_open()) << col;
        row.right |= Columns::from(node.exits[turned(down, 3)].is_open()) << col;
        row.dotted |= Columns::from(node.dot.is_some()) << col;
        row.colours[col] = node.dot.unwrap_or(0) as u8;
    }
    for at in (1..=height).rev() {
        let (above, below) = rows.split_at_mut(at + 1);
        below[0].right_above = above[at].right;
        above[at].blocked = above[at].clashes(&below[0]) | !above[at].down;
        above[at].place_shoulders(&below[0], width);
    }
    rows
}

impl SweptRow {
    fn clashes(&self, below: &Self) -> Columns {
        let clash = |col: usize| Columns::from(self.colours[col] != below.colours[col]) << col;
        set_bits(self.dotted & below.dotted).map(clash).sum()
    }

    /// A shoulder round an empty cell could go through it, so its chain must end at a dot or a wall.
    fn place_shoulders(&mut self, below: &Self, width: usize) {
        let squares = self.right & self.down & self.down >> 1 & below.right;
        self.squares = squares;
        let free = self.down & !self.dotted;
        let chained = squares & !(below.dotted >> 1);
        let allowed = free & self.right & (!chained | below.left_shoulders.allowed >> 1);
        self.left_shoulders = ShoulderPlaces { allowed, chained };
        let chained = (squares & !below.dotted) << 1;
        let allowed = free & self.right << 1 & (!chained | below.right_shoulders.allowed << 1);
        self.right_shoulders = ShoulderPlaces { allowed, chained };
        for col in 1..width {
            let beside = 1 << (col - 1);
            let below =
                if chained >> col & 1 == 1 { below.collisions[col - 1] | beside } else { 0 };
            self.collisions[col] = squares & beside | below >> 1 & self.left_shoulders.chained;
        }
    }
}
