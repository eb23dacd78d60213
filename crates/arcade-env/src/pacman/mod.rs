mod mazes;
mod planes;

use std::ops::Range;
use std::sync::Arc;

use arcade_core::{Direction, Directions};
use arcade_replay::Recorder;
use pacman_core::{Config, State, advance, settle};

use self::mazes::Mazes;
use crate::environment::{Episode, Rules};
use crate::{Environment, Error, Observation};

/// Pac-Man. An action is one [`advance`], in which he moves at most one tile. After a lost life or
/// a cleared level, the board already shows what follows.
///
/// A level that is smaller than the largest lies at the top left of an observation, in walls.
///
/// # Planes
///
/// | plane | value |
/// |---|---|
/// | `wall`, `pellet`, `super_pellet`, `gate`, `door` | 255 |
/// | `fruit` | its time left; 255 is ten seconds |
/// | `pacman` | 255 |
/// | `pacman_up`, `pacman_left`, `pacman_down`, `pacman_right` | 255 on him, in the plane of his heading |
/// | `red_ghost`, `eaten_ghost` | 255 |
/// | `blue_ghost` | its time left; 255 is six seconds |
/// | `ghost_up`, `ghost_left`, `ghost_down`, `ghost_right` | 255 on each ghost, in the plane of its heading |
/// | `ghost_a` to `ghost_d` | 255 less 8 for each tick until that ghost acts, and at least 7 |
/// | `scatter`, `hunt` | all over: 255 while the ghosts do that |
/// | `lives` | all over: 25 for each |
#[derive(Clone, Debug)]
pub struct PacmanEnv {
    state: State,
    episode: Episode,
    size: (usize, usize),
    /// What a reset draws from, if there is a choice.
    mazes: Option<Arc<Mazes>>,
}

impl PacmanEnv {
    /// Plays this config.
    pub fn new(config: &Config) -> Self {
        let state = State::new(config, 0);
        Self { state, episode: Episode::new(), size: config.largest_size(), mazes: None }
    }

    /// Plays one of these configs, which each game's seed draws.
    pub fn one_of(configs: Vec<Config>) -> Result<Self, Error> {
        Mazes::listed(configs).map(Self::drawing_from)
    }

    /// Plays `config` on one [generated](pacman_core::Maze::generate) maze of this width and
    /// height. Each game's seed draws the maze's from `seeds`.
    ///
    /// Up to 4,096 mazes of the usual size are made at once and kept. With more, each reset makes its own.
    pub fn generated(
        config: &Config,
        size: (usize, usize),
        seeds: Range<u64>,
    ) -> Result<Self, Error> {
        Mazes::generated(config, size, seeds).map(Self::drawing_from)
    }

    fn drawing_from(mazes: Mazes) -> Self {
        let first = Self::new(&mazes.config_for(0));
        Self { size: mazes.largest_size(), mazes: Some(Arc::new(mazes)), ..first }
    }
}

impl Default for PacmanEnv {
    fn default() -> Self {
        Self::new(&Config::default())
    }
}

impl Environment for PacmanEnv {
    type State = State;

    const PLANES: &'static [&'static str] = planes::NAMES;

    #[inline]
    fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    fn size(&self) -> (usize, usize) {
        self.size
    }

    fn recorder(&self) -> Recorder<State> {
        self.episode.record::<State>(self.state.config(), |recorder, action| {
            recorder.advance(Some(action));
            recorder.settle();
        })
    }
}

impl Rules for PacmanEnv {
    #[inline]
    fn episode(&self) -> &Episode {
        &self.episode
    }

    #[inline]
    fn episode_mut(&mut self) -> &mut Episode {
        &mut self.episode
    }

    fn start(&mut self, seed: u64) {
        match &self.mazes {
            Some(mazes) => self.state = State::new(&mazes.config_for(seed), seed),
            None => self.state.reset(seed),
        }
    }

    #[inline]
    fn play(&mut self, action: Direction) {
        advance(&mut self.state, Some(action));
        settle(&mut self.state);
    }

    #[inline]
    fn legal_moves(&self) -> Directions {
        self.state.legal_moves()
    }

    #[inline]
    fn lives_and_level(&self) -> (u8, u8) {
        (self.state.lives(), self.state.level())
    }

    #[inline]
    fn draw(&self, observation: Observation, buffer: &mut [u8]) {
        match observation {
            Observation::Tiles => draw_tiles(&self.state, buffer, self.size),
            Observation::Planes => planes::draw(&self.state, buffer, self.size),
        }
    }
}

#[inline]
fn draw_tiles(state: &State, buffer: &mut [u8], size: (usize, usize)) {
    state.observe_padded(buffer, size).expect("the size is that of the largest level");
}
