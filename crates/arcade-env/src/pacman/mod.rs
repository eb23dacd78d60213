pub(crate) mod duel;
mod full;
mod mazes;
mod planes;
mod search;
mod terrain;

use std::ops::Range;
use std::sync::Arc;

use arcade_core::{Direction, Directions};
use arcade_replay::Recorder;
use pacman_core::{Config, State};

pub use self::duel::DuelEnv;
use self::mazes::{Mazes, Seeds};
pub use self::mazes::{distinct_gardens, distinct_mazes};
use crate::canvas::Canvas;
use crate::environment::Rules;
use crate::episode::Episode;
use crate::observation::{Lens, PlaneGroups};
use crate::{Environment, Error, Expert, Observation, Outcome};

/// Pip's Garden. An action is one [`advance`](pacman_core::advance), in which he moves at most one
/// tile. After a lost life or a cleared level, the board already shows what follows.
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
///
/// [`Observation::Window`] has the planes from `wall` to `fruit` and from `red_ghost` to
/// `ghost_right`. All beyond the maze's edge is wall, even where a corridor leads across it.
///
/// # Full
///
/// [`Observation::Full`] has the planes above, and then these. A *count* takes two planes: `name`
/// holds an eighth of it, rounded down, and `name_fine` 32 times the rest.
///
/// | plane | value |
/// |---|---|
/// | `map` | the maze before play: 32 times one more than the [`Tile`](pacman_core::Tile), and 0 outside it |
/// | `starts` | 51, 102, 153 and 204 on the homes of ghosts A to D, and 255 on Pip's start |
/// | `pacman_clock` | on him: 4 for each tick until he moves, and 0 while he stands |
/// | `ghost_a_mode` to `ghost_d_mode` | on that ghost: 32 times one more than its [mode](pacman_core::GhostMode), 16 if blue, 8 if about to turn back, and its heading |
/// | `ghost_a_clock` to `ghost_d_clock` | on that ghost: a count of the ticks until it acts |
/// | `level` | all over: its number |
/// | `wave` | all over: 32 for each change between scatter and chase in this life |
/// | `chain` | all over: 64 for each ghost eaten on this super pellet, up to three, in Endless |
/// | `last_action` | all over: 51 times one more than the action played last, which may stick; 0 before the first |
/// | `wave_clock`, `power_clock`, `fruit_clock`, `hunt_clock` | all over: a count of the ticks until the wave, the power and the fruit end, and until the hunt begins |
/// | `extra_life` | all over: a count of the tens of points until it is earned |
#[derive(Clone, Debug)]
pub struct PacmanEnv {
    state: State,
    episode: Episode,
    size: (usize, usize),
    mazes: Arc<Mazes>,
    /// Of `mazes`, which would be too slow to compare at each restore.
    fingerprint: u64,
    /// This game's maze, unless the mazes are its levels.
    maze: Option<u64>,
    /// Whether the latest step set up a life or a level, which may change any tile.
    has_begun_anew: bool,
    /// Whether all levels are as wide as `size`. Asking the level was a thirtieth of a step's profile.
    is_one_width: bool,
}

impl PacmanEnv {
    /// Plays this config.
    pub fn new(config: &Config) -> Self {
        Self::on(Mazes::Levels(config.clone()))
    }

    /// Plays one of these configs, which each game's seed draws.
    pub fn one_of(configs: Vec<Config>) -> Result<Self, Error> {
        Mazes::listed(configs).map(Self::on)
    }

    /// Plays `config` on one [generated](pacman_core::Maze::generate) maze of this width and
    /// height. Each game's seed draws the maze's from `seeds`.
    ///
    /// A maze is made when a game first needs it. The first 4,096 of the usual size are then kept,
    /// and a later one lasts as long as its game.
    pub fn generated(
        config: &Config,
        size: (usize, usize),
        seeds: Range<u64>,
    ) -> Result<Self, Error> {
        Mazes::generated(config, size, Seeds::Range(seeds)).map(Self::on)
    }

    /// Does as [`generated`](Self::generated) with any seeds, such as those of [`distinct_mazes`],
    /// and keeps all their mazes.
    pub fn generated_from(
        config: &Config,
        size: (usize, usize),
        seeds: impl IntoIterator<Item = u64>,
    ) -> Result<Self, Error> {
        Mazes::generated(config, size, Seeds::listed(seeds)).map(Self::on)
    }

    /// Leaves each maze only its first `count` ghosts, as if its map had spaces for the others. It
    /// then stands at the start of seed 0.
    pub fn with_ghosts(self, count: usize) -> Result<Self, Error> {
        let mut env = Self { episode: self.episode, ..Self::on(self.mazes.with_ghosts(count)?) };
        env.reset(0);
        Ok(env)
    }

    /// Makes [gardens](pacman_core::Maze::garden) of its generated mazes, and then stands at the start
    /// of seed 0. Mazes that were given stay as they are.
    #[must_use]
    pub fn in_gardens(self) -> Self {
        let Some(gardens) = self.mazes.in_gardens() else { return self };
        let mut env = Self { episode: self.episode, ..Self::on(gardens) };
        env.reset(0);
        env
    }

