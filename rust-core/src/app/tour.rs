//! The default way through the levels: the lessons, and then the Tour's courses.

use std::sync::LazyLock;

use super::packs::Packs;
use super::request::Request;
use crate::game::{Pack, PackPlace, WarplineError, built_in_packs};
use crate::text::{Message, message};
use crate::tour::{COURSES, Course};

/// A built-in level, in its place in a course. No level is in the Tour twice.
#[derive(Clone, Copy, Debug)]
pub(super) struct CourseLevel {
    pub course: &'static Course,
    /// From 1.
    pub number: u32,
    pub place: PackPlace<'static>,
}

impl Course {
    /// Counted from 1.
    pub(super) fn numbered(number: u32) -> Result<&'static Self, WarplineError> {
        let last = COURSES.len();
        let refusal = || format!("the Tour has courses 1 to {last}, and no course {number}");
        COURSES
            .iter()
            .find(|it| it.number == number)
            .ok_or_else(|| WarplineError::invalid(refusal()))
    }

    pub(super) fn places(&'static self) -> impl Iterator<Item = CourseLevel> + Clone {
        CourseLevel::all().filter(move |level| level.course.number == self.number)
    }

    pub(super) fn level(&'static self, number: u32) -> Result<CourseLevel, WarplineError> {
        let refusal = || WarplineError::invalid(format!("a course has no level {number}"));
        self.places().find(|level| level.number == number).ok_or_else(refusal)
    }
}

impl CourseLevel {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        static LEVELS: LazyLock<Vec<CourseLevel>> = LazyLock::new(|| {
            let levels = |course: &'static Course| {
                (1..).zip(course.levels).map(move |(number, (pack, in_pack))| {
                    let place =
                        PackPlace::numbered(pack, in_pack).expect("the Tour's levels exist");
                    CourseLevel { course, number, place }
                })
            };
            COURSES.iter().flat_map(levels).collect()
        });
        LEVELS.iter().copied()
    }

    pub fn of(place: PackPlace) -> Option<Self> {
        Self::all().find(|level| level.place.code() == place.code())
    }

    /// "Through the edge, level 4".
    pub fn title(self) -> Message {
        message!(course_level, course = self.course.title.clone(), number = self.number)
    }
}

/// A level of a pack, as it is reached: through its pack, or through the Tour.
#[derive(Clone, Copy, Debug)]
pub(super) enum PackLevel<'a> {
    InPack(PackPlace<'a>),
    InTour(CourseLevel),
}

impl<'a> PackLevel<'a> {
    pub fn place(self) -> PackPlace<'a> {
        match self {
            Self::InPack(place) => place,
            Self::InTour(level) => level.place,
        }
    }

    /// What opens it.
    pub fn request(self) -> Request {
        match self {
            Self::InPack(place) => {
                Request::Open { pack: place.pack.id.clone(), number: place.number() }
            }
            Self::InTour(CourseLevel { course, number, .. }) => {
                Request::OpenInCourse { course: course.number, number }
            }
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::InPack(place) => place.title(),
            Self::InTour(level) => level.title(),
        }
    }

    /// Every level, in the order in which a new player is led to them.
    pub fn all(packs: &'a Packs) -> impl Iterator<Item = Self> {
        Self::default_way().chain(packs.places().map(Self::InPack))
    }

    /// The rest of the default way, if this is on it, or else the rest of the packs.
    pub fn following(self) -> Vec<Self> {
        let is_this = |other: &Self| {
            other.place().code() == self.place().code() && other.request() == self.request()
        };
        match Self::default_way().position(|other| is_this(&other)) {
            Some(index) => Self::default_way().skip(index + 1).collect(),
            None => self.place().following().map(Self::InPack).collect(),
        }
    }

    /// The lessons of Guardians and of the other shapes come within the Tour.
    fn default_way() -> impl Iterator<Item = Self> {
        let packs: &'a [Pack] = built_in_packs();
        let lessons = packs.iter().take_while(|pack| pack.is_all_lessons()).flat_map(Pack::places);
        lessons.map(Self::InPack).chain(CourseLevel::all().map(Self::InTour))
    }
}
