//! `warpline check`: whether each board is tight, and if not, what to mend.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use warpline::author::{Report, check};
use warpline::board::{Board, Cell};
use warpline::solve::Tightness;
use warpline::{Budget, Cancel};

use crate::batch::{BatchOptions, BoardJob};
use crate::diagram::{of_differences, of_game, show_game};
use crate::output::{BAD, FAINT, GOOD, PLAIN, WARY, by_label, json_line};
use crate::text_grid::TextGrid;

#[derive(clap::Args)]
pub struct CheckOptions {
    #[command(flatten)]
    pub boards: BatchOptions,
    /// Take the boards to have no fill rule
    #[arg(long)]
    no_fill: bool,
}

#[derive(Serialize)]
struct CheckReport<'a> {
    status: Tightness,
    par: Option<u32>,
    par_proven: bool,
    difficulty: Option<u32>,
    code: String,
    lines: BTreeMap<String, &'a [Cell]>,
    other: Option<BTreeMap<String, &'a [Cell]>>,
    address: Option<String>,
}

impl CheckOptions {
    fn as_meant(&self, board: &Board) -> Board {
        if self.no_fill { board.clone().without_fill_rule() } else { board.clone() }
    }
}

impl BoardJob for CheckOptions {
    type Answer = Report;
    const DOING: &str = "Checking";

    fn answer(&self, board: &Board, cancel: &Cancel) -> Result<Report, String> {
        Ok(check(&self.as_meant(board), &Budget::unlimited().or_until(cancel)))
    }

    fn report(&self, out: &mut impl Write, board: &Board, report: &Report) -> io::Result<()> {
        let &Report { status, par, par_proven, difficulty, .. } = report;
        let other = matches!(status, Tightness::Loose | Tightness::Multiple)
            .then(|| by_label(board, &report.other));
        let (code, lines, address) =
            (self.as_meant(board).code(), by_label(board, &report.lines), board.puzz_link());
        json_line(
            out,
            &CheckReport { status, par, par_proven, difficulty, code, lines, other, address },
        )
    }

    fn show(&self, out: &mut impl Write, board: &Board, report: &Report) -> io::Result<()> {
        let (style, verdict, about) = match report.status {
            Tightness::Tight => (GOOD, "Tight", "the pairs can be joined in just one way"),
            Tightness::Loose => (
                WARY,
                "Loose",
                "there is one solution, but the pairs can be joined with cells left empty",
            ),
            Tightness::Multiple => (WARY, "Not tight", "there are several solutions"),
            Tightness::Unfilled => (
                BAD,
                "Unfilled",
                "the pairs can be joined, but not so as to fill the board (try --no-fill)",
            ),
            Tightness::Unjoinable => (BAD, "No solution", "the pairs cannot all be joined"),
            Tightness::Timeout => (WARY, "Out of time", "nothing is known"),
        };
        if report.other.is_empty() {
            show_game(out, board, &report.lines)?;
        } else {
            show_other_way(out, board, report)?;
        }
        write!(out, "{style}{verdict}{style:#}: {about}.")?;
        if let Some(par) = report.par {
            let bound = if report.par_proven { "" } else { " at most" };
            let difficulty =
                report.difficulty.map(|it| format!(", difficulty {it}")).unwrap_or_default();
            write!(out, " Par {par}{bound}{difficulty}.")?;
        }
        writeln!(out, "\n{}", self.as_meant(board).code())?;
        board.puzz_link().map_or(Ok(()), |address| writeln!(out, "{address}"))
    }
}

fn show_other_way(
    out: &mut impl Write,
    board: &Board,
    Report { lines, other, .. }: &Report,
) -> io::Result<()> {
    if lines.is_empty() {
        write!(out, "{}", of_differences(board, other, other))?;
        return writeln!(out, "{FAINT}○ stays empty.{FAINT:#}");
    }
    let pictures = [
        of_game(board, lines).captioned("A solution", PLAIN),
        of_differences(board, lines, other).captioned("Another way", PLAIN),
    ];
    write!(out, "{}", TextGrid::gallery(&pictures))?;
    writeln!(
        out,
        "{FAINT}At ◆ a line goes another way, and ○ stays empty. A wall or a new pair there may mend it.{FAINT:#}"
    )
}
