//! Reads the files that the `packs` and `guardians_pack` examples write.

use crate::board::{Board, Cell, Direction, Line, Pair, Spot};
use crate::game::level::Level;
use crate::generate::{PlanningGain, RatedBoard};
use crate::guardians::Rules;

pub(super) fn warps(file: &str) -> Vec<Level> {
    rated_boards(file).map(|(_, rated)| rated.into()).collect()
}

pub(super) fn guardians(file: &str) -> Vec<Level> {
    let read = |entry: &str| {
        let (par, board) = entry.split_once('\n')?;
        Some(Level::with_known_par(board.parse().ok()?, Rules::Game, par.trim_end().parse().ok()?))
    };
    file.split("// par ")
        .skip(1)
        .map(|entry| read(entry).expect("the file is well formed"))
        .collect()
}

/// The boards of a file, each with its number or name.
pub(super) fn rated_boards(file: &str) -> impl Iterator<Item = (&str, RatedBoard)> {
    file.split("// level ").skip(1).map(|entry| {
        let named = entry.split_once(':').and_then(|(name, rest)| Some((name, read(rest)?)));
        named.expect("the file is well formed")
    })
}

/// Reads `par 6, saved 1, multi-stroke 0, difficulty 9`, then `// solution NNE ...` and `// code WL1-...`.
/// The drawing below them is the same board, but is several times slower to read.
fn read(entry: &str) -> Option<RatedBoard> {
    let (ratings, rest) = entry.split_once("// solution ")?;
    let (moves, rest) = rest.split_once("// code ")?;
    let mut ratings = ratings.split(',').map(|part| part.split_whitespace().last()?.parse().ok());
    let mut rating = || ratings.next()?;
    let board = Board::from_code(rest.lines().next()?).ok()?;
    let lines = board.pairs().iter().zip(moves.split_whitespace());
    Some(RatedBoard {
        solution: lines.map(|(pair, moves)| follow(&board, pair, moves)).collect::<Option<_>>()?,
        par: rating()?,
        planning: PlanningGain { strokes_saved: rating()?, multi_stroke_lines: rating()? },
        difficulty: rating()?,
        board,
    })
}

fn follow(board: &Board, pair: &Pair, moves: &str) -> Option<Line> {
    let mut line = Line::with_capacity(moves.len() + 1);
    line.push(pair.dots[0]);
    for letter in moves.chars() {
        line.push(step(board, *line.last()?, letter)?);
    }
    Some(line)
}

/// Among hexes, `E` and `W` keep to the row, and `e` and `w` are the slants that leave it.
fn step(board: &Board, from: Cell, letter: char) -> Option<Cell> {
    let row = from.row + if from.spot().is_in_high_column() { -1 } else { 1 };
    match letter {
        'e' => Some(board.grid().cell_at(Spot::new(row, from.col + 1))),
        'w' => Some(board.grid().cell_at(Spot::new(row, from.col - 1))),
        _ => board.step(from, Direction::from_letter(letter)?),
    }
}
