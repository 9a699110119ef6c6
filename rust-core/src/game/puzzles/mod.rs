//! What a game asks of each puzzle, and each puzzle's answers.

mod guardians;
mod parts;
mod puzzle;
mod traits;
mod warps;

pub(super) use guardians::SolvedGuardians;
pub use parts::{BoardEdge, BoardParts, DotPair, GuardiansPieces};
pub use puzzle::Puzzle;
pub(super) use traits::{
    Attempt, Effect, HistoryLimit, Interactive, Plan, Planner, Proof, SolvedBoard, Tally,
    phone_budget,
};
pub(super) use warps::{Reason, SolvedWarps};
