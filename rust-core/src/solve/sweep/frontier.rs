//! What the rows that have been swept pass on to the next: pieces of line, and which of them touch.

use super::rows::{Columns, WIDEST};
use crate::solve::bits::set_bits;

/// A piece of line. It is an *arch* if both its ends are on the frontier. Otherwise it leads to a dot,
/// and is known by that colour.
pub(super) type Piece = u8;

/// The pieces before this one are arches. Each takes two columns, so there are never too many.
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
    /// The columns in which a line must go on.
    pub ends: Columns,
    /// The columns that a chain of bends has come to.
    pub left_shoulders: Columns,
    pub right_shoulders: Columns,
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
        ends: 0,
        left_shoulders: 0,
        right_shoulders: 0,
        left_hooks: 0,
        right_hooks: 0,
        taken_right: 0,
    };

    #[inline]
    pub fn new_arch(&mut self) -> Piece {
        let arch = self.arches.trailing_ones() as Piece;
        self.arches |= 1 << arch;
        self.seen[usize::from(arch)] = 0;
        arch
    }

    /// Notes that only empty cells part `piece` from each of `others`. If they were one line, it could
    /// be cut short, so this returns false if they already are.
    #[inline]
    pub fn part(&mut self, piece: Piece, others: u64) -> bool {
        if let Some(seen) = self.seen.get_mut(usize::from(piece)) {
            *seen |= others;
        }
        for arch in set_bits(others & ARCHES) {
            self.seen[arch] |= 1 << piece;
        }
        others >> piece & 1 == 0
    }

    /// Makes one piece of two, unless they would close a loop, clash or touch.
    #[inline]
    pub fn join(&mut self, one: Piece, other: Piece) -> Option<Piece> {
        let (arch, kept) = (one.min(other), one.max(other));
        let Some(&seen) = self.seen.get(usize::from(arch)) else {
            return (one == other).then_some(one);
        };
        if one == other || !self.part(kept, seen) {
            return None;
        }
        for neighbour in set_bits(seen & ARCHES) {
            self.seen[neighbour] &= !(1 << arch);
        }
        self.pieces = self.pieces.map(|piece| if piece == arch { kept } else { piece });
        self.arches &= !(1 << arch);
        Some(kept)
    }
}
