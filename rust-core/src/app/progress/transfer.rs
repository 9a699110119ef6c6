//! Progress as a `WP2-` code, to carry to another phone. Players may keep one, so a version's bits never change.
//!
//! It is a series of lists, each its length and then its items: the packs with their levels' records,
//! each puzzle's dailies with and without records, the days of streaks, endless totals, trial scores, and shared levels.
//! Version 1 lacks the records' results, the opened dailies, the forgiven days and the sources of endless totals.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pieces::joinings;
use super::records::{OLDER_RELEASES, Progress, Record, Totals, Zones, checksum};
use super::streak::forgiven_by_older_releases;
use crate::app::date::Day;
use crate::app::packs::Packs;
use crate::app::series::Series;
use crate::app::trial::Score;
use crate::board::code::wire::{self, CodeError, CodeKind, CodeReader, CodeWriter};
use crate::game::{LineResult, PackPlace, Puzzle, RoundResult, built_in_packs};

const VERSION: u8 = 2;
/// Stands for all the packs of a host app, which may reorder them. So their levels go by checksum.
const OWN_PACKS: &str = "*";
/// Added to a time zone, to make it positive.
const ZONE_BIAS: i32 = 24 * 60;

/// What a code held.
#[derive(Debug)]
pub(in crate::app) struct ReceivedProgress {
    pub progress: Progress,
    /// Whether some of it is for packs or kinds of board that only a newer version has.
    pub is_partial: bool,
}

pub(in crate::app) fn progress_code(progress: &Progress, packs: &Packs) -> String {
    let out = &mut CodeWriter::default();
    let solved = |place: PackPlace| progress.levels.get(place.code());
    let built_in = built_in_packs().iter().map(|pack| {
        (&*pack.id, pack.places().filter_map(|at| Some((at.index as u32, solved(at)?))).collect())
    });
    let own: BTreeMap<u32, &Record> =
        packs.own_places().filter_map(|at| Some((checksum(at.code()), solved(at)?))).collect();
    let own = (!own.is_empty()).then_some((OWN_PACKS, own));
    write_list(out, built_in.chain(own), |out, (id, records)| {
        write_name(out, id);
        write_rising(out, records.into_iter(), write_record);
    });
    write_list(out, Puzzle::ALL, |out, puzzle| {
        write_name(out, puzzle.key());
        let own = progress.dailies.iter().filter(|((of, _), _)| *of == puzzle);
        write_rising(out, own.map(|(&(_, day), record)| (day_index(day), record)), write_record);
        for dates in [&progress.undetailed, &progress.opened] {
            write_days(out, dates.iter().filter(|(of, _)| *of == puzzle).map(|&(_, day)| day));
        }
    });
    write_days(out, progress.forgiven.iter().copied());
    let mut last = None;
    let days = progress.days.iter().map(|(&day, &zones)| (day_index(day), zones));
    write_rising(out, days, |out, zones| {
        let has_moved = last.replace(zones) != Some(zones);
        out.flag(has_moved);
        for zone in [zones.west, zones.east].into_iter().filter(|_| has_moved) {
            out.count(zone.clamp(-ZONE_BIAS, ZONE_BIAS).abs_diff(-ZONE_BIAS));
        }
    });
    let endless = Vec::from_iter(&progress.endless);
    write_list(out, endless.chunk_by(|(one, _), (next, _)| one.0 == next.0), |out, of_series| {
        write_series(out, of_series[0].0.0);
        write_list(out, of_series, |out, &(&(_, source), totals)| {
            // In halves, since a `usize` may have only 32 bits.
            [source >> 16, source & 0xffff]
                .into_iter()
                .for_each(|it| out.number(it as usize, 1 << 16));
            [totals.solved, totals.stars, totals.over_par].into_iter().for_each(|n| out.count(n));
        });
    });
    write_list(out, &progress.trials, |out, (&(series, minutes), score)| {
        write_series(out, series);
        [minutes, score.solved, score.at_par].into_iter().for_each(|n| out.count(n));
    });
    write_rising(out, progress.shared.iter().map(|(&key, record)| (key, record)), write_record);
    std::mem::take(out).finish_as(CodeKind::Progress, VERSION)
}

