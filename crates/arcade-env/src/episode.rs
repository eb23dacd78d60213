//! What an environment keeps beside the engine's state.

use arcade_core::Direction;
use arcade_replay::{PlayedBy, Recordable, Recorder};

use crate::{Error, Framing, seeds};

/// How a game came to stand as it does. It is much smaller than the game, and
/// [`replay`](crate::Environment::replay) plays it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// The seed of the reset.
    pub seed: u64,
    /// The maze, if the reset [picked](crate::Environment::reset_on_maze) one.
    pub maze: Option<u64>,
    /// What was played, which is the earlier action wherever one stuck.
    pub actions: Vec<Direction>,
    /// Each [reseed](crate::Environment::reseed) in order: the actions before it, and its seed.
    pub reseeds: Vec<(usize, u64)>,
    /// Each answer in the steps whose chasers were [steered](crate::Search::successor_with), in order,
    /// after the number of actions before it.
    pub steers: Vec<(usize, Option<Direction>)>,
}

impl History {
    /// The actions before the first reseed or steered chaser, which are all that a recording can hold.
    pub fn recordable_steps(&self) -> usize {
        let firsts = [self.reseeds.first().map(|it| it.0), self.steers.first().map(|it| it.0)];
        firsts.into_iter().flatten().fold(self.actions.len(), usize::min)
    }

    pub(crate) fn restart(&mut self, seed: u64, maze: Option<u64>) {
        (self.seed, self.maze) = (seed, maze);
        self.actions.clear();
        self.reseeds.clear();
        self.steers.clear();
    }

    /// A derived `clone_from` would allocate.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        (self.seed, self.maze) = (other.seed, other.maze);
        self.actions.clone_from(&other.actions);
        self.reseeds.clone_from(&other.reseeds);
        self.steers.clone_from(&other.steers);
    }

    pub(crate) fn note_reseed(&mut self, seed: u64) {
        let steps = self.actions.len();
        self.reseeds.pop_if(|unused| unused.0 == steps);
        self.reseeds.push((steps, seed));
    }

    /// The seed that decides the luck now, after the number of actions before it.
    pub(crate) fn latest_seed(&self) -> (usize, u64) {
        self.reseeds.last().copied().unwrap_or((0, self.seed))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Episode {
    pub history: History,
    pub step_limit: usize,
    pub framing: Framing,
    /// From a restore until the next step or reset. If the game is over, no outcome has told so.
    pub is_just_restored: bool,
    /// An action sticks when its draw is below this.
    stickiness: u64,
}

impl Episode {
    pub fn new() -> Self {
        let (history, framing) = Default::default();
        Self { history, step_limit: usize::MAX, framing, is_just_restored: false, stickiness: 0 }
    }

    pub fn set_stickiness(&mut self, chance: f64) -> Result<(), Error> {
        if !(0.0..=1.0).contains(&chance) {
            return Err(Error::Chance);
        }
        self.stickiness = (chance * (1_u64 << 32) as f64) as u64;
        Ok(())
    }

    /// Notes and returns what is played for this action.
    #[inline]
    pub fn note(&mut self, action: Direction) -> Direction {
        let stuck = (self.stickiness > 0).then(|| self.stuck_action()).flatten();
        let played = stuck.unwrap_or(action);
        self.history.actions.push(played);
        played
    }

    fn stuck_action(&self) -> Option<Direction> {
        let (actions, (since, seed)) = (&self.history.actions, self.history.latest_seed());
        let sticks = seeds::stickiness(seed, actions.len() - since) < self.stickiness;
        actions.last().copied().filter(|_| sticks)
    }

    #[inline]
    pub fn is_at_the_limit(&self) -> bool {
        self.history.actions.len() >= self.step_limit
    }

    /// `seed` is the engine's.
    pub fn record<G: Recordable>(
        &self,
        config: &G::Config,
        seed: u64,
        play: impl Fn(&mut Recorder<G>, Direction),
    ) -> Recorder<G> {
        let mut recorder = Recorder::new(config, seed, PlayedBy::Autopilot);
        let actions = &self.history.actions[..self.history.recordable_steps()];
        actions.iter().for_each(|&action| play(&mut recorder, action));
        recorder
    }
}
