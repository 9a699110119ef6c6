//! What `play` and `render` take: one board, a file of many, or a pack file.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use warpline::board::Wrap;
use warpline::formats::{AnyBoard, Fault, parse_all};
use warpline::game::{Level, Pack, WarplineError};

use crate::failure::{Failure, JobResult};
use crate::input::{InputFile, board_title, is_standard, printable};
use crate::progress::ProgressClock;

/// A pack's title may have no more.
const LONGEST_TITLE: usize = 60;

pub struct LevelFile {
    pub name: String,
    title: String,
    pub contents: Contents,
}

pub enum Contents {
    /// One or more, of which no two are the same.
    Boards(Vec<AnyBoard>),
    Pack(Pack),
}

impl LevelFile {
    pub fn read(path: &Path, wrap: Wrap) -> JobResult<Self> {
        let InputFile { name, text } = InputFile::read(path)?;
        let contents = match text.contains("\"warpline_pack\"") {
            true => {
                Contents::Pack(Pack::read(text.as_bytes()).map_err(|error| refusal(&name, &error))?)
            }
            false => Contents::Boards(boards(&text, &name, wrap)?),
        };
        let stem = path
            .file_stem()
            .filter(|stem| !is_standard(path) && !stem.to_string_lossy().trim().is_empty());
        let title = stem.map_or("Levels".into(), |stem| {
            printable(stem.as_ref()).chars().take(LONGEST_TITLE).collect()
        });
        Ok(Self { name, title, contents })
    }

    /// Solves the boards, each within the `limit`. With `is_for_play`, a game is left to prove par.
    pub fn into_pack(self, limit: Option<Duration>, is_for_play: bool) -> JobResult<Pack> {
        let boards = match self.contents {
            Contents::Pack(pack) => return Ok(pack),
            Contents::Boards(boards) => boards,
        };
        let (clock, count) = (ProgressClock::start(), boards.len());
        let solve = |(number, board)| {
            let name = board_title(&self.name, number, count);
            clock
                .run_until(format!("Solving {name}"), limit, |cancel| {
                    let level = Level::open_board(board, cancel)?;
                    if is_for_play { Ok(level) } else { level.proven(cancel) }
                })
                .map_err(|error| match error {
                    WarplineError::Cancelled => refusal(&name, &"it was not solved in time"),
                    error => refusal(&name, &error),
                })
        };
        let levels = (1..).zip(boards).map(solve).collect::<JobResult<_>>()?;
        Pack::new(&self.title, levels).map_err(|error| refusal(&self.name, &error))
    }
}

/// A message may give one board twice, or a good code among what is no board.
fn boards(text: &str, name: &str, wrap: Wrap) -> JobResult<Vec<AnyBoard>> {
    match parse_all(text, name, wrap) {
        Ok(boards) => {
            let mut seen = HashSet::new();
            Ok(boards
                .into_iter()
                .filter(|board| seen.insert(board.code()))
                .map(AnyBoard::from)
                .collect())
        }
        Err(of_all) => match AnyBoard::parse(text, name, wrap) {
            Err(error) if error.fault == Fault::SecondBoard => Err(of_all.into()),
            board => Ok(vec![board?]),
        },
    }
}

fn refusal(name: &str, cause: &dyn std::fmt::Display) -> Failure {
    Failure::Refused(format!("{name}: {cause}"))
}
