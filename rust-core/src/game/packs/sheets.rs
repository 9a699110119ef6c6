//! A pack, to print.

use super::pack::Pack;
use crate::board::Wrap;
use crate::game::error::WarplineError;
use crate::game::level::Level;
use crate::game::saving::SavedLevel;
use crate::scene::{Picture, picture, print};
use crate::text::{Message, headings, message, sentences};

/// Pages of A4, in points, with no colour and with numbered dots.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheets {
    /// The boards as they start.
    pub puzzles: Vec<Picture>,
    /// Their solutions, smaller.
    pub answers: Vec<Picture>,
}

impl Pack {
    /// Its levels on pages, in English. A solution of Guardians takes a search.
    pub fn sheets(&self) -> Result<Sheets, WarplineError> {
        let captions =
            (1..).zip(&self.levels).map(|(number, level)| caption(number, level).to_string());
        let captions = Vec::from_iter(captions);
        let boards = |is_solved| {
            let captioned = |(caption, level)| Ok((caption, printed(level, is_solved)?));
            captions
                .iter()
                .cloned()
                .zip(&self.levels)
                .map(captioned)
                .collect::<Result<Vec<_>, WarplineError>>()
        };
        let has_dots = |level: &&Level| level.guardians_board().is_none();
        let has_warps =
            self.levels.iter().filter(has_dots).any(|it| it.grid().wrap() != Wrap::Neither);
        let rules = [
            self.levels.iter().any(Level::must_fill).then(|| message!(rule_dots)),
            has_warps.then(|| message!(print_warps)),
        ];
        let rules = sentences(rules.into_iter().flatten()).to_string();
        let answers = headings([self.title.clone(), message!(print_answers)]).to_string();
        Ok(Sheets {
            puzzles: print::pages(&self.title(), &rules, &boards(false)?, print::PUZZLE_CELL),
            answers: print::pages(&answers, "", &boards(true)?, print::ANSWER_CELL),
        })
    }
}

fn caption(number: u32, level: &Level) -> Message {
    let remark = match level.guardians_board() {
        Some(_) => Some(message!(tile_par, par = level.par())),
        None if !level.must_fill() => Some(message!(print_no_fill)),
        None => level.difficulty().map(|difficulty| message!(rated, difficulty)),
    };
    headings([message!(level, number)].into_iter().chain(remark))
}

fn printed(level: &Level, is_solved: bool) -> Result<Picture, WarplineError> {
    match level.solved().save() {
        SavedLevel::Warps(saved) => {
            Ok(picture::paint(level.grid(), &print::style(false), |canvas| {
                print::board(canvas, &saved.board, if is_solved { &saved.solution } else { &[] });
            }))
        }
        SavedLevel::Guardians(_) if is_solved => level.solved_picture(&print::style(true)),
        SavedLevel::Guardians(_) => Ok(level.picture(&print::style(true))),
    }
}
