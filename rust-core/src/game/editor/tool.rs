//! What a tap does to a draft, with each tool.

use crate::author::Draft;
use crate::board::{BoardError, Cell, Heading};

/// What a touch does in the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum EditorTool {
    /// A drag draws a pair or moves a dot. A tap removes a pair, or splits its line.
    #[default]
    Pairs,
    /// A tap closes or opens an edge. In the border, that is a warp.
    Walls,
    /// A tap leaves a cell out, or puts it back.
    Holes,
    /// A tap makes a cell a bridge, or plain again.
    Bridges,
}

impl EditorTool {
    /// What a tap on a cell, or on one `side` of it, makes of a draft. `None` if it means nothing.
    pub(super) fn tap(
        self,
        draft: &Draft,
        cell: Cell,
        side: Option<Heading>,
    ) -> Option<Result<Draft, BoardError>> {
        let board = draft.board();
        Some(match self {
            Self::Pairs => match draft.line_at(cell).filter(|_| !board.is_bridge(cell))? {
                (colour, _) if board.dot_at(cell).is_some() => draft.with_line(colour, Vec::new()),
                // The tapped cell becomes a dot of the shorter part, so that both are lines if they can be.
                (colour, at) => {
                    draft.split(colour, at + usize::from(2 * at < draft.lines()[colour].len()))
                }
            },
            Self::Walls => draft.with_edge_toggled(cell, side?),
            Self::Holes => draft.with_hole_toggled(cell),
            Self::Bridges => draft.with_bridge_toggled(cell),
        })
    }
}
