//! `warpline generate`: tight levels, drawn or as JSON.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::ops::{ControlFlow, RangeInclusive};

use clap::ValueEnum;
use serde::Serialize;
use warpline::Cancel;
use warpline::board::{Board, Shape, Twist, Wrap};
use warpline::generate::{BandSearch, GenerateError, RatedBoard, Recipe, generate};

use crate::colour::TerminalColour;
use crate::failure::{Failure, JobResult};
use crate::output::{FAINT, json_line};
use crate::workers::{JobsOption, Workers};

/// A seed that the command picks is short enough to type again.
const PICKED_SEEDS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct GenerateOptions {
    /// From 4x4 to 14x14, or with no warps to 20x20; with bridges, a twist or hexes, from 5x5 to 10x10
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: (i32, i32),
    /// Which axes have warps [default: both; with --twist, that axis; with an odd number of hex
    /// columns, cols; over 14x14, none]
    #[arg(long, value_enum)]
    wrap: Option<Wrap>,
    /// Leave each axis that wraps open from end to end, with no gates
    #[arg(long)]
    open_border: bool,
    /// Add bridges, where two lines cross
    #[arg(long)]
    bridges: bool,
    /// Join the far side upside down on this axis: a Möbius strip, or with --wrap both a Klein bottle
    #[arg(long, value_enum)]
    twist: Option<Twist>,
    /// The shape of the cells
    #[arg(long, value_enum, default_value_t = Shape::Square)]
    shape: Shape,
    /// Put walls between some cells
    #[arg(long)]
    walls: bool,
    /// Leave some cells out
    #[arg(long)]
    holes: bool,
    /// Pass over the seeds whose level is easier or harder than this; both ends count
    #[arg(long, value_name = "LEAST..MOST", value_parser = band)]
    difficulty: Option<RangeInclusive<u32>>,
    /// The first seed to try; each next one is one more [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many levels to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    jobs: JobsOption,
    /// Print each board as one line of JSON, with its seed, par, difficulty and code
    #[arg(long)]
    json: bool,
}

fn size(text: &str) -> Result<(i32, i32), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    sides.ok_or("expected ROWSxCOLS, such as 7x9")
}

fn band(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let band = end(least, 0).zip(end(most, u32::MAX)).map(|(least, most)| least..=most);
    band.filter(|band| !band.is_empty())
        .ok_or("expected LEAST..MOST with the smaller first, such as 20..40")
}

#[derive(Serialize)]
struct MadeReport<'a> {
    #[serde(flatten)]
    board: &'a Board,
    seed: u64,
    par: u32,
    difficulty: u32,
    code: String,
}

pub fn run(options: &GenerateOptions, out: &mut impl Write) -> JobResult {
    let &GenerateOptions { size: (rows, cols), ref difficulty, count, .. } = options;
    let board =
        Recipe::new(rows, cols).wrap(options.wrap).shape(options.shape).twist(options.twist);
    let recipe = board
        .bridges(options.bridges)
        .walls(options.walls)
        .holes(options.holes)
        .open_border(options.open_border);
    let first = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % PICKED_SEEDS);
    let tries = if difficulty.is_some() && count > 0 { u64::MAX } else { count };
    let tasks = (0..tries).map(|tried| {
        let seed = first.wrapping_add(tried);
        match difficulty {
            Some(_) => (format!("Trying seed {seed}"), seed),
            None => (format!("Making level {} of {count}", tried + 1), seed),
        }
    });
    let make = |seed, cancel: &Cancel| (seed, generate(&recipe.seed(seed), cancel));
    let refused = |error: GenerateError| Failure::Refused(error.to_string());
    let (mut band, mut made) =
        (BandSearch::new(difficulty.clone().unwrap_or(0..=u32::MAX), &recipe), 0);
    Workers::start(&options.jobs)?.in_order(tasks, None, make, |(seed, level)| {
        let level = level.map_err(refused)?;
        if !band.accepts(level.difficulty).map_err(refused)? {
            return Ok(ControlFlow::Continue(()));
        }
        if options.json {
            let RatedBoard { ref board, par, difficulty, .. } = level;
            json_line(out, &MadeReport { board, seed, par, difficulty, code: board.code() })?;
        } else {
            write!(out, "{}", if made > 0 { "\n" } else { "" })?;
            show(out, options, seed, &level)?;
        }
        out.flush()?;
        made += 1;
        Ok(if made < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })
}

/// Writes the board under a comment that says how to make it again.
fn show(
    out: &mut impl Write,
    options: &GenerateOptions,
    seed: u64,
    level: &RatedBoard,
) -> io::Result<()> {
    let GenerateOptions { size: (rows, cols), bridges, twist, shape, walls, holes, .. } = *options;
    let RatedBoard { board, par, difficulty, .. } = level;
    let flags = [
        flag("wrap", board.grid().wrap()),
        flag("shape", shape).filter(|_| shape != Shape::Square),
        twist.and_then(|twist| flag("twist", twist)),
        options.open_border.then(|| " --open-border".into()),
        bridges.then(|| " --bridges".into()),
        walls.then(|| " --walls".into()),
        holes.then(|| " --holes".into()),
    ];
    let flags = String::from_iter(flags.into_iter().flatten());
    write!(out, "{FAINT}// --size {rows}x{cols}{flags} --seed {seed}")?;
    writeln!(out, " (par {par}, difficulty {difficulty}){FAINT:#}")?;

    let labels = board.pairs().iter().map(|pair| pair.label);
    let colours: BTreeMap<char, TerminalColour> =
        labels.zip(TerminalColour::for_board(board)).collect();
    for mark in board.to_string().chars() {
        match colours.get(&mark).map(|colour| colour.line().bold()) {
            Some(style) => write!(out, "{style}{mark}{style:#}")?,
            None => write!(out, "{mark}")?,
        }
    }
    Ok(())
}

fn flag(name: &str, value: impl ValueEnum) -> Option<String> {
    Some(format!(" --{name} {}", value.to_possible_value()?.get_name()))
}
