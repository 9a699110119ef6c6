//! A pack of either puzzle.

use super::lessons::LevelLesson;
use super::samples;
use crate::game::error::WarplineError;
use crate::game::level::Level;
use crate::generate::RatedBoard;
use crate::text::Message;

/// A series of levels with a character of their own.
///
/// ```
/// let tutorial = warpline::game::Pack::built_in("tutorial")?;
/// assert_eq!((tutorial.title().as_str(), tutorial.levels.len()), ("First steps", 6));
/// # Ok::<(), warpline::game::WarplineError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pack {
    /// Its name in an arcade's requests, and if it is built in, in [`Level::built_in`].
    pub id: String,
    /// In the order of play.
    pub levels: Vec<Level>,
    pub(crate) title: Message,
    pub(crate) about: Option<Message>,
    /// What its first levels teach, in order.
    pub(crate) lessons: Vec<LevelLesson>,
}

impl Pack {
    /// What players call it. That of a built-in pack is in English.
    pub fn title(&self) -> String {
        self.title.to_string()
    }

    /// The level with this number, counted from 1.
    pub fn level(&self, number: u32) -> Result<&Level, WarplineError> {
        Ok(self.place(number)?.level())
    }

    /// Whether its first levels are lessons, with a title and a ghost finger, and not only reminders.
    pub(crate) fn opens_with_lessons(&self) -> bool {
        self.lessons.first().is_some_and(|lesson| lesson.title.is_some())
    }

    /// Whether it is there to teach, and every level is a lesson.
    pub(crate) fn is_all_lessons(&self) -> bool {
        self.opens_with_lessons() && self.lessons.len() == self.levels.len()
    }

    /// A small board in the pack's character, which may be shown solved. Guardians has none.
    pub(crate) fn sample(&self) -> Option<&'static RatedBoard> {
        samples::named(&self.id)
    }
}