    fn last_action(&self) -> Option<Direction> {
        self.actions().last().copied()
    }

    fn on(mazes: Mazes) -> Self {
        let (config, maze) = mazes.for_game(0, None);
        let (state, size) = (State::new(&config, 0), mazes.largest_size());
        let fingerprint = mazes.fingerprint();
        let is_wide = |config: &Config| config.levels().iter().all(|maze| maze.width() == size.0);
        let is_one_width = mazes.samples().iter().all(|config| is_wide(config));
        Self {
            state,
            episode: Episode::new(),
            size,
            mazes: Arc::new(mazes),
            fingerprint,
            maze,
            has_begun_anew: false,
            is_one_width,
        }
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
        self.episode.record::<State>(self.state.config(), self.seed(), |recorder, action| {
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

    fn knows_maze(&self, maze: u64) -> bool {
        self.mazes.contains(maze)
    }

    fn start(&mut self, seed: u64, picked: Option<u64>) {
        let (config, maze) = self.mazes.for_game(seed, picked);
        if *config == *self.state.config() {
            self.state.reset(seed);
        } else {
            self.state = State::new(&config, seed);
        }
        self.maze = maze;
    }

    fn take_over(&mut self, saved: &Self) -> Result<(), Error> {
        if saved.fingerprint != self.fingerprint {
            return Err(Error::OtherSettings);
        }
        self.state.clone_from(&saved.state);
        self.maze = saved.maze;
        Ok(())
    }

    fn reseed_state(&mut self, seed: u64) {
        self.state.reseed(seed);
    }

    #[inline(always)]
    fn legal_moves(&self) -> Directions {
        self.state.legal_moves()
    }

    #[inline]
    fn lives_level_and_maze(&self) -> (u8, u8, u64) {
        (self.state.lives(), self.state.level(), maze_on_show(&self.state, self.maze))
    }

    fn advice(&self, expert: &mut Expert) -> Option<Direction> {
        expert.pacman.choose(&self.state)
    }

    fn plane_groups(observation: Observation) -> PlaneGroups<'static> {
        match observation {
            Observation::Tiles => &[],
            Observation::Planes => &[planes::NAMES],
            Observation::Window => planes::WINDOW_NAMES,
            Observation::Full => &[planes::NAMES, full::NAMES],
        }
    }

    #[inline]
    fn draw(&self, observation: Observation, buffer: &mut [u8]) {
        draw(&self.state, self.last_action(), Lens::of(self, observation), buffer);
    }

    #[inline(always)]
    fn step_in_place(
        &mut self,
        action: Direction,
        shown: Observation,
        buffer: &mut [u8],
    ) -> Outcome {
        // A narrower level's rows lie apart. For the others, this buys a fifteenth of a step.
        if shown == Observation::Tiles && self.is_one_width {
            self.state.erase_actors(buffer);
            let outcome = self.step(action);
            match self.has_begun_anew {
                true => self.draw(shown, buffer),
                false => self.state.observe_move(buffer),
            }
            return outcome;
        }
        if matches!(shown, Observation::Tiles | Observation::Window) {
            let outcome = self.step(action);
            self.draw(shown, buffer);
            return outcome;
        }
        let lens = Lens::of(self, shown);
        let mut canvas = lens.canvas(buffer, self.state.pacman().position);
        planes::erase_what_moves(&self.state, &mut canvas);
        let before = planes::all_over(&self.state);
        let full_before = (shown == Observation::Full).then(|| {
            full::erase_what_moves(&self.state, &mut canvas);
            full::all_over(&self.state, self.last_action())
        });
        let outcome = self.step(action);
        if self.has_begun_anew {
            draw_planes(&self.state, self.last_action(), lens, &mut canvas);
            return outcome;
        }
        planes::draw_after_a_move(&self.state, outcome.reward > 0, before, &mut canvas);
        if let Some(before) = full_before {
            full::draw_after_a_move(&self.state, self.last_action(), before, &mut canvas);
        }
        outcome
    }
}

#[inline]
fn maze_on_show(state: &State, drawn: Option<u64>) -> u64 {
    let (place, levels) = (state.level() - 1, state.config().levels().len() as u8);
    // Only Endless goes round, and a division was a fiftieth of a step's profile.
    drawn.unwrap_or_else(|| if place < levels { place } else { place % levels }.into())
}

#[inline]
pub(crate) fn draw(state: &State, last_action: Option<Direction>, lens: Lens, buffer: &mut [u8]) {
    match lens.observation {
        Observation::Tiles => {
            state.observe_padded(buffer, lens.board).expect("the size is the largest level's");
        }
        _ => {
            draw_planes(state, last_action, lens, &mut lens.canvas(buffer, state.pacman().position))
        }
    }
}

fn draw_planes(state: &State, last_action: Option<Direction>, lens: Lens, canvas: &mut Canvas) {
    match lens.observation {
        Observation::Window => planes::draw_window(state, canvas),
        Observation::Full => full::draw(state, last_action, canvas),
        _ => planes::draw(state, canvas),
    }
}
