//! Which maze a game is played on.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use arcade_core::Checksum;
use pacman_core::{Config, GhostId, Maze, MazeSizeError};

use crate::{Error, seeds};

/// Generating a maze takes as long as a thousand steps, so a range's first mazes are kept, up to
/// this many tiles in all.
const KEPT_TILES: u64 = 4096 * 23 * 19;

/// The seeds from 0 on, without those that give the same board as an earlier one. Any two parts of
/// them therefore share no board, which two ranges of small mazes do.
///
/// It ends when 2,000 seeds in a row give nothing new, as happens at the smallest sizes.
///
/// ```
/// use arcade_env::{PacmanEnv, distinct_mazes};
///
/// let (config, size) = (pacman_core::Config::default(), (15, 13));
/// let mut seeds = distinct_mazes(size)?;
/// let test = PacmanEnv::generated_from(&config, size, seeds.by_ref().take(20))?;
/// let training = PacmanEnv::generated_from(&config, size, seeds.take(100))?;
/// # Ok::<(), arcade_env::Error>(())
/// ```
pub fn distinct_mazes(size: (usize, usize)) -> Result<impl Iterator<Item = u64> + Clone, Error> {
    distinct_boards(Maze::generate, size)
}

/// Does as [`distinct_mazes`] for an environment [in gardens](crate::PacmanEnv::in_gardens).
pub fn distinct_gardens(size: (usize, usize)) -> Result<impl Iterator<Item = u64> + Clone, Error> {
    distinct_boards(Maze::garden, size)
}

fn distinct_boards(
    generate: fn(usize, usize, u64) -> Result<Maze, MazeSizeError>,
    (width, height): (usize, usize),
) -> Result<impl Iterator<Item = u64> + Clone, Error> {
    generate(width, height, 0)?;
    Ok(seeds::distinct(move |seed| generate(width, height, seed).expect("the size was tried")))
}

/// What a reset draws from. There is at least one maze.
#[derive(Debug)]
pub(super) enum Mazes {
    /// Every game plays them in order.
    Levels(Config),
    Listed(Vec<Config>),
    Generated(Generated),
}

#[derive(Clone, Debug)]
pub(super) struct Generated {
    config: Config,
    size: (usize, usize),
    is_garden: bool,
    ghosts: usize,
    seeds: Seeds,
    /// The configs of the first seeds, each made when a game first needs it.
    kept: Vec<OnceLock<Config>>,
}

#[derive(Clone, Debug)]
pub(super) enum Seeds {
    Range(Range<u64>),
    Listed { seeds: Vec<u64>, places: HashMap<u64, u64> },
}

impl Mazes {
    pub fn listed(configs: Vec<Config>) -> Result<Self, Error> {
        if configs.is_empty() { Err(Error::NoMazes) } else { Ok(Self::Listed(configs)) }
    }

    pub fn generated(config: &Config, size: (usize, usize), seeds: Seeds) -> Result<Self, Error> {
        let (config, ghosts) = (config.clone(), GhostId::ALL.len());
        let mut mazes =
            Generated { config, size, is_garden: false, ghosts, seeds, kept: Vec::new() };
        // What fails for any seed fails for this one.
        mazes.make(0)?;
        let kept = match mazes.seeds {
            _ if mazes.seeds.len() == 0 => return Err(Error::NoMazes),
            Seeds::Range(_) => mazes.seeds.len().min(KEPT_TILES / (size.0 * size.1) as u64),
            Seeds::Listed { .. } => mazes.seeds.len(),
        };
        mazes.kept.resize(kept as usize, OnceLock::new());
        Ok(Self::Generated(mazes))
    }

    pub fn with_ghosts(&self, count: usize) -> Result<Self, Error> {
        let thinned = |config: &Config| {
            let levels = config.levels().iter().map(|maze| with_ghosts(maze, count));
            Ok(config.clone().with_levels(levels.collect::<Result<_, _>>()?)?)
        };
        match self {
            Self::Levels(config) => thinned(config).map(Self::Levels),
            Self::Listed(configs) => {
                Self::listed(configs.iter().map(thinned).collect::<Result<_, _>>()?)
            }
            Self::Generated(mazes) => Ok(Self::Generated(Generated {
                ghosts: mazes.ghosts.min(count),
                kept: vec![OnceLock::new(); mazes.kept.len()],
                ..mazes.clone()
            })),
        }
    }

    pub fn in_gardens(&self) -> Option<Self> {
        let Self::Generated(mazes) = self else { return None };
        let kept = vec![OnceLock::new(); mazes.kept.len()];
        Some(Self::Generated(Generated { is_garden: true, kept, ..mazes.clone() }))
    }

    pub fn contains(&self, maze: u64) -> bool {
        match self {
            Self::Levels(config) => maze < config.levels().len() as u64,
            Self::Listed(configs) => maze < configs.len() as u64,
            Self::Generated(mazes) => mazes.seeds.place_of(maze).is_some(),
        }
    }

