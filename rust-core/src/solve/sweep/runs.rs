//! Every way to lay the lines of one row. Lines go straight down, but for *runs* along the row.

use super::frontier::{FIRST_COLOUR, Frontier, NO_PIECE, Piece};
use super::prospects::Prospects;
use super::rows::{Columns, SweptRow};
use crate::solve::bits::set_bits;

/// The most runs that are tried in one row, and the most frontiers that may wait. They bound the time
/// between two looks at the budget, and the memory.
const MOST_RUNS: u64 = 1 << 19;
const MOST_WAITING: usize = 1 << 16;

/// A row has too many ways to be laid.
pub(super) struct TooManyWays;

/// If it `FILLS` the row, bends that open upwards must stand in chains too.
pub(super) struct RowLayer<'a, const FILLS: bool> {
    row: &'a SweptRow,
    below: &'a SweptRow,
    prospects: Option<&'a Prospects>,
    from: &'a Frontier,
    /// The cells that a run cannot pass through.
    stops: Columns,
    /// The cells at which a run can end.
    targets: Columns,
    found: &'a mut Vec<Frontier>,
    work: u64,
}

impl<'a, const FILLS: bool> RowLayer<'a, FILLS> {
    /// Adds each frontier that can follow `from` to `found`, and returns the steps that it took.
    pub fn extend(
        [row, below]: [&'a SweptRow; 2],
        prospects: Option<&'a Prospects>,
        from: &'a Frontier,
        found: &'a mut Vec<Frontier>,
    ) -> Result<u64, TooManyWays> {
        let stops =
            from.ends | row.dotted | from.left_shoulders | from.right_shoulders | !row.right;
        let hooks = if FILLS { from.right_hooks } else { !0 };
        let shoulders = row.right_shoulders.allowed & !from.left_shoulders & !from.ends;
        let targets = from.ends & hooks | shoulders;
        let mut layer = Self { row, below, prospects, from, stops, targets, found, work: 0 };
        let mut next = Frontier {
            row: from.row + 1,
            ends: below.dotted,
            left_shoulders: 0,
            right_shoulders: 0,
            left_hooks: row.dotted >> 1 | !row.squares | below.dotted,
            right_hooks: (row.dotted | !row.squares) << 1 | below.dotted,
            taken_right: 0,
            ..from.clone()
        };
        layer.lay_from(0, &mut next, NO_PIECE)?;
        Ok(1 + layer.work / 2)
    }

    /// Lays the columns from `col` on. That column sees the piece `beside` to its left.
    fn lay_from(
        &mut self,
        col: usize,
        next: &mut Frontier,
        mut beside: Piece,
    ) -> Result<(), TooManyWays> {
        self.work += 1;
        if self.work > MOST_RUNS || self.found.len() > MOST_WAITING {
            return Err(TooManyWays);
        }
        let (row, from) = (self.row, self.from);
        let filled = from.ends | row.dotted;
        let hooks = if FILLS { from.left_hooks } else { !0 };
        let shoulders = row.left_shoulders.allowed & !from.right_shoulders & !from.ends;
        let starts = (from.ends & hooks | shoulders) & row.right;
        let need_runs = from.left_shoulders
            | from.right_shoulders
            | if FILLS { row.floor & !filled } else { 0 };
        let mut beside_at = col.saturating_sub(1);
        for start in set_bits((starts | filled | need_runs) >> col << col) {
            let bit = 1 << start;
            if !row.right & (bit - 1) >> beside_at << beside_at != 0 {
                beside = NO_PIECE;
            }
            let piece = next.pieces[start];
            if filled & bit != 0 && !next.part(piece, 1 << beside) {
                return Ok(());
            }
            if starts & bit != 0 {
                self.lay_runs(start, next, beside)?;
            }
            if need_runs & bit != 0 {
                return Ok(());
            }
            if filled & bit != 0 {
                if from.ends & bit != 0 && (row.down & bit == 0 || !self.lead_down(start, next)) {
                    return Ok(());
                }
                (beside, beside_at) = (next.pieces[start], start);
            }
        }
        self.finish(next);
        Ok(())
    }

    /// Tries each run that leads right from `start`.
    #[inline]
    fn lay_runs(
        &mut self,
        start: usize,
        before: &Frontier,
        beside: Piece,
    ) -> Result<(), TooManyWays> {
        let (row, from) = (self.row, self.from);
        let (bit, ahead): (Columns, Columns) = (1 << start, !1 << start);
        let stops = self.stops & ahead;
        let is_shoulder = from.ends & bit == 0;
        let shoulder = if is_shoulder { bit } else { 0 };
        let left_shoulders = before.left_shoulders | (shoulder & row.left_shoulders.chained) << 1;
        for end in set_bits(self.targets & ahead & (stops ^ (stops - 1))) {
            let end_bit: Columns = 1 << end;
            let joins = from.ends & end_bit != 0;
            if !joins && row.collisions[end] & (left_shoulders >> 1 | shoulder) != 0 {
                continue;
            }
            let (one, other) = (before.pieces[start], before.pieces[end]);
            if joins && !is_shoulder && one.min(other) >= FIRST_COLOUR && one != other {
                continue;
            }
            let mut next = before.clone();
            let piece = match (is_shoulder, joins) {
                (true, true) => other,
                (true, false) => next.new_arch(),
                (false, false) => one,
                (false, true) => {
                    let Some(piece) = next.join(one, other) else { continue };
                    piece
                }
            };
            let mut seen = if is_shoulder { 1 << beside } else { 0 };
            for above in
                &mut next.pieces[start + usize::from(!is_shoulder)..end + usize::from(!joins)]
            {
                seen |= 1 << std::mem::replace(above, piece);
            }
            next.taken_right |= end_bit - bit;
            if FILLS {
                next.left_hooks |= (bit & from.ends) >> 1;
                next.right_hooks |= (end_bit & from.ends) << 1;
            }
            next.left_shoulders = left_shoulders;
            if !joins {
                next.right_shoulders |= (end_bit & row.right_shoulders.chained) >> 1;
            }
            if next.part(piece, seen)
                && (!is_shoulder || self.lead_down(start, &mut next))
                && (joins || self.lead_down(end, &mut next))
            {
                let beside = next.pieces[end];
                self.lay_from(end + 1, &mut next, beside)?;
            }
        }
        Ok(())
    }

    /// Takes the line in `col` into the row below, unless a dot that it may not join is in the way.
    #[inline]
    fn lead_down(&self, col: usize, next: &mut Frontier) -> bool {
        next.ends ^= 1 << col;
        let colour = FIRST_COLOUR + self.below.colours[col];
        self.below.dotted >> col & 1 == 0 || next.join(next.pieces[col], colour).is_some()
    }

    fn finish(&mut self, next: &mut Frontier) {
        self.work += 1;
        // Nothing is seen through a wall.
        for col in set_bits(!self.row.down & self.row.floor) {
            next.pieces[col] = NO_PIECE;
        }
        for col in set_bits(self.below.dotted & next.ends) {
            let colour = FIRST_COLOUR + self.below.colours[col];
            let above = std::mem::replace(&mut next.pieces[col], colour);
            if !next.part(colour, 1 << above) {
                return;
            }
        }
        if self.prospects.is_none_or(|prospects| prospects.allow(next)) {
            self.found.push(next.clone());
        }
    }
}
