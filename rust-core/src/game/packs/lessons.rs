//! What the levels that are lessons teach.

use crate::board::{Board, Shape, Wrap};
use crate::text::{Message, message};

/// What a level teaches.
#[derive(Clone, Debug)]
pub(crate) struct LevelLesson {
    /// Shown in place of the level's number.
    pub title: Option<Message>,
    pub text: Message,
    /// Said after a win over par. Only lessons about strokes have one.
    pub missed: Option<Message>,
    /// The colour whose best strokes show the idea. It is 0 in Guardians.
    pub line: usize,
}

fn untitled(text: Message) -> LevelLesson {
    LevelLesson { title: None, text, missed: None, line: 0 }
}

/// The boards are drawn so that the first colour shows the idea.
macro_rules! lesson {
    ($title:ident, $text:ident) => {
        LevelLesson { title: Some(message!($title)), ..untitled(message!($text)) }
    };
    ($title:ident, $text:ident, $missed:ident) => {
        LevelLesson { missed: Some(message!($missed)), ..lesson!($title, $text) }
    };
}

pub(super) fn tutorial() -> Vec<LevelLesson> {
    vec![
        lesson!(lesson_fill, lesson_fill_text),
        lesson!(lesson_warps, lesson_warps_text),
        lesson!(lesson_ring, lesson_ring_text, lesson_ring_missed),
        lesson!(lesson_shadow, lesson_shadow_text, lesson_shadow_missed),
        lesson!(lesson_connect, lesson_connect_text, lesson_connect_missed),
        lesson!(lesson_two_strokes, lesson_two_strokes_text, lesson_two_strokes_missed),
    ]
}

pub(super) fn par() -> Vec<LevelLesson> {
    vec![
        lesson!(lesson_par, lesson_par_text, lesson_par_missed),
        lesson!(lesson_corner, lesson_corner_text, lesson_corner_missed),
    ]
}

pub(super) fn bridges() -> Vec<LevelLesson> {
    vec![lesson!(lesson_bridges, lesson_bridges_text)]
}

pub(super) fn mobius() -> Vec<LevelLesson> {
    vec![lesson!(lesson_mobius, lesson_mobius_text, lesson_mobius_missed)]
}

pub(super) fn klein() -> Vec<LevelLesson> {
    vec![lesson!(lesson_klein, lesson_klein_text, lesson_klein_missed)]
}

pub(super) fn hexes() -> Vec<LevelLesson> {
    vec![lesson!(lesson_hexes, lesson_hexes_text)]
}

/// The ids of the packs that open with a lesson in the shape of this board.
pub(super) fn packs_teaching(board: &Board) -> impl Iterator<Item = &'static str> + use<> {
    let grid = board.grid();
    let twisted = grid.twist().map(|_| if grid.wrap() == Wrap::Both { "klein" } else { "mobius" });
    let bridges = board.topology().has_bridges().then_some("bridges");
    let cells = (grid.shape() != Shape::default()).then(|| grid.shape().name());
    [twisted, bridges, cells].into_iter().flatten()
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
