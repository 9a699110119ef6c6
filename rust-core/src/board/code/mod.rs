//! Level codes: a board as one short word.

pub(crate) mod wire;

use std::collections::BTreeSet;

use wire::{CodeError, CodeKind, CodeReader, CodeWriter};

use super::{Board, BoardBuilder, Grid, Shape, Twist, Wrap};

// These bounds and lists belong to the code, whatever becomes of a board's limits.
const USUAL_SIDE: usize = 16;
const SIDE: usize = 256;
const USUAL_COLOURS: usize = 16;
const COLOURS: usize = 1024;
const ASCII: usize = 128;
const UNICODE: usize = 0x11_0000;
const USUAL_NUMBER: usize = 32;
const NUMBER_BOUND: usize = 1 << 14;
/// What a later code than version 1 starts with. The spare numbers are for shapes to come.
const SURFACES: [(Shape, Option<Twist>); 4] = [
    (Shape::Square, None),
    (Shape::Square, Some(Twist::Rows)),
    (Shape::Square, Some(Twist::Cols)),
    (Shape::Hex, None),
];
const SURFACE_BOUND: usize = 16;

impl Board {
    /// A short word that gives this board, labels and all, in this and every later release. It starts
    /// with `WL1-` if the board is [plain](Self::is_plain), and otherwise with `WL2-`, or `WL3-` if
    /// a pair has a [number](super::Pair::number). With no fill rule, it starts with `WL4-`.
    ///
    /// ```
    /// use warpline::board::Board;
    ///
    /// let board: Board = "A.B\nA.B".parse()?;
    /// let code = board.code();
    /// assert!(code.starts_with("WL1-"));
    /// assert_eq!(Board::from_code(&code), Ok(board));
    /// # Ok::<(), warpline::formats::ParseError>(())
    /// ```
    pub fn code(&self) -> String {
        let (grid, parts, mut code) = (self.grid(), self.to_builder(), CodeWriter::default());
        let has_numbers = !parts.numbers.is_empty();
        let version = match (self.no_fill, has_numbers) {
            (false, false) => 2 - u8::from(self.is_plain()),
            (false, true) => 3,
            (true, _) => 4,
        };
        if version == 4 {
            code.flag(has_numbers);
        }
        if version >= 2 {
            let surface = SURFACES.iter().position(|&it| it == (grid.shape, grid.twist));
            code.number(surface.expect("a board has one of these surfaces"), SURFACE_BOUND);
        }
        for side in [grid.rows, grid.cols] {
            code.usually_below(side as usize - 1, USUAL_SIDE, SIDE);
        }
        if !grid.shape.facts().has_gates {
            [grid.wrap.rows(), grid.wrap.cols()].into_iter().for_each(|wraps| code.flag(wraps));
        } else {
            code.set((1..=grid.rows).map(|row| parts.warp_rows.contains(&row)));
            code.set((1..=grid.cols).map(|col| parts.warp_cols.contains(&col)));
        }
        code.set(grid.cells().map(|cell| self.is_hole(cell)));
        let walls = BTreeSet::from_iter(parts.walls);
        code.set(grid.wall_places().map(|edge| walls.contains(&edge)));
        if version >= 2 {
            code.set(grid.cells().map(|cell| self.is_bridge(cell)));
        }

        code.usually_below(self.pairs.len() - 1, USUAL_COLOURS, COLOURS);
        let in_order = self.pairs.iter().zip('A'..).all(|(pair, label)| pair.label == label);
        code.flag(in_order);
        for pair in &self.pairs {
            if !in_order {
                code.usually_below(pair.label as usize, ASCII, UNICODE);
            }
            if has_numbers {
                code.usually_below(pair.number.unwrap_or(0).into(), USUAL_NUMBER, NUMBER_BOUND);
            }
            pair.dots.into_iter().for_each(|dot| code.number(grid.index(dot), grid.area()));
        }
        code.finish_as(CodeKind::Lines, version)
    }

    /// Reads a [`code`](Self::code). Case, spaces and line breaks do not matter; a typo is refused.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        wire::read(code, CodeKind::Lines, decode)
    }
}

pub(crate) fn decode(code: &mut CodeReader) -> Option<Board> {
    let no_fill = code.version == 4;
    let has_numbers = if no_fill { code.flag()? } else { code.version == 3 };
    let surface = if code.version >= 2 { code.number(SURFACE_BOUND)? } else { 0 };
    let &(shape, twist) = SURFACES.get(surface)?;
    let mut side = || Some(code.usually_below(USUAL_SIDE, SIDE)? as i32 + 1);
    let Grid { rows, cols, .. } = Grid::checked(side()?, side()?, Wrap::Neither).ok()?;
    let mut parts = BoardBuilder { shape, twist, no_fill, ..BoardBuilder::new(rows, cols) };
    if !shape.facts().has_gates {
        parts.wrap = Wrap::of(code.flag()?, code.flag()?);
    } else {
        parts.warp_rows = code.set(1..=rows)?;
        parts.warp_cols = code.set(1..=cols)?;
    }
    let grid = Grid { shape, ..Grid::square(rows, cols, parts.wrap) };
    parts.holes = code.set(grid.cells())?;
    parts.walls = code.set(grid.wall_places())?;
    if code.version >= 2 {
        parts.bridges = code.set(grid.cells())?;
    }

    let colours = code.usually_below(USUAL_COLOURS, COLOURS)? + 1;
    let in_order = code.flag()?;
    for next in ('A'..).take(colours) {
        let label = match in_order {
            true => next,
            false => char::from_u32(code.usually_below(ASCII, UNICODE)? as u32)?,
        };
        if has_numbers {
            let number = code.usually_below(USUAL_NUMBER, NUMBER_BOUND)? as u16;
            parts.numbers.extend((number > 0).then_some((label, number)));
        }
        let mut dot = || Some(grid.cell(code.number(grid.area())?));
        parts.dots.entry(label).or_default().extend([dot()?, dot()?]);
    }
    parts.build().ok()
}