/// Reads the progress code in a message. `None` means that nothing looks like one.
pub(in crate::app) fn read_progress_code(
    text: &str,
    packs: &Packs,
) -> Option<Result<ReceivedProgress, CodeError>> {
    // Each try may read a whole code's worth of text, so their number is bounded.
    const TRIES: usize = 16;
    let read_at = |text: &str| {
        wire::read_start(text, CodeKind::Progress, |code| read(code, packs)).map(|(it, _)| it)
    };
    let read_in_pieces = |text: &str| match read_at(text) {
        Err(CodeError::Damaged) => {
            joinings(text).iter().find_map(|it| read_at(it).ok()).ok_or(CodeError::Damaged)
        }
        found => found,
    };
    let found = wire::starts(text).map(|at| read_in_pieces(&text[at..]));
    found
        .filter(|it| !matches!(it, Err(CodeError::NotACode)))
        .take(TRIES)
        .min_by_key(Result::is_err)
}

fn read(code: &mut CodeReader, packs: &Packs) -> Option<ReceivedProgress> {
    let (mut progress, mut is_partial) = (Progress::default(), false);
    let own: BTreeMap<u32, PackPlace> =
        packs.own_places().map(|at| (checksum(at.code()), at)).collect();
    for _ in 0..code.count()? {
        let pack = read_name(code)?;
        for (key, record) in read_rising(code, read_record)? {
            let place = match &*pack {
                OWN_PACKS => own.get(&key).copied(),
                _ => PackPlace::numbered(&pack, key.checked_add(1)?).ok(),
            };
            is_partial |= place.is_none();
            progress.levels.extend(place.map(|place| (place.code().into(), record)));
        }
    }
    for _ in 0..code.count()? {
        let puzzle = puzzle_called(&read_name(code)?);
        for (index, record) in read_rising(code, read_record)? {
            is_partial |= puzzle.is_none();
            progress.dailies.extend(puzzle.map(|puzzle| ((puzzle, day_at(index)), record)));
        }
        let dated = |days: Vec<Day>| days.into_iter().filter_map(|day| Some((puzzle?, day)));
        progress.undetailed.extend(dated(read_days(code)?));
        if code.version > 1 {
            progress.opened.extend(dated(read_days(code)?));
        }
    }
    if code.version > 1 {
        progress.forgiven.extend(read_days(code)?);
    }
    let mut last = None;
    let days = read_rising(code, |code| {
        if code.flag()? {
            let mut zone = || i32::try_from(code.count()?).ok().map(|zone| zone - ZONE_BIAS);
            last = Some(Zones { west: zone()?, east: zone()? });
        }
        last
    })?;
    progress.days.extend(days.into_iter().map(|(index, zones)| (day_at(index), zones)));
    if code.version == 1 {
        progress.forgiven = forgiven_by_older_releases(&progress);
    }
    for _ in 0..code.count()? {
        let series = read_series(code)?;
        is_partial |= series.is_none();
        for _ in 0..if code.version > 1 { code.count()? } else { 1 } {
            let source = match code.version {
                1 => OLDER_RELEASES,
                _ => (code.number(1 << 16)? << 16 | code.number(1 << 16)?) as u32,
            };
            let totals =
                Totals { solved: code.count()?, stars: code.count()?, over_par: code.count()? };
            progress.endless.extend(series.map(|series| ((series, source), totals)));
        }
    }
    for _ in 0..code.count()? {
        let (series, minutes) = (read_series(code)?, code.count()?);
        let score = Score { solved: code.count()?, at_par: code.count()? };
        is_partial |= series.is_none();
        progress.trials.extend(series.map(|series| ((series, minutes), score)));
    }
    progress.shared.extend(read_rising(code, read_record)?);
    Some(ReceivedProgress { progress, is_partial })
}

fn write_list<T>(
    out: &mut CodeWriter,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut CodeWriter, T),
) {
    let items = Vec::from_iter(items);
    out.count(items.len() as u32);
    items.into_iter().for_each(|item| write(out, item));
}

/// Items with rising keys, of which only the gaps are written.
fn write_rising<T>(
    out: &mut CodeWriter,
    items: impl Iterator<Item = (u32, T)>,
    mut write: impl FnMut(&mut CodeWriter, T),
) {
    let mut next = 0;
    write_list(out, items, |out, (key, item)| {
        out.count(key - next);
        next = key.saturating_add(1);
        write(out, item);
    });
}

fn read_rising<T>(
    code: &mut CodeReader,
    mut read: impl FnMut(&mut CodeReader) -> Option<T>,
) -> Option<Vec<(u32, T)>> {
    let (length, mut next) = (code.count()?, 0_u32);
    let item = |_| {
        let key = next.checked_add(code.count()?)?;
        next = key.saturating_add(1);
        Some((key, read(code)?))
    };
    (0..length).map(item).collect()
}

