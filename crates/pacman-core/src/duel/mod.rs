//! Two players, who take turns as Pip and as a ghost.

mod config;
mod snapshot;
#[cfg(feature = "serde")]
mod stored;

pub use self::config::{DuelConfig, Seat};
pub use self::snapshot::{DuelSnapshot, FinishedRound};
use crate::ghost::Steered;
use crate::level::seconds;
use crate::referee::Referee;
use crate::{Direction, Event, Events, GhostId, Phase, State, settle};

/// Each seat's direction to remember, at `seat as usize`. `None` keeps the last one.
pub type DuelInput = [Option<Direction>; 2];

/// Two rounds of one game. In the first, [`Seat::First`] is Pip and [`Seat::Second`] steers a
/// ghost. Then they swap, on the same mazes and seed, and the higher score wins.
///
/// ```
/// use pacman_core::{Direction, Duel, DuelConfig, Seat};
///
/// let mut duel = Duel::new(&DuelConfig::default(), 42);
/// while !duel.is_over() {
///     // The second player never touches a key.
///     duel.step([Some(Direction::Left), None]);
/// }
/// assert_eq!((duel.winner(), duel.score(Seat::Second)), (Some(Seat::First), 0));
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Duel {
    config: DuelConfig,
    state: State,
    /// `None` until the players have swapped.
    first_round: Option<FinishedRound>,
    ghost_wish: Option<Direction>,
}

impl Duel {
    /// The most steps in a round: three minutes. Without a clock, Pip could run for ever.
    pub const ROUND_TICKS: u32 = seconds(180);

    /// Starts the first round.
    pub fn new(config: &DuelConfig, seed: u64) -> Self {
        let state = State::new(config.game(), seed);
        Self { config: config.clone(), state, first_round: None, ghost_wish: None }
    }

    /// The same as [`Duel::new`] with this config, without allocating.
    pub fn reset(&mut self, seed: u64) {
        self.state.reset(seed);
        (self.first_round, self.ghost_wish) = (None, None);
    }

    /// Replaces the draws to come, as [`State::reseed`] does, and a coming round's seed.
    pub fn reseed(&mut self, seed: u64) {
        self.state.reseed(seed);
    }

    /// Plays one tick, as [`step`](crate::step) does. It never panics and never allocates.
    ///
    /// Each round ends with [`Event::Won`], [`Event::Lost`] or [`Event::TimeUp`]. After the first,
    /// the next call only swaps the players, and gives [`Event::LevelStarted`].
    pub fn step(&mut self, input: DuelInput) -> Events {
        if self.is_round_over() {
            return self.swap();
        }
        let mut events = match self.state.phase() {
            Phase::Playing => self.tick(input),
            _ => self.set_up_what_follows(),
        };
        if self.ticks_left() == 0 && !self.state.is_over() {
            events.push(Event::TimeUp);
        }
        events
    }

    fn tick(&mut self, input: DuelInput) -> Events {
        let (mut events, pacman) = (Events::default(), input[self.pacman_seat() as usize]);
        let wish = input[self.ghost_seat() as usize].or(self.ghost_wish);
        let mut steered = wish.map(|wish| Steered { id: self.ghost(), wish });
        let mut referee = Referee::new(&mut self.state, &mut events);
        match &mut steered {
            Some(steered) => referee.tick_with_steered(pacman, steered),
            None => referee.tick(pacman),
        }
        self.ghost_wish = steered.map(|steered| steered.wish);
        events
    }

    fn set_up_what_follows(&mut self) -> Events {
        self.ghost_wish = None;
        settle(&mut self.state)
    }

    fn swap(&mut self) -> Events {
        let mut events = Events::default();
        if self.first_round.is_none() {
            let played = FinishedRound { score: self.state.score(), steps: self.state.steps() };
            self.reset(self.state.game.rng.seed());
            self.first_round = Some(played);
            events.push(Event::LevelStarted);
        }
        events
    }

    /// The config that it was started with.
    pub fn config(&self) -> &DuelConfig {
        &self.config
    }

    /// This round's game, to draw. It does not know of the clock, so ask the duel what is over.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Who is Pip: [`Seat::First`] in the first round.
    pub fn pacman_seat(&self) -> Seat {
        if self.first_round.is_none() { Seat::First } else { Seat::Second }
    }

    /// Who steers the [`ghost`](Self::ghost).
    pub fn ghost_seat(&self) -> Seat {
        self.pacman_seat().other()
    }

    /// The ghost that a player steers: the first that this level has.
    pub fn ghost(&self) -> GhostId {
        config::first_ghost(self.state.maze()).expect("the config has a ghost on every level")
    }

    /// A seat's remembered direction. While the ghost's seat has none, the rules steer its ghost.
    pub fn wish(&self, seat: Seat) -> Option<Direction> {
        if seat == self.pacman_seat() { self.state.pacman().wish } else { self.ghost_wish }
    }

    /// A seat's points as Pip; 0 before its round.
    pub fn score(&self, seat: Seat) -> u64 {
        match (seat, self.first_round) {
            (Seat::First, Some(round)) => round.score,
            (Seat::Second, None) => 0,
            _ => self.state.score(),
        }
    }

    /// The steps played in both rounds, and the one that swaps.
    pub fn steps(&self) -> u64 {
        self.first_round.map_or(0, |round| round.steps + 1) + self.state.steps()
    }

    /// The steps left on this round's clock.
    pub fn ticks_left(&self) -> u32 {
        Self::ROUND_TICKS - self.state.steps() as u32
    }

    /// Whether this round's game or its time is over. A frontend can hold that for as long as it
    /// likes.
    pub fn is_round_over(&self) -> bool {
        self.state.is_over() || self.ticks_left() == 0
    }

    /// Whether both rounds are over.
    pub fn is_over(&self) -> bool {
        self.first_round.is_some() && self.is_round_over()
    }

    /// The seat with the higher score. `None` in a draw, and until the duel is over.
    pub fn winner(&self) -> Option<Seat> {
        let leads = |&seat: &Seat| self.score(seat) > self.score(seat.other());
        Seat::ALL.into_iter().find(leads).filter(|_| self.is_over())
    }
}

impl Clone for Duel {
    fn clone(&self) -> Self {
        Self { config: self.config.clone(), state: self.state.clone(), ..*self }
    }

    /// A derived one would allocate a board.
    fn clone_from(&mut self, source: &Self) {
        self.config.clone_from(&source.config);
        self.state.clone_from(&source.state);
        (self.first_round, self.ghost_wish) = (source.first_round, source.ghost_wish);
    }
}

arcade_core::__engine::impl_game!(
    Duel,
    DuelConfig,
    DuelSnapshot,
    Duel::step,
    DuelInput,
    Events,
    Events::into_iter
);
