//! Recordings as the steps of an environment.

use std::vec;

use arcade_core::Direction;
use arcade_replay::AnyRecording;
use pacman_core::{Duel, DuelInput, Pacman, Phase, Seat};

use crate::environment::Rules;
use crate::error::check_buffer;
use crate::observation::Lens;
use crate::pacman::duel;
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
/// gives both rounds as [`DuelEnv`](crate::DuelEnv) shows them to one [seat](Self::with_seat).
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
    planes: Vec<&'static [&'static str]>,
    last_action: Option<Direction>,
}

/// A game, and the inputs that are still to be played.
#[derive(Clone, Debug)]
enum Replayed {
    Pacman(Box<pacman_core::State>, vec::IntoIter<Option<Direction>>),
    Duel(Box<Duel>, Seat, vec::IntoIter<DuelInput>),
    Snake(snake_core::State, vec::IntoIter<snake_core::Input>),
}

impl Demonstration {
    /// Verifies a recording, and stands before its first step.
    pub fn new(
        recording: &AnyRecording,
        observation: Observation,
        framing: Framing,
    ) -> Result<Self, Error> {
        recording.verify()?;
        let (game, planes) = match recording {
            AnyRecording::Pacman(it) => {
                let state = Box::new(pacman_core::State::new(it.config(), it.seed()));
                let game = Replayed::Pacman(state, Vec::from_iter(it.inputs()).into_iter());
                (game, PacmanEnv::plane_groups(observation).to_vec())
            }
            AnyRecording::Duel(it) => {
                let seat = match Seat::ALL.map(|seat| it.config().is_computer(seat)) {
                    [true, false] => Seat::Second,
                    _ => Seat::First,
                };
                let start = Box::new(Duel::new(it.config(), it.seed()));
                let game = Replayed::Duel(start, seat, Vec::from_iter(it.inputs()).into_iter());
                (game, duel::plane_groups(observation))
            }
            AnyRecording::Snake(it) => {
                let state = snake_core::State::new(it.config(), it.seed());
                let game = Replayed::Snake(state, Vec::from_iter(it.inputs()).into_iter());
                (game, SnakeEnv::plane_groups(observation).to_vec())
            }
            _ => return Err(Error::UnknownGame),
        };
        let lens = Lens { observation, framing, board: game.size() };
        Ok(Self { game, lens, planes, last_action: None })
    }

    /// Shows a duel to this seat, and not to the one whose score is the recording's. Other games have
    /// one player, and stay as they are.
    #[must_use]
    pub fn with_seat(mut self, seat: Seat) -> Self {
        if let Replayed::Duel(_, shown_to, _) = &mut self.game {
            *shown_to = seat;
        }
        self
    }

    /// Shows the garden on a board of this width and height. A recording holds only the mazes of its
    /// own game, so an environment that has larger ones has another [size](crate::Environment::size).
    /// Snake's board stays as it is.
    pub fn with_size(mut self, size: (usize, usize)) -> Result<Self, Error> {
        let (width, height) = self.game.size();
        if size.0 < width || size.1 < height {
            return Err(Error::BoardTooSmall(width, height));
        }
        if !matches!(self.game, Replayed::Snake(..)) {
            self.lens.board = size;
        }
        Ok(self)
    }

    /// The length of each of an observation's axes, from the outermost.
    pub fn observation_shape(&self) -> Vec<usize> {
        self.lens.shape(&self.planes)
    }

    /// The bytes in one observation.
    pub fn observation_len(&self) -> usize {
        self.lens.len(&self.planes)
    }

    /// Fills `buffer` with what the player saw, and tells what they did; `None` at the end.
    pub fn next_step(&mut self, buffer: &mut [u8]) -> Result<Option<Demonstrated>, Error> {
        check_buffer(buffer, self.observation_len())?;
        let (before, mut action) = (self.game.score(), None);
        while action.is_none() && self.game.has_ticks_left() {
            action = match &mut self.game {
                Replayed::Pacman(state, inputs) => {
                    pacman::draw(state, self.last_action, self.lens, buffer);
                    play_a_period(state, inputs)
                }
                Replayed::Duel(game, seat, inputs) => {
                    duel::draw(game, *seat, self.last_action, self.lens, buffer);
                    play_a_duels_period(game, *seat, inputs)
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
    fn size(&self) -> (usize, usize) {
        match self {
            Self::Pacman(state, _) => state.config().largest_size(),
            Self::Duel(game, ..) => game.config().game().largest_size(),
            Self::Snake(..) => snake::SIZE,
        }
    }

    fn score(&self) -> u64 {
        match self {
            Self::Pacman(state, _) => state.score(),
            Self::Duel(game, seat, _) => game.score(*seat),
            Self::Snake(state, _) => state.score(),
        }
    }

    fn has_ticks_left(&self) -> bool {
        match self {
            Self::Pacman(_, inputs) => inputs.len() > 0,
            Self::Duel(_, _, inputs) => inputs.len() > 0,
            Self::Snake(_, inputs) => inputs.len() > 0,
        }
    }
}

/// Finds a step's action: the direction in force when the figure moved, or else the latest.
#[derive(Default)]
struct Watch {
    action: Option<Direction>,
    has_moved: bool,
}

impl Watch {
    fn tick(&mut self, in_force: Option<Direction>, moves: bool) {
        if !self.has_moved {
            (self.action, self.has_moved) = (in_force.or(self.action), moves);
        }
    }

    /// A tick with this key has led from Pip as he was `before` to this state.
    fn pacman(&mut self, key: Option<Direction>, before: Pacman, state: &pacman_core::State) {
        // A gate that turns him makes him forget the key, and he goes on by his heading.
        let onward = before.moves_in.map(|_| before.heading);
        let period = state.level_rules().pacman_period.into();
        self.tick(key.or(before.wish).or(onward), state.pacman().moves_in == Some(period));
    }
}

/// Plays the ticks of one step, in which Pip moves at most once, and returns its action.
fn play_a_period(
    state: &mut pacman_core::State,
    inputs: &mut impl Iterator<Item = Option<Direction>>,
) -> Option<Direction> {
    let mut watch = Watch::default();
    for key in inputs.by_ref().take(state.level_rules().pacman_period.into()) {
        let before = state.pacman();
        pacman_core::step(state, key);
        watch.pacman(key, before, state);
        if state.phase() != Phase::Playing {
            break;
        }
    }
    if state.phase() != Phase::Playing
        && let Some(key) = inputs.next()
    {
        pacman_core::step(state, key);
    }
    watch.action
}

/// The same for a seat of a duel, whichever figure it steers.
fn play_a_duels_period(
    game: &mut Duel,
    seat: Seat,
    inputs: &mut impl Iterator<Item = DuelInput>,
) -> Option<Direction> {
    let mut watch = Watch::default();
    for keys in inputs.by_ref().take(game.state().level_rules().pacman_period.into()) {
        let (key, wish) = (keys[seat as usize], game.wish(seat));
        let (pacman, ghost) = (game.state().pacman(), duel::steered_ghost(game));
        game.step(keys);
        if seat == game.pacman_seat() {
            watch.pacman(key, pacman, game.state());
        } else {
            watch.tick(key.or(wish), ghost.acts_in == 1);
        }
        if !duel::is_playing(game) {
            break;
        }
    }
    while !duel::is_playing(game)
        && let Some(keys) = inputs.next()
    {
        game.step(keys);
    }
    watch.action
}
