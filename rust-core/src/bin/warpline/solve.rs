//! `warpline solve`: each board's solution, whether it is the only one, and its par.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use warpline::board::{Board, Cell};
use warpline::plan::{self, Stroke};
use warpline::solve::{self, Answer, Verdict};
use warpline::{Budget, Cancel};

use crate::batch::{BatchOptions, BoardJob};
use crate::diagram::{list_strokes, show_game};
use crate::output::{BAD, GOOD, WARY, by_label, json_line};

#[derive(clap::Args)]
pub struct SolveOptions {
    #[command(flatten)]
    pub boards: BatchOptions,
    /// Stop at one solution, without asking whether there is another
    #[arg(long)]
    first: bool,
    /// Count every way to join the pairs, whether it fills the board or not
    #[arg(long)]
    no_fill: bool,
}

#[derive(Serialize)]
struct SolveReport<'a> {
    status: Verdict,
    lines: BTreeMap<String, &'a [Cell]>,
    par: Option<u32>,
    par_proven: bool,
    plan: BTreeMap<String, &'a [Stroke]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joinable: Option<bool>,
}

pub struct Finding {
    answer: Answer,
    /// For a board with no solution, whether its pairs can be joined if cells may stay empty.
    joinable: Option<bool>,
}

impl BoardJob for SolveOptions {
    type Answer = Finding;
    const DOING: &str = "Solving";

    fn answer(&self, board: &Board, cancel: &Cancel) -> Result<Finding, String> {
        let search = match (self.first, self.no_fill) {
            (false, false) => solve::solve,
            (false, true) => solve::without_fill,
            (true, false) => solve::first,
            (true, true) => solve::first_without_fill,
        };
        let answer = search(board, &Budget::unlimited().or_until(cancel));
        let is_asked = answer.status == Verdict::Unsolvable && !self.no_fill && board.must_fill();
        let joinable = is_asked.then(|| solve::is_joinable(board, cancel)).flatten();
        Ok(Finding { joinable, answer })
    }

    fn report(&self, out: &mut impl Write, board: &Board, finding: &Finding) -> io::Result<()> {
        let Finding { ref answer, joinable } = *finding;
        let Answer { status, par, par_proven, .. } = *answer;
        let plan = plan_of(board, answer);
        let (lines, plan) = (by_label(board, &answer.lines), by_label(board, &plan));
        json_line(out, &SolveReport { status, lines, par, par_proven, plan, joinable })
    }

    fn show(&self, out: &mut impl Write, board: &Board, finding: &Finding) -> io::Result<()> {
        let Finding { ref answer, joinable } = *finding;
        show_game(out, board, &answer.lines)?;
        list_strokes(out, board, &plan_of(board, answer))?;
        let (style, verdict) = match answer.status {
            Verdict::Unique => (GOOD, "Exactly one solution."),
            Verdict::Multiple => (WARY, "Several solutions."),
            Verdict::Solved => (GOOD, "Solved."),
            Verdict::Unsolvable => (BAD, "No solution."),
            Verdict::Timeout if answer.lines.is_empty() => (WARY, "Out of time."),
            Verdict::Timeout => (WARY, "Out of time: there may be other solutions."),
        };
        write!(out, "{style}{verdict}{style:#}")?;
        match answer.par {
            Some(par) if answer.par_proven => writeln!(out, " Par {par}."),
            Some(par) => writeln!(out, " Par {par} at most, not proven."),
            None if joinable == Some(true) => writeln!(
                out,
                " The pairs can be joined, but the board cannot be filled: try --no-fill."
            ),
            None if joinable == Some(false) => writeln!(out, " The pairs cannot all be joined."),
            None => writeln!(out),
        }
    }
}

/// Each colour's strokes; none where the answer holds no solution.
fn plan_of(board: &Board, answer: &Answer) -> Vec<Vec<Stroke>> {
    // `to_finish` checks the board only once, but wants it filled.
    plan::to_finish(board, &answer.lines, &[]).unwrap_or_else(|_| {
        answer.lines.iter().map(|line| plan::on_board(board, line).unwrap_or_default()).collect()
    })
}
