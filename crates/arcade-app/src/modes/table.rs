use std::fmt;

use super::day::Day;

/// A mode and a set of options whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    /// A mode's [`table`](super::About::table).
    pub game: String,
    /// 48 bits.
    pub options: u64,
}

/// What the tables of a dated mode end in.
const DAILY: &str = ".daily";
/// Likewise for the path, whose options are a puzzle's number.
const PATH: &str = ".path";

impl Table {
    /// The day, such as 20270131, can be read in a file's name.
    pub(crate) fn of_day(game: &str, day: Day) -> Self {
        let options = u64::from_str_radix(&day.seed().to_string(), 16).unwrap_or_default();
        Self { game: game.into(), options }
    }

    fn is_daily(&self) -> bool {
        self.game.ends_with(DAILY)
    }

    /// Whether it is shown together with others, by [`list`](Self::list).
    pub fn is_in_a_list(&self) -> bool {
        self.is_daily() || self.game.ends_with(PATH)
    }

    pub fn is_of_puzzles(&self) -> bool {
        self.game.starts_with(super::own_puzzle::ABOUT.table)
    }

    /// Of dated tables. The garden has had two Dailies.
    pub fn is_of_the_game_of(&self, other: &Self) -> bool {
        self.is_of_puzzles() == other.is_of_puzzles()
    }

    pub fn day(&self) -> Option<Day> {
        Day::from_seed(format!("{:x}", self.options).parse().ok()?).filter(|_| self.is_daily())
    }

    /// The table as it is shown, where all the days of a game are one, and so is the path.
    pub fn list(&self) -> Self {
        Self { options: if self.is_in_a_list() { 0 } else { self.options }, ..self.clone() }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:012x}", self.game, self.options)
    }
}
