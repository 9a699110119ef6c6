//! Takes a board apart again.

use super::{Board, BoardBuilder, Cell, Heading};

impl Board {
    pub(super) fn warp_rows(&self) -> impl Iterator<Item = i32> {
        (1..=self.grid().rows)
            .filter(|&row| self.topology.is_open(Cell::new(row, 1), Heading::West))
    }

    pub(super) fn warp_cols(&self) -> impl Iterator<Item = i32> {
        (1..=self.grid().cols)
            .filter(|&col| self.topology.is_open(Cell::new(1, col), Heading::North))
    }

    /// The parts of this board. Equal boards give equal builders.
    pub fn to_builder(&self) -> BoardBuilder {
        let grid = self.grid();
        let is_wall = |&[one, other]: &[Cell; 2]| {
            !self.is_hole(one) && !self.is_hole(other) && !self.connects(one, other)
        };
        let parts = BoardBuilder {
            dots: self.pairs.iter().map(|pair| (pair.label, pair.dots.to_vec())).collect(),
            numbers: self
                .pairs
                .iter()
                .filter_map(|pair| Some((pair.label, pair.number?)))
                .collect(),
            holes: grid.cells().filter(|&cell| self.is_hole(cell)).collect(),
            walls: grid.wall_places().filter(is_wall).collect(),
            bridges: self.bridges().collect(),
            twist: grid.twist,
            shape: grid.shape,
            no_fill: self.no_fill,
            ..BoardBuilder::new(grid.rows, grid.cols)
        };
        match grid.shape.facts().has_gates {
            false => parts.wrap(grid.wrap),
            true => BoardBuilder {
                warp_rows: self.warp_rows().collect(),
                warp_cols: self.warp_cols().collect(),
                ..parts
            },
        }
    }
}

impl From<Board> for BoardBuilder {
    fn from(board: Board) -> Self {
        board.to_builder()
    }
}
