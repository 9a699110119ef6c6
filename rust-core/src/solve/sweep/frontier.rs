//! What the rows that have been swept pass on to the next: pieces of line, and which of them touch.

use super::outline::Outline;
use super::rows::{Columns, Runs, SweptRow, WIDEST};
use crate::solve::bits::set_bits;

/// A piece of line. It is an *arch* if both its ends are on the frontier. Otherwise it leads to a dot,
/// and is known by that colour.
pub(super) type Piece = u8;

/// The pieces before this one are arches. Each takes two columns, so the last of them is never needed.
pub(super) const FIRST_COLOUR: Piece = 16;
pub(super) const NO_PIECE: Piece = 63;
pub(super) const MOST_COLOURS: usize = (NO_PIECE - FIRST_COLOUR) as usize;

const ARCHES: u64 = (1 << FIRST_COLOUR) - 1;

#[derive(Clone)]
pub(super) struct Frontier {
    /// The piece that each column sees above it, past any empty cells.
    pub pieces: [Piece; WIDEST + 1],
    /// For each arch, a bit for each piece that it has seen, and so may not join.
    pub seen: [u64; FIRST_COLOUR as usize],
    /// The arches that are in use.
    pub arches: u16,
    /// The row that comes next.
    pub row: u16,
    pub outline: Outline,
    /// Where a line that comes down may turn to the right, or to the left, if the board must be filled.
    pub left_hooks: Columns,
    pub right_hooks: Columns,
    /// The cells of the last row from which a line leads right.
    pub taken_right: Columns,
}

impl Frontier {
    pub const EMPTY: Self = Self {
        pieces: [NO_PIECE; WIDEST + 1],
        seen: [0; FIRST_COLOUR as usize],
        arches: 0,
        row: 0,
        outline: Outline::EMPTY,
        left_hooks: 0,
        right_hooks: 0,
        taken_right: 0,
    };

    /// Whether joining two pieces would close no loop, and make no clash or touch.
    #[inline]
    pub fn may_join(&self, one: Piece, other: Piece) -> bool {
        let (first, last) = (one.min(other), one.max(other));
        let is_unseen = self.seen[slot(first)] >> last & 1 == 0;
        if first < FIRST_COLOUR { is_unseen & (one != other) } else { one == other }
    }

    /// The lines that would go straight down to a dot of `row` that they cannot join.
    #[inline]
    pub fn astray(&self, row: &SweptRow) -> Columns {
        let clash =
            |col| Columns::from(!self.may_join(self.pieces[col], dot_piece(row, col))) << col;
        set_bits(self.outline.ends & row.dotted).map(clash).sum()
    }

    /// Goes past a row that has these runs. `None` if its lines break a rule.
    #[inline]
    pub fn advance<const FILLS: bool>(
        &mut self,
        [row, below]: [&SweptRow; 2],
        runs: Runs,
    ) -> Option<()> {
        let (came, abreast) = (self.outline.ends, self.outline.abreast(row));
        self.taken_right = runs.ends - runs.starts;
        for (start, end) in set_bits(runs.starts).zip(set_bits(runs.ends)) {
            let [from_left, from_right] = [start, end].map(|col| came >> col & 1 == 1);
            let piece = match (from_left, from_right) {
                (true, true) => self.join(self.pieces[start], self.pieces[end])?,
                (false, false) => self.new_arch(),
                _ => self.pieces[if from_left { start } else { end }],
            };
            // A run sees what lies above it.
            for col in start + usize::from(from_left)..end + usize::from(!from_right) {
                let above = std::mem::replace(&mut self.pieces[col], piece);
                self.part(piece, above)?;
            }
        }
        let filled = came | row.dotted | self.taken_right | runs.ends;
        // Each line sees the next to its right, unless a wall comes first.
        for col in set_bits(filled & !self.taken_right & !abreast) {
            let ahead = (filled >> 1 | !row.right) >> col;
            let last = col + ahead.trailing_zeros() as usize;
            if row.right >> last & 1 == 1 {
                self.part(self.pieces[col], self.pieces[last + 1])?;
            }
        }
        // Nothing is seen through a wall.
        set_bits(!row.down & row.floor).for_each(|col| self.pieces[col] = NO_PIECE);
        let going = came ^ runs.starts ^ runs.ends;
        for col in set_bits(below.dotted) {
            let (above, colour) = (self.pieces[col], dot_piece(below, col));
            if going >> col & 1 == 1 {
                self.join(above, colour)?;
            } else {
                self.part(above, colour)?;
            }
            self.pieces[col] = colour;
        }
        self.row += 1;
        self.outline = self.outline.past([row, below], runs);
        if FILLS {
            self.left_hooks = (row.dotted | runs.starts & came) >> 1 | !row.squares | below.dotted;
            self.right_hooks = (row.dotted | runs.ends & came | !row.squares) << 1 | below.dotted;
        }
        Some(())
    }

    #[inline]
    fn new_arch(&mut self) -> Piece {
        let arch = self.arches.trailing_ones() as Piece;
        self.arches |= 1 << arch;
        self.seen[slot(arch)] = 0;
        arch
    }

    /// Notes that only empty cells part two pieces. If they were one line, it could be cut short, so
    /// this is `None` if they already are.
    #[inline]
    fn part(&mut self, one: Piece, other: Piece) -> Option<()> {
        self.seen[slot(one)] |= 1 << other;
        self.seen[slot(other)] |= 1 << one;
        (one != other).then_some(())
    }

    /// Makes one piece of two, if they may join.
    #[inline]
    fn join(&mut self, one: Piece, other: Piece) -> Option<Piece> {
        self.may_join(one, other).then_some(())?;
        let (arch, kept) = (one.min(other), one.max(other));
        if arch != kept {
            self.seen[slot(kept)] |= self.seen[slot(arch)];
            for other in set_bits(self.seen[slot(arch)] & ARCHES) {
                self.seen[other] = self.seen[other] & !(1 << arch) | 1 << kept;
            }
            self.pieces = self.pieces.map(|piece| if piece == arch { kept } else { piece });
            self.arches &= !(1 << arch);
        }
        Some(kept)
    }
}

/// Where a piece's sightings are noted. All colours share a spare place, which spares a branch.
#[inline]
fn slot(piece: Piece) -> usize {
    piece.min(FIRST_COLOUR - 1).into()
}

/// The piece of the dot in a column.
#[inline]
pub(super) fn dot_piece(row: &SweptRow, col: usize) -> Piece {
    FIRST_COLOUR + row.colours[col]
}
