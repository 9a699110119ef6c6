//! The boards of some files, for a job that answers for each.

use std::error::Error;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use warpline::Cancel;
use warpline::board::Board;
use warpline::formats::parse_each;

use crate::failure::{Failure, JobResult};
use crate::input::{InputFile, WrapOption, board_title, check_standard_once};
use crate::output::{BOLD, JsonOption, describe};
use crate::progress::seconds;
use crate::workers::{JobsOption, Workers};

/// How many boards are read ahead of the work.
const READ_AHEAD: usize = 64;

#[derive(clap::Args)]
pub struct BatchOptions {
    /// Board files, in any form
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    jobs: JobsOption,
    #[command(flatten)]
    border: WrapOption,
    #[command(flatten)]
    format: JsonOption,
}

/// A question about a board.
pub trait BoardJob: Sync {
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

        let (workers, mut gap) = (Workers::start(&self.jobs)?, "");
        let (sender, boards) = mpsc::sync_channel(READ_AHEAD);
        let tasks = boards.into_iter().map(|(title, board): (String, Board)| {
            (format!("{} {title}", Job::DOING), (title, board))
        });
        let answer = |(title, board): (String, Board), cancel: &Cancel| {
            self.answer_in_words(job, &title, &board, cancel)
        };
        thread::scope(|scope| {
            scope.spawn(move || self.read_into(&sender, &inputs));
            workers.in_order(tasks, self.time_limit, answer, |text| {
                out.write_all(&[gap.as_bytes(), &text?].concat())?;
                gap = if self.format.json { "" } else { "\n" };
                Ok(out.flush().map(ControlFlow::Continue)?)
            })
        })
    }

    /// Sends each board with its title. The files are sound, so it fails only if no more are wanted.
    fn read_into(
        &self,
        boards: &mpsc::SyncSender<(String, Board)>,
        inputs: &[(InputFile, usize)],
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        inputs.iter().try_for_each(|(InputFile { name, text }, count)| {
            let mut number = 0;
            parse_each(text, name, self.border.wrap, |board| {
                number += 1;
                Ok(boards.send((board_title(name, number, *count), board))?)
            })
        })
    }

    fn answer_in_words(
        &self,
        job: &impl BoardJob,
        title: &str,
        board: &Board,
        cancel: &Cancel,
    ) -> JobResult<Vec<u8>> {
        let answer = job.answer(board, cancel);
        let answer = answer.map_err(|why| Failure::Refused(format!("{title}: {why}")))?;
        let mut text = Vec::new();
        if self.format.json {
            job.report(&mut text, board, &answer)?;
        } else {
            writeln!(text, "{BOLD}{title}{BOLD:#}: {}", describe(board))?;
            job.show(&mut text, board, &answer)?;
        }
        Ok(text)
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
