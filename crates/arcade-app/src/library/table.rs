use std::fmt;

use arcade_replay::AnyRecording;
use snake_core::Speed;

use super::daily::is_daily;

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
            AnyRecording::Pacman(it) if is_daily(it.config(), it.seed()) => {
                return Some(Self::daily("pacman", it.seed()));
            }
            AnyRecording::Pacman(it) => ("pacman", it.config().fingerprint()),
            // The knob turns during play and the score allows for it, so where it starts is no option.
            AnyRecording::Snake(it) => {
                ("snake", it.config().with_speed(Speed::default()).fingerprint())
            }
            _ => return None,
        };
        Some(Self { game: game.into(), options })
    }

    /// For one day's game. The day, such as 20270131, can be read in the file's name.
    fn daily(game: &str, day: u64) -> Self {
        let options = u64::from_str_radix(&day.to_string(), 16).unwrap_or_default();
        Self { game: format!("{game}{DAILY}"), options }
    }

    pub fn is_daily(&self) -> bool {
        self.game.ends_with(DAILY)
    }

    /// As in 2027-01-31.
    pub fn day(&self) -> Option<String> {
        let (year, month, day) =
            (self.options >> 16, self.options >> 8 & 0xff, self.options & 0xff);
        self.is_daily().then(|| format!("{year:x}-{month:02x}-{day:02x}"))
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
