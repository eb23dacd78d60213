use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use arcade_core::Checksum;

use crate::{Maze, RulesVersion};

const PERIOD_TICKS: RangeInclusive<u8> = 2..=60;
const LIVES: RangeInclusive<u8> = 1..=9;

/// How many ticks each actor takes to cross a tile: 2 to 60, checked by [`Config::with_periods`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Periods {
    /// Pac-Man.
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
    fn all(self) -> [u8; 5] {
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
        f.pad(["easy", "normal", "hard"][*self as usize])
    }
}

impl Difficulty {
    /// All presets, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    fn applied_to(self, periods: Periods) -> Periods {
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

/// A value that a [`Config`] cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// Too few or too many levels.
    #[error("a game has 1 to {max} levels, not {0}", max = Config::MAX_LEVELS)]
    LevelCount(usize),
    /// A start level that the game does not have.
    #[error("there is no level {0} to start on")]
    StartLevel(u8),
    /// Too few or too many lives.
    #[error("a game has 1 to 9 lives, not {0}")]
    Lives(u8),
    /// A period that is too short or too long.
    #[error("a period is 2 to 60 ticks, not {0}")]
    Period(u8),
}

/// What stays the same for a whole game. Copies share their levels.
///
/// The default is the two bundled levels, three lives and normal difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config(pub(crate) Arc<Settings>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub rules: RulesVersion,
    pub levels: Vec<Maze>,
    pub start_level: u8,
    pub lives: u8,
    pub periods: Periods,
    levels_checksum: u64,
}

impl Default for Config {
    fn default() -> Self {
        let parse = |text: &&str| Maze::parse(text).expect("the bundled levels are tested");
        let levels = arcade_maps::LEVELS.iter().map(parse).collect::<Vec<_>>();
        Self(Arc::new(Settings {
            rules: RulesVersion::default(),
            levels_checksum: checksum_of(&levels),
            levels,
            start_level: 1,
            lives: 3,
            periods: Periods::default(),
        }))
    }
}

impl Config {
    /// The most levels in a game.
    pub const MAX_LEVELS: usize = 64;

    /// Plays these levels instead. They must include the start level.
    pub fn with_levels(self, levels: Vec<Maze>) -> Result<Self, ConfigError> {
        check_level_count(levels.len())?;
        let start_level = self.0.start_level;
        self.edit(|settings| {
            settings.levels_checksum = checksum_of(&levels);
            settings.levels = levels;
        })
        .with_start_level(start_level)
    }

    /// Starts on a later level, counted from 1.
    pub fn with_start_level(self, level: u8) -> Result<Self, ConfigError> {
        if !(1..=self.0.levels.len()).contains(&level.into()) {
            return Err(ConfigError::StartLevel(level));
        }
        Ok(self.edit(|settings| settings.start_level = level))
    }

    /// Starts with 1 to 9 lives.
    pub fn with_lives(self, lives: u8) -> Result<Self, ConfigError> {
        if !LIVES.contains(&lives) {
            return Err(ConfigError::Lives(lives));
        }
        Ok(self.edit(|settings| settings.lives = lives))
    }

    /// Sets every actor's speed.
    pub fn with_periods(self, periods: Periods) -> Result<Self, ConfigError> {
        match periods.all().into_iter().find(|period| !PERIOD_TICKS.contains(period)) {
            Some(period) => Err(ConfigError::Period(period)),
            None => Ok(self.edit(|settings| settings.periods = periods)),
        }
    }

    /// Sets the red ghosts' periods to a preset, and leaves the others.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        self.edit(|settings| settings.periods = difficulty.applied_to(settings.periods))
    }

    /// The levels, in the order of play.
    pub fn levels(&self) -> &[Maze] {
        &self.0.levels
    }

    /// The first level played, counted from 1.
    pub fn start_level(&self) -> u8 {
        self.0.start_level
    }

    /// The lives at the start.
    pub fn lives(&self) -> u8 {
        self.0.lives
    }

    /// Every actor's speed.
    pub fn periods(&self) -> Periods {
        self.0.periods
    }

    /// The preset that the red ghosts' periods match, if any.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Difficulty::ALL
            .iter()
            .copied()
            .find(|difficulty| difficulty.applied_to(self.0.periods) == self.0.periods)
    }

    /// The edition of the rules.
    pub fn rules_version(&self) -> RulesVersion {
        self.0.rules
    }

    /// A 48-bit number that stands for this config, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        let Settings { rules, start_level, lives, periods, levels_checksum, .. } = *self.0;
        Checksum::new()
            .bytes(b"pacman")
            .number(u32::from(rules))
            .number(levels_checksum)
            .bytes(&[start_level, lives])
            .bytes(&periods.all())
            .fingerprint()
    }

    fn edit(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }
}

fn check_level_count(count: usize) -> Result<(), ConfigError> {
    if (1..=Config::MAX_LEVELS).contains(&count) {
        Ok(())
    } else {
        Err(ConfigError::LevelCount(count))
    }
}

fn checksum_of(levels: &[Maze]) -> u64 {
    let mut checksum = Checksum::new();
    for level in levels {
        checksum.bytes(level.to_string().as_bytes()).bytes(&[0]);
    }
    checksum.value()
}

#[cfg(feature = "serde")]
mod stored;
