use arcade_core::{Direction, Directions};
use arcade_replay::Recorder;
use snake_core::{Config, GROWTH_STEPS, Phase, SIDE, State, step};

use crate::environment::{Episode, Rules};
use crate::observation::{ON, Planes, share};
use crate::{Environment, Observation};

// Places in `SnakeEnv::PLANES`.
const FOOD: usize = 0;
const HEAD: usize = 1;
const BODY: usize = 2;
const HEADINGS: usize = 3;
const GROWTH: usize = 7;
const RESTING: usize = 8;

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

    fn draw_planes(&self, mut planes: Planes) {
        let state = &self.state;
        planes.put(FOOD, state.food(), ON);
        planes.put(HEAD, state.head(), ON);
        planes.put(HEADINGS + state.heading() as usize, state.head(), ON);
        for (at, from_the_tail) in state.snake().skip(1).zip((1..state.length() as u8).rev()) {
            planes.put(BODY, at, 4 * from_the_tail);
        }
        planes.plane(GROWTH).fill(share(GROWTH_STEPS + 1 - state.grows_in(), GROWTH_STEPS));
        planes.plane(RESTING).fill(ON * u8::from(state.rests_next()));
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
        (SIDE as usize, SIDE as usize)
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

    fn start(&mut self, seed: u64) {
        self.state.reset(seed);
    }

    fn play(&mut self, action: Direction) {
        step(&mut self.state, action.into());
    }

    fn legal_moves(&self) -> Directions {
        self.state.legal_moves()
    }

    fn lives_and_level(&self) -> (u8, u8) {
        let is_alive = self.state.phase() != Phase::Caught;
        (is_alive.into(), self.state.stage().map_or(1, |stage| stage.number))
    }

    fn draw(&self, observation: Observation, buffer: &mut [u8]) {
        match observation {
            Observation::Tiles => self.state.observe(buffer.try_into().expect("it has 64 bytes")),
            Observation::Planes => self.draw_planes(Planes::cleared(buffer, self.size())),
        }
    }
}
