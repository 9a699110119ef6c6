//! What a win can complete.

use super::progress::Progress;
use super::tour::PackLevel;
use crate::game::PackPlace;
use crate::scene::celebration::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Milestone {
    Lessons,
    Course,
    Pack,
}

impl Milestone {
    /// What a first win of this level would complete.
    pub fn completed_by(level: PackLevel, progress: &Progress) -> Option<Self> {
        let own = level.place();
        let is_last = |places: &mut dyn Iterator<Item = PackPlace<'_>>| {
            let unsolved = places.filter(|&place| progress.level(place).is_none());
            unsolved.map(|place| place.code() == own.code()).eq([true])
        };
        let puzzle = own.level().puzzle();
        let mut lessons =
            PackPlace::all().filter(|it| it.pack.is_all_lessons() && it.level().puzzle() == puzzle);
        match level {
            PackLevel::InTour(level)
                if is_last(&mut level.course.places().map(|level| level.place)) =>
            {
                Some(Self::Course)
            }
            _ if own.pack.levels.len() == 1 || !is_last(&mut own.pack.places()) => None,
            _ if own.pack.is_all_lessons() && is_last(&mut lessons) => Some(Self::Lessons),
            _ => Some(Self::Pack),
        }
    }

    pub fn moment(self) -> Moment {
        match self {
            Self::Lessons => Moment::Lessons,
            Self::Course => Moment::Course,
            Self::Pack => Moment::Pack,
        }
    }
}
