use std::fmt;

use arcade_replay::AnyRecording;
use snake_core::Speed;

use super::daily::Day;

/// A game and a set of options whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    pub game: String,
    /// 48 bits.
    pub options: u64,
}

const DAILY: &str = ".daily";

impl Table {
    /// `None` for a game that this program does not have.
    pub fn of(recording: &AnyRecording) -> Option<Self> {
        let (game, options) = match recording {
            AnyRecording::Pacman(it) => match Day::of_game(it.config(), it.seed()) {
                Some(day) => return Some(Self::daily(day)),
                None => ("pacman", it.config().fingerprint()),
            },
            AnyRecording::Duel(it) => ("duel", it.config().fingerprint()),
            // The knob turns during play and the score allows for it, so where it starts is no option.
            AnyRecording::Snake(it) => {
                ("snake", it.config().with_speed(Speed::default()).fingerprint())
            }
            _ => return None,
        };
        Some(Self { game: game.into(), options })
    }

    /// For one day's game. The day, such as 20270131, can be read in the file's name.
    pub(crate) fn daily(day: Day) -> Self {
        let options = u64::from_str_radix(&day.seed().to_string(), 16).unwrap_or_default();
        Self { game: format!("pacman{DAILY}"), options }
    }

    pub fn is_daily(&self) -> bool {
        self.game.ends_with(DAILY)
    }

    pub fn day(&self) -> Option<Day> {
        Day::from_seed(format!("{:x}", self.options).parse().ok()?).filter(|_| self.is_daily())
    }

    /// The table as it is shown, where all the days of a game are one.
    pub fn list(&self) -> Self {
        Self { options: if self.is_daily() { 0 } else { self.options }, ..self.clone() }
    }

    pub fn game_name(&self) -> &str {
        self.game.trim_end_matches(DAILY)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:012x}", self.game, self.options)
    }
}
