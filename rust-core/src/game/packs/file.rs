//! Version 1 of a pack file. Apps ship these, so no name here may change, and a new field needs a default.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::pack::Pack;
use crate::Cancel;
use crate::board::{Board, Direction, Line};
use crate::formats::{MAX_FILE_BYTES, decode};
use crate::game::error::{LevelError, WarplineError};
use crate::game::level::Level;
use crate::game::saving::{SavedBoard, SavedLevel, SavedRules};
use crate::game::spoken::directions;
use crate::generate::RatedBoard;
use crate::guardians::{GuardiansBoard, Rules, Step};
use crate::text::Message;

const VERSION: u64 = 1;
const MOST_LEVELS: usize = 2_000;
const LONGEST_TITLE: usize = 60;

/// What a file of any version has.
#[derive(Deserialize)]
struct Versioned {
    warpline_pack: Option<u64>,
}

#[derive(Deserialize)]
struct PackFile {
    title: String,
    levels: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "puzzle", rename_all = "lowercase")]
enum Entry {
    Warps {
        code: String,
        par: u32,
        par_proven: bool,
        unique: bool,
        difficulty: Option<u32>,
        solution: Arc<Vec<Line>>,
    },
    Guardians {
        code: String,
        par: u32,
        rules: SavedRules,
        solution: String,
    },
}

impl Pack {
    /// Loads a pack file. It checks each solution and counts its par again, but runs no search.
    ///
    /// ```
    /// use warpline::Cancel;
    /// use warpline::game::{Level, Pack};
    ///
    /// let level = Level::parse("A..A\nB..B", &Cancel::default())?;
    /// let file = Pack::write("Ours", &[level], false, &Cancel::default())?;
    /// let pack = Pack::read(file.as_bytes())?;
    /// assert_eq!((pack.title().as_str(), pack.level(1)?.par()), ("Ours", 2));
    /// # Ok::<(), warpline::game::WarplineError>(())
    /// ```
    pub fn read(file: &[u8]) -> Result<Self, WarplineError> {
        let refusal = |cause: &dyn Display| {
            WarplineError::invalid(format!("the pack cannot be loaded: {cause}"))
        };
        check_size(file.len()).map_err(|cause| refusal(&cause))?;
        let text = decode(file);
        match serde_json::from_str(&text) {
            Ok(Versioned { warpline_pack: Some(VERSION) }) => {}
            Ok(Versioned { warpline_pack: Some(VERSION..) }) => {
                return Err(refusal(&"it comes from a newer version of Warpline"));
            }
            Err(error) if text.contains("warpline_pack") => return Err(refusal(&error)),
            _ => {
                return Err(refusal(
                    &"it is not a pack file, which `warpline pack` makes from boards",
                ));
            }
        }
        let PackFile { title, levels } =
            serde_json::from_str(&text).map_err(|error| refusal(&error))?;
        let level = |(number, entry): (u32, Entry)| {
            entry.into_level().map_err(|cause| refusal(&format_args!("in level {number}, {cause}")))
        };
        let levels = (1..).zip(levels).map(level).collect::<Result<Vec<_>, _>>()?;
        Self::new(&title, levels).map_err(|cause| refusal(&cause))
    }

    /// A pack of these levels, with the limits of a file's.
    pub fn new(title: &str, levels: Vec<Level>) -> Result<Self, WarplineError> {
        check(title, &levels).map_err(WarplineError::invalid)?;
        // No built-in pack's id has a colon.
        let (id, title) = (format!("own:{title}"), Message::untranslated(title));
        Ok(Self { id, levels, title, about: None, lessons: Vec::new() })
    }

