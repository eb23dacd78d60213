//! A config in a code. What we ship is named by its variant's index, and so takes a byte or two.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use pacman_core::{Config, ConfigError, Difficulty, DuelConfig, Maze, Periods, Seat};
use serde::{Deserialize, Serialize};

use super::puzzle::PackedPuzzle;
use crate::CodeError;

/// Ends each of the own maps.
const SEPARATOR: char = ',';
/// The most levels of the greatest size, with their line ends and separators.
const MAX_MAP_BYTES: usize = Config::MAX_LEVELS * (Maze::MAX_SIDE * (Maze::MAX_SIDE + 1) + 1);
const BEST_COMPRESSION: u8 = 9;

#[derive(Serialize, Deserialize)]
pub(super) enum Setup {
    Pacman(PacmanSetup),
    Snake(snake_core::Config),
    Duel(DuelSetup),
    Puzzle { puzzle: PackedPuzzle, hints: u32 },
}

#[derive(Serialize, Deserialize)]
pub(super) struct DuelSetup {
    pub game: PacmanSetup,
    pub is_computer: [bool; 2],
}

#[derive(Serialize, Deserialize)]
pub(super) struct PacmanSetup {
    pub mode: Mode,
    pub tuning: Tuning,
}

/// The rules and the mazes.
#[derive(Serialize, Deserialize)]
pub(super) enum Mode {
    Classic,
    Endless,
    /// The day is the game's seed.
    Daily,
    OwnMaps {
        is_endless: bool,
        deflated: Vec<u8>,
    },
    Garden,
    EndlessGarden,
    DailyGarden,
}

/// The speeds, the lives and the first level.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Tuning {
    Easy,
    Normal,
    Hard,
    Own { lives: u8, start_level: u8, periods: Periods },
}

impl Setup {
    pub fn pacman(config: &Config, seed: u64) -> Self {
        Self::Pacman(PacmanSetup::of(config, seed))
    }

    pub fn duel(config: &DuelConfig, seed: u64) -> Self {
        let is_computer = Seat::ALL.map(|seat| config.is_computer(seat));
        Self::Duel(DuelSetup { game: PacmanSetup::of(config.game(), seed), is_computer })
    }
}

impl DuelSetup {
    pub fn config(&self, seed: u64) -> Result<DuelConfig, CodeError> {
        let config = DuelConfig::new(self.game.config(seed)?).map_err(|_| CodeError::Invalid)?;
        let [first, second] = self.is_computer;
        Ok(config.with_computer(Seat::First, first).with_computer(Seat::Second, second))
    }
}

impl PacmanSetup {
    fn of(config: &Config, seed: u64) -> Self {
        Self { mode: Mode::of(config, seed), tuning: Tuning::of(config) }
    }

    pub fn config(&self, seed: u64) -> Result<Config, CodeError> {
        self.tuning.applied_to(self.mode.config(seed)?).map_err(|_| CodeError::Invalid)
    }
}

impl Mode {
    fn of(config: &Config, seed: u64) -> Self {
        let (is_endless, levels) = (config.is_endless(), config.levels());
        let fits = |mode: &Self| {
            mode.config(seed).is_ok_and(|it| (it.is_endless(), it.levels()) == (is_endless, levels))
        };
        let shipped = match is_endless {
            true => vec![Self::EndlessGarden, Self::DailyGarden, Self::Endless, Self::Daily],
            false => vec![Self::Garden, Self::Classic],
        };
        shipped.into_iter().find(fits).unwrap_or_else(|| {
            let text: String = levels.iter().map(|maze| format!("{maze}{SEPARATOR}")).collect();
            let deflated = compress_to_vec(text.as_bytes(), BEST_COMPRESSION);
            Self::OwnMaps { is_endless, deflated }
        })
    }

    fn config(&self, seed: u64) -> Result<Config, CodeError> {
        match self {
            Self::Classic => Ok(Config::default()),
            Self::Endless => Ok(Config::endless()),
            Self::Daily => Ok(Config::daily(seed)),
            Self::Garden => Ok(Config::garden()),
            Self::EndlessGarden => Ok(Config::endless_garden()),
            Self::DailyGarden => Ok(Config::daily_garden(seed)),
            Self::OwnMaps { is_endless, deflated } => {
                let mazes = inflate_mazes(deflated)?;
                let rules = if *is_endless { Config::endless() } else { Config::default() };
                rules.with_levels(mazes).map_err(|_| CodeError::Invalid)
            }
        }
    }
}

fn inflate_mazes(deflated: &[u8]) -> Result<Vec<Maze>, CodeError> {
    let bytes = decompress_to_vec_with_limit(deflated, MAX_MAP_BYTES).map_err(|error| {
        let is_too_large = error.status == TINFLStatus::HasMoreOutput;
        if is_too_large { CodeError::MapsTooLarge } else { CodeError::Invalid }
    })?;
    let maps = str::from_utf8(&bytes).map_err(|_| CodeError::Invalid)?.split_terminator(SEPARATOR);
    // Mazes are built only after they are counted, as they are far larger than their text.
    if maps.clone().count() > Config::MAX_LEVELS {
        return Err(CodeError::MapsTooLarge);
    }
    maps.map(|map| Maze::parse(map).map_err(|_| CodeError::Invalid)).collect()
}

impl Tuning {
    fn of(config: &Config) -> Self {
        let numbers = |it: &Config| (it.lives(), it.start_level(), it.periods());
        let fits = |preset: &Self| {
            preset.applied_to(Config::default()).is_ok_and(|it| numbers(&it) == numbers(config))
        };
        let (lives, start_level, periods) = numbers(config);
        let preset = [Self::Normal, Self::Easy, Self::Hard].into_iter().find(fits);
        preset.unwrap_or(Self::Own { lives, start_level, periods })
    }

    fn applied_to(self, config: Config) -> Result<Config, ConfigError> {
        match self {
            Self::Easy => Ok(config.with_difficulty(Difficulty::Easy)),
            Self::Normal => Ok(config.with_difficulty(Difficulty::Normal)),
            Self::Hard => Ok(config.with_difficulty(Difficulty::Hard)),
            Self::Own { lives, start_level, periods } => {
                config.with_lives(lives)?.with_start_level(start_level)?.with_periods(periods)
            }
        }
    }
}
