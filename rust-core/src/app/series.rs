//! The sorts of level that endless play and the time trial deal.

use crate::board::{Shape, Twist, Wrap};
use crate::game::Puzzle;
use crate::generate::{MAX_SHAPED_SIDE, MAX_SIDE, Recipe};
use crate::text::{Message, message};

/// Levels of one puzzle, kind and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Series {
    pub puzzle: Puzzle,
    pub kind: BoardKind,
    /// A board's side, or in Guardians its least par. In a trial it may be [`GROWING`].
    pub size: u32,
    pub difficulty: Difficulty,
}

impl Series {
    /// Its kind and difficulty, as slots and codes name them.
    pub fn id(self) -> String {
        match self.difficulty {
            Difficulty::Mixed => self.kind.id().into(),
            graded => format!("{}/{}", self.kind.id(), graded.id()),
        }
    }

    pub fn with_id(puzzle: Puzzle, id: &str, size: u32) -> Option<Self> {
        let (kind, grade) = id.split_once('/').unwrap_or((id, Difficulty::Mixed.id()));
        let difficulty = Difficulty::ALL.into_iter().find(|it| it.id() == grade)?;
        Some(Self { puzzle, kind: BoardKind::with_id(kind)?, size, difficulty })
    }
}

/// How hard the levels of endless play and the time trial are, among those of their kind and size.
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // The names say it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    #[default]
    Mixed,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(super) const ALL: [Self; 4] = [Self::Mixed, Self::Easy, Self::Medium, Self::Hard];

    fn id(self) -> &'static str {
        ["mixed", "easy", "medium", "hard"][self as usize]
    }

    pub(super) fn name(self) -> Message {
        message!(difficulty_name, difficulty = self.id())
    }

    pub(super) fn about(self) -> Message {
        message!(difficulty_about, difficulty = self.id())
    }
}

/// The size of a trial whose levels grow as they are solved.
pub(super) const GROWING: u32 = 0;

/// The boards of endless play or the time trial. Each but `Mixed` is like the pack of that name.
/// Guardians has no kinds of board.
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[allow(missing_docs)] // The names say it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardKind {
    #[default]
    Mixed,
    Classic,
    Cylinder,
    Torus,
    Walls,
    Courtyards,
    Bridges,
    Mobius,
    Klein,
    Hexes,
}

impl BoardKind {
    pub(super) const ALL: [Self; 10] = [
        Self::Mixed,
        Self::Classic,
        Self::Cylinder,
        Self::Torus,
        Self::Walls,
        Self::Courtyards,
        Self::Bridges,
        Self::Mobius,
        Self::Klein,
        Self::Hexes,
    ];

    /// Its name in saves and codes. It is also the id of the pack of such boards.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Classic => "classic",
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
            Self::Walls => "walls",
            Self::Courtyards => "courtyards",
            Self::Bridges => "bridges",
            Self::Mobius => "mobius",
            Self::Klein => "klein",
            Self::Hexes => "hexes",
        }
    }

    pub(super) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    pub(super) fn name_and_about(self) -> (Message, Message) {
        match self {
            Self::Mixed => (message!(kind_mixed), message!(kind_mixed_about)),
            Self::Classic => (message!(pack_classic), message!(pack_classic_about)),
            Self::Cylinder => (message!(pack_cylinder), message!(pack_cylinder_about)),
            Self::Torus => (message!(pack_torus), message!(pack_torus_about)),
            Self::Walls => (message!(pack_walls), message!(pack_walls_about)),
            Self::Courtyards => (message!(pack_courtyards), message!(pack_courtyards_about)),
            Self::Bridges => (message!(pack_bridges), message!(pack_bridges_about)),
            Self::Mobius => (message!(pack_mobius), message!(pack_mobius_about)),
            Self::Klein => (message!(pack_klein), message!(pack_klein_about)),
            Self::Hexes => (message!(pack_hexes), message!(pack_hexes_about)),
        }
    }

    /// The longest side that its boards can have.
    pub(super) fn largest_size(self) -> u32 {
        match self {
            Self::Bridges | Self::Mobius | Self::Klein | Self::Hexes => MAX_SHAPED_SIDE as u32,
            _ => MAX_SIDE as u32,
        }
    }

    /// Dailies are `Mixed`, so what it gives must never change.
    pub(super) fn recipe(self, size: u32, seed: u64) -> Recipe {
        let in_turn = |wraps: &[Wrap]| wraps[(seed % wraps.len() as u64) as usize];
        let mixed = in_turn(&[Wrap::Both, Wrap::Rows, Wrap::Both, Wrap::Cols, Wrap::Both]);
        let half_closed = in_turn(&[Wrap::Neither, Wrap::Cols, Wrap::Neither, Wrap::Both]);
        let twist = [Twist::Rows, Twist::Cols][(seed % 2) as usize];
        let board = Recipe::new(size as i32, size as i32).seed(seed);
        match self {
            Self::Mixed => board.wrap(mixed).walls(size > 6 && seed.is_multiple_of(3)),
            Self::Classic => board.wrap(Wrap::Neither),
            Self::Cylinder => board.wrap(in_turn(&[Wrap::Rows, Wrap::Cols])),
            // Up to 12x12 most are open anyway, and those seeds keep their levels.
            Self::Torus => board.wrap(Wrap::Both).open_border(size > 12),
            Self::Walls => board.wrap(mixed).walls(true),
            Self::Courtyards => board.wrap(mixed).holes(true),
            Self::Bridges => board.wrap(half_closed).bridges(true),
            Self::Mobius => board.twist(twist),
            Self::Klein => board.twist(twist).wrap(Wrap::Both),
            // With no wrap named, hexes wrap on every axis that their size allows.
            Self::Hexes if half_closed == Wrap::Both => board.shape(Shape::Hex),
            Self::Hexes => board.shape(Shape::Hex).wrap(half_closed),
        }
    }
}
