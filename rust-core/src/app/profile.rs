//! How the app treats each puzzle, so that no mode has to ask which one it has.

use std::ops::RangeInclusive;

use super::date::Day;
use super::glyph::Glyph;
use super::series::{BoardKind, Difficulty, GROWING, Series};
use crate::game::{Level, LevelError, Puzzle, WarplineError};
use crate::text::{Message, message};
use crate::{Cancel, generate};

type Deal = Result<Level, LevelError>;

/// From this day, 1 January 2027, dailies rise in difficulty through the week. Earlier ones only grow.
pub(super) const FIRST_GRADED_DAY: i64 = 20_819;

pub(super) struct Profile {
    /// A colour of the lines' palette.
    pub tint: usize,
    pub icon: Glyph,
    pub endless_icon: Glyph,
    pub endless_sizes: &'static [u32],
    pub size_name: fn(u32) -> Message,
    /// Whether there are kinds of board to choose from, and cells to fill.
    pub has_lines: bool,
    /// The size that a growing trial starts with.
    pub first_trial_size: u32,
    make: fn(Series, u64, &Cancel) -> Deal,
    /// From Monday to Sunday. These and `graded_daily` must never change, or phones would disagree.
    early_daily_sizes: [u32; 7],
    graded_daily: fn(Day, &Cancel) -> Deal,
}

impl Profile {
    pub fn of(puzzle: Puzzle) -> &'static Self {
        [&WARPS, &GUARDIANS][puzzle as usize]
    }
}

static WARPS: Profile = Profile {
    tint: 1,
    icon: Glyph::Levels,
    endless_icon: Glyph::Endless,
    endless_sizes: &[5, 6, 7, 8, 9, 10, 11, 12, 14],
    size_name: |size| message!(size, rows = size, columns = size),
    has_lines: true,
    first_trial_size: 5,
    make: board_of_series,
    early_daily_sizes: [6, 7, 7, 8, 8, 9, 10],
    graded_daily: graded_board,
};

static GUARDIANS: Profile = Profile {
    tint: 11,
    icon: Glyph::Guardians,
    endless_icon: Glyph::Guardians,
    endless_sizes: &[4, 8, 12, 16],
    size_name: |size| message!(par_range, least = size, most = *pars(size).end()),
    has_lines: false,
    first_trial_size: 3,
    make: |series, seed, cancel| {
        let [least, most] = [[0, 3], [0, 0], [1, 2], [3, 3]][series.difficulty as usize];
        let par = |above: u32| series.size.saturating_add(above);
        Level::make_guardians(seed, par(least)..=par(most), cancel)
    },
    early_daily_sizes: [6, 8, 9, 10, 12, 14, 16],
    graded_daily: |day, cancel| {
        let least = 6 + 2 * day.weekday() as u32;
        Level::make_guardians(day.number() as u64, least..=least + 1, cancel)
    },
};

/// The level of a series with this seed.
pub(super) fn deal(series: Series, seed: u64, cancel: &Cancel) -> Deal {
    (Profile::of(series.puzzle).make)(series, seed, cancel)
}

/// The level that a trial deals after this many have been solved.
pub(super) fn deal_in_trial(series: Series, seed: u64, solved: u32, cancel: &Cancel) -> Deal {
    let size = match series.size {
        GROWING => Profile::of(series.puzzle).first_trial_size + (solved / 5).min(2),
        size => size,
    };
    deal(Series { size, ..series }, seed.wrapping_add(solved.into()), cancel)
}

impl Level {
    /// The app's daily for a date such as `2027-01-31`, on any phone and in any release. It searches,
    /// so call it off the thread that paints.
    pub fn daily(date: &str, puzzle: Puzzle, cancel: &Cancel) -> Result<Self, WarplineError> {
        let day = Day::parse(date).ok_or_else(|| {
            WarplineError::invalid(format!("\"{date:.40}\" is not a date such as 2027-01-31"))
        })?;
        Ok(deal_daily(puzzle, day, cancel)?)
    }
}

pub(super) fn deal_daily(puzzle: Puzzle, day: Day, cancel: &Cancel) -> Deal {
    let profile = Profile::of(puzzle);
    if day.number() >= FIRST_GRADED_DAY {
        return (profile.graded_daily)(day, cancel);
    }
    let size = profile.early_daily_sizes[day.weekday()];
    let series = Series { puzzle, kind: BoardKind::Mixed, size, difficulty: Difficulty::Mixed };
    deal(series, day.number() as u64, cancel)
}

/// The first of the day's boards whose difficulty suits the weekday. About one in six does.
fn graded_board(day: Day, cancel: &Cancel) -> Deal {
    const WEEK: [(u32, RangeInclusive<u32>); 7] = [
        (6, 5..=9),
        (7, 10..=17),
        (7, 18..=29),
        (8, 30..=44),
        (8, 45..=64),
        (9, 65..=94),
        (10, 95..=200),
    ];
    let (size, band) = &WEEK[day.weekday()];
    let mut seed = (day.number() as u64) << 16;
    loop {
        let level = rated_board(BoardKind::Mixed, *size, seed, cancel)?;
        if band.contains(&level.difficulty) {
            return Ok(level.into());
        }
        seed += 1;
    }
}

/// The easiest, the middle or the hardest of a few boards. Unlike a band of ratings, that suits every
/// kind and size, and takes a known time.
fn board_of_series(series: Series, seed: u64, cancel: &Cancel) -> Deal {
    let Series { kind, size, difficulty, .. } = series;
    let count: u64 = match difficulty {
        Difficulty::Mixed => 1,
        _ if size > 10 => 3,
        _ => 7,
    };
    let board = |at| rated_board(kind, size, seed.wrapping_mul(count).wrapping_add(at), cancel);
    let mut boards = (0..count).map(board).collect::<Result<Vec<_>, _>>()?;
    boards.sort_by_key(|board| board.difficulty);
    let rank = match difficulty {
        Difficulty::Mixed | Difficulty::Easy => 0,
        Difficulty::Medium => boards.len() / 2,
        Difficulty::Hard => boards.len() - 1,
    };
    Ok(boards.swap_remove(rank).into())
}

fn rated_board(
    kind: BoardKind,
    size: u32,
    seed: u64,
    cancel: &Cancel,
) -> Result<generate::RatedBoard, LevelError> {
    generate::generate(&kind.recipe(size, seed), cancel)
        .map_err(|error| LevelError::not_made(error, cancel))
}

fn pars(size: u32) -> RangeInclusive<u32> {
    size..=size.saturating_add(3)
}
