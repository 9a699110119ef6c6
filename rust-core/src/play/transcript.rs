//! A round as a `WT1-` code. Players and servers keep them, so a version's bits never change.

use super::moves::{MOST_MOVES, MOST_STEPS, Move, MoveLog, Trail};
use crate::board::code::wire::{self, CodeKind, CodeReader, CodeWriter, MAX_CODE_BYTES};
use crate::board::{CodeError, MAX_SIDE, Spot};
use crate::guardians::Rules;

/// A step of the finger, in rows and columns. A hex's six are among them.
const STEPS: [(i32, i32); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
/// The moves that are not strokes. The spare numbers are for moves to come.
const OTHER_MOVES: [Move; 5] = [Move::Undo, Move::Redo, Move::Restart, Move::Clear, Move::Hint];
const OTHER_MOVES_BOUND: usize = 8;

/// What a transcript says. Only playing it shows whether that is possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    /// The level's code.
    pub code: String,
    /// Only Guardians has a choice.
    pub rules: Rules,
    pub moves: Vec<(u64, Move)>,
    /// The time on the round's clock.
    pub ms: u64,
}

impl Transcript {
    /// `None` unless the whole round is known, and fits.
    pub fn write(code: &str, rules: Rules, log: &MoveLog, ms: u64) -> Option<String> {
        let (moves, mut out, mut before) = (log.moves()?, CodeWriter::default(), 0);
        let mut since =
            |ms: u64| u32::try_from(ms.checked_sub(std::mem::replace(&mut before, ms))?).ok();
        out.level_code(code);
        out.flag(rules == Rules::Strict);
        out.count(moves.len() as u32);
        for (ms, made) in moves {
            out.count(since(*ms)?);
            out.flag(matches!(made, Move::Stroke(_)));
            match made {
                Move::Stroke(trail) => write_trail(&mut out, trail)?,
                other => {
                    out.number(OTHER_MOVES.iter().position(|it| it == other)?, OTHER_MOVES_BOUND)
                }
            }
        }
        out.count(since(ms)?);
        Some(out.finish(CodeKind::Transcript)).filter(|word| word.len() <= MAX_CODE_BYTES)
    }

    /// Reads each word of `text` that starts as a transcript does, and gives it with the text that it
    /// takes up. One that cannot be read takes up the rest of its word.
    pub fn all_in(text: &str) -> impl Iterator<Item = (&str, Result<Self, CodeError>)> {
        let starts = wire::starts(text).map(|at| &text[at..]);
        starts.filter(|start| start[1..].starts_with(['T', 't'])).map(|start| {
            let read =
                wire::read_start(start, CodeKind::Transcript, read).and_then(|(read, rest)| {
                    let runs_on = rest.starts_with(|mark: char| mark.is_ascii_alphanumeric());
                    if runs_on { Err(CodeError::Damaged) } else { Ok((read, rest)) }
                });
            match read {
                Ok((read, rest)) => {
                    (&start[..rest.as_ptr().addr() - start.as_ptr().addr()], Ok(read))
                }
                Err(error) => {
                    (start.split(char::is_whitespace).next().unwrap_or(start), Err(error))
                }
            }
        })
    }
}

/// Most steps go the way of the one before, which takes one bit to say.
fn write_trail(out: &mut CodeWriter, Trail { spots, is_underpass }: &Trail) -> Option<()> {
    let start = spots.first()?;
    [start.row, start.col].into_iter().for_each(|at| out.count(at.unsigned_abs()));
    out.flag(*is_underpass);
    out.count(spots.len() as u32 - 1);
    let mut before = 0;
    for pair in spots.windows(2) {
        let step = (pair[1].row - pair[0].row, pair[1].col - pair[0].col);
        let way = STEPS.iter().position(|&it| it == step)?;
        out.flag(way != before);
        if std::mem::replace(&mut before, way) != way {
            out.number(way, STEPS.len());
        }
    }
    Some(())
}

fn read(code: &mut CodeReader) -> Option<Transcript> {
    let level = code.level_code()?;
    let rules = if code.flag()? { Rules::Strict } else { Rules::Game };
    let (mut moves, mut ms) = (Vec::new(), 0);
    for _ in 0..count_to(code, MOST_MOVES)? {
        ms += u64::from(code.count()?);
        moves.push(match code.flag()? {
            true => (ms, Move::Stroke(read_trail(code)?)),
            false => (ms, OTHER_MOVES.get(code.number(OTHER_MOVES_BOUND)?)?.clone()),
        });
    }
    Some(Transcript { code: level, rules, moves, ms: ms + u64::from(code.count()?) })
}

fn read_trail(code: &mut CodeReader) -> Option<Trail> {
    let mut place = || Some(count_to(code, MAX_SIDE as usize + 1)? as i32);
    let mut at = Spot::new(place()?, place()?);
    let (is_underpass, mut spots, mut way) = (code.flag()?, vec![at], 0);
    for _ in 0..count_to(code, MOST_STEPS)? {
        if code.flag()? {
            way = code.number(STEPS.len())?;
        }
        at = Spot::new(at.row + STEPS[way].0, at.col + STEPS[way].1);
        spots.push(at);
    }
    Some(Trail { spots, is_underpass })
}

fn count_to(code: &mut CodeReader, most: usize) -> Option<usize> {
    Some(code.count()? as usize).filter(|&count| count <= most)
}