    /// The text of a pack file. Unless `allow_loose`, it refuses a level that is not
    /// [tight](Level::is_tight). It searches, so call it off the thread that paints.
    pub fn write(
        title: &str,
        levels: &[Level],
        allow_loose: bool,
        cancel: &Cancel,
    ) -> Result<String, WarplineError> {
        check(title, levels).map_err(WarplineError::invalid)?;
        let line = |(index, level): (usize, &Level)| {
            if !allow_loose && !level.is_tight(cancel)? {
                let (number, cause) = (index + 1, "its pairs can be joined in more than one way");
                return Err(WarplineError::invalid(format!(
                    "level {number} is not tight: {cause}"
                )));
            }
            Ok(serde_json::to_string(&Entry::of(&level.proven(cancel)?, cancel)?)
                .expect("an entry is plain data"))
        };
        // A level to a line, so that a change to the file shows which it is.
        let lines: Vec<_> = levels.par_iter().enumerate().map(line).collect();
        let lines = lines.into_iter().collect::<Result<Vec<_>, _>>()?.join(",\n");
        let title = serde_json::Value::from(title);
        let file =
            format!("{{\"warpline_pack\":{VERSION},\"title\":{title},\"levels\":[\n{lines}\n]}}\n");
        check_size(file.len()).map_err(WarplineError::invalid)?;
        Ok(file)
    }
}

fn check_size(bytes: usize) -> Result<(), String> {
    let refusal = || format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20);
    (bytes <= MAX_FILE_BYTES).then_some(()).ok_or_else(refusal)
}

fn check(title: &str, levels: &[Level]) -> Result<(), String> {
    if title.trim().is_empty()
        || title.chars().count() > LONGEST_TITLE
        || title.contains(char::is_control)
    {
        return Err(format!("a title must be one line of 1 to {LONGEST_TITLE} characters"));
    }
    if !(1..=MOST_LEVELS).contains(&levels.len()) {
        return Err(format!(
            "a pack must have 1 to {MOST_LEVELS} levels, and this has {}",
            levels.len()
        ));
    }
    // Records and unfinished games go by a level's code.
    let mut numbers = BTreeMap::new();
    (1..).zip(levels).try_for_each(|(number, level)| {
        match numbers.insert(level.code_ref(), number) {
            Some(earlier) => Err(format!("levels {earlier} and {number} are the same board")),
            None => Ok(()),
        }
    })
}

impl Entry {
    fn of(level: &Level, cancel: &Cancel) -> Result<Self, LevelError> {
        let (code, par, solved) = (level.code(), level.par(), level.solved());
        Ok(match solved.save() {
            SavedLevel::Warps(SavedBoard { solution, unique, par_proven, .. }) => Self::Warps {
                code,
                par,
                par_proven,
                unique,
                difficulty: level.difficulty(),
                solution,
            },
            SavedLevel::Guardians(_) => {
                let strokes = solved.planner().plan(cancel)?.strokes;
                let solution =
                    strokes.iter().flat_map(|it| directions(it)).map(Direction::letter).collect();
                Self::Guardians {
                    code,
                    par,
                    rules: solved.rules().unwrap_or_default().into(),
                    solution,
                }
            }
        })
    }

    fn into_level(self) -> Result<Level, String> {
        let (stated, level) = match self {
            Self::Warps { code, par, par_proven, unique, difficulty, solution } => {
                let board = Arc::new(Board::from_code(&code).map_err(|error| error.to_string())?);
                let saved = SavedBoard { board, solution, unique, par_proven, is_proof_due: false };
                let level = Level::restore(SavedLevel::Warps(saved.clone()));
                let rated = |difficulty| {
                    RatedBoard::known((*saved.board).clone(), saved.solution.to_vec(), difficulty)
                };
                (par, level.map(|level| level.with_rating(difficulty.map(rated))))
            }
            Self::Guardians { code, par, rules, solution } => {
                let board = GuardiansBoard::from_code(&code).map_err(|error| error.to_string())?;
                let (rules, moves) = (Rules::from(rules), solution.len() as u32);
                let is_won = wins(&board, rules, &solution);
                (par, is_won.then(|| Level::with_known_par(board, rules, moves)))
            }
        };
        let level = level.ok_or("the solution does not solve the board")?;
        match level.par() {
            par if par == stated => Ok(level),
            par => Err(format!("par is given as {stated}, but the solution takes {par}")),
        }
    }
}

/// Whether the last of the `moves` wins, and no earlier one.
fn wins(board: &GuardiansBoard, rules: Rules, moves: &str) -> bool {
    let step = |at, letter| match board.step(at, Direction::from_letter(letter)?, rules) {
        Step::Moved(next) if !board.is_won(at) => Some(next),
        _ => None,
    };
    moves.chars().try_fold(board.start(), step).is_some_and(|end| board.is_won(end))
}
