use arcade_core::{Direction, Directions, Game};
use arcade_replay::{Recordable, Recorder};

use crate::episode::Episode;
use crate::error::check_buffer;
use crate::observation::{Lens, PlaneGroups};
use crate::search::{Playable, check_steers, play_again};
use crate::{Error, Expert, Framing, History, Observation, seeds};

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
    /// The maze on show: its seed if it is generated, and otherwise its place from 0 among the
    /// [configs](crate::PacmanEnv::one_of) or [levels](crate::PacmanEnv::new). In Snake it is the
    /// seed of its [start](crate::SnakeEnv::from_starts) if those are listed, and otherwise 0.
    pub maze: u64,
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

    /// The width and height of every observation of the whole board.
    fn size(&self) -> (usize, usize);

    /// The game so far, played again by a recorder, from which it can be saved and watched. A
    /// recording holds one seed, so it ends where the game was first [reseeded](Self::reseed) or
    /// [steered](crate::Search::successor_with).
    fn recorder(&self) -> Recorder<Self::State>;

    /// Truncates a game after this many steps.
    #[must_use]
    fn with_step_limit(mut self, steps: usize) -> Self {
        self.episode_mut().step_limit = steps;
        self
    }

    /// Gives each step but a game's first this chance, from 0 to 1, of playing what the step before
    /// played, and not its own action. The game's seed decides when.
    fn with_sticky_actions(mut self, chance: f64) -> Result<Self, Error> {
        self.episode_mut().set_stickiness(chance).map(|()| self)
    }

    /// Sets the window's radius, and the order of an observation's bytes.
    #[must_use]
    fn with_framing(mut self, framing: Framing) -> Self {
        self.episode_mut().framing = framing;
        self
    }

    /// Starts the game of this seed, which is the engine's own.
    fn reset(&mut self, seed: u64) -> Outcome {
        restart(self, seed, None)
    }

    /// Starts the game of this seed on a [maze](Outcome::maze) of your choice. Where the mazes are
    /// levels, it starts on that level. An error changes nothing.
    fn reset_on_maze(&mut self, seed: u64, maze: u64) -> Result<Outcome, Error> {
        self.check_maze(maze).map(|()| restart(self, seed, Some(maze)))
    }

    /// Fails where [`reset_on_maze`](Self::reset_on_maze) would.
    fn check_maze(&self, maze: u64) -> Result<(), Error> {
        if self.knows_maze(maze) { Ok(()) } else { Err(Error::UnknownMaze(maze)) }
    }

    /// Starts another game, whose seed follows from this one's.
    fn reset_to_next(&mut self) -> Outcome {
        self.reset(self.next_seed())
    }

    /// The seed of that game. It follows from the latest [reseed](Self::reseed), if there is one.
    fn next_seed(&self) -> u64 {
        seeds::next(self.history().latest_seed().1)
    }

    /// Plays one move. Once the game [is over](Self::is_over) it changes nothing.
    // Inlined with `outcome`, a batch writes each field in place, which buys a twentieth of its step.
    #[inline(always)]
    fn step(&mut self, action: Direction) -> Outcome {
        let before = self.state().score();
        self.episode_mut().is_just_restored = false;
        if !self.is_over() {
            let played = self.episode_mut().note(action);
            self.play(played);
        }
        Outcome { reward: (self.state().score() - before) as u32, ..self.outcome() }
    }

    /// Whether the game is terminated or truncated.
    #[inline]
    fn is_over(&self) -> bool {
        self.state().is_over() || self.episode().is_at_the_limit()
    }

    /// How the game stands, with no reward.
    #[inline(always)]
    fn outcome(&self) -> Outcome {
        let (lives, level, maze) = self.lives_level_and_maze();
        Outcome {
            reward: 0,
            terminated: self.state().is_over(),
            truncated: self.episode().is_at_the_limit(),
            action_mask: mask_of(self.legal_moves()),
            score: self.state().score(),
            lives,
            level,
            maze,
        }
    }

    /// The name of each plane of an observation, in their order. [`Observation::Tiles`] has none.
    fn plane_names(observation: Observation) -> Vec<&'static str> {
        Self::plane_groups(observation).concat()
    }

    /// The length of each of an observation's axes, from the outermost.
    fn observation_shape(&self, observation: Observation) -> Vec<usize> {
        Lens::of(self, observation).shape(Self::plane_groups(observation))
    }

    /// The bytes in one observation.
    fn observation_len(&self, observation: Observation) -> usize {
        Lens::of(self, observation).len(Self::plane_groups(observation))
    }

    /// Fills `buffer`, which has [`observation_len`](Self::observation_len) bytes.
    fn observe(&self, observation: Observation, buffer: &mut [u8]) -> Result<(), Error> {
        check_buffer(buffer, self.observation_len(observation))?;
        self.draw(observation, buffer);
        Ok(())
    }

    /// This game's seed.
    fn seed(&self) -> u64 {
        self.history().seed
    }

    /// What was played since the reset.
    fn actions(&self) -> &[Direction] {
        &self.history().actions
    }

    /// All that must be kept to return here with [`replay`](Self::replay).
    fn history(&self) -> &History {
        &self.episode().history
    }

    /// Plays again a game of an environment with these settings. An error changes nothing.
    fn replay(&mut self, history: &History) -> Result<(), Error> {
        let places = history.reseeds.iter().map(|&(steps, _)| steps);
        if !places.chain([history.actions.len() + 1]).is_sorted_by(|one, next| one < next) {
            return Err(Error::MisplacedReseed);
        }
        check_steers(&history.steers, history.actions.len())?;
        match history.maze {
            Some(maze) => self.reset_on_maze(history.seed, maze)?,
            None => self.reset(history.seed),
        };
        let mut reseeds = history.reseeds.iter().peekable();
        for played in 0..=history.actions.len() {
            if let Some(&(_, seed)) = reseeds.next_if(|&&(steps, _)| steps == played) {
                self.reseed(seed);
            }
            if let Some(&action) = history.actions.get(played) {
                // Not `step`: these have been through sticky actions and a step limit already.
                play_again(self, action, played, &history.steers);
            }
        }
        Ok(())
    }

    /// Goes to the game of `saved`, a clone of this environment or of one with the same mazes and
    /// rules, and reuses its own memory. The step limit, sticky actions and framing stay this one's.
    ///
    /// It then has the same luck to come as `saved`, unless you [`reseed`](Self::reseed) it.
    fn restore(&mut self, saved: &Self) -> Result<(), Error> {
        self.take_over(saved)?;
        self.episode_mut().history.copy_from(saved.history());
        self.episode_mut().is_just_restored = true;
        Ok(())
    }

    /// Replaces the luck to come, and leaves the board: the engine's draws, which actions stick,
    /// and the seeds of the next games.
    fn reseed(&mut self, seed: u64) {
        self.episode_mut().history.note_reseed(seed);
        self.reseed_state(seed);
    }
}

