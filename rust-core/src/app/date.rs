//! The shell's clocks, and the local date that they give.

use time::Date;

use crate::text::{Message, Region, message};

const DAY_MS: i64 = 86_400_000;
/// No time zone is farther from UTC.
const MAX_OFFSET_MINUTES: i32 = 24 * 60;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// The shell's clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Now {
    /// A steady clock, the same that stamps touches and frames.
    pub uptime_ms: i64,
    /// Milliseconds since 1970 began in UTC, for the date.
    pub unix_ms: i64,
    /// How far the local time is ahead of UTC.
    pub utc_offset_minutes: i32,
}

impl Now {
    /// The offset from UTC in minutes, within what a time zone can have.
    pub(super) fn zone(self) -> i32 {
        self.utc_offset_minutes.clamp(-MAX_OFFSET_MINUTES, MAX_OFFSET_MINUTES)
    }

    pub(super) fn day(self) -> Day {
        Day::new(self.local_ms().div_euclid(DAY_MS))
    }

    pub(super) fn ms_to_midnight(self) -> u32 {
        (DAY_MS - self.local_ms().rem_euclid(DAY_MS)) as u32
    }

    fn local_ms(self) -> i64 {
        self.unix_ms.saturating_add(i64::from(self.zone()) * 60_000)
    }
}

/// "1:05", or "1:02:05".
pub(super) fn clock_face(seconds: u64) -> String {
    match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A date from the year 1 to the year 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Day(i32);

impl Day {
    pub const FIRST: Self = Self(-719_162);
    const LAST: Self = Self(2_932_896);

    /// The day with this [`number`](Self::number), or the nearest that there is.
    pub fn new(number: i64) -> Self {
        Self(number.clamp(Self::FIRST.number(), Self::LAST.number()) as i32)
    }

    /// Reads a date such as `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let is_in_form =
            text.bytes().map(|it| if it.is_ascii_digit() { b'0' } else { it }).eq(*b"0000-00-00");
        let number = |digits: std::ops::Range<usize>| {
            text.get(digits).filter(|_| is_in_form)?.parse::<u32>().ok()
        };
        let month = Month::new(number(0..4)? as i32, number(5..7)?)?;
        month.days().nth(number(8..10)?.checked_sub(1)? as usize)
    }

    /// Days since Thursday 1 January 1970.
    pub fn number(self) -> i64 {
        self.0.into()
    }

    pub fn plus(self, days: i64) -> Self {
        Self::new(self.number() + days)
    }

    pub fn since(self, earlier: Self) -> i64 {
        self.number() - earlier.number()
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    pub fn of_month(self) -> u32 {
        self.date().day().into()
    }

    pub fn month(self) -> Month {
        Month(self.plus(1 - i64::from(self.of_month())))
    }

    /// "25 December 2026", or "December 25, 2026".
    pub fn name(self, region: Region) -> Message {
        let (year, month) = self.month().year_and_number();
        let day = self.of_month();
        match region.puts_month_first {
            true => message!(date_month_first, day, month, year),
            false => message!(date, day, month, year),
        }
    }

    fn date(self) -> Date {
        Date::from_julian_day(self.0 + JULIAN_DAY_OF_1970).expect("a day is within the calendar")
    }
}

/// A month of a year, known by its first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Month(Day);

impl Month {
    /// January is 1.
    pub fn new(year: i32, number: u32) -> Option<Self> {
        let month = u8::try_from(number).ok()?.try_into().ok()?;
        let first = Date::from_calendar_date(year, month, 1).ok().filter(|_| year >= 1)?;
        Some(Self(Day(first.to_julian_day() - JULIAN_DAY_OF_1970)))
    }

    pub fn year_and_number(self) -> (i32, u32) {
        (self.0.date().year(), u8::from(self.0.date().month()).into())
    }

    pub fn first_day(self) -> Day {
        self.0
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        let date = self.0.date();
        (0..date.month().length(date.year())).map(move |later| self.0.plus(later.into()))
    }

    pub fn previous(self) -> Self {
        self.0.plus(-1).month()
    }

    /// "December 2026".
    pub fn name(self) -> Message {
        let (year, month) = self.year_and_number();
        message!(month_of_year, month, year)
    }
}
