use std::sync::Arc;

use arcade_core::Direction;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::check_buffer;
use crate::{Environment, Error, Observation, Outcome};

/// Games that step together, and start again by themselves. Each has its own chain of seeds, so
/// neither the threads nor the number of games changes how one goes.
#[derive(Clone, Debug)]
pub struct Batch<E> {
    games: Vec<E>,
    outcomes: Vec<Outcome>,
    /// The threads beside the caller's.
    helpers: Option<Arc<ThreadPool>>,
}

impl<E: Environment> Batch<E> {
    /// `count` copies of an environment, [reset](Self::reset) with seed 0.
    pub fn new(environment: E, count: usize) -> Self {
        let mut batch = Self {
            outcomes: vec![environment.outcome(); count],
            games: vec![environment; count],
            helpers: None,
        };
        batch.reset(0);
        batch
    }

    /// Shares each step among this many threads, of which the caller's is one.
    pub fn with_threads(mut self, threads: usize) -> Result<Self, Error> {
        self.set_threads(threads).map(|()| self)
    }

    /// Does as [`with_threads`](Self::with_threads) in place. An error changes nothing.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), Error> {
        let helpers = threads.min(self.games.len()).saturating_sub(1);
        let pool = (helpers > 0).then(|| ThreadPoolBuilder::new().num_threads(helpers).build());
        let pool = pool.transpose().map_err(|error| Error::Threads(error.to_string()))?;
        self.helpers = pool.map(Arc::new);
        Ok(())
    }

    /// The games.
    pub fn games(&self) -> &[E] {
        &self.games
    }

    /// The games, to reset or step some of them. Do not swap in one of another
    /// [`size`](Environment::size): observing it would panic.
    pub fn games_mut(&mut self) -> &mut [E] {
        &mut self.games
    }

    /// The bytes in the observations of all games, which lie one after another.
    pub fn observation_len(&self, observation: Observation) -> usize {
        self.games.first().map_or(0, |game| self.games.len() * game.observation_len(observation))
    }

    /// Starts the games of `seed`, `seed + 1` and so on.
    pub fn reset(&mut self, seed: u64) -> &[Outcome] {
        for ((game, outcome), offset) in self.games.iter_mut().zip(&mut self.outcomes).zip(0..) {
            *outcome = game.reset(seed.wrapping_add(offset));
        }
        &self.outcomes
    }

    /// Fills `buffer`, which has [`observation_len`](Self::observation_len) bytes.
    pub fn observe(&self, observation: Observation, buffer: &mut [u8]) -> Result<(), Error> {
        let each = self.check(observation, buffer)?;
        let mut pairs = self.games.iter().zip(buffer.chunks_mut(each));
        pairs.try_for_each(|(game, board)| game.observe(observation, board))
    }

    /// Plays an action in each game, and then [observes](Self::observe) it.
    ///
    /// A game that was over ignores its action, and [starts the next](Environment::reset_to_next).
    /// So the last board of every game is seen, as in Gymnasium.
    pub fn step(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        buffer: &mut [u8],
    ) -> Result<&[Outcome], Error> {
        if actions.len() != self.games.len() {
            return Err(Error::ActionCount { games: self.games.len(), given: actions.len() });
        }
        let each = self.check(observation, buffer)?;
        let threads = 1 + self.helpers.as_ref().map_or(0, |pool| pool.current_num_threads());
        let count = self.games.len().div_ceil(threads).max(1);
        let games = self.games.chunks_mut(count).zip(actions.chunks(count));
        let results = self.outcomes.chunks_mut(count).zip(buffer.chunks_mut(count * each));
        let mut shares = games.zip(results).map(|((games, actions), (outcomes, boards))| {
            move || step_each(games, actions, observation, outcomes, boards.chunks_mut(each))
        });
        match (shares.next(), &self.helpers) {
            (Some(mut own), Some(pool)) => pool.in_place_scope(|scope| {
                shares.for_each(|mut share| scope.spawn(move |_| share()));
                own();
            }),
            (Some(mut own), None) => own(),
            (None, _) => {}
        }
        Ok(&self.outcomes)
    }

    /// The bytes for each game, if the buffer has room for just those.
    fn check(&self, observation: Observation, buffer: &[u8]) -> Result<usize, Error> {
        check_buffer(buffer, self.observation_len(observation))?;
        Ok(self.games.first().map_or(1, |game| game.observation_len(observation)))
    }
}

fn step_each<'a, E: Environment>(
    games: &mut [E],
    actions: &[Direction],
    observation: Observation,
    outcomes: &mut [Outcome],
    boards: impl Iterator<Item = &'a mut [u8]>,
) {
    for ((game, &action), (outcome, board)) in
        games.iter_mut().zip(actions).zip(outcomes.iter_mut().zip(boards))
    {
        *outcome = if game.is_over() { game.reset_to_next() } else { game.step(action) };
        game.draw(observation, board);
    }
}
