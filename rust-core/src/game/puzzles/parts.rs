//! A board as plain data, for a caller that draws for itself.

use crate::board::{Board, Cell, Shape, Spot, Twist};
use crate::guardians::GuardiansBoard;

/// All that is on a board of either puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record), uniffi(name = "Board"))]
pub struct BoardParts {
    /// The height.
    pub rows: i32,
    /// The width.
    pub cols: i32,
    /// The shape of the cells.
    pub shape: Shape,
    /// The axis that is joined upside down.
    pub twist: Option<Twist>,
    /// The colours, in the order of their labels.
    pub pairs: Vec<DotPair>,
    /// Each closed edge between two cells inside the border, once.
    pub walls: Vec<BoardEdge>,
    /// The cells or tiles that are not there.
    pub holes: Vec<Cell>,
    /// Each open edge of the border, so both ends of every warp. The rest of the border is closed.
    pub warps: Vec<BoardEdge>,
    /// The cells where two lines cross.
    pub bridges: Vec<Cell>,
    /// What a board of Guardians starts with.
    pub pieces: Option<GuardiansPieces>,
    /// Whether a win must fill every cell.
    pub must_fill: bool,
}

/// One colour's dots.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DotPair {
    /// Its label, or its number.
    pub label: String,
    /// The two dots, in reading order.
    pub dots: Vec<Cell>,
}

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardEdge {
    /// The cell.
    pub cell: Cell,
    /// The spot that this side faces. Through a warp, it is in the ring.
    pub beyond: Spot,
    /// The cell that is shown there.
    pub other: Cell,
}

/// Where the pieces of Guardians start, and where the guardians must end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct GuardiansPieces {
    /// The player.
    pub player: Cell,
    /// The guardian that steps the same way.
    pub copier: Cell,
    /// The guardian that steps the opposite way.
    pub mirror: Cell,
    /// The two goals.
    pub goals: Vec<Cell>,
}

impl From<&Board> for BoardParts {
    fn from(board: &Board) -> Self {
        let grid = board.grid();
        let (mut walls, mut warps) = (Vec::new(), Vec::new());
        for cell in board.cells() {
            for &way in grid.shape().headings() {
                let beyond = cell.spot().beside(way);
                let edge = BoardEdge { cell, beyond, other: grid.cell_at(beyond) };
                match (grid.is_main(beyond), board.topology().is_open(cell, way)) {
                    (true, false) if cell < edge.other && !board.is_hole(edge.other) => {
                        walls.push(edge)
                    }
                    (false, true) => warps.push(edge),
                    _ => {}
                }
            }
        }
        let pairs =
            board.pairs().iter().map(|it| DotPair { label: it.name(), dots: it.dots.into() });
        Self {
            rows: grid.rows(),
            cols: grid.cols(),
            shape: grid.shape(),
            twist: grid.twist(),
            pairs: pairs.collect(),
            walls,
            holes: grid.cells().filter(|&cell| board.is_hole(cell)).collect(),
            warps,
            bridges: board.bridges().collect(),
            pieces: None,
            must_fill: board.must_fill(),
        }
    }
}

impl From<&GuardiansBoard> for BoardParts {
    fn from(board: &GuardiansBoard) -> Self {
        let (rows, cols, start) = (board.rows(), board.cols(), board.start());
        let cells = (1..=rows).flat_map(|row| (1..=cols).map(move |col| Cell::new(row, col)));
        let pieces = GuardiansPieces {
            player: start.player,
            copier: start.copier,
            mirror: start.mirror,
            goals: board.goals().into(),
        };
        let holes = cells.filter(|&cell| !board.has_tile(cell)).collect();
        Self { rows, cols, holes, pieces: Some(pieces), ..Self::default() }
    }
}
