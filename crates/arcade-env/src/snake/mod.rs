mod search;

use std::sync::Arc;

use arcade_bots::SnakePilot;
use arcade_core::{Direction, Directions, Position};
use arcade_replay::Recorder;
use snake_core::{Config, GROWTH_STEPS, Phase, SIDE, State};

use crate::canvas::{Canvas, ON, action_value, share};
use crate::environment::Rules;
use crate::episode::Episode;
use crate::observation::{Lens, PlaneGroups};
use crate::{Environment, Error, Expert, Framing, Observation, seeds};

pub(crate) const SIZE: (usize, usize) = (SIDE as usize, SIDE as usize);
const AREA: usize = SIZE.0 * SIZE.1;

// Places in `SnakeEnv::PLANES`.
const FOOD: usize = 0;
const HEAD: usize = 1;
const BODY: usize = 2;
const HEADINGS: usize = 3;
const GROWTH: usize = 7;
const RESTING: usize = 8;
/// The plane that [`Observation::Full`] adds.
const LAST_ACTION: usize = 9;

/// The food is always in the middle of a window, which has the walls in its plane.
const WALL: usize = FOOD;
const WINDOW_PLANES: PlaneGroups = &[&["wall"], SnakeEnv::PLANES.split_at(HEAD).1];

/// The seeds from 0 on, without those that start as an earlier one does. Only the start depends on a
/// seed, and there are under 10,000, so two ranges of seeds share many games.
///
/// It ends when 2,000 seeds in a row give nothing new.
pub fn distinct_starts(config: &Config) -> impl Iterator<Item = u64> + Clone + use<> {
    let config = *config;
    seeds::distinct(move |seed| State::new(&config, seed))
}

/// Reversed Snake. An action steers the food for one [`step`](snake_core::step).
///
/// # Planes
///
/// | plane | value |
/// |---|---|
/// | `food`, `head` | 255 |
/// | `body` | 4 at the tail, and 4 more for each tile toward the head |
/// | `head_up`, `head_left`, `head_down`, `head_right` | 255 on the head, in the plane of its heading |
/// | `growth` | all over: it rises with each step, and is 255 if the snake grows on the next |
/// | `resting` | all over: 255 if the snake rests on the next step |
///
/// They hide only which action may stick, so [`Observation::Full`] adds `last_action`, as in
/// [`PacmanEnv`](crate::PacmanEnv#full). [`Observation::Window`] is around the food, and has `wall`
/// in place of `food`. On a board that wraps, it looks across the edges.
#[derive(Clone, Debug)]
pub struct SnakeEnv {
    state: State,
    episode: Episode,
    starts: Option<Arc<[u64]>>,
    /// The seed that set up this game's board, if it is one of `starts`.
    start: Option<u64>,
    may_stand: bool,
}

impl SnakeEnv {
    /// Plays this config.
    pub fn new(config: &Config) -> Self {
        Self {
            state: State::new(config, 0),
            episode: Episode::new(),
            starts: None,
            start: None,
            may_stand: false,
        }
    }

    /// Plays this config from the start of one of these seeds, such as those of [`distinct_starts`].
    /// Each game's seed draws it, or [`reset_on_maze`](Environment::reset_on_maze) picks it.
    pub fn from_starts(
        config: &Config,
        seeds: impl IntoIterator<Item = u64>,
    ) -> Result<Self, Error> {
        let starts: Arc<[u64]> = seeds.into_iter().collect();
        if starts.is_empty() {
            return Err(Error::NoStarts);
        }
        let mut env = Self { starts: Some(starts), ..Self::new(config) };
        env.reset(0);
        Ok(env)
    }

    /// Whether the mask also has the actions that a wall or the snake's body stops, so that the food
    /// stands. It then lacks only a move into the head. The games stay the same.
    ///
    /// The [`Expert`] keeps to the mask, and needs this: on a board with walls and no stages, a food that
    /// never stands is soon caught from about half of all starts, however it moves.
    #[must_use]
    pub fn with_standing(self, may_stand: bool) -> Self {
        Self { may_stand, ..self }
    }

    fn is_toward_the_head(&self, side: Direction) -> bool {
        let next = self.state.food().toward(side);
        self.state.head() == if self.state.config().wrap() { wrapped(next) } else { next }
    }
}

impl Default for SnakeEnv {
    fn default() -> Self {
        Self::new(&Config::default())
    }
}

impl Environment for SnakeEnv {
    type State = State;

    #[rustfmt::skip]
    const PLANES: &'static [&'static str] = &[
        "food", "head", "body",
        "head_up", "head_left", "head_down", "head_right",
        "growth", "resting",
    ];

    fn state(&self) -> &State {
        &self.state
    }

    fn size(&self) -> (usize, usize) {
        SIZE
    }

    fn recorder(&self) -> Recorder<State> {
        let seed = self.start.unwrap_or(self.seed());
        self.episode.record::<State>(self.state.config(), seed, |recorder, action| {
            _ = recorder.step(action.into())
        })
    }
}