/// What differs between the games.
pub(crate) trait Rules: Playable<Direction> {
    fn episode(&self) -> &Episode;
    fn episode_mut(&mut self) -> &mut Episode;
    fn knows_maze(&self, maze: u64) -> bool;
    /// The maze, if one is picked, is known.
    fn start(&mut self, seed: u64, maze: Option<u64>);
    /// Copies all of a game but its episode, unless it does not fit.
    fn take_over(&mut self, saved: &Self) -> Result<(), Error>;
    fn reseed_state(&mut self, seed: u64);
    fn legal_moves(&self) -> Directions;
    fn lives_level_and_maze(&self) -> (u8, u8, u64);
    fn advice(&self, expert: &mut Expert) -> Option<Direction>;
    fn plane_groups(observation: Observation) -> PlaneGroups<'static>;
    /// The buffer has the right length.
    fn draw(&self, observation: Observation, buffer: &mut [u8]);

    /// Steps, and brings up to date a buffer that shows the game.
    #[inline]
    fn step_in_place(&mut self, action: Direction, shown: Observation, buffer: &mut [u8]) -> Outcome
    where
        Self: Environment,
    {
        let outcome = self.step(action);
        self.draw(shown, buffer);
        outcome
    }
}

fn restart<E: Environment>(env: &mut E, seed: u64, maze: Option<u64>) -> Outcome {
    env.episode_mut().history.restart(seed, maze);
    env.episode_mut().is_just_restored = false;
    env.start(seed, maze);
    env.outcome()
}

/// A learner that draws from a mask needs something to draw.
#[inline]
pub(crate) fn mask_of(moves: Directions) -> Directions {
    if moves.is_empty() { Direction::ALL.into_iter().collect() } else { moves }
}
