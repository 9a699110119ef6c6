//! `warpline replay`: what a recorded finger does to a board.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use warpline::board::{Board, Cell};
use warpline::play::PlayableBoard;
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
    lines: BTreeMap<String, &'a [Cell]>,
    transcript: Option<String>,
}

pub fn run(options: &ReplayOptions, out: &mut impl Write) -> JobResult {
    check_standard_once([&options.board, &options.trace])?;
    let board = InputFile::read(&options.board)?.board(&options.border)?;
    let playable = play(board, &trace::read(&InputFile::read(&options.trace)?)?);
    if options.format.json {
        let lines = playable.lines();
        let lines = by_label(playable.board(), &lines);
        json_line(
            out,
            &ReplayReport {
                solved: playable.is_solved(),
                strokes: playable.strokes(),
                lines,
                transcript: playable.transcript(),
            },
        )?;
    } else {
        show(out, &playable)?;
    }
    Ok(())
}

/// Feeds a whole trace to a fresh board. A stroke that it leaves open is taken back.
pub fn play(board: Board, samples: &[Sample]) -> PlayableBoard {
    let mut playable = PlayableBoard::new(board);
    samples.iter().for_each(|&sample| playable.feed(sample));
    playable.cancel();
    playable
}

fn show(out: &mut impl Write, playable: &PlayableBoard) -> io::Result<()> {
    let (board, lines) = (playable.board(), playable.lines());
    diagram::show_game(out, board, &lines)?;
    let strokes = counted(playable.strokes(), "stroke");
    if playable.is_solved() {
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
