//! Checks a board's parts to make a board.

use std::collections::BTreeSet;

use super::labels::choose_hues;
use super::topology::Ground;
use super::{
    Board, BoardBuilder, BoardError, Cell, Grid, Heading, MAX_COLOURS, NUMBERS, Pair, Remarked,
    Topology, Twist, Wrap,
};

impl BoardBuilder {
    /// Checks the parts.
    pub fn build(self) -> Result<Board, BoardError> {
        self.build_with_pairs(1)
    }

    /// A draft may have no pairs yet. Such a board can be painted, and has no code or solution.
    pub(crate) fn build_with_pairs(mut self, fewest: usize) -> Result<Board, BoardError> {
        let grid = Grid::checked(self.rows, self.cols, Wrap::Neither)?;
        self.check_shape()?;
        self.warp_rows.extend((1..=self.rows).filter(|_| self.wrap.rows()));
        self.warp_cols.extend((1..=self.cols).filter(|_| self.wrap.cols()));
        self.check_warps()?;
        let wrap = Wrap::of(!self.warp_rows.is_empty(), !self.warp_cols.is_empty());
        let grid = Grid { wrap, shape: self.shape, twist: self.twist, ..grid };
        let mut pairs = self.pairs(fewest)?;
        // A file may hold millions of tiny boards, so spare capacity adds up.
        pairs.shrink_to_fit();

        let mut topology = Topology::new(grid, self.grounds(grid)?);
        let mut dots = vec![None; grid.area()];
        for (colour, pair) in (0..).zip(&pairs) {
            for dot in pair.dots {
                if dots[index_of(grid, dot)?].replace(colour).is_some() || topology.is_hole(dot) {
                    return Err(BoardError::Crowded(dot));
                }
                if topology.is_bridge(dot) {
                    return Err(BoardError::DotOnBridge(dot));
                }
            }
        }
        self.open_edges(&mut topology)?;
        let is_closed_in = |&&bridge: &&Cell| {
            !grid.shape.headings().iter().all(|&way| topology.is_open(bridge, way))
        };
        if let Some(&bridge) = self.bridges.iter().find(is_closed_in) {
            return Err(BoardError::BridgeClosed(bridge));
        }
        let mut board = Board { topology, pairs, dots, no_fill: self.no_fill };
        board.drop_needless_ring();
        Ok(board)
    }

    fn check_shape(&self) -> Result<(), BoardError> {
        let shape = self.shape.facts();
        let has_gates = !self.warp_rows.is_empty() || !self.warp_cols.is_empty();
        let rows_can_meet = !self.shape.is_staggered() || self.cols % 2 == 0 && self.cols >= 4;
        if !self.bridges.is_empty() && !shape.takes_bridges_and_twists {
            Err(BoardError::HexBridge)
        } else if self.twist.is_some() && !shape.takes_bridges_and_twists {
            Err(BoardError::HexTwist)
        } else if has_gates && !shape.has_gates {
            Err(BoardError::HexWarps)
        } else if self.wrap.rows() && !rows_can_meet {
            Err(BoardError::HexColumns(self.cols))
        } else {
            Ok(())
        }
    }

    fn check_warps(&self) -> Result<(), BoardError> {
        for (axis, twist, warps, count, length) in [
            ("row", Twist::Rows, &self.warp_rows, self.rows, self.cols),
            ("column", Twist::Cols, &self.warp_cols, self.cols, self.rows),
        ] {
            if self.twist == Some(twist) && warps.is_empty() {
                return Err(BoardError::TwistWithoutWarp { axis });
            }
            for &at in warps {
                if !(1..=count).contains(&at) {
                    return Err(BoardError::WarpOutside { axis, at });
                }
                if length < 3 {
                    return Err(BoardError::WarpTooShort { axis, at, length });
                }
            }
        }
        Ok(())
    }

