//! `warpline explain`: each board's solution, as the steps that hints would give.

use std::io::{self, Write};

use serde::Serialize;
use warpline::Cancel;
use warpline::board::Board;
use warpline::game::{ExplainedStep, Level, WarplineError};
use warpline::solve::Verdict;

use crate::batch::{BatchOptions, BoardJob};
use crate::diagram::show_game;
use crate::output::{BAD, FAINT, GOOD, WARY, counted, json_line};

#[derive(clap::Args)]
pub struct ExplainOptions {
    #[command(flatten)]
    pub boards: BatchOptions,
    /// The language of the reasons
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = ["en", "de", "es", "ja", "pt-BR", "ru"])]
    language: String,
}

#[derive(Serialize)]
pub struct Explanation {
    status: Verdict,
    steps: Vec<ExplainedStep>,
}

impl BoardJob for ExplainOptions {
    type Answer = Explanation;
    const DOING: &str = "Explaining";

    fn answer(&self, board: &Board, cancel: &Cancel) -> Result<Explanation, String> {
        let level = Level::of_board(board.clone(), cancel);
        let (status, steps) = match level.and_then(|level| level.explain(&self.language, cancel)) {
            Ok(steps) => (Verdict::Solved, steps),
            Err(WarplineError::Unsolvable { .. }) => (Verdict::Unsolvable, Vec::new()),
            Err(WarplineError::Invalid { reason }) => return Err(reason),
            Err(_) => (Verdict::Timeout, Vec::new()),
        };
        Ok(Explanation { status, steps })
    }

    fn report(&self, out: &mut impl Write, _: &Board, answer: &Explanation) -> io::Result<()> {
        json_line(out, answer)
    }

    fn show(&self, out: &mut impl Write, board: &Board, answer: &Explanation) -> io::Result<()> {
        show_game(out, board, &[])?;
        for (number, step) in (1..).zip(&answer.steps) {
            writeln!(out, "{FAINT}{number:>3}.{FAINT:#} {}", step.text)?;
        }
        let steps = counted(answer.steps.len(), "step");
        match (answer.status, answer.steps.iter().filter(|step| step.rule == "guess").count()) {
            (Verdict::Solved, 0) => writeln!(out, "{GOOD}{steps}, each with a reason.{GOOD:#}"),
            (Verdict::Solved, guesses) => {
                writeln!(out, "{WARY}{steps}, {guesses} of them guessed.{WARY:#}")
            }
            (Verdict::Unsolvable, _) => writeln!(out, "{BAD}No solution.{BAD:#}"),
            _ => writeln!(out, "{WARY}Out of time.{WARY:#}"),
        }
    }
}
