//! Every way to lay the lines of one row. Lines go straight down, but for *runs* along the row.
//!
//! A first pass, from the right, finds the runs after which the rest of the row can be laid. So the
//! second, which tries them from the left, seldom meets a dead end. About half of the ways leave no way to
//! lay the next row, and their outline shows that before any work is done on their colours.

use super::frontier::{Frontier, dot_piece};
use super::outline::RunPlaces;
use super::prospects::Prospects;
use super::rows::{Columns, Runs, SweptRow, WIDEST};
use crate::solve::bits::set_bits;

/// The most work that is done on one row, and the most frontiers that may wait. They bound the time
/// between two looks at the budget, and the memory.
const MOST_WORK: u64 = 1 << 16;
const MOST_WAITING: usize = 1 << 14;

/// A row has too many ways to be laid.
pub(super) struct TooManyWays;

/// If it `FILLS` the row, bends that open upwards must stand in chains too.
pub(super) struct RowLayer<'a, const FILLS: bool> {
    row: &'a SweptRow,
    below: &'a SweptRow,
    /// The row after that.
    beyond: &'a SweptRow,
    prospects: Option<&'a Prospects>,
    from: &'a Frontier,
    /// The cells that some run must take in.
    needy: Columns,
    /// The cells at which a run can start, and for each, those at which it can end.
    starts: Columns,
    run_ends: [Columns; WIDEST + 1],
    found: &'a mut Vec<Frontier>,
    work: u64,
}

impl<'a, const FILLS: bool> RowLayer<'a, FILLS> {
    /// Adds each frontier that can follow `from` to `found`, and returns the steps that it took.
    pub fn extend(
        [row, below, beyond]: [&'a SweptRow; 3],
        prospects: Option<&'a Prospects>,
        from: &'a Frontier,
        found: &'a mut Vec<Frontier>,
    ) -> Result<u64, TooManyWays> {
        let mut places = from.outline.run_places(row, from.astray(below));
        if FILLS {
            let came = from.outline.ends;
            places.needy |= row.floor & !came & !row.dotted;
            places.starts &= from.left_hooks | !came;
            places.ends &= from.right_hooks | !came;
        }
        let (needy, run_ends) = (places.needy, [0; WIDEST + 1]);
        let mut layer = Self {
            row,
            below,
            beyond,
            prospects,
            from,
            needy,
            starts: 0,
            run_ends,
            found,
            work: 1,
        };
        if layer.find_runs(places) {
            layer.lay_from(0, Runs::default(), from.astray(beyond))?;
        }
        Ok(layer.work)
    }

    /// False if the row cannot be laid.
    #[inline]
    fn find_runs(&mut self, places: RunPlaces) -> bool {
        let RunPlaces { needy, starts, ends: targets, stops } = places;
        let (below, from, came) = (self.below, self.from, self.from.outline.ends);
        // The columns after which the rest of the row can be laid, and whether it can be from here.
        let (mut leave_room, mut has_room): (Columns, _) = (!0, true);
        let mut pending = starts | needy;
        while pending != 0 {
            let start = pending.ilog2() as usize;
            let (bit, ahead): (Columns, Columns) = (1 << start, !1 << start);
            pending ^= bit;
            let stops = stops & ahead;
            let mut ends = targets & ahead & (stops ^ stops.wrapping_sub(1)) & leave_room;
            ends = if starts & bit != 0 { ends } else { 0 };
            let stop = stops.trailing_zeros() as usize % (WIDEST + 1);
            let (one, other) = (from.pieces[start], from.pieces[stop]);
            // A run may not join, or lead down to, a piece that its own cannot join.
            if came & bit != 0 {
                ends &= !(Columns::from(!from.may_join(one, other)) << stop & came);
                for end in set_bits(ends & below.dotted & !came) {
                    ends ^= Columns::from(!from.may_join(one, dot_piece(below, end))) << end;
                }
            } else if below.dotted & bit != 0 && !from.may_join(other, dot_piece(below, start)) {
                ends &= !came;
            }
            self.run_ends[start] = ends;
            self.starts |= Columns::from(ends != 0) << start;
            has_room = ends != 0 || has_room && needy & bit == 0;
            leave_room = leave_room & !(bit - 1) | if has_room { bit - 1 } else { 0 };
        }
        has_room
    }

    /// Tries each way to lay the columns from `col` on. A line that leaves the row in a column that is
    /// `astray` heads for a dot, two rows down, that it cannot join.
    fn lay_from(&mut self, col: usize, runs: Runs, astray: Columns) -> Result<(), TooManyWays> {
        let (row, came) = (self.row, self.from.outline.ends);
        let needy = self.needy >> col << col;
        for start in set_bits(self.starts >> col << col & (needy ^ needy.wrapping_sub(1))) {
            let starts = runs.starts | 1 << start;
            let shoulders = starts & !came & (row.left_shoulders.chained | 1 << start);
            for end in set_bits(self.run_ends[start]) {
                if came >> end & 1 == 1 || row.collisions[end] & shoulders == 0 {
                    let runs = Runs { starts, ends: runs.ends | 1 << end };
                    self.lay_from(end + 1, runs, astray | self.led_astray(start, end))?;
                } else {
                    self.work += 1;
                }
            }
        }
        if needy == 0 {
            self.finish(runs, astray);
        }
        let is_over = self.work > MOST_WORK || self.found.len() > MOST_WAITING;
        if is_over { Err(TooManyWays) } else { Ok(()) }
    }

    /// The column to which this run takes a line, if it is astray there.
    #[inline]
    fn led_astray(&self, start: usize, end: usize) -> Columns {
        let (from, beyond, came) = (self.from, self.beyond, self.from.outline.ends);
        let (source, col) = if came >> start & 1 == 1 { (start, end) } else { (end, start) };
        let nears_dot = came >> source & (beyond.dotted & !came) >> col & 1 == 1;
        Columns::from(nears_dot && !from.may_join(from.pieces[source], dot_piece(beyond, col)))
            << col
    }

    fn finish(&mut self, runs: Runs, astray: Columns) {
        self.work += 1;
        let outline = self.from.outline.past([self.row, self.below], runs);
        if !outline.run_places(self.below, astray & !self.below.dotted).suffice() {
            return;
        }
        self.work += 1;
        let at = self.found.len();
        self.found.push(self.from.clone());
        let next = &mut self.found[at];
        let is_sound = next.advance::<FILLS>([self.row, self.below], runs).is_some();
        if !is_sound || self.prospects.is_some_and(|prospects| !prospects.allow(next)) {
            self.found.truncate(at);
        }
    }
}
