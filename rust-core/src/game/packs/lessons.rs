//! What the levels that are lessons teach.

use crate::game::round::Slip;
use crate::text::{Message, message};

/// The id of the pack of first lessons.
pub(crate) const TUTORIAL: &str = "tutorial";

/// What a level teaches.
#[derive(Clone, Debug)]
pub(crate) struct LevelLesson {
    /// Shown in place of the level's number.
    pub title: Option<Message>,
    pub text: Message,
    /// The slip that a lesson about strokes warns of, and what is said after it.
    missed: Option<(Slip, Message)>,
    /// The colour whose best strokes show the idea. It is 0 in Guardians.
    pub line: usize,
}

impl LevelLesson {
    /// What to say after a win in which its line took too many strokes.
    pub fn words_for(&self, slip: Slip) -> Option<Message> {
        Some(match (self.missed.as_ref()?, slip) {
            ((own, words), _) if *own == slip => words.clone(),
            (_, Slip::Start) => message!(lesson_missed_start),
            (_, Slip::Lift) => message!(lesson_missed_lift),
        })
    }
}

fn untitled(text: Message) -> LevelLesson {
    LevelLesson { title: None, text, missed: None, line: 0 }
}

/// The boards are drawn so that the first colour shows the idea.
macro_rules! lesson {
    ($title:ident, $text:ident) => {
        LevelLesson { title: Some(message!($title)), ..untitled(message!($text)) }
    };
    ($title:ident, $text:ident, $slip:ident: $missed:ident) => {
        LevelLesson { missed: Some((Slip::$slip, message!($missed))), ..lesson!($title, $text) }
    };
}

pub(super) fn tutorial() -> Vec<LevelLesson> {
    vec![
        lesson!(lesson_fill, lesson_fill_text),
        lesson!(lesson_warps, lesson_warps_text),
        lesson!(lesson_ring, lesson_ring_text, Lift: lesson_ring_missed),
        lesson!(lesson_shadow, lesson_shadow_text, Start: lesson_shadow_missed),
        lesson!(lesson_connect, lesson_connect_text, Lift: lesson_connect_missed),
        lesson!(lesson_two_strokes, lesson_two_strokes_text, Lift: lesson_two_strokes_missed),
    ]
}

pub(super) fn par() -> Vec<LevelLesson> {
    vec![
        lesson!(lesson_par, lesson_par_text, Start: lesson_par_missed),
        lesson!(lesson_corner, lesson_corner_text, Start: lesson_corner_missed),
    ]
}

pub(super) fn bridges() -> Vec<LevelLesson> {
    vec![lesson!(lesson_bridges, lesson_bridges_text)]
}

pub(super) fn mobius() -> Vec<LevelLesson> {
    vec![lesson!(lesson_mobius, lesson_mobius_text, Lift: lesson_mobius_missed)]
}

pub(super) fn klein() -> Vec<LevelLesson> {
    vec![lesson!(lesson_klein, lesson_klein_text, Start: lesson_klein_missed)]
}

pub(super) fn hexes() -> Vec<LevelLesson> {
    vec![lesson!(lesson_hexes, lesson_hexes_text)]
}

pub(super) fn first_moves() -> Vec<LevelLesson> {
    vec![
        lesson!(lesson_copy, lesson_guardians_text),
        lesson!(lesson_blocked, lesson_blocked_text),
        lesson!(lesson_caught, lesson_caught_text),
        lesson!(lesson_refused, lesson_refused_text),
    ]
}

/// For a player who opens the Guardians pack without its lessons.
pub(super) fn reminders() -> Vec<LevelLesson> {
    vec![untitled(message!(lesson_guardians_brief)), untitled(message!(lesson_blocked_text))]
}
