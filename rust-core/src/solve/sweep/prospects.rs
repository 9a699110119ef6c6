//! Whether the rows below a frontier have room for its lines, and whether those would have to cross.

use super::frontier::{FIRST_COLOUR, Frontier, NO_PIECE};
use super::rows::{Columns, SweptRow, WIDEST};
use crate::solve::bits::set_bits;

/// A bit for each colour.
type Colours = u32;

/// The most colours whose prospects can be judged.
pub(super) const MOST_JUDGED: usize = Colours::BITS as usize;

/// From the gap after each column, a cut to the border, all on one diagonal.
#[derive(Clone)]
struct Cuts {
    /// The colours that have one dot left of the cut, among those below the frontier.
    parted: [Colours; WIDEST + 1],
    /// The cells along the cut, each of which can carry one line across.
    room: [i32; WIDEST + 1],
}

#[derive(Clone)]
pub(super) struct Prospects {
    columns: Columns,
    /// Those that run down to the left, and down to the right. Upright ones were measured to add nothing.
    cuts: [Cuts; 2],
    /// The colours of the dots on the border below, clockwise.
    border: Vec<u8>,
    /// The colours that have no dot further in. Their lines part the rest of the board in two.
    chords: Colours,
}

impl Prospects {
    /// For the frontiers that leave each row but the last.
    pub fn below_each(rows: &[SweptRow], width: usize, colours: usize) -> Vec<Self> {
        let cuts = Cuts { parted: [0; WIDEST + 1], room: [0; WIDEST + 1] };
        let chords = ((1u64 << colours) - 1) as Colours;
        let cuts = [cuts.clone(), cuts];
        let mut all = vec![Self { columns: (1 << width) - 1, cuts, border: Vec::new(), chords }];
        for (height, row) in rows[2..].iter().rev().enumerate() {
            all.push(all[height].raised(row, width, height == 1));
        }
        all.reverse();
        all
    }

    /// The prospects from one row higher, for which the dots of `row` still lie ahead.
    fn raised(&self, row: &SweptRow, width: usize, is_bottom: bool) -> Self {
        let mut left = [0; WIDEST + 2];
        for col in 0..width {
            left[col + 1] = left[col] ^ (row.dotted >> col & 1) << row.colours[col];
        }
        let mut raised = self.clone();
        for (slope, (cuts, below)) in raised.cuts.iter_mut().zip(&self.cuts).enumerate() {
            for gap in 0..width - 1 {
                (cuts.parted[gap], cuts.room[gap]) = match (gap + 2 * slope).checked_sub(1) {
                    Some(on) => (below.parted[on] ^ left[on + 1], below.room[on] + 1),
                    None => (0, 1),
                };
            }
            cuts.parted[width - 1] ^= left[width];
        }
        let on_border = if is_bottom { self.columns } else { 1 | 1 << (width - 1) };
        let dots = |columns: Columns| set_bits(row.dotted & columns).map(|col| row.colours[col]);
        dots(on_border & !1).for_each(|colour| raised.border.insert(0, colour));
        raised.border.extend(dots(1));
        dots(!on_border).for_each(|colour| raised.chords &= !(1 << colour));
        raised
    }

    #[inline]
    pub fn allow(&self, frontier: &Frontier) -> bool {
        self.need_not_cross(frontier) && self.has_room(frontier)
    }

    /// Each colour that a cut parts must cross it, or else follow an arch that spans it.
    #[inline]
    fn has_room(&self, frontier: &Frontier) -> bool {
        // For each gap, the colours with one end to its left, and how many arches span it.
        let (mut parted, mut spanning) = ([0 as Colours; WIDEST + 1], [0; WIDEST + 1]);
        let (mut open, mut arches) = (0u64, 0);
        let width = self.columns.trailing_ones() as usize;
        for col in 0..width {
            let bit = u64::from(frontier.outline.ends >> col & 1) << frontier.pieces[col];
            arches += i32::from(bit as u16 != 0) - 2 * i32::from((open & bit) as u16 != 0);
            open ^= bit;
            (parted[col], spanning[col]) = ((open >> FIRST_COLOUR) as Colours, arches);
        }
        // Only the sign is wanted. With no branch and whole fours of gaps, the loop is vectorised.
        let mut spare = 0;
        for cuts in &self.cuts {
            for gap in 0..width.next_multiple_of(4).min(WIDEST + 1) {
                spare |= cuts.room[gap] + spanning[gap]
                    - (parted[gap] ^ cuts.parted[gap]).count_ones() as i32;
            }
        }
        spare >= 0
    }

    /// Two chords whose ends alternate round the rest of the board would cross, unless one of them can
    /// follow an arch over an end of the other.
    #[inline]
    fn need_not_cross(&self, frontier: &Frontier) -> bool {
        if self.chords & self.chords.wrapping_sub(1) == 0 {
            return true;
        }
        // For each piece, the chords that have one end between its two.
        let mut between = [0 as Colours; NO_PIECE as usize + 1];
        let mut open = 0;
        let ends = set_bits(frontier.outline.ends).map(|col| frontier.pieces[col]);
        for piece in ends.chain(self.border.iter().map(|colour| FIRST_COLOUR + colour)) {
            between[usize::from(piece)] ^= open;
            open ^= (1u64 << piece >> FIRST_COLOUR) as Colours & self.chords;
        }
        let (arches, colours) = between.split_at(FIRST_COLOUR.into());
        let passable = |colour: usize| {
            let is_free = |arch: usize| frontier.seen[arch] >> FIRST_COLOUR >> colour & 1 == 0;
            let free =
                set_bits(frontier.arches).map(|arch| if is_free(arch) { arches[arch] } else { 0 });
            free.fold(0, |passable, over| passable | over)
        };
        set_bits(self.chords).all(|colour| {
            let crossed = colours[colour] & !1 << colour;
            crossed == 0
                || set_bits(crossed & !passable(colour))
                    .all(|other| passable(other) >> colour & 1 == 1)
        })
    }
}
