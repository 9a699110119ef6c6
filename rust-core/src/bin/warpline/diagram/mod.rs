//! A board in a terminal: double lines are walls, dashes are warps, and the ring is dimmed.

mod hexes;
mod sheet;
mod squares;

use std::collections::BTreeMap;
use std::io::{self, Write};

use warpline::board::{Board, Line, Shape, Spot, Twist};
use warpline::plan::Stroke;

use crate::colour::TerminalColour;
use crate::output::{FAINT, PLAIN, WARY, route};
use crate::text_grid::TextGrid;
use sheet::{DiagramSheet, spots_around};

/// A board with its dots and these lines, which the ring mirrors.
pub fn of_game(board: &Board, lines: &[Line]) -> TextGrid {
    with_lines(board, lines).text_grid
}

/// The `other` joining, with a mark where it leaves a cell empty, or fills one otherwise than `lines` do.
pub fn of_differences(board: &Board, lines: &[Line], other: &[Line]) -> TextGrid {
    let passes = |lines: &[Line]| {
        let mut passes = BTreeMap::<_, Vec<_>>::new();
        for (colour, line) in lines.iter().enumerate() {
            for pass in line.windows(3) {
                passes.entry(pass[1]).or_default().push((
                    colour,
                    pass[0].min(pass[2]),
                    pass[0].max(pass[2]),
                ));
            }
        }
        passes
    };
    let (mut sheet, own, theirs) = (with_lines(board, other), passes(lines), passes(other));
    for cell in board.cells().filter(|&cell| board.dot_at(cell).is_none()) {
        match theirs.get(&cell) {
            None => sheet.mark(cell.spot(), "○", WARY),
            pass if pass != own.get(&cell) => sheet.mark(cell.spot(), "◆", WARY),
            Some(_) => {}
        }
    }
    sheet.text_grid
}

fn with_lines(board: &Board, lines: &[Line]) -> DiagramSheet {
    let (grid, colours) = (board.grid(), TerminalColour::for_board(board));
    let mut sheet = empty(board);
    let mut pieces = Vec::new();
    for (line, colour) in lines.iter().zip(&colours) {
        for (at, &cell) in line.iter().enumerate() {
            let beside = &line[at.saturating_sub(1)..line.len().min(at + 2)];
            for spot in grid.copies(cell) {
                let leads = |&next: &Spot| beside.contains(&grid.cell_at(next));
                let arms = Vec::from_iter(spots_around(grid, spot).filter(leads));
                pieces.push((spot, arms, sheet.shade(spot, colour.line())));
            }
        }
    }
    // On a bridge, the line from west to east is on top, so it is drawn last.
    pieces.sort_by_key(|(spot, arms, _)| arms.iter().any(|next| next.row == spot.row));
    for (spot, arms, style) in pieces {
        (sheet.art.joint)(&mut sheet, spot, &arms, style);
    }
    for (pair, colour) in board.pairs().iter().zip(&colours) {
        for spot in pair.dots.into_iter().flat_map(|dot| grid.copies(dot)) {
            match grid.is_main(spot) {
                true => sheet.badge(spot, &pair.name(), colour.dot()),
                false => sheet.mark(spot, &pair.name(), colour.line().dimmed()),
            }
        }
    }
    sheet
}

/// Where a finger goes on a board of squares, with each stroke's number at its start.
pub fn of_strokes(board: &Board, strokes: &[Stroke]) -> TextGrid {
    let mut sheet = empty(board);
    for (number, stroke) in strokes.iter().enumerate() {
        for (at, &spot) in stroke.iter().enumerate() {
            let beside = &stroke[at.saturating_sub(1)..stroke.len().min(at + 2)];
            (sheet.art.joint)(&mut sheet, spot, beside, TerminalColour::nth(number).line());
        }
    }
    for dot in board.pairs().iter().flat_map(|pair| pair.dots) {
        for spot in board.grid().copies(dot) {
            sheet.mark(spot, "●", sheet.shade(spot, PLAIN));
        }
    }
    for (number, stroke) in strokes.iter().enumerate() {
        sheet.badge(stroke[0], &(number + 1).to_string(), TerminalColour::nth(number).dot());
    }
    sheet.text_grid
}

fn empty(board: &Board) -> DiagramSheet {
    let grid = board.grid();
    let art = match grid.shape() {
        Shape::Square => squares::ART,
        Shape::Hex => hexes::ART,
    };
    let mut sheet = DiagramSheet::new(grid, art);
    for spot in grid.spots() {
        match (grid.cell_at(spot), grid.is_main(spot)) {
            (cell, _) if board.is_bridge(cell) => sheet.write(spot, (-1, 0), "─┼─", FAINT),
            (cell, _) if !board.is_hole(cell) => sheet.mark(spot, "·", FAINT),
            (_, true) => sheet.write(spot, (-1, 0), "░░░", FAINT),
            (_, false) => {}
        }
    }
    (sheet.art.edges)(&mut sheet, board);
    sheet
}

/// Writes [`of_game`], and under it what its bridges and its twist mean.
pub fn show_game(out: &mut impl Write, board: &Board, lines: &[Line]) -> io::Result<()> {
    write!(out, "{}", of_game(board, lines))?;
    let grid = board.grid();
    let twist = grid.twist().map(|twist| match twist {
        Twist::Cols => ("bottom", "column", grid.cols()),
        _ => ("right", "row", grid.rows()),
    });
    if let Some((side, axis, last)) = twist {
        let meeting = format!("{axis} 1 meets {axis} {last}");
        writeln!(
            out,
            "{FAINT}The {side} border is flipped, as the arrows show: {meeting}.{FAINT:#}"
        )?;
    }
    if board.bridges().next().is_some() {
        writeln!(out, "{FAINT}At a bridge, the line across runs over the line down.{FAINT:#}")?;
    }
    Ok(())
}

/// Lists each colour's strokes, numbered through the whole board.
pub fn list_strokes(out: &mut impl Write, board: &Board, plan: &[Vec<Stroke>]) -> io::Result<()> {
    let mut number = 0;
    for ((pair, colour), strokes) in
        board.pairs().iter().zip(TerminalColour::for_board(board)).zip(plan)
    {
        for stroke in strokes {
            number += 1;
            let (dot, route) = (colour.dot(), route(stroke, board.grid().shape(), colour.line()));
            writeln!(out, "{FAINT}{number:>3}{FAINT:#} {dot} {} {dot:#} {route}", pair.name())?;
        }
    }
    Ok(())
}
