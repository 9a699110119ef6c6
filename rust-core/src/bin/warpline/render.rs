//! `warpline render`: a board as the phones paint it, or many on sheets to print.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use warpline::board::Board;
use warpline::formats::AnyBoard;
use warpline::game::Sheets;
use warpline::guardians::{GuardiansBoard, Rules};
use warpline::scene::Style;
use warpline::solve::{self, Verdict};
use warpline::svg;

use crate::failure::{Failure, JobResult};
use crate::guardians;
use crate::input::{WrapOption, is_standard, printable};
use crate::levels::{Contents, LevelFile};
use crate::picture_files::FileKind;
use crate::progress::{ProgressClock, seconds};

#[derive(clap::Args)]
pub struct RenderOptions {
    /// A board of either puzzle, a file of many boards, or a pack file
    file: PathBuf,
    /// Where to write: a name that ends in .svg, .png or .pdf, or '-' for SVG on standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Make a sheet to print, even of one board
    #[arg(long)]
    sheet: bool,
    /// Draw a solution too
    #[arg(long)]
    solution: bool,
    /// Show a finger making the planned strokes
    #[arg(long)]
    animate: bool,
    /// Use the light theme
    #[arg(long)]
    light: bool,
    /// Put each colour's label on its dots
    #[arg(long)]
    letters: bool,
    /// Give up looking for a board's lines after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The rules by which a Guardians board is solved
    #[arg(long, value_enum, default_value_t)]
    rules: Rules,
    #[command(flatten)]
    border: WrapOption,
}

pub fn run(options: &RenderOptions, out: &mut impl Write) -> JobResult {
    let (output, kind) = (&options.output, FileKind::of(&options.output)?);
    let input = LevelFile::read(&options.file, options.border.wrap)?;
    let is_sheet =
        options.sheet || !matches!(&input.contents, Contents::Boards(all) if all.len() == 1);
    if options.animate && (is_sheet || kind != FileKind::Svg) {
        return Err(Failure::Refused("only the SVG of one board can be animated".into()));
    }
    let (source, name) =
        (fs::canonicalize(&options.file).ok().filter(|it| it.is_file()), input.name.clone());
    let pages = options.pages(input, is_sheet)?;
    if is_standard(output) {
        return Ok(out.write_all(pages[0].1.as_bytes())?);
    }

    let (paths, pages): (Vec<_>, Vec<_>) = pages.into_iter().unzip();
    let files = Vec::from_iter(paths.into_iter().zip(kind.encode(pages)?));
    if source.is_some() && files.iter().any(|(path, _)| fs::canonicalize(path).ok() == source) {
        return Err(Failure::Refused(format!("the picture would overwrite {name}")));
    }
    for (path, bytes) in files {
        let name = printable(&path);
        fs::write(&path, bytes)
            .map_err(|error| Failure::Refused(format!("cannot write {name}: {error}")))?;
        if is_sheet {
            writeln!(out, "Wrote {name}.")?;
        }
    }
    Ok(())
}

/// `out.svg`, `out-2.svg`, and with a `part`, `out-answers.svg` and `out-answers-2.svg`.
fn page_path(output: &Path, part: &str, number: usize) -> PathBuf {
    let mut name = output.file_stem().unwrap_or_default().to_owned();
    name.push(if number > 1 { format!("{part}-{number}") } else { part.into() });
    output.with_file_name(name).with_added_extension(output.extension().unwrap_or_default())
}

impl RenderOptions {
    /// Each as SVG, with the name that it has if it is a file of its own.
    fn pages(&self, input: LevelFile, is_sheet: bool) -> JobResult<Vec<(PathBuf, String)>> {
        if let (Contents::Boards(boards), false) = (&input.contents, is_sheet) {
            let style =
                Style { dark: Some(!self.light), letters: self.letters, ..Style::default() };
            let picture = match &boards[0] {
                AnyBoard::Guardians(board) => self.draw_guardians(board, &style),
                AnyBoard::Warps(board) => self.draw_board(board, &style),
            };
            return Ok(vec![(self.output.clone(), picture)]);
        }
        if is_standard(&self.output) {
            return Err(Failure::Refused(
                "a sheet has several pages, so -o must name a file, such as sheet.pdf".into(),
            ));
        }
        let sheets = input.into_pack(self.time_limit, false)?.sheets();
        let Sheets { puzzles, answers } =
            sheets.map_err(|error| Failure::Refused(error.to_string()))?;
        let parts = [("", puzzles), ("-answers", answers)].into_iter().flat_map(|(part, pages)| {
            (1..).zip(pages).map(move |(number, page)| {
                (page_path(&self.output, part, number), svg::picture(&page))
            })
        });
        Ok(parts.collect())
    }

    fn draw_board(&self, board: &Board, style: &Style) -> String {
        if !self.solution && !self.animate {
            return svg::board(board, &[], style);
        }
        let search = |budget: &_| solve::solve(board, budget);
        let answer = ProgressClock::start().run("Solving".into(), self.time_limit, search);
        match answer.status {
            Verdict::Unsolvable => note_missing_solution("has no solution"),
            Verdict::Timeout if answer.lines.is_empty() => {
                note_missing_solution("was not solved in time")
            }
            _ => {}
        }
        let animation = self.animate.then(|| svg::animated(board, &answer.lines, style).ok());
        animation.flatten().unwrap_or_else(|| svg::board(board, &answer.lines, style))
    }

    fn draw_guardians(&self, board: &GuardiansBoard, style: &Style) -> String {
        if self.solution || self.animate {
            match guardians::solve(board, self.rules) {
                Some(moves) if self.animate => {
                    return svg::animated_guardians(board, &moves, self.rules, style);
                }
                Some(moves) => return svg::guardians(board, &moves, self.rules, style),
                None => note_missing_solution("has no solution"),
            }
        }
        svg::guardians(board, &[], self.rules, style)
    }
}

fn note_missing_solution(reason: &str) {
    // The picture is drawn even if standard error is closed.
    let _ = writeln!(io::stderr(), "note: the board {reason}, so it is drawn without one");
}