    fn pairs(&self, fewest: usize) -> Result<Vec<Pair>, BoardError> {
        match self.dots.len() {
            count if count < fewest => return Err(BoardError::NoDots),
            count if count > MAX_COLOURS => return Err(BoardError::TooManyColours(count)),
            _ => {}
        }
        let pair = |(&label, dots): (&char, &Vec<Cell>)| match dots[..] {
            _ if !can_label(label) => Err(BoardError::Label(label)),
            [one, other] => Ok(Pair {
                label,
                dots: [one.min(other), one.max(other)],
                number: self.numbers.get(&label).copied(),
                hue: 0,
            }),
            _ => Err(BoardError::DotCount { label, count: dots.len() }),
        };
        let mut seen = BTreeSet::new();
        for (&label, &number) in &self.numbers {
            if !self.dots.contains_key(&label) || !NUMBERS.contains(&number) || !seen.insert(number)
            {
                return Err(BoardError::Number { label, number });
            }
        }
        let mut pairs = self.dots.iter().map(pair).collect::<Result<Vec<_>, _>>()?;
        choose_hues(&mut pairs);
        Ok(pairs)
    }

    fn grounds(&self, grid: Grid) -> Result<Vec<Ground>, BoardError> {
        let mut grounds = vec![Ground::Floor; grid.area()];
        for &hole in &self.holes {
            grounds[index_of(grid, hole)?] = Ground::Hole;
        }
        for &bridge in &self.bridges {
            if std::mem::replace(&mut grounds[index_of(grid, bridge)?], Ground::Bridge)
                == Ground::Hole
            {
                return Err(BoardError::BridgeInHole(bridge));
            }
        }
        Ok(grounds)
    }

    fn open_edges(&self, topology: &mut Topology) -> Result<(), BoardError> {
        let (grid, has_gates) = (topology.grid(), self.shape.facts().has_gates);
        for cell in grid.cells() {
            for &way in grid.shape.onward_headings() {
                let is_inner = grid.is_main(cell.spot().beside(way));
                topology.set_edge(cell, way, is_inner || !has_gates);
            }
        }
        if has_gates {
            for &row in &self.warp_rows {
                topology.set_edge(Cell::new(row, 1), Heading::West, true);
            }
            for &col in &self.warp_cols {
                topology.set_edge(Cell::new(1, col), Heading::North, true);
            }
        }
        for &[one, other] in &self.walls {
            index_of(grid, one).and(index_of(grid, other))?;
            let way = grid.way(one, other).ok_or(BoardError::Wall(one, other))?;
            topology.set_edge(one, way, false);
        }
        Ok(())
    }
}

fn index_of(grid: Grid, cell: Cell) -> Result<usize, BoardError> {
    grid.contains(cell).then(|| grid.index(cell)).ok_or(BoardError::Outside(cell))
}

/// Labels reach terminals and SVG, so none may be invisible or change how the text round it is shown.
fn can_label(label: char) -> bool {
    let printable = label.is_ascii_graphic() || label.escape_debug().len() == 1;
    printable && !label.is_whitespace() && !matches!(label, '.' | '#')
}

impl Board {
    /// Among squares, a gap that leads only to a hole is not a warp, so it needs no ring and no twist.
    fn drop_needless_ring(&mut self) {
        if self.grid().shape.facts().has_gates {
            let (rows, cols) =
                (self.warp_rows().next().is_some(), self.warp_cols().next().is_some());
            let grid = &mut self.topology.grid;
            grid.wrap = Wrap::of(rows, cols);
            grid.twist.take_if(|twist| if *twist == Twist::Rows { !rows } else { !cols });
        }
    }
}

impl TryFrom<BoardBuilder> for Board {
    type Error = BoardError;

    fn try_from(builder: BoardBuilder) -> Result<Self, BoardError> {
        builder.build()
    }
}

impl TryFrom<Remarked> for Board {
    type Error = BoardError;

    fn try_from(Remarked(builder): Remarked) -> Result<Self, BoardError> {
        builder.build()
    }
}
