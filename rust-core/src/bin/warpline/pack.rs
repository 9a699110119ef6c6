//! `warpline pack`: boards, solved and rated, as a file that an app can ship.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use warpline::Cancel;
use warpline::formats::{AnyBoard, Fault, parse_all};
use warpline::game::{Level, Pack, WarplineError};

use crate::failure::{Failure, JobResult};
use crate::input::{
    InputFile, WrapOption, board_title, check_standard_once, is_standard, printable,
};
use crate::output::counted;
use crate::workers::{JobsOption, Workers};

#[derive(clap::Args)]
pub struct PackOptions {
    /// Board files of either puzzle, in the order of play
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What players call the pack [default: the name of OUT]
    #[arg(long)]
    title: Option<String>,
    /// Take boards whose pairs can be joined in more than one way
    #[arg(long)]
    allow_loose: bool,
    /// Take the boards to have no fill rule
    #[arg(long)]
    no_fill: bool,
    #[command(flatten)]
    jobs: JobsOption,
    #[command(flatten)]
    border: WrapOption,
}

pub fn run(options: &PackOptions, out: &mut impl Write) -> JobResult {
    let PackOptions { files, output, .. } = options;
    check_standard_once(files)?;
    let (name, real) = (printable(output), output.canonicalize().ok());
    if real.is_some() && files.iter().any(|file| file.canonicalize().ok() == real) {
        return Err(Failure::Refused(format!(
            "{name} is one of the board files, and would be lost"
        )));
    }
    let mut boards = Vec::new();
    for path in files {
        boards.extend(named_boards(&InputFile::read(path)?, &options.border)?);
    }
    let (workers, mut levels) = (Workers::start(&options.jobs)?, Vec::new());
    let tasks = boards.into_iter().map(|named| (format!("Solving {}", named.0), named));
    let solve = |(name, board), cancel: &Cancel| {
        options.level(board, cancel).map_err(|error| Failure::Refused(format!("{name}: {error}")))
    };
    workers.in_order(tasks, None, solve, |level| {
        levels.push(level?);
        Ok(ControlFlow::Continue(()))
    })?;

    let stem =
        output.file_stem().filter(|_| !is_standard(output)).map(|stem| stem.to_string_lossy());
    let title = options.title.as_deref().or(stem.as_deref()).unwrap_or("Levels");
    let file = workers.run("Rating the levels", |cancel| Pack::write(title, &levels, true, cancel));
    let file = file.map_err(|error| Failure::Refused(error.to_string()))?;
    if is_standard(output) {
        return Ok(out.write_all(file.as_bytes())?);
    }
    std::fs::write(output, file)
        .map_err(|error| Failure::Refused(format!("cannot write {name}: {error}")))?;
    Ok(writeln!(out, "Wrote {} to {name}.", counted(levels.len(), "level"))?)
}

impl PackOptions {
    fn level(&self, board: AnyBoard, cancel: &Cancel) -> Result<Level, WarplineError> {
        let level = match board {
            AnyBoard::Warps(board) if self.no_fill => {
                Level::of_board(board.without_fill_rule(), cancel)
            }
            board => Level::of_board(board, cancel),
        }?;
        let loose = "the board is not tight: its pairs can be joined in more than one way (--allow-loose takes it)";
        let is_taken = self.allow_loose || level.is_tight(cancel)?;
        is_taken.then_some(level).ok_or(WarplineError::invalid(loose))
    }
}

/// Each board of a file, with what messages call it.
fn named_boards(
    InputFile { name, text }: &InputFile,
    border: &WrapOption,
) -> JobResult<Vec<(String, AnyBoard)>> {
    let boards = match parse_all(text, name, border.wrap) {
        Err(error) if error.fault == Fault::OtherPuzzle => {
            vec![AnyBoard::parse(text, name, border.wrap)?]
        }
        boards => boards?.into_iter().map(AnyBoard::from).collect(),
    };
    let count = boards.len();
    let title = |number| board_title(name, number, count);
    Ok((1..).map(title).zip(boards).collect())
}
