use std::sync::{Arc, Mutex};

use arcade_core::Direction;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::check_buffer;
use crate::{Environment, Error, Expert, Observation, Outcome};

/// A thread's games are dealt in this many runs, so that one that starts late can take fewer.
const RUNS_A_THREAD: usize = 16;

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
        let mut batch = Self::copies(environment, count);
        batch.reset(0);
        batch
    }

    /// `count` copies of an environment as it stands.
    pub fn copies(environment: E, count: usize) -> Self {
        let outcomes = vec![environment.outcome(); count];
        Self { outcomes, games: vec![environment; count], helpers: None }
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
    /// So the last board of every game is seen, as in Gymnasium. One that was
    /// [restored](Environment::restore) at its end or past the step limit stands for a step first,
    /// whose outcome tells that it is over.
    pub fn step(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        buffer: &mut [u8],
    ) -> Result<&[Outcome], Error> {
        self.step_each(actions, observation, buffer, |game, action, board| {
            let outcome = game.step(action);
            game.draw(observation, board);
            outcome
        })
    }

    /// Does as [`step`](Self::step) with a buffer that shows the games as they stand, and writes
    /// only what changes where that is faster.
    ///
    /// [`observe`](Self::observe) first, and again after you change a game or the buffer. Else the
    /// games go right, but the buffer may show them wrong.
    pub fn step_in_place(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        buffer: &mut [u8],
    ) -> Result<&[Outcome], Error> {
        self.step_each(actions, observation, buffer, |game, action, board| {
            game.step_in_place(action, observation, board)
        })
    }

    /// Starts the next game wherever one is over, and observes it. Call it after each step, so that
    /// no action is ignored: that is Gymnasium's same-step autoreset.
    ///
    /// `on_end` first gets each such game's index, the game and its part of the buffer. The
    /// outcomes are those of the last step, but for the new games'.
    pub fn restart_ended(
        &mut self,
        observation: Observation,
        buffer: &mut [u8],
        mut on_end: impl FnMut(usize, &E, &[u8]),
    ) -> Result<&[Outcome], Error> {
        let each = self.check(observation, buffer)?;
        for (index, (game, board)) in self.games.iter_mut().zip(buffer.chunks_mut(each)).enumerate()
        {
            if game.is_over() {
                on_end(index, game, board);
                self.outcomes[index] = game.reset_to_next();
                game.draw(observation, board);
            }
        }
        Ok(&self.outcomes)
    }

    /// What the [`Expert`] would play in each game. The threads share the search.
    pub fn expert_actions(&self) -> Vec<Direction> {
        let (mut actions, run) = (vec![Direction::Up; self.games.len()], self.run_len());
        let runs = self.games.chunks(run).zip(actions.chunks_mut(run));
        share_out(self.helpers.as_deref(), runs, |(games, actions)| {
            let mut expert = Expert::default();
            games.iter().zip(actions).for_each(|(game, action)| *action = expert.action(game));
        });
        actions
    }

    fn step_each(
        &mut self,
        actions: &[Direction],
        observation: Observation,
        buffer: &mut [u8],
        step: impl Fn(&mut E, Direction, &mut [u8]) -> Outcome + Sync,
    ) -> Result<&[Outcome], Error> {
        if actions.len() != self.games.len() {
            return Err(Error::ActionCount { games: self.games.len(), given: actions.len() });
        }
        let (each, run) = (self.check(observation, buffer)?, self.run_len());
        let games = self.games.chunks_mut(run).zip(actions.chunks(run));
        let runs = games.zip(self.outcomes.chunks_mut(run).zip(buffer.chunks_mut(run * each)));
        share_out(self.helpers.as_deref(), runs, |((games, actions), (outcomes, boards))| {
            let results = outcomes.iter_mut().zip(boards.chunks_mut(each));
            for ((game, &action), (outcome, board)) in games.iter_mut().zip(actions).zip(results) {
                if game.is_over() && !game.episode().is_just_restored {
                    *outcome = game.reset_to_next();
                    game.draw(observation, board);
                } else {
                    *outcome = step(game, action, board);
                }
            }
        });
        Ok(&self.outcomes)
    }

    /// The games that a thread takes at a time.
    fn run_len(&self) -> usize {
        let runs_for = |pool: &ThreadPool| RUNS_A_THREAD * (1 + pool.current_num_threads());
        self.games.len().div_ceil(self.helpers.as_deref().map_or(1, runs_for)).max(1)
    }

    /// The bytes for each game, if the buffer has room for just those.
    fn check(&self, observation: Observation, buffer: &[u8]) -> Result<usize, Error> {
        check_buffer(buffer, self.observation_len(observation))?;
        Ok(self.games.first().map_or(1, |game| game.observation_len(observation)))
    }
}

/// The caller takes runs from the front and the helpers from the back, so that most games stay in
/// one core's cache from step to step.
fn share_out<Runs: DoubleEndedIterator + Send>(
    helpers: Option<&ThreadPool>,
    runs: Runs,
    work: impl Fn(Runs::Item) + Sync,
) {
    let Some(pool) = helpers else { return runs.for_each(work) };
    let runs = Mutex::new(runs);
    let work_from = |end: fn(&mut Runs) -> Option<Runs::Item>| {
        let take = || end(&mut runs.lock().expect("taking a run cannot panic"));
        std::iter::from_fn(take).for_each(&work);
    };
    pool.in_place_scope(|scope| {
        (0..pool.current_num_threads()).for_each(|_| scope.spawn(|_| work_from(Runs::next_back)));
        work_from(Runs::next);
    });
}
