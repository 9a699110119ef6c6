//! Work for another thread: a best plan from where the player stands, a level's proof, or an answer for the editor.

use crate::Cancel;
use crate::game::editor::{Finding, Question};
use crate::game::error::{LevelError, WarplineError};
use crate::game::level::Level;
use crate::game::puzzles::{Plan, Planner};
use crate::plan::Stroke;

/// A search that is ready to [`run`](Self::run). It holds nothing of the game, so any thread may run it.
#[derive(Debug)]
pub struct Search {
    pub(in crate::game) task: Task,
    pub(in crate::game) cancel: Cancel,
}

#[derive(Debug)]
pub(in crate::game) enum Task {
    Plan(Box<dyn Planner>),
    Proof(Level),
    Editor(Question),
}

/// What a [`Search`] found.
#[derive(Debug)]
pub struct SearchResult {
    pub(in crate::game) found: Found,
    pub(in crate::game) cancel: Cancel,
}

#[derive(Debug)]
pub(in crate::game) enum Found {
    Plan(Result<Plan, LevelError>),
    Proof(Result<Level, LevelError>),
    Editor(Finding),
}

impl SearchResult {
    /// The fewest strokes that finish the level. In Guardians each is the player's spot and the next.
    pub fn strokes(self) -> Result<Vec<Stroke>, WarplineError> {
        match self.found {
            Found::Plan(plan) => Ok(plan?.strokes),
            _ => Err(WarplineError::invalid("that search was for no plan")),
        }
    }
}

impl Search {
    pub(in crate::game) fn new(planner: Box<dyn Planner>) -> Self {
        Self { task: Task::Plan(planner), cancel: Cancel::default() }
    }

    /// Does the work. A plan is quick for a level with one solution, and may take a second for others.
    /// A proof may take several.
    pub fn run(self) -> SearchResult {
        let found = match self.task {
            Task::Plan(planner) => Found::Plan(planner.plan(&self.cancel)),
            // Nobody waits for it, so it runs wholly on the pool, which on a phone has a low priority.
            Task::Proof(level) => Found::Proof(rayon::scope(|_| level.prove(&self.cancel))),
            Task::Editor(question) => Found::Editor(question.answer(&self.cancel)),
        };
        SearchResult { found, cancel: self.cancel }
    }
}
