//! Finishing a level that was opened on its first solution.

use std::sync::Arc;

use super::Level;
use crate::Cancel;
use crate::game::error::{LevelError, WarplineError};
use crate::game::puzzles::{Proof, SolvedWarps};

impl Level {
    /// A level from [`open`](Self::open) as [`parse`](Self::parse) would have given it. Any other
    /// comes back as it is. It searches, so call it off the thread that paints.
    pub fn proven(&self, cancel: &Cancel) -> Result<Self, WarplineError> {
        Ok(self.settled_by(self.prove(cancel)?))
    }

    pub(in crate::game) fn is_proof_due(&self) -> bool {
        self.awaiting_proof().is_some()
    }

    /// Whether par may yet turn out lower, so that no star can be given.
    pub(crate) fn is_par_pending(&self) -> bool {
        self.is_proof_due() && !self.par_proven()
    }

    /// What the whole search finds. It starts afresh, so that its par is the same for every player.
    pub(in crate::game) fn prove(&self, cancel: &Cancel) -> Result<Self, LevelError> {
        let Some(known) = self.awaiting_proof() else { return Ok(self.clone()) };
        match SolvedWarps::solve((*known.board).clone(), Proof::Now, cancel) {
            // The solution may have been saved by a release whose search went another way.
            Err(LevelError::TooHard) => Ok(self.without_proof()),
            found => Ok(Self::new(Arc::new(found?))),
        }
    }

    /// The level that was `found`, unless a player has since drawn a better solution.
    pub(in crate::game) fn settled_by(&self, found: Self) -> Self {
        if self.par() < found.par() { self.without_proof() } else { found }
    }

    fn without_proof(&self) -> Self {
        let settled = self.awaiting_proof().map(|known| known.clone().with_proof_due(false));
        settled.map_or_else(|| self.clone(), |known| Self::new(Arc::new(known)))
    }

    fn awaiting_proof(&self) -> Option<&SolvedWarps> {
        self.board.warps().filter(|known| known.is_proof_due)
    }
}
