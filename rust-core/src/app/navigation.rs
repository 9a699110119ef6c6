//! The way from home to the present screen.

use std::mem::discriminant;

use super::date::Month;
use super::packs::Packs;
use super::request::Screen;
use crate::game::WarplineError;
use crate::tour::Course;

impl Screen {
    /// Every month is the one calendar, turned to another leaf.
    pub(super) fn page(&self) -> &Self {
        if let Self::Month { .. } = self { &Self::Calendar } else { self }
    }
}

#[derive(Debug, Default)]
pub(super) struct Navigation {
    /// Home is not among them.
    screens: Vec<Screen>,
}

impl Navigation {
    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    pub fn current(&self) -> &Screen {
        self.screens.last().unwrap_or(&Screen::Home)
    }

    /// Goes to a screen, if what it names exists. One that is already on the way here is gone back to.
    pub fn try_show(&mut self, screen: Screen, packs: &Packs) -> Result<(), WarplineError> {
        match screen {
            Screen::Levels { ref pack } => drop(packs.with_id(pack)?),
            Screen::Course { number } => drop(Course::numbered(number)?),
            Screen::Month { year, month } if Month::new(year, month).is_none() => {
                return Err(WarplineError::invalid(format!("{year} has no month {month}")));
            }
            _ => {}
        }
        self.show(screen);
        Ok(())
    }

    /// Goes to a screen that is known to exist.
    pub fn show(&mut self, screen: Screen) {
        let same_kind = |other: &Screen| discriminant(other.page()) == discriminant(screen.page());
        self.screens.truncate(self.screens.iter().position(same_kind).unwrap_or(usize::MAX));
        match screen {
            Screen::Home => self.screens.clear(),
            screen => self.screens.push(screen),
        }
    }

    pub fn back(&mut self) {
        self.screens.pop();
    }

    pub fn remove(&mut self, screen: &Screen) {
        self.retain(|other| other != screen);
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Screen) -> bool) {
        self.screens.retain(is_kept);
    }

    /// Makes a screen of the same kind that is on the way here into this one.
    pub fn redirect(&mut self, screen: Screen) {
        let same_kind = |other: &&mut Screen| discriminant(*other) == discriminant(&screen);
        if let Some(earlier) = self.screens.iter_mut().find(same_kind) {
            *earlier = screen;
        }
    }
}
