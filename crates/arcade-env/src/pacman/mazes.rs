use std::ops::Range;

use pacman_core::{Config, Maze};

use crate::{Error, seeds};

/// Generating a maze takes as long as a thousand steps, so mazes with up to this many tiles in all
/// are kept.
const KEPT_TILES: u64 = 4096 * 23 * 19;

/// The configs that a reset draws from. There is at least one.
#[derive(Debug)]
pub(super) enum Mazes {
    Listed(Vec<Config>),
    Generated { config: Config, size: (usize, usize), seeds: Range<u64> },
}

impl Mazes {
    pub fn listed(configs: Vec<Config>) -> Result<Self, Error> {
        if configs.is_empty() { Err(Error::NoMazes) } else { Ok(Self::Listed(configs)) }
    }

    pub fn generated(
        config: &Config,
        size: (usize, usize),
        seeds: Range<u64>,
    ) -> Result<Self, Error> {
        // What fails for any seed fails for this one.
        on_generated_maze(config, size, 0)?;
        if seeds.end.saturating_sub(seeds.start) <= KEPT_TILES / (size.0 * size.1) as u64 {
            let configs = seeds.map(|seed| on_generated_maze(config, size, seed));
            Self::listed(configs.collect::<Result<_, _>>()?)
        } else {
            Ok(Self::Generated { config: config.clone(), size, seeds })
        }
    }

    pub fn config_for(&self, game_seed: u64) -> Config {
        match self {
            Self::Listed(configs) => {
                configs[seeds::maze(game_seed, configs.len() as u64) as usize].clone()
            }
            Self::Generated { config, size, seeds } => {
                let seed = seeds.start + seeds::maze(game_seed, seeds.end - seeds.start);
                on_generated_maze(config, *size, seed).expect("the size and the config were tried")
            }
        }
    }

    pub fn largest_size(&self) -> (usize, usize) {
        match self {
            Self::Listed(configs) => (configs.iter().map(Config::largest_size))
                .fold((0, 0), |largest, size| (largest.0.max(size.0), largest.1.max(size.1))),
            Self::Generated { size, .. } => *size,
        }
    }
}

fn on_generated_maze(
    config: &Config,
    (width, height): (usize, usize),
    seed: u64,
) -> Result<Config, Error> {
    Ok(config.clone().with_levels(vec![Maze::generate(width, height, seed)?])?)
}
