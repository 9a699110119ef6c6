//! The levels that the player has made.

use std::ops::RangeInclusive;

use super::series::BoardKind;
use crate::author::Draft;
use crate::board::{BoardBuilder, Shape, Twist, Wrap};
use crate::game::{DraftHistory, WarplineError};

/// The shapes that a draft may start from. Any of them can be given walls, holes and warps.
pub(super) const DRAFT_KINDS: [BoardKind; 6] = [
    BoardKind::Classic,
    BoardKind::Cylinder,
    BoardKind::Torus,
    BoardKind::Mobius,
    BoardKind::Klein,
    BoardKind::Hexes,
];
/// The sides of the square boards on offer.
pub(super) const DRAFT_SIDES: RangeInclusive<u32> = 4..=14;
/// The rows and columns of those that fill a phone.
pub(super) const TALL_DRAFTS: [[u32; 2]; 6] = [[6, 4], [7, 5], [8, 6], [11, 8], [12, 9], [14, 10]];

#[derive(Clone, Debug)]
pub(super) struct KeptDraft {
    pub number: u32,
    pub history: DraftHistory,
    pub is_tight: bool,
}

#[derive(Debug, Default)]
pub(super) struct Drafts {
    /// The one that was changed last is last.
    pub all: Vec<KeptDraft>,
    /// The number of the one that the editor has.
    pub in_hand: Option<u32>,
}

impl Drafts {
    pub fn numbered(&self, number: u32) -> Option<&KeptDraft> {
        self.all.iter().find(|draft| draft.number == number)
    }

    /// In place of any with its number.
    pub fn keep(&mut self, draft: KeptDraft) {
        self.all.retain(|it| it.number != draft.number);
        self.all.push(draft);
    }

    /// Adds an empty board, and gives its number.
    pub fn begin(
        &mut self,
        kind: BoardKind,
        [rows, columns]: [u32; 2],
    ) -> Result<u32, WarplineError> {
        if !DRAFT_KINDS.contains(&kind)
            || ![rows, columns].iter().all(|side| DRAFT_SIDES.contains(side))
        {
            let offer =
                format!("a draft has 4 to 14 rows and columns, and is one of {DRAFT_KINDS:?}");
            return Err(WarplineError::invalid(offer));
        }
        let ground = BoardBuilder::new(rows as i32, columns as i32);
        let ground = match kind {
            BoardKind::Cylinder => ground.wrap(Wrap::Rows),
            BoardKind::Torus => ground.wrap(Wrap::Both),
            BoardKind::Mobius => ground.wrap(Wrap::Rows).twist(Twist::Rows),
            BoardKind::Klein => ground.wrap(Wrap::Both).twist(Twist::Rows),
            BoardKind::Hexes => ground.shape(Shape::Hex),
            _ => ground,
        };
        let history = DraftHistory::new(Draft::new(ground, &[]).map_err(WarplineError::invalid)?);
        let number = self.all.iter().map(|draft| draft.number.saturating_add(1)).max().unwrap_or(1);
        self.keep(KeptDraft { number, history, is_tight: false });
        Ok(number)
    }

    /// Forgets those that were only looked at.
    pub fn drop_untouched(&mut self) {
        self.all.retain(|KeptDraft { number, history, .. }| {
            let has_history = !history.undo.is_empty() || !history.redo.is_empty();
            Some(*number) == self.in_hand || has_history || !history.now.lines().is_empty()
        });
    }
}
