use arcade_core::{Direction, Directions, Position};
use arcade_replay::Recorder;
use snake_core::{Config, GROWTH_STEPS, Phase, SIDE, State, step};

use crate::canvas::{Canvas, ON, action_value, share};
use crate::environment::Rules;
use crate::episode::Episode;
use crate::observation::{Lens, PlaneGroups};
use crate::{Environment, Error, Expert, Framing, Observation};

const SIZE: (usize, usize) = (SIDE as usize, SIDE as usize);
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

/// Reversed Snake. An action steers the food for one [`step`].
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
}

impl SnakeEnv {
    /// Plays this config.
    pub fn new(config: &Config) -> Self {
        Self { state: State::new(config, 0), episode: Episode::new() }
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
        self.episode.record::<State>(self.state.config(), |recorder, action| {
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
        maze == 0
    }

    fn start(&mut self, seed: u64, _maze: Option<u64>) {
        self.state.reset(seed);
    }

    fn play(&mut self, action: Direction) {
        step(&mut self.state, action.into());
    }

    fn take_over(&mut self, saved: &Self) -> Result<(), Error> {
        if saved.state.config() != self.state.config() {
            return Err(Error::OtherSettings);
        }
        self.state.clone_from(&saved.state);
        Ok(())
    }

    fn reseed_state(&mut self, seed: u64) {
        self.state.reseed(seed);
    }

    fn legal_moves(&self) -> Directions {
        self.state.legal_moves()
    }

    fn lives_level_and_maze(&self) -> (u8, u8, u64) {
        let is_alive = self.state.phase() != Phase::Caught;
        (is_alive.into(), self.state.stage().map_or(1, |stage| stage.number), 0)
    }

    fn advice(&self, expert: &mut Expert) -> Option<Direction> {
        expert.snake.choose(&self.state).direction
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

pub(crate) fn lens(observation: Observation, framing: Framing) -> Lens {
    Lens { observation, framing, board: SIZE }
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
    draw(state, lens(Observation::Planes, Framing::default()), planes.as_flattened_mut());
    canvas.clear();
    for at in canvas.positions() {
        let wrapped = Position::new(at.x.rem_euclid(SIDE), at.y.rem_euclid(SIDE));
        if wrapped == at || state.config().wrap() {
            let tile = (wrapped.y * SIDE + wrapped.x) as usize;
            (HEAD..GROWTH).for_each(|plane| canvas.put(plane, at, planes[plane][tile]));
        } else {
            canvas.put(WALL, at, ON);
        }
    }
    [GROWTH, RESTING].into_iter().for_each(|plane| canvas.fill(plane, planes[plane][0]));
}
