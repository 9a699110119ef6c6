//! Tells when two boards are one puzzle.

use crc::{CRC_32_ISCSI, Crc};
use warpline::board::{Board, Cell, Direction, Spot};

/// A value that two boards share exactly when one is the other rotated, reflected, recoloured or
/// shifted round the torus. A closed border counts as a wall.
///
/// Boards that are not plain share it in every disguise too, and might in theory share it by chance.
pub fn fingerprint(board: &Board) -> Vec<i32> {
    if !board.is_plain() {
        return refined_colours(board);
    }
    let turns = (0..4).flat_map(|turn| [1, 3].map(|side| (turn, (turn + side) % 4)));
    let axes = turns.map(|(down, across)| [down, across].map(|way| Direction::ALL[way]));
    let dots = || board.pairs().iter().flat_map(|pair| pair.dots);
    axes.flat_map(|axes| dots().map(move |dot| read(board, dot, axes))).min().unwrap_or_default()
}

/// Colour refinement: each cell is described by its neighbours and its twin dot, over and over. It
/// sees only the graph, so it needs no list of a shape's symmetries.
fn refined_colours(board: &Board) -> Vec<i32> {
    const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    let cells: Vec<Cell> = board.cells().collect();
    let mut colours: Vec<i32> = cells.iter().map(|&cell| board.is_bridge(cell).into()).collect();
    for _ in 0..board.grid().rows() + board.grid().cols() {
        let colour = |cell| colours[cells.partition_point(|&other| other < cell)];
        let refine = |&cell: &Cell| {
            let mut around: Vec<i32> = board.neighbours(cell).map(colour).collect();
            around.sort_unstable();
            let dots = board.dot_at(cell).into_iter().flat_map(|pair| board.pairs()[pair].dots);
            let twin = dots.filter(|&dot| dot != cell).map(colour).next();
            CHECKSUM.checksum(format!("{:?}", (colour(cell), twin, around)).as_bytes()) as i32
        };
        colours = cells.iter().map(refine).collect();
    }
    colours.sort_unstable();
    colours
}

/// Reads the whole torus from `origin`, numbering the colours as they come.
fn read(board: &Board, origin: Cell, [down, across]: [Direction; 2]) -> Vec<i32> {
    let grid = board.grid();
    let walk = |from: Cell, way| {
        let (steps, row, col) = match way {
            Direction::North => (grid.rows(), -1, 0),
            Direction::East => (grid.cols(), 0, 1),
            Direction::South => (grid.rows(), 1, 0),
            Direction::West => (grid.cols(), 0, -1),
        };
        (0..steps)
            .map(move |step| grid.cell_at(Spot::new(from.row + step * row, from.col + step * col)))
    };
    let mut colours = Vec::new();
    let mut describe = |cell| {
        let content = board.dot_at(cell).map_or(usize::from(board.is_hole(cell)), |colour| {
            if !colours.contains(&colour) {
                colours.push(colour);
            }
            2 + colours.iter().take_while(|&&seen| seen != colour).count()
        });
        [down, across]
            .iter()
            .fold(content as i32, |code, &way| 2 * code + i32::from(board.is_open(cell, way)))
    };
    let cells = walk(origin, down).flat_map(|start| walk(start, across));
    cells.map(&mut describe).chain([walk(origin, across).count() as i32]).collect()
}
