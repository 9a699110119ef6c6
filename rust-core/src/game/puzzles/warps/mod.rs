//! The dots puzzle, as a game sees it.

mod attempt;
mod board;
mod controls;
mod layers;
mod planner;
mod reasons;
mod saving;
mod scoring;
mod solution;
mod spoken;

pub(in crate::game) use reasons::Reason;
pub(in crate::game) use solution::SolvedWarps;