fn write_days(out: &mut CodeWriter, days: impl Iterator<Item = Day>) {
    write_rising(out, days.map(|day| (day_index(day), ())), |_, ()| {});
}

fn read_days(code: &mut CodeReader) -> Option<Vec<Day>> {
    Some(read_rising(code, |_| Some(()))?.into_iter().map(|(index, ())| day_at(index)).collect())
}

/// Zero says that it is not known.
fn write_if_known(out: &mut CodeWriter, count: Option<u32>) {
    out.count(count.map_or(0, |count| count.saturating_add(1)));
}

fn read_if_known(code: &mut CodeReader) -> Option<Option<u32>> {
    Some(code.count()?.checked_sub(1))
}

fn write_record(out: &mut CodeWriter, record: &Record) {
    out.count(record.best);
    out.flag(record.star);
    write_if_known(out, record.par.map(|_| record.over_par()));
    write_result(out, record.best_result.as_deref());
    let is_first_another = record.first_result != record.best_result;
    out.flag(is_first_another);
    if is_first_another {
        write_result(out, record.first_result.as_deref());
    }
}

fn read_record(code: &mut CodeReader) -> Option<Record> {
    let (best, star, over_par) = (code.count()?, code.flag()?, read_if_known(code)?);
    let bare = Record::bare(best, star, over_par.map(|over| best.saturating_sub(over)));
    if code.version == 1 {
        return Some(bare);
    }
    let best_result = read_result(code)?;
    let first_result = if code.flag()? { read_result(code)? } else { best_result.clone() };
    Some(Record { best_result, first_result, ..bare })
}

/// The time goes in whole seconds.
fn write_result(out: &mut CodeWriter, result: Option<&RoundResult>) {
    out.flag(result.is_some());
    let Some(result) = result else { return };
    out.count(result.par);
    out.count(result.strokes.saturating_sub(result.par));
    out.flag(result.star);
    out.flag(result.hinted);
    write_if_known(out, result.hints);
    write_if_known(out, result.ms.map(|ms| u32::try_from(ms / 1_000).unwrap_or(u32::MAX)));
    write_list(out, &result.lines, |out, line| {
        out.count(line.par.saturating_sub(1));
        out.count(line.strokes.saturating_sub(line.par));
    });
}

/// The inner `None` is a result that was not kept.
fn read_result(code: &mut CodeReader) -> Option<Option<Arc<RoundResult>>> {
    if !code.flag()? {
        return Some(None);
    }
    let line = |code: &mut CodeReader| {
        let par = code.count()?.checked_add(1)?;
        Some(LineResult { par, strokes: par.checked_add(code.count()?)? })
    };
    let par = code.count()?;
    Some(Some(Arc::new(RoundResult {
        par,
        strokes: par.checked_add(code.count()?)?,
        star: code.flag()?,
        hinted: code.flag()?,
        hints: read_if_known(code)?,
        ms: read_if_known(code)?.map(|seconds| u64::from(seconds) * 1_000),
        lines: (0..code.count()?).map(|_| line(code)).collect::<Option<_>>()?,
    })))
}

fn write_series(out: &mut CodeWriter, series: Series) {
    write_name(out, series.puzzle.key());
    write_name(out, &series.id());
    out.count(series.size);
}

/// The inner `None` is a series that this version lacks.
fn read_series(code: &mut CodeReader) -> Option<Option<Series>> {
    let (puzzle, id, size) = (read_name(code)?, read_name(code)?, code.count()?);
    Some(puzzle_called(&puzzle).and_then(|puzzle| Series::with_id(puzzle, &id, size)))
}

/// Ids are ASCII.
fn write_name(out: &mut CodeWriter, name: &str) {
    write_list(out, name.bytes(), |out, byte| out.number(byte.into(), 128));
}

fn read_name(code: &mut CodeReader) -> Option<String> {
    (0..code.count()?).map(|_| Some(char::from(code.number(128)? as u8))).collect()
}

fn puzzle_called(key: &str) -> Option<Puzzle> {
    Puzzle::ALL.into_iter().find(|puzzle| puzzle.key() == key)
}

fn day_index(day: Day) -> u32 {
    day.since(Day::FIRST) as u32
}

fn day_at(index: u32) -> Day {
    Day::FIRST.plus(index.into())
}
