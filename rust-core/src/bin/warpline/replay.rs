//! `warpline replay`: what a recorded finger does to a board.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use warpline::board::{Board, Cell};
use warpline::play::Table;
use warpline::touch::Sample;

use crate::diagram;
use crate::failure::JobResult;
use crate::input::{InputFile, WrapOption, check_standard_once};
use crate::output::{GOOD, JsonOption, WARY, by_label, counted, json_line};
use crate::trace;

#[derive(clap::Args)]
pub struct ReplayOptions {
    /// A file with one board
    board: PathBuf,
    /// JSON lines such as {"pointer":0,"phase":"down","x":1.5,"y":2.5,"ms":0}, in cell units
    trace: PathBuf,
    #[command(flatten)]
    border: WrapOption,
    #[command(flatten)]
    format: JsonOption,
}

#[derive(Serialize)]
struct ReplayReport<'a> {
    solved: bool,
    strokes: u32,
    lines: BTreeMap<char, &'a [Cell]>,
}

pub fn run(options: &ReplayOptions, out: &mut impl Write) -> JobResult {
    check_standard_once([&options.board, &options.trace])?;
    let board = InputFile::read(&options.board)?.board(&options.border)?;
    let table = play(board, &trace::read(&InputFile::read(&options.trace)?)?);
    if options.format.json {
        let lines = table.lines();
        let lines = by_label(table.board(), &lines);
        json_line(
            out,
            &ReplayReport { solved: table.is_solved(), strokes: table.strokes(), lines },
        )?;
    } else {
        show(out, &table)?;
    }
    Ok(())
}

/// Feeds a whole trace to a fresh board. A stroke that it leaves open is taken back.
pub fn play(board: Board, samples: &[Sample]) -> Table {
    let mut table = Table::new(board);
    samples.iter().for_each(|&sample| table.feed(sample));
    table.cancel();
    table
}

fn show(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let (board, lines) = (table.board(), table.lines());
    diagram::show_game(out, board, &lines)?;
    let strokes = counted(table.strokes(), "stroke");
    if table.is_solved() {
        return writeln!(out, "{GOOD}Solved{GOOD:#} in {strokes}.");
    }
    let heads = lines.iter().filter_map(|line| line.last());
    let joined = heads.filter(|&&head| board.dot_at(head).is_some()).count();
    let pairs = counted(board.pairs().len(), "pair");
    let filled = lines.iter().flatten().filter(|&&cell| board.dot_at(cell).is_none()).count();
    // A bridge is filled twice.
    let room = board.cells().count() + board.bridges().count();
    let empty = counted(room - 2 * board.pairs().len() - filled, "cell");
    writeln!(
        out,
        "{WARY}Not solved{WARY:#} after {strokes}: {joined} of {pairs} joined, {empty} empty."
    )
}
