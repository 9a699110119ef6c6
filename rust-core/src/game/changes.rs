//! What has happened since the last frame, for the next one to report.

use std::collections::BTreeSet;

use super::frame::{GameEvent, Haptic};
use crate::sound::Cue;
use crate::text::Message;

/// A full batch of samples stays under this. Only a shell that asks for no frames loses events.
const MOST_EVENTS: usize = 1 << 16;
/// Speech is slow, so only the latest is worth saying.
const MOST_SENTENCES: usize = 4;

#[derive(Debug, Default)]
pub(crate) struct Changes {
    pub events: Vec<GameEvent>,
    pub haptic: Option<Haptic>,
    pub cue: Option<Cue>,
    pub sentences: Vec<Message>,
    /// The layers to paint again.
    pub stale: BTreeSet<usize>,
    /// Whether to give the status even if it is the same.
    pub is_status_stale: bool,
    /// The ghost finger has a layer of its own, above all of the puzzle's layers.
    pub ghost_layer: usize,
}

impl Changes {
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { ghost_layer: self.ghost_layer, ..Self::default() })
    }

    pub fn repaint_ghost(&mut self) {
        self.stale.insert(self.ghost_layer);
    }

    pub fn repaint_layers(&mut self) {
        self.stale.extend(0..=self.ghost_layer);
    }

    /// Makes the next frame whole.
    pub fn repaint(&mut self) {
        self.repaint_layers();
        self.is_status_stale = true;
    }

    pub fn report(&mut self, event: GameEvent) {
        self.mark(event);
        if self.events.len() < MOST_EVENTS {
            self.events.push(event);
        }
    }

    /// Gives an event's haptic and sound.
    pub fn mark(&mut self, event: GameEvent) {
        match event {
            GameEvent::Stroke { .. }
            | GameEvent::Undo
            | GameEvent::Redo
            | GameEvent::Restart
            | GameEvent::Hint
            | GameEvent::Proof { at_par: false, .. } => {}
            GameEvent::Grab => self.feel(Haptic::Light),
            GameEvent::Join => self.feel(Haptic::Firm),
            GameEvent::Cut | GameEvent::Refused | GameEvent::Caught => self.feel(Haptic::Warning),
            GameEvent::Win { .. } | GameEvent::Proof { .. } => self.feel(Haptic::Success),
        }
        match event {
            GameEvent::Undo | GameEvent::Redo | GameEvent::Restart | GameEvent::Hint => {}
            GameEvent::Proof { at_par: false, .. } => {}
            GameEvent::Proof { .. } => self.sound(Cue::Par),
            // These depend on the puzzle, which sounds them itself.
            GameEvent::Stroke { .. } | GameEvent::Join => {}
            GameEvent::Grab => self.sound(Cue::Grab),
            GameEvent::Cut => self.sound(Cue::Cut),
            GameEvent::Refused | GameEvent::Caught => self.sound(Cue::Refused),
            GameEvent::Win { at_par, .. } => self.sound(if at_par { Cue::Par } else { Cue::Win }),
        }
    }

    pub fn feel(&mut self, haptic: Haptic) {
        self.haptic = self.haptic.max(Some(haptic));
    }

    pub fn sound(&mut self, cue: Cue) {
        self.cue = self.cue.max(Some(cue));
    }

    pub fn say(&mut self, sentence: Message) {
        if self.sentences.len() == MOST_SENTENCES {
            self.sentences.remove(0);
        }
        self.sentences.push(sentence);
    }
}
