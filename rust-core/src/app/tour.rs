//! The default way through the levels: the lessons, and then the Tour's courses.

use std::sync::LazyLock;

use crate::game::{PackPlace, WarplineError};
use crate::text::{Message, message};
use crate::tour::{COURSES, Course};

/// A course of the Tour, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TourCourse(usize);

/// A built-in level, as a hole of a course. No level is in the Tour twice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hole {
    pub course: TourCourse,
    /// From 1.
    pub number: u32,
    pub place: PackPlace,
}

impl TourCourse {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COURSES.len()).map(Self)
    }

    /// Counted from 1.
    pub fn numbered(number: u32) -> Result<Self, WarplineError> {
        Self::all().find(|course| course.number() == number).ok_or_else(|| {
            let last = COURSES.len();
            WarplineError::invalid(format!(
                "the Tour has courses 1 to {last}, and no course {number}"
            ))
        })
    }

    pub fn number(self) -> u32 {
        self.0 as u32 + 1
    }

    pub fn entry(self) -> &'static Course {
        &COURSES[self.0]
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        Hole::all().filter(move |hole| hole.course == self)
    }

    pub fn hole(self, number: u32) -> Result<Hole, WarplineError> {
        let refusal = || WarplineError::invalid(format!("a course has no hole {number}"));
        self.holes().find(|hole| hole.number == number).ok_or_else(refusal)
    }
}

impl Hole {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        static HOLES: LazyLock<Vec<Hole>> = LazyLock::new(|| {
            let holes = |course: TourCourse| {
                (1..).zip(course.entry().holes).map(move |(number, (pack, level))| {
                    let place = PackPlace::numbered(pack, level).expect("the Tour's levels exist");
                    Hole { course, number, place }
                })
            };
            TourCourse::all().flat_map(holes).collect()
        });
        HOLES.iter().copied()
    }

    pub fn of(place: PackPlace) -> Option<Self> {
        Self::all().find(|hole| hole.place.code() == place.code())
    }

    /// "Through the edge, hole 4".
    pub fn title(self) -> Message {
        message!(course_hole, course = self.course.entry().title.clone(), number = self.number)
    }
}

/// A built-in level, as it is reached: through its pack, or through the Tour.
#[derive(Clone, Copy, Debug)]
pub(super) enum BuiltIn {
    InPack(PackPlace),
    InTour(Hole),
}

impl BuiltIn {
    pub fn place(self) -> PackPlace {
        match self {
            Self::InPack(place) | Self::InTour(Hole { place, .. }) => place,
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::InPack(place) => place.title(),
            Self::InTour(hole) => hole.title(),
        }
    }

    /// Every built-in level, in the order in which a new player is led to them.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::default_way().chain(PackPlace::all().map(Self::InPack))
    }

    /// The rest of the default way, if this is on it, or else the rest of the packs.
    pub fn following(self) -> Vec<Self> {
        let is_this = |other: &Self| {
            std::mem::discriminant(other) == std::mem::discriminant(&self)
                && other.place().code() == self.place().code()
        };
        match Self::default_way().position(|other| is_this(&other)) {
            Some(index) => Self::default_way().skip(index + 1).collect(),
            None => self.place().following().map(Self::InPack).collect(),
        }
    }

    /// The lessons of Guardians and of the other shapes come within the Tour.
    fn default_way() -> impl Iterator<Item = Self> {
        let is_first = |place: &PackPlace| place.pack.is_all_lessons();
        PackPlace::all().take_while(is_first).map(Self::InPack).chain(Hole::all().map(Self::InTour))
    }
}
