//! What a hint or a check has to say.

use crate::text::Message;

#[derive(Debug)]
pub(crate) struct HintText {
    /// Shown beside the board.
    pub note: Message,
    /// The whole hint, for a player who cannot see it.
    pub spoken: Message,
}

impl HintText {
    pub fn saying(note: Message) -> Self {
        Self { spoken: note.clone(), note }
    }
}
