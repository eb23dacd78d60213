//! Recordings as the steps of an environment.

use std::vec;

use arcade_core::Direction;
use arcade_replay::{AnyRecording, Recording};
use pacman_core::{Duel, Phase, Seat};

use crate::environment::Rules;
use crate::error::check_buffer;
use crate::observation::{Lens, PlaneGroups};
use crate::{Error, Framing, Observation, PacmanEnv, SnakeEnv, pacman, snake};

/// What a player did on seeing an observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Demonstrated {
    /// The direction that was in force when the player's figure moved, or stayed.
    pub action: Direction,
    /// The points of this step. A game's add up to its score.
    pub reward: u32,
}

/// A recording cut into the steps of an environment, to imitate.
///
/// A game that an environment saved gives the steps that it played. A person's keys fall on any
/// tick, so playing those actions in an environment may give another game. Steps before a life's
/// first key have no action: they are left out, and their points go to the next. Of a duel, it
/// gives the round whose score is the recording's, as [`PacmanEnv`] would show it.
///
/// ```
/// use arcade_env::{Demonstration, Direction, Environment, Framing, Observation, PacmanEnv};
///
/// let mut env = PacmanEnv::default();
/// let reward = env.step(Direction::Left).reward;
/// let recording = env.recorder().recording(0).into();
///
/// let mut game = Demonstration::new(&recording, Observation::Window, Framing::default())?;
/// let mut board = vec![0; game.observation_len()];
/// while let Some(step) = game.next_step(&mut board)? {
///     assert_eq!((step.action, step.reward), (Direction::Left, reward));
/// }
/// # Ok::<(), arcade_env::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Demonstration {
    game: Replayed,
    lens: Lens,
    planes: PlaneGroups<'static>,
    last_action: Option<Direction>,
}

/// A game, and the inputs that are still to be played.
#[derive(Clone, Debug)]
enum Replayed {
    Pacman(PacmanRound),
    Snake(snake_core::State, vec::IntoIter<snake_core::Input>),
}

#[derive(Clone, Debug)]
enum PacmanRound {
    Alone(Box<pacman_core::State>, vec::IntoIter<Option<Direction>>),
    InADuel(Box<Duel>, vec::IntoIter<pacman_core::DuelInput>),
}

impl Demonstration {
    /// Verifies a recording, and stands before its first step.
    pub fn new(
        recording: &AnyRecording,
        observation: Observation,
        framing: Framing,
    ) -> Result<Self, Error> {
        recording.verify()?;
        let game = match recording {
            AnyRecording::Pacman(it) => Replayed::Pacman(PacmanRound::Alone(
                Box::new(pacman_core::State::new(it.config(), it.seed())),
                Vec::from_iter(it.inputs()).into_iter(),
            )),
            AnyRecording::Duel(it) => Replayed::Pacman(PacmanRound::scored_in(it)),
            AnyRecording::Snake(it) => Replayed::Snake(
                snake_core::State::new(it.config(), it.seed()),
                Vec::from_iter(it.inputs()).into_iter(),
            ),
            _ => return Err(Error::UnknownGame),
        };
        let (lens, planes) = match &game {
            Replayed::Pacman(round) => (
                Lens { observation, framing, board: round.state().config().largest_size() },
                PacmanEnv::plane_groups(observation),
            ),
            Replayed::Snake(..) => {
                (snake::lens(observation, framing), SnakeEnv::plane_groups(observation))
            }
        };
        Ok(Self { game, lens, planes, last_action: None })
    }

    /// The length of each of an observation's axes, from the outermost.
    pub fn observation_shape(&self) -> Vec<usize> {
        self.lens.shape(self.planes)
    }

    /// The bytes in one observation.
    pub fn observation_len(&self) -> usize {
        self.lens.len(self.planes)
    }

    /// Fills `buffer` with what the player saw, and tells what they did; `None` at the end.
    pub fn next_step(&mut self, buffer: &mut [u8]) -> Result<Option<Demonstrated>, Error> {
        check_buffer(buffer, self.observation_len())?;
        let (before, mut action) = (self.game.score(), None);
        while action.is_none() && self.game.has_ticks_left() {
            action = match &mut self.game {
                Replayed::Pacman(round) => {
                    pacman::draw(round.state(), self.last_action, self.lens, buffer);
                    round.play_a_period()
                }
                Replayed::Snake(state, inputs) => {
                    snake::draw(state, self.lens, buffer);
                    snake_core::step(state, inputs.next().unwrap_or_default());
                    state.direction()
                }
            };
        }
        let reward = (self.game.score() - before) as u32;
        // Snake's food scores also if it is never steered, and those points need a step.
        self.last_action = action.or((reward > 0).then_some(Direction::Up));
        Ok(self.last_action.map(|action| Demonstrated { action, reward }))
    }
}

impl Replayed {
    fn score(&self) -> u64 {
        match self {
            Self::Pacman(round) => round.state().score(),
            Self::Snake(state, _) => state.score(),
        }
    }

    fn has_ticks_left(&self) -> bool {
        match self {
            Self::Pacman(round) => round.has_ticks_left(),
            Self::Snake(_, inputs) => inputs.len() > 0,
        }
    }
}

impl PacmanRound {
    /// The first seat's, unless only the second is a person's.
    fn scored_in(recording: &Recording<Duel>) -> Self {
        let config = recording.config();
        let is_second = config.is_computer(Seat::First) && !config.is_computer(Seat::Second);
        let mut duel = Duel::new(config, recording.seed());
        let mut inputs = Vec::from_iter(recording.inputs()).into_iter();
        while is_second
            && duel.pacman_seat() == Seat::First
            && let Some(input) = inputs.next()
        {
            duel.step(input);
        }
        Self::InADuel(Box::new(duel), inputs)
    }

    fn state(&self) -> &pacman_core::State {
        match self {
            Self::Alone(state, _) => state,
            Self::InADuel(duel, _) => duel.state(),
        }
    }

    fn has_ticks_left(&self) -> bool {
        match self {
            Self::Alone(_, inputs) => inputs.len() > 0,
            Self::InADuel(duel, inputs) => inputs.len() > 0 && !duel.is_round_over(),
        }
    }

    /// Plays a tick, and returns the key that Pip's player pressed in it.
    fn tick(&mut self) -> Option<Direction> {
        match self {
            Self::Alone(state, inputs) => {
                let input = inputs.next()?;
                pacman_core::step(state, input);
                input
            }
            Self::InADuel(duel, inputs) => {
                let input = inputs.next()?;
                duel.step(input);
                input[duel.pacman_seat() as usize]
            }
        }
    }

    /// Plays the ticks of one step, in which he moves at most once, and returns its action.
    fn play_a_period(&mut self) -> Option<Direction> {
        let period = u32::from(self.state().level_rules().pacman_period);
        let (mut action, mut has_moved) = (None, false);
        for _ in 0..period {
            if self.state().phase() != Phase::Playing || !self.has_ticks_left() {
                break;
            }
            let before = self.state().pacman();
            // A gate that turns him makes him forget the key, and he goes on by his heading.
            let onward = before.moves_in.map(|_| before.heading);
            let in_force = self.tick().or(before.wish).or(onward);
            if !has_moved {
                action = in_force.or(action);
                has_moved = self.state().pacman().moves_in == Some(period);
            }
        }
        if self.state().phase() != Phase::Playing && self.has_ticks_left() {
            self.tick();
        }
        action
    }
}
