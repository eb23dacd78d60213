use arcade_core::{Direction, Directions, Game};
use arcade_replay::{PlayedBy, Recordable, Recorder};

use crate::error::check_buffer;
use crate::{Error, Observation, seeds};

/// How a game stands after a step or a reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The points of this step.
    pub reward: u32,
    /// Whether the game is won or lost.
    pub terminated: bool,
    /// Whether it has reached the step limit.
    pub truncated: bool,
    /// The actions that lead somewhere, or all four if none does. The others may be played too, and
    /// do what that key would.
    pub action_mask: Directions,
    /// The points so far.
    pub score: u64,
    /// The lives left. In Snake it is 1, and 0 once caught.
    pub lives: u8,
    /// The level, or Snake's stage, from 1.
    pub level: u8,
}

impl Outcome {
    /// Whether it is terminated or truncated.
    pub fn is_over(&self) -> bool {
        self.terminated || self.truncated
    }
}

/// A game as a learner meets it. A new one stands at the start of seed 0, and has no step limit.
///
/// The same settings, seed and actions give the same games in every release. Only this crate
/// implements it.
#[expect(private_bounds, reason = "what each game has to tell is not API")]
pub trait Environment: Clone + Send + Sync + 'static + Rules {
    /// The engine's state.
    type State: Recordable;

    /// The name of each plane of [`Observation::Planes`], in their order.
    const PLANES: &'static [&'static str];

    /// The game as it stands.
    fn state(&self) -> &Self::State;

    /// The width and height of every observation.
    fn size(&self) -> (usize, usize);

    /// The game so far, played again by a recorder, from which it can be saved and watched.
    fn recorder(&self) -> Recorder<Self::State>;

    /// Truncates a game after this many steps.
    #[must_use]
    fn with_step_limit(mut self, steps: usize) -> Self {
        self.episode_mut().step_limit = steps;
        self
    }

    /// Starts the game of this seed, which is the engine's own.
    fn reset(&mut self, seed: u64) -> Outcome {
        let episode = self.episode_mut();
        episode.seed = seed;
        episode.actions.clear();
        self.start(seed);
        self.outcome()
    }

    /// Starts another game, whose seed follows from this one's.
    fn reset_to_next(&mut self) -> Outcome {
        self.reset(seeds::next(self.seed()))
    }

    /// Plays one move. Once the game [is over](Self::is_over) it changes nothing.
    #[inline]
    fn step(&mut self, action: Direction) -> Outcome {
        let before = self.state().score();
        if !self.is_over() {
            self.episode_mut().actions.push(action);
            self.play(action);
        }
        Outcome { reward: (self.state().score() - before) as u32, ..self.outcome() }
    }

    /// Whether the game is terminated or truncated.
    #[inline]
    fn is_over(&self) -> bool {
        self.state().is_over() || self.episode().is_at_the_limit()
    }

    /// How the game stands, with no reward.
    #[inline]
    fn outcome(&self) -> Outcome {
        let (moves, (lives, level)) = (self.legal_moves(), self.lives_and_level());
        Outcome {
            reward: 0,
            terminated: self.state().is_over(),
            truncated: self.episode().is_at_the_limit(),
            action_mask: if moves.is_empty() {
                Direction::ALL.into_iter().collect()
            } else {
                moves
            },
            score: self.state().score(),
            lives,
            level,
        }
    }

    /// The bytes in one observation.
    fn observation_len(&self, observation: Observation) -> usize {
        let (width, height) = self.size();
        match observation {
            Observation::Tiles => width * height,
            Observation::Planes => Self::PLANES.len() * width * height,
        }
    }

    /// Fills `buffer`, which has [`observation_len`](Self::observation_len) bytes.
    fn observe(&self, observation: Observation, buffer: &mut [u8]) -> Result<(), Error> {
        check_buffer(buffer, self.observation_len(observation))?;
        self.draw(observation, buffer);
        Ok(())
    }

    /// This game's seed. With [`actions`](Self::actions), it is all that must be kept to return here.
    fn seed(&self) -> u64 {
        self.episode().seed
    }

    /// What was played since the reset.
    fn actions(&self) -> &[Direction] {
        &self.episode().actions
    }
}

/// What differs between the games.
pub(crate) trait Rules {
    fn episode(&self) -> &Episode;
    fn episode_mut(&mut self) -> &mut Episode;
    fn start(&mut self, seed: u64);
    fn play(&mut self, action: Direction);
    fn legal_moves(&self) -> Directions;
    fn lives_and_level(&self) -> (u8, u8);
    /// The buffer has the right length.
    fn draw(&self, observation: Observation, buffer: &mut [u8]);
}

#[derive(Clone, Debug)]
pub(crate) struct Episode {
    seed: u64,
    actions: Vec<Direction>,
    step_limit: usize,
}

impl Episode {
    pub fn new() -> Self {
        Self { seed: 0, actions: Vec::new(), step_limit: usize::MAX }
    }

    fn is_at_the_limit(&self) -> bool {
        self.actions.len() >= self.step_limit
    }

    pub fn record<G: Recordable>(
        &self,
        config: &G::Config,
        play: impl Fn(&mut Recorder<G>, Direction),
    ) -> Recorder<G> {
        let mut recorder = Recorder::new(config, self.seed, PlayedBy::Autopilot);
        self.actions.iter().for_each(|&action| play(&mut recorder, action));
        recorder
    }
}