impl Rules for SnakeEnv {
    fn episode(&self) -> &Episode {
        &self.episode
    }

    fn episode_mut(&mut self) -> &mut Episode {
        &mut self.episode
    }

    fn knows_maze(&self, maze: u64) -> bool {
        self.starts.as_ref().map_or(maze == 0, |starts| starts.contains(&maze))
    }

    fn start(&mut self, seed: u64, picked: Option<u64>) {
        let drawn = |starts: &[u64]| starts[seeds::maze(seed, starts.len() as u64) as usize];
        self.start = self.starts.as_deref().map(|starts| picked.unwrap_or_else(|| drawn(starts)));
        self.state.reset(self.start.unwrap_or(seed));
    }

    fn take_over(&mut self, saved: &Self) -> Result<(), Error> {
        if saved.state.config() != self.state.config() || saved.starts != self.starts {
            return Err(Error::OtherSettings);
        }
        self.state.clone_from(&saved.state);
        self.start = saved.start;
        Ok(())
    }

    fn reseed_state(&mut self, seed: u64) {
        self.state.reseed(seed);
    }

    fn legal_moves(&self) -> Directions {
        if self.may_stand && !self.state.is_over() {
            Direction::ALL.into_iter().filter(|&side| !self.is_toward_the_head(side)).collect()
        } else {
            self.state.legal_moves()
        }
    }

    fn lives_level_and_maze(&self) -> (u8, u8, u64) {
        let is_alive = self.state.phase() != Phase::Caught;
        (
            is_alive.into(),
            self.state.stage().map_or(1, |stage| stage.number),
            self.start.unwrap_or(0),
        )
    }

    fn advice(&self, expert: &mut Expert) -> Option<Direction> {
        let choose = if self.may_stand { SnakePilot::choose } else { SnakePilot::choose_legal };
        choose(&mut expert.snake, &self.state).direction
    }

    fn plane_groups(observation: Observation) -> PlaneGroups<'static> {
        match observation {
            Observation::Tiles => &[],
            Observation::Planes => &[Self::PLANES],
            Observation::Full => &[Self::PLANES, &["last_action"]],
            Observation::Window => WINDOW_PLANES,
        }
    }

    fn draw(&self, observation: Observation, buffer: &mut [u8]) {
        draw(&self.state, Lens::of(self, observation), buffer);
    }
}

pub(crate) fn draw(state: &State, lens: Lens, buffer: &mut [u8]) {
    match lens.observation {
        Observation::Tiles => state.observe(buffer.try_into().expect("it has 64 bytes")),
        Observation::Planes => draw_planes(state, &mut lens.canvas(buffer, state.food())),
        Observation::Full => {
            let mut canvas = lens.canvas(buffer, state.food());
            draw_planes(state, &mut canvas);
            canvas.fill(LAST_ACTION, action_value(state.direction()));
        }
        Observation::Window => draw_window(state, lens.canvas(buffer, state.food())),
    }
}

fn draw_planes(state: &State, canvas: &mut Canvas) {
    canvas.clear();
    canvas.put(FOOD, state.food(), ON);
    canvas.put(HEAD, state.head(), ON);
    canvas.put(HEADINGS + state.heading() as usize, state.head(), ON);
    for (at, from_the_tail) in state.snake().skip(1).zip((1..state.length() as u8).rev()) {
        canvas.put(BODY, at, 4 * from_the_tail);
    }
    canvas.fill(GROWTH, share(GROWTH_STEPS + 1 - state.grows_in(), GROWTH_STEPS));
    canvas.fill(RESTING, ON * u8::from(state.rests_next()));
}

fn draw_window(state: &State, mut canvas: Canvas) {
    let mut planes = [[0; AREA]; SnakeEnv::PLANES.len()];
    let lens = Lens { observation: Observation::Planes, framing: Framing::default(), board: SIZE };
    draw(state, lens, planes.as_flattened_mut());
    canvas.clear();
    for at in canvas.positions() {
        let wrapped = wrapped(at);
        if wrapped == at || state.config().wrap() {
            let tile = (wrapped.y * SIDE + wrapped.x) as usize;
            (HEAD..GROWTH).for_each(|plane| canvas.put(plane, at, planes[plane][tile]));
        } else {
            canvas.put(WALL, at, ON);
        }
    }
    [GROWTH, RESTING].into_iter().for_each(|plane| canvas.fill(plane, planes[plane][0]));
}

fn wrapped(at: Position) -> Position {
    Position::new(at.x.rem_euclid(SIDE), at.y.rem_euclid(SIDE))
}
