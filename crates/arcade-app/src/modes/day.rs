//! The day of a dated game, which is the same all over the world.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A date in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    pub const WEEKDAYS: [&str; 7] =
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

    /// `now` is in seconds since 1970.
    pub fn at(now: u64) -> Self {
        let time = Timestamp::from_second(now as i64).unwrap_or_default();
        Self(time.to_zoned_datetime(TimeZone::UTC).date())
    }

    /// `None` unless it is a real date, such as 20270131.
    pub fn from_seed(seed: u64) -> Option<Self> {
        let seed = Some(seed).filter(|seed| (19700101..=99991231).contains(seed))?;
        let date = Date::new((seed / 10_000) as i16, (seed / 100 % 100) as i8, (seed % 100) as i8);
        date.ok().map(Self)
    }

    /// It also draws the mazes.
    pub fn seed(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    pub fn before(self) -> Self {
        self.plus_days(-1)
    }

    /// So many days on, or back.
    pub fn plus_days(self, days: i32) -> Self {
        Self(self.0.saturating_add(days.days()))
    }

    pub fn plus_months(self, months: i32) -> Self {
        Self(self.0.saturating_add(months.months()))
    }

    /// The days of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (0..self.0.days_in_month().into())
            .map(move |days| Self(self.0.first_of_month()).plus_days(days))
    }

    /// Such as "January 2027".
    pub fn month_in_words(self) -> String {
        const MONTHS: &str =
            "January February March April May June July August September October November December";
        let name = MONTHS.split(' ').nth(self.0.month() as usize - 1).unwrap_or_default();
        format!("{name} {}", self.0.year())
    }

    /// Its place in [`WEEKDAYS`](Self::WEEKDAYS).
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    pub fn seconds_left(now: u64) -> u64 {
        SECONDS_A_DAY - now % SECONDS_A_DAY
    }
}

/// As in 2027-01-31.
impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
