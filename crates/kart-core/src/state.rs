use arcade_core::Rng;

use crate::luck::Luck;
use crate::round::Verdict;
use crate::{Block, Config, Die, Event, Player, Round, Snapshot};

/// Where a round's dice come from. The block and any items always come from the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// From the seed too.
    #[default]
    Roll,
    /// From you: the first racer's die and the second's.
    Dice([Die; 2]),
}

/// A race. It holds its own generator, so a copy plays out the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) config: Config,
    pub(crate) rng: Rng,
    pub(crate) rounds_played: u32,
    pub(crate) points: [u32; 2],
}

/// Races one round; `None` once the race is over. It never panics and never allocates.
pub fn step(state: &mut State, input: Input) -> Option<Round> {
    if state.is_over() {
        return None;
    }
    let mut luck = draw(&mut state.rng);
    if let Input::Dice(dice) = input {
        luck.dice = dice;
    }
    state.rounds_played += 1;
    let round = Round {
        number: state.rounds_played,
        is_last: state.is_over(),
        points_before: state.points,
        verdict: Verdict::of(&state.config, luck),
    };
    state.points = round.points();
    Some(round)
}

fn draw(rng: &mut Rng) -> Luck {
    Luck::nth(rng.below(Luck::COUNT))
}

impl State {
    /// Starts a race.
    pub fn new(config: &Config, seed: u64) -> Self {
        Self { config: config.clone(), rng: Rng::new(seed), rounds_played: 0, points: [0; 2] }
    }

    /// The same as [`State::new`] with this config.
    pub fn reset(&mut self, seed: u64) {
        (self.rng, self.rounds_played, self.points) = (Rng::new(seed), 0, [0; 2]);
    }

    /// Replaces the draws to come, the next block among them, and nothing else.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// The config that it was started with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The rounds raced so far.
    pub fn rounds_played(&self) -> u32 {
        self.rounds_played
    }

    /// The block of the coming round, to show before the dice are rolled; `None` once the race is over.
    pub fn next_block(&self) -> Option<Block> {
        (!self.is_over()).then(|| draw(&mut { self.rng }).block)
    }

    /// The first racer's points and the second's.
    pub fn points(&self) -> [u32; 2] {
        self.points
    }

    /// Whether all rounds are raced.
    pub fn is_over(&self) -> bool {
        self.rounds_played == self.config.settings().rounds()
    }

    /// Who won; `None` for a draw, and while the race is on.
    pub fn winner(&self) -> Option<Player> {
        Player::ahead(self.points).filter(|_| self.is_over())
    }
}

arcade_core::__engine::impl_game!(Input, Option<Round>, |round: Option<Round>| round
    .into_iter()
    .flatten());