    /// A game's config, and its maze unless the mazes are levels. A maze that is picked is known.
    pub fn for_game(&self, seed: u64, picked: Option<u64>) -> (Cow<'_, Config>, Option<u64>) {
        match (self, picked) {
            (Self::Levels(config), None) => (Cow::Borrowed(config), None),
            (Self::Levels(config), Some(place)) => {
                let from_there = config.clone().with_start_level(level_on(config, place));
                (Cow::Owned(from_there.expect("the level is known")), None)
            }
            (Self::Listed(configs), _) => {
                let place = picked.unwrap_or_else(|| seeds::maze(seed, configs.len() as u64));
                (Cow::Borrowed(&configs[place as usize]), Some(place))
            }
            (Self::Generated(mazes), _) => {
                let picked = picked.and_then(|maze| mazes.seeds.place_of(maze));
                let place = picked.unwrap_or_else(|| seeds::maze(seed, mazes.seeds.len()));
                (mazes.config_at(place), Some(mazes.seeds.at(place)))
            }
        }
    }

    /// The configs that were given. Generated mazes are all alike in size and ghosts, so one stands
    /// for them.
    pub fn samples(&self) -> Vec<Cow<'_, Config>> {
        match self {
            Self::Levels(config) => vec![Cow::Borrowed(config)],
            Self::Listed(configs) => configs.iter().map(Cow::Borrowed).collect(),
            Self::Generated(mazes) => vec![mazes.config_at(0)],
        }
    }

    /// Stands for the mazes and their rules.
    pub fn fingerprint(&self) -> u64 {
        let mut sum = Checksum::new();
        self.samples().iter().for_each(|config| _ = sum.number(config.fingerprint()));
        if let Self::Generated(mazes) = self {
            mazes.seeds.add_to(&mut sum);
        }
        sum.value()
    }

    pub fn largest_size(&self) -> (usize, usize) {
        (self.samples().iter().map(|config| config.largest_size()))
            .fold((0, 0), |largest, size| (largest.0.max(size.0), largest.1.max(size.1)))
    }
}

impl Generated {
    fn config_at(&self, place: u64) -> Cow<'_, Config> {
        let make = || self.make(self.seeds.at(place)).expect("the size and the config were tried");
        match usize::try_from(place).ok().and_then(|place| self.kept.get(place)) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(make)),
            None => Cow::Owned(make()),
        }
    }

    fn make(&self, seed: u64) -> Result<Config, Error> {
        let generate = if self.is_garden { Maze::garden } else { Maze::generate };
        let maze = with_ghosts(&generate(self.size.0, self.size.1, seed)?, self.ghosts)?;
        Ok(self.config.clone().with_levels(vec![maze])?)
    }
}

impl Seeds {
    pub fn listed(seeds: impl IntoIterator<Item = u64>) -> Self {
        let seeds = Vec::from_iter(seeds);
        Self::Listed { places: seeds.iter().copied().zip(0..).collect(), seeds }
    }

    fn len(&self) -> u64 {
        match self {
            Self::Range(range) => range.end.saturating_sub(range.start),
            Self::Listed { seeds, .. } => seeds.len() as u64,
        }
    }

    fn at(&self, place: u64) -> u64 {
        match self {
            Self::Range(range) => range.start + place,
            Self::Listed { seeds, .. } => seeds[place as usize],
        }
    }

    /// A list counts as the range with the same seeds, since both give the same games.
    fn add_to(&self, sum: &mut Checksum) {
        sum.number(self.at(0)).number(self.len());
        if let Self::Listed { seeds, .. } = self
            && !seeds.is_sorted_by(|seed, next| seed.checked_add(1) == Some(*next))
        {
            seeds.iter().for_each(|&seed| _ = sum.number(seed));
        }
    }

    fn place_of(&self, seed: u64) -> Option<u64> {
        match self {
            Self::Range(range) => range.contains(&seed).then(|| seed - range.start),
            Self::Listed { places, .. } => places.get(&seed).copied(),
        }
    }
}

/// The first level on that maze, from the start level on if there is one.
fn level_on(config: &Config, place: u64) -> u8 {
    let (first, mazes) = (place as u8 + 1, config.levels().len());
    let mut levels = (first..=config.last_level()).step_by(mazes);
    levels.find(|&level| level >= config.start_level()).unwrap_or(first)
}

/// It goes by way of the map's text, which is what a recording stores.
fn with_ghosts(maze: &Maze, count: usize) -> Result<Maze, Error> {
    let ghosts = GhostId::ALL.into_iter().filter(|&id| maze.home(id).is_some());
    let dropped: Vec<char> = ghosts.skip(count).map(GhostId::letter).collect();
    if dropped.is_empty() {
        return Ok(maze.clone());
    }
    maze.to_string().replace(&dropped[..], " ").parse().map_err(Error::FewerGhosts)
}
