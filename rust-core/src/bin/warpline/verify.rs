//! `warpline verify`: what each transcript in a file comes to.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use warpline::game::{Verified, transcripts_in, verify};

use crate::failure::{Failure, JobResult};
use crate::input::InputFile;
use crate::output::{GOOD, JsonOption, WARY, counted, json_line};
use crate::progress::ProgressClock;

#[derive(clap::Args)]
pub struct VerifyOptions {
    /// A file with a transcript on each line
    file: PathBuf,
    #[command(flatten)]
    format: JsonOption,
}

#[derive(Serialize)]
struct VerifyReport<'a> {
    code: &'a str,
    solved: bool,
    strokes: u32,
    par: u32,
    hints: u32,
    ms: u64,
    star: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
}

pub fn run(options: &VerifyOptions, out: &mut impl Write) -> JobResult {
    let (InputFile { name, text }, clock) =
        (InputFile::read(&options.file)?, ProgressClock::start());
    let refusal = |at: usize, cause: &str| {
        let line_start = text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let line = text[..at].replace("\r\n", "\n").split(['\n', '\r']).count();
        let column = text[line_start..at].chars().count() + 1;
        Failure::Refused(format!("{name}:{line}:{column}: {cause}"))
    };
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    // A line is never passed over, since it may be a transcript whose prefix is damaged.
    let check_gap = |gap: &str, follows_one: bool, leads_to_one: bool| {
        let mut lines = gap.split(['\n', '\r']).skip(follows_one.into()).collect::<Vec<_>>();
        lines.truncate(lines.len().saturating_sub(leads_to_one.into()));
        let is_stray = |line: &&str| !line.is_empty() && !line.starts_with("//");
        let stray = lines.into_iter().map(str::trim).find(is_stray);
        stray.map_or(Ok(()), |line| {
            Err(refusal(offset(line), "this line holds no transcript: one starts with WT1-"))
        })
    };
    let (mut end, mut scores) = (0, Vec::new());
    for transcript in transcripts_in(&text) {
        let start = offset(transcript);
        check_gap(text.get(end..start).unwrap_or_default(), end > 0, true)?;
        end = start + transcript.len();
        let verified = clock.run_until(format!("Verifying {name}"), None, |cancel| {
            verify(transcript, None, cancel)
        });
        scores.push(verified.map_err(|error| refusal(start, &error.to_string()))?);
    }
    check_gap(&text[end..], end > 0, false)?;
    if scores.is_empty() {
        return Err(refusal(0, "the file holds no transcript"));
    }
    let print = if options.format.json { report } else { show };
    Ok(scores.iter().try_for_each(|verified| print(out, verified))?)
}

fn report(out: &mut impl Write, verified: &Verified) -> io::Result<()> {
    let &Verified { ref code, solved, strokes, par, hints, ms, star, rules } = verified;
    let rules = rules.map(|rules| format!("{rules:?}").to_lowercase());
    json_line(out, &VerifyReport { code, solved, strokes, par, hints, ms, star, rules })
}

fn show(out: &mut impl Write, verified: &Verified) -> io::Result<()> {
    let &Verified { ref code, solved, strokes, par, hints, ms, .. } = verified;
    let (style, verdict, when) =
        if solved { (GOOD, "Solved", "in") } else { (WARY, "Not solved", "after") };
    let (strokes, hints, seconds) =
        (counted(strokes, "stroke"), counted(hints, "hint"), ms / 1_000);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    writeln!(out, "{style}{verdict}{style:#} {when} {strokes}, par {par}, {hints}, {time}: {code}")
}
