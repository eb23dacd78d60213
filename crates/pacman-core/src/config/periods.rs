//! How fast everyone is.

use core::fmt;
use core::str::FromStr;

/// How many ticks each actor takes to cross a tile: 2 to 60, checked by
/// [`Config::with_periods`](crate::Config::with_periods).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Periods {
    /// Pip.
    pub pacman: u8,
    /// A red ghost on level 1.
    pub red_first_level: u8,
    /// A red ghost on every later level.
    pub red_later_levels: u8,
    /// A blue ghost.
    pub blue: u8,
    /// An eaten ghost.
    pub eaten: u8,
}

impl Periods {
    pub(super) fn all(self) -> [u8; 5] {
        [self.pacman, self.red_first_level, self.red_later_levels, self.blue, self.eaten]
    }
}

impl Default for Periods {
    fn default() -> Self {
        Self { pacman: 9, red_first_level: 11, red_later_levels: 10, blue: 16, eaten: 5 }
    }
}

/// A preset for the red ghosts' periods.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Three ticks slower than normal.
    Easy,
    /// The default [`Periods`].
    #[default]
    Normal,
    /// One tick faster than normal.
    Hard,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text that is not a [`Difficulty`]'s name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("difficulty is easy, normal or hard")]
#[non_exhaustive]
pub struct UnknownDifficulty;

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    /// Reads what `Display` writes.
    fn from_str(name: &str) -> Result<Self, UnknownDifficulty> {
        Self::ALL.iter().copied().find(|it| it.name() == name).ok_or(UnknownDifficulty)
    }
}

impl Difficulty {
    /// All presets, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub(super) fn applied_to(self, periods: Periods) -> Periods {
        let change = match self {
            Self::Easy => 3,
            Self::Normal => 0,
            Self::Hard => -1,
        };
        let normal = Periods::default();
        Periods {
            red_first_level: normal.red_first_level.saturating_add_signed(change),
            red_later_levels: normal.red_later_levels.saturating_add_signed(change),
            ..periods
        }
    }
}
