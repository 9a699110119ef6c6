//! The rules that a level may need, each in a sentence for a player who comes to it untaught.

use crate::board::{Shape, Wrap};
use crate::game::level::Level;
use crate::text::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Dots,
    NoFill,
    Warps,
    Mobius,
    Klein,
    Bridges,
    Hexes,
    Guardians,
}

impl Rule {
    pub fn all_of(level: &Level) -> Vec<Self> {
        let Some(known) = level.solved().warps() else { return vec![Self::Guardians] };
        let grid = known.board.grid();
        let twist = if grid.wrap() == Wrap::Both { Self::Klein } else { Self::Mobius };
        let rules = [
            Some(if known.board.must_fill() { Self::Dots } else { Self::NoFill }),
            (grid.wrap() != Wrap::Neither).then_some(Self::Warps),
            grid.twist().map(|_| twist),
            known.board.topology().has_bridges().then_some(Self::Bridges),
            (grid.shape() == Shape::Hex).then_some(Self::Hexes),
        ];
        rules.into_iter().flatten().collect()
    }

    /// The id of the pack that is about it, if it is one of the other shapes.
    pub fn pack(self) -> Option<&'static str> {
        match self {
            Self::Dots | Self::NoFill | Self::Warps | Self::Guardians => None,
            Self::Mobius => Some("mobius"),
            Self::Klein => Some("klein"),
            Self::Bridges => Some("bridges"),
            Self::Hexes => Some("hexes"),
        }
    }

    pub fn text(self) -> Message {
        match self {
            Self::Dots => message!(rule_dots),
            Self::NoFill => message!(rule_no_fill),
            Self::Warps => message!(lesson_warps_text),
            Self::Mobius => message!(lesson_mobius_text),
            Self::Klein => message!(lesson_klein_text),
            Self::Bridges => message!(lesson_bridges_text),
            Self::Hexes => message!(lesson_hexes_text),
            Self::Guardians => message!(lesson_guardians_brief),
        }
    }
}
