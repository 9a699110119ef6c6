//! Files and standard input, as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use warpline::board::{Board, Wrap};
use warpline::formats::{MAX_FILE_BYTES, decode, parse_one};

use crate::failure::{Failure, JobResult};

/// The option that every reader of boards has.
#[derive(clap::Args)]
pub struct WrapOption {
    /// Open the border of grids and puzz.link addresses (other forms state their own warps)
    #[arg(long, value_enum, default_value_t)]
    pub wrap: Wrap,
}

pub struct InputFile {
    /// Safe to print.
    pub name: String,
    pub text: String,
}

impl InputFile {
    /// Reads `path`, or standard input for `-`.
    pub fn read(path: &Path) -> JobResult<Self> {
        let name = if is_standard(path) { "<stdin>".to_owned() } else { printable(path) };
        let bytes = read_bounded(path)
            .map_err(|error| Failure::Refused(format!("cannot read {name}: {error}")))?;
        if bytes.len() > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            return Err(Failure::Refused(format!(
                "{name}:1:1: the file is over the limit of {limit} MiB"
            )));
        }
        Ok(Self { name, text: decode(&bytes) })
    }

    /// The file's only board.
    pub fn board(&self, border: &WrapOption) -> JobResult<Board> {
        Ok(parse_one(&self.text, &self.name, border.wrap)?)
    }
}

/// Stops one byte past the limit, so that an endless stream is refused too.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `path` stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A second read of standard input would find it empty.
pub fn check_standard_once<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> JobResult {
    match paths.into_iter().filter(|path| is_standard(path)).count() {
        0 | 1 => Ok(()),
        _ => Err(Failure::Refused("only one file can be '-', the standard input".into())),
    }
}

/// A file's name, without anything that would steer a terminal.
pub fn printable(path: &Path) -> String {
    let mut name = String::new();
    for mark in path.to_string_lossy().chars() {
        match mark {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => name.extend(mark.escape_unicode()),
            _ if mark.is_control() => name.extend(mark.escape_debug()),
            _ => name.push(mark),
        }
    }
    name
}

/// What messages call one of the `count` boards in the file of this `name`.
pub fn board_title(name: &str, number: usize, count: usize) -> String {
    if count == 1 { name.into() } else { format!("{name}, board {number} of {count}") }
}
