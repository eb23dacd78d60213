mod periods;
#[cfg(feature = "serde")]
mod stored;

use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use arcade_core::{Checksum, Rng};

pub use self::periods::{Difficulty, Periods, UnknownDifficulty};
use crate::level::Level;
use crate::{LevelRules, Maze, RulesVersion};

const PERIOD_TICKS: RangeInclusive<u8> = 2..=60;
const LIVES: RangeInclusive<u8> = 1..=9;
/// Of the mazes that follow the bundled two, picked for their looks.
const ENDLESS_SEEDS: [u64; 14] = [1, 12, 17, 6, 24, 11, 3, 20, 16, 8, 23, 22, 7, 10];
/// Of the gardens that follow the bundled two.
const ENDLESS_GARDEN_SEEDS: [u64; 14] = [8, 1, 10, 18, 9, 2, 7, 30, 0, 25, 3, 16, 5, 28];
const DAILY_MAZES: usize = 16;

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
    /// A level that cannot be played in a [`Duel`](crate::Duel).
    #[error("a duel needs a machine to steer, and level {0} has none")]
    NoGhost(u8),
}

/// What stays the same for a whole game. Copies share their levels.
///
/// The default is the two bundled levels, three lives and normal difficulty.
#[derive(Clone, PartialEq, Eq)]
pub struct Config(pub(crate) Arc<Settings>);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Settings {
    is_endless: bool,
    levels: Vec<Maze>,
    start_level: u8,
    lives: u8,
    periods: Periods,
    levels_checksum: u64,
    /// Each level from the first to the last. It follows from the rest.
    plan: Vec<Level>,
}

impl Settings {
    fn last_level(&self) -> u8 {
        if self.is_endless { u8::MAX } else { self.levels.len() as u8 }
    }

    fn plan(&self) -> Vec<Level> {
        let level = |(number, maze): (u8, &Maze)| Level {
            maze: maze.clone(),
            rules: match self.is_endless {
                true => LevelRules::endless(number, self.periods, maze.0.pellet_count),
                false => LevelRules::classic(number, self.periods),
            },
            is_last: number == self.last_level(),
        };
        (1..=self.last_level()).zip(self.levels.iter().cycle()).map(level).collect()
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("is_endless", &self.is_endless())
            .field("levels", &self.levels())
            .field("start_level", &self.start_level())
            .field("lives", &self.lives())
            .field("periods", &self.periods())
            .finish()
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::bundled(arcade_maps::LEVELS)
    }
}

impl Config {
    /// The most levels in a game.
    pub const MAX_LEVELS: usize = 64;

    /// Endless: fruit, chains of ghosts, an extra life and rising speed, until the last life
    /// or level 255. It goes round sixteen mazes, the two bundled ones first, or round those of
    /// [`with_levels`](Self::with_levels).
    pub fn endless() -> Self {
        Self::default().going_on_with(ENDLESS_SEEDS.map(usual_maze))
    }

    /// [`endless`](Self::endless) on sixteen mazes that are drawn from `day`. The arcade gives a
    /// date such as 20270131, and uses it as the game's seed too.
    pub fn daily(day: u64) -> Self {
        Self::of_a_day(day, usual_maze)
    }

    /// The classic rules on the two bundled gardens, which is what the arcade starts.
    pub fn garden() -> Self {
        Self::bundled(arcade_maps::GARDENS)
    }

    /// [`endless`](Self::endless) on sixteen [gardens](Maze::garden), the two bundled ones first.
    pub fn endless_garden() -> Self {
        Self::garden().going_on_with(ENDLESS_GARDEN_SEEDS.map(usual_garden))
    }

    /// [`daily`](Self::daily) on [gardens](Maze::garden).
    pub fn daily_garden(day: u64) -> Self {
        Self::of_a_day(day, usual_garden)
    }

    fn bundled(maps: &[&str]) -> Self {
        let parse = |text: &&str| Maze::parse(text).expect("the bundled levels are tested");
        Self::on(maps.iter().map(parse).collect(), false)
    }

    fn on(levels: Vec<Maze>, is_endless: bool) -> Self {
        let (levels_checksum, periods, plan) =
            (checksum_of(&levels), Periods::default(), Vec::new());
        let settings = Settings {
            is_endless,
            levels_checksum,
            levels,
            start_level: 1,
            lives: 3,
            periods,
            plan,
        };
        Self(Arc::new(settings)).edit(|_| {})
    }

    fn going_on_with(self, mazes: [Maze; 14]) -> Self {
        Self::on([self.levels(), &mazes].concat(), true)
    }

    fn of_a_day(day: u64, maze: fn(u64) -> Maze) -> Self {
        let mut rng = Rng::new(day);
        Self::on((0..DAILY_MAZES).map(|_| maze(rng.below(u32::MAX).into())).collect(), true)
    }

    fn with_mazes(self, levels: Vec<Maze>) -> Self {
        self.edit(|settings| {
            settings.levels_checksum = checksum_of(&levels);
            settings.levels = levels;
        })
    }

    /// Plays these levels instead. In the classic game they must include the start level.
    pub fn with_levels(self, levels: Vec<Maze>) -> Result<Self, ConfigError> {
        check_level_count(levels.len())?;
        let start_level = self.0.start_level;
        self.with_mazes(levels).with_start_level(start_level)
    }

    /// Starts on a later level, counted from 1.
    pub fn with_start_level(self, level: u8) -> Result<Self, ConfigError> {
        if !(1..=self.last_level()).contains(&level) {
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

    /// Whether it is [Endless](Self::endless).
    pub fn is_endless(&self) -> bool {
        self.0.is_endless
    }

    /// The level that wins the game: the number of mazes, or 255 in Endless.
    pub fn last_level(&self) -> u8 {
        self.0.last_level()
    }

    /// The levels' mazes, in the order of play. Endless goes round them.
    pub fn levels(&self) -> &[Maze] {
        &self.0.levels
    }

    /// The greatest width and the greatest height among the levels.
    pub fn largest_size(&self) -> (usize, usize) {
        let greatest = |side: fn(&Maze) -> usize| self.levels().iter().map(side).max().unwrap_or(0);
        (greatest(Maze::width), greatest(Maze::height))
    }

    /// The numbers of a level, counted from 1, if the game has that level.
    pub fn level_rules(&self, level: u8) -> Option<&LevelRules> {
        Some(&self.0.plan.get(usize::from(level.checked_sub(1)?))?.rules)
    }

    #[inline]
    pub(crate) fn level(&self, level: u8) -> &Level {
        &self.0.plan[usize::from(level) - 1]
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
        if self.0.is_endless { RulesVersion::V2 } else { RulesVersion::V1 }
    }

    /// A 48-bit number that stands for this config, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        let Settings { start_level, lives, periods, levels_checksum, .. } = *self.0;
        Checksum::new()
            .bytes(b"pacman")
            .number(u32::from(self.rules_version()))
            .number(levels_checksum)
            .bytes(&[start_level, lives])
            .bytes(&periods.all())
            .fingerprint()
    }

    fn edit(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        let settings = Arc::make_mut(&mut self.0);
        change(settings);
        settings.plan = settings.plan();
        self
    }
}

fn usual_maze(seed: u64) -> Maze {
    Maze::generate(23, 19, seed).expect("that size fits")
}

fn usual_garden(seed: u64) -> Maze {
    Maze::garden(23, 19, seed).expect("that size fits")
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
