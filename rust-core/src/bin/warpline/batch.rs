//! The boards of some files, for a job that answers for each.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use warpline::Cancel;
use warpline::board::Board;
use warpline::formats::parse_each;

use crate::failure::{Failure, JobResult};
use crate::input::{InputFile, WrapOption, board_title, check_standard_once};
use crate::output::{BOLD, JsonOption, describe};
use crate::progress::{ProgressClock, seconds};

#[derive(clap::Args)]
pub struct BatchOptions {
    /// Board files, in any form
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    border: WrapOption,
    #[command(flatten)]
    format: JsonOption,
}

/// A question about a board.
pub trait BoardJob {
    type Answer;
    /// What progress calls the work, such as "Solving".
    const DOING: &str;

    /// An error is why the board is refused.
    fn answer(&self, board: &Board, cancel: &Cancel) -> Result<Self::Answer, String>;
    /// As one line of JSON.
    fn report(&self, out: &mut impl Write, board: &Board, answer: &Self::Answer) -> io::Result<()>;
    /// For people.
    fn show(&self, out: &mut impl Write, board: &Board, answer: &Self::Answer) -> io::Result<()>;
}

impl BatchOptions {
    pub fn run<Job: BoardJob>(&self, job: &Job, out: &mut impl Write) -> JobResult {
        check_standard_once(&self.files)?;
        // Every file is checked first, so that a slip in the last is not found after an hour's work.
        let inputs =
            self.files.iter().map(|path| self.check(path)).collect::<JobResult<Vec<_>>>()?;

        let (clock, mut gap) = (ProgressClock::start(), "");
        for (InputFile { name, text }, count) in &inputs {
            let mut number = 0;
            parse_each(text, name, self.border.wrap, |board| -> JobResult {
                number += 1;
                let title = board_title(name, number, *count);
                let task = format!("{} {title}", Job::DOING);
                let answer = clock.run_until(task, self.time_limit, |it| job.answer(&board, it));
                let answer = answer.map_err(|why| Failure::Refused(format!("{title}: {why}")))?;
                if self.format.json {
                    job.report(out, &board, &answer)?;
                } else {
                    writeln!(out, "{gap}{BOLD}{title}{BOLD:#}: {}", describe(&board))?;
                    job.show(out, &board, &answer)?;
                    gap = "\n";
                }
                Ok(out.flush()?)
            })?;
        }
        Ok(())
    }

    /// Reads a file, and counts its boards without keeping them.
    fn check(&self, path: &std::path::Path) -> JobResult<(InputFile, usize)> {
        let (input, mut count) = (InputFile::read(path)?, 0);
        parse_each(&input.text, &input.name, self.border.wrap, |_| -> JobResult {
            count += 1;
            Ok(())
        })?;
        Ok((input, count))
    }
}
