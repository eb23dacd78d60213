use core::ops::RangeInclusive;

/// How hard a generated puzzle is: 1 to 7, as the days from Monday to Sunday.
///
/// Its measure is [`Puzzle::wrong_turns`](crate::Puzzle::wrong_turns). No two grades overlap in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(u8);

/// A grade outside 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grade is 1 to 7, not {0}")]
pub struct GradeError(u8);

/// What a grade's puzzles have. It is frozen, as all of the generator is.
pub(super) struct Recipe {
    pub side: usize,
    pub hedges: usize,
    pub dewdrops: usize,
    pub machines: usize,
    /// How many of a flower and a pair of burrows.
    pub extras: usize,
    pub par: RangeInclusive<u32>,
    pub wrong_turns: RangeInclusive<u32>,
}

#[rustfmt::skip]
const RECIPES: [Recipe; 7] = [
    Recipe { side: 5, hedges: 6,  dewdrops: 3, machines: 2, extras: 0, par: 11..=17, wrong_turns: 10..=24 },
    Recipe { side: 5, hedges: 6,  dewdrops: 3, machines: 2, extras: 1, par: 12..=20, wrong_turns: 25..=39 },
    Recipe { side: 6, hedges: 10, dewdrops: 3, machines: 2, extras: 1, par: 13..=23, wrong_turns: 40..=64 },
    Recipe { side: 6, hedges: 11, dewdrops: 4, machines: 3, extras: 0, par: 14..=26, wrong_turns: 65..=99 },
    Recipe { side: 7, hedges: 19, dewdrops: 4, machines: 2, extras: 1, par: 16..=29, wrong_turns: 100..=149 },
    Recipe { side: 6, hedges: 11, dewdrops: 4, machines: 3, extras: 1, par: 16..=26, wrong_turns: 150..=229 },
    Recipe { side: 7, hedges: 18, dewdrops: 4, machines: 3, extras: 1, par: 18..=34, wrong_turns: 230..=500 },
];

impl Grade {
    /// Monday's.
    pub const EASIEST: Self = Self(1);
    /// Sunday's.
    pub const HARDEST: Self = Self(7);

    /// Checks a grade.
    pub const fn new(grade: u8) -> Result<Self, GradeError> {
        if matches!(grade, 1..=7) { Ok(Self(grade)) } else { Err(GradeError(grade)) }
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The grade that goes with a seed where none is chosen. Seeds 0 to 6 have 1 to 7, and so on round.
    pub const fn of_seed(seed: u64) -> Self {
        Self((seed % 7) as u8 + 1)
    }

    /// The grade of a date such as 20270131, by its weekday in the Gregorian calendar.
    pub const fn of_day(date: u64) -> Self {
        let (year, month, day) = (date / 10_000 % 400 + 400, date / 100 % 100, date % 100);
        // A year that begins in March has its leap day last.
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
        Self::of_seed(days + 1)
    }

    pub(super) fn recipe(self) -> &'static Recipe {
        &RECIPES[usize::from(self.0) - 1]
    }
}
