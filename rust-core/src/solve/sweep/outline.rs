//! A frontier's shape without its colours, and where that lets the runs of a row start and end.

use super::rows::{Columns, Runs, SweptRow};

#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// The columns in which a line must go on.
    pub ends: Columns,
    /// The columns that a chain of bends has come to.
    pub left_shoulders: Columns,
    pub right_shoulders: Columns,
}

#[derive(Clone, Copy)]
pub(super) struct RunPlaces {
    /// The cells that some run must take in.
    pub needy: Columns,
    pub starts: Columns,
    pub ends: Columns,
    /// The cells that no run can go past.
    pub stops: Columns,
}

impl Outline {
    pub const EMPTY: Self = Self { ends: 0, left_shoulders: 0, right_shoulders: 0 };

    /// The outline below a row that has these runs.
    #[inline]
    pub fn past(self, [row, below]: [&SweptRow; 2], runs: Runs) -> Self {
        Self {
            ends: self.ends ^ runs.starts ^ runs.ends ^ below.dotted,
            left_shoulders: (runs.starts & !self.ends & row.left_shoulders.chained) << 1,
            right_shoulders: (runs.ends & !self.ends & row.right_shoulders.chained) >> 1,
        }
    }

    /// The lines that come down into `row` right beside the next, which they therefore cannot join.
    #[inline]
    pub fn abreast(self, row: &SweptRow) -> Columns {
        let from_above = self.ends & !row.dotted;
        from_above & from_above >> 1 & row.right_above
    }

    /// Lines that are `astray` head for a dot that they cannot join, so they must turn.
    #[inline]
    pub fn run_places(self, row: &SweptRow, astray: Columns) -> RunPlaces {
        let Self { ends, left_shoulders: left, right_shoulders: right } = self;
        let hooks = ends & !self.abreast(row);
        RunPlaces {
            needy: left | right | ends & (astray | row.blocked),
            starts: (hooks | row.left_shoulders.allowed & !right & !ends) & row.right,
            ends: ends | row.right_shoulders.allowed & !left & !ends,
            stops: ends | row.dotted | left | right | !row.right,
        }
    }
}

impl RunPlaces {
    /// Whether runs can take in every needy cell, if any two lines may join.
    #[inline]
    pub fn suffice(self) -> bool {
        // The columns that can be come to from the left with no run under way.
        let mut reached = flood(1, self.needy);
        while reached >> Columns::BITS == 0 {
            let runs = flood((reached & u64::from(self.starts)) << 1, self.stops);
            let further = reached | flood((runs & u64::from(self.ends)) << 1, self.needy);
            if further == reached {
                return false;
            }
            reached = further;
        }
        true
    }
}

/// Each of the `sources`, and the columns after it as far as the first stop. A sum's carry finds them.
#[inline]
fn flood(sources: u64, stops: Columns) -> u64 {
    let open = u64::from(!stops);
    sources | ((sources & open) + open) ^ open
}
