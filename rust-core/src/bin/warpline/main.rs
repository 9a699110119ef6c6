//! The `warpline` command: one module for each job, and a few that they share.

mod check;
mod demo;
mod explain;
mod generate;
mod guardians;
mod pack;
mod play;
mod render;
mod replay;
mod solve;
mod strokes;
mod verify;

mod batch;
mod colour;
mod diagram;
mod failure;
mod input;
mod levels;
mod output;
mod picture_files;
mod progress;
mod text_grid;
mod torus_line;
mod trace;
mod workers;

use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use failure::{Failure, JobResult};
use output::BAD;

/// The status for bad input or usage, which clap uses too.
const REFUSED: u8 = 2;

/// Join-the-dots puzzles on boards that wrap round, scored like golf
#[derive(Parser)]
#[command(
    name = "warpline",
    version,
    after_help = "A file may be '-', for standard input. Positions are [row,col], from 1."
)]
enum Job {
    /// Play in the terminal, by mouse or by keyboard
    Play(play::PlayOptions),
    /// Watch a built-in level being won at par
    Demo,
    /// Find the fewest strokes that draw lines on a torus
    Strokes(strokes::StrokesOptions),
    /// Solve boards, and find their par
    Solve(solve::SolveOptions),
    /// Say whether boards are tight, with their par, difficulty and code
    Check(check::CheckOptions),
    /// Solve boards a step at a time, with the reason for each
    Explain(explain::ExplainOptions),
    /// Make boards that have exactly one way to join all pairs
    Generate(generate::GenerateOptions),
    /// Feed recorded touches to a board
    Replay(replay::ReplayOptions),
    /// Play transcripts through the rules, and give their scores
    Verify(verify::VerifyOptions),
    /// Write boards into a pack file, which an app loads with no search
    Pack(pack::PackOptions),
    /// Find a shortest solution of a Guardians board
    Guardians(guardians::GuardiansOptions),
    /// Draw a board as SVG, PNG or PDF, or many as a sheet to print
    Render(render::RenderOptions),
}

impl Job {
    fn run(&self, out: &mut impl Write) -> JobResult {
        match self {
            Self::Play(options) => play::run(options, out),
            Self::Demo => demo::run(out),
            Self::Strokes(options) => strokes::run(options, out),
            Self::Solve(options) => options.boards.run(options, out),
            Self::Check(options) => options.boards.run(options, out),
            Self::Explain(options) => options.boards.run(options, out),
            Self::Generate(options) => generate::run(options, out),
            Self::Replay(options) => replay::run(options, out),
            Self::Verify(options) => verify::run(options, out),
            Self::Pack(options) => pack::run(options, out),
            Self::Guardians(options) => guardians::run(options, out),
            Self::Render(options) => render::run(options, out),
        }?;
        Ok(out.flush()?)
    }
}

fn main() -> ExitCode {
    // Standard output is not locked, so that a panic on any thread can restore the terminal.
    match Job::parse().run(&mut BufWriter::new(anstream::stdout())) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader that stops early, such as `head`, is no failure.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // If this cannot be written either, the exit status still reports the failure.
            let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {failure}");
            ExitCode::from(REFUSED)
        }
    }
}
