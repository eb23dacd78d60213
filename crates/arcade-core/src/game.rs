use core::fmt::Debug;

use crate::RestoreError;

/// A deterministic game: the same config, seed and inputs give the same states on every platform.
///
/// Each engine's `State` implements it, and offers the same calls without the trait.
pub trait Game: Clone + Eq + Debug + Send + Sync + 'static {
    /// What stays the same for a whole game.
    type Config: Clone + Eq + Debug + Send + Sync + 'static;
    /// What the player does in one step. The default touches no control.
    type Input: Copy + Default + Eq + Debug + Send + Sync + 'static;
    /// What happened in one step.
    type Events: Copy + Debug + Send + Sync + 'static;
    /// One thing that happened.
    type Event: Copy + Eq + Debug + Send + Sync + 'static;
    /// A state as plain data.
    type Snapshot: Clone + Eq + Debug + Send + Sync + 'static;

    /// Starts a game.
    fn new(config: &Self::Config, seed: u64) -> Self;

    /// The config that it was started with.
    fn config(&self) -> &Self::Config;

    /// The things that happened in a step, oldest first.
    fn events(events: Self::Events) -> impl Iterator<Item = Self::Event>;

    /// Replaces the random draws to come, so that a search on a copy cannot peek at them.
    fn reseed(&mut self, seed: u64);

    /// This state as plain data.
    fn snapshot(&self) -> Self::Snapshot;

    /// The state that a snapshot stands for, if it is safe to step.
    fn restore(config: &Self::Config, snapshot: &Self::Snapshot) -> Result<Self, RestoreError>;

    /// Plays one step. Never panics or allocates, and changes nothing once the game is over.
    fn step(&mut self, input: Self::Input) -> Self::Events;

    /// Starts again with the same config, without allocating.
    fn reset(&mut self, seed: u64);

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// A [`Checksum`](crate::Checksum) of the values that play depends on, frozen for each rules version.
    fn checksum(&self) -> u64;
}

/// Implements [`Game`] for an engine's `State` by its own methods and `step` function, or for a
/// further type of the engine's, which then names its own.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_game {
    ($input:ty, $events:ty, $iterate:expr) => {
        $crate::__impl_game!(State, Config, Snapshot, step, $input, $events, $iterate);
    };
    ($game:ty, $config:ty, $snapshot:ty, $step:expr, $input:ty, $events:ty, $iterate:expr) => {
        impl $crate::Game for $game {
            type Config = $config;
            type Input = $input;
            type Events = $events;
            type Event = Event;
            type Snapshot = $snapshot;

            fn new(config: &$config, seed: u64) -> Self {
                Self::new(config, seed)
            }
            fn config(&self) -> &$config {
                self.config()
            }
            fn events(events: $events) -> impl Iterator<Item = Event> {
                $iterate(events)
            }
            fn reseed(&mut self, seed: u64) {
                self.reseed(seed)
            }
            fn snapshot(&self) -> $snapshot {
                self.snapshot()
            }
            fn restore(
                config: &$config,
                snapshot: &$snapshot,
            ) -> Result<Self, $crate::RestoreError> {
                Self::restore(config, snapshot)
            }
            #[inline]
            fn step(&mut self, input: $input) -> $events {
                $step(self, input)
            }
            fn reset(&mut self, seed: u64) {
                self.reset(seed)
            }
            #[inline]
            fn is_over(&self) -> bool {
                self.is_over()
            }
            fn checksum(&self) -> u64 {
                self.checksum()
            }
        }
    };
}

/// Which edition of an engine's rules a game is played by: the oldest that has all its options. A
/// change to play adds a version, and the older ones stay playable. Ask the config for its mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u32", try_from = "u32")
)]
#[non_exhaustive]
pub enum RulesVersion {
    /// The first rules. They stay the default, so that a seed keeps its game.
    #[default]
    V1,
    /// Adds Endless and Snake in stages.
    V2,
}

/// A rules version that this release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rules version {0} is unknown to this release; a newer release may have it")]
pub struct UnknownRules(u32);

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> u32 {
        match version {
            RulesVersion::V1 => 1,
            RulesVersion::V2 => 2,
        }
    }
}

impl TryFrom<u32> for RulesVersion {
    type Error = UnknownRules;

    fn try_from(number: u32) -> Result<Self, UnknownRules> {
        match number {
            1 => Ok(Self::V1),
            2 => Ok(Self::V2),
            _ => Err(UnknownRules(number)),
        }
    }
}
