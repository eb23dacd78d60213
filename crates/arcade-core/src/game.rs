use core::fmt::Debug;

/// A deterministic game: the same config, seed and inputs give the same states on every platform.
///
/// Each engine's `State` implements it, and offers the same calls without the trait.
pub trait Game: Clone + Eq + Debug + Send + Sync {
    /// What stays the same for a whole game.
    type Config: Clone + Eq + Debug;
    /// What the player does in one step. The default touches no control.
    type Input: Copy + Default + Eq + Debug;
    /// What happened in one step.
    type Events: Copy + Debug;

    /// Starts a game.
    fn new(config: &Self::Config, seed: u64) -> Self;

    /// Plays one step. Never panics or allocates, and changes nothing once the game is over.
    fn step(&mut self, input: Self::Input) -> Self::Events;

    /// Starts again with the same config, without allocating.
    fn reset(&mut self, seed: u64);

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// A [`Checksum`](crate::Checksum) of the values that play depends on, frozen for each rules version.
    fn checksum(&self) -> u64;
}

/// Which edition of an engine's rules a game is played by. A change to play adds a version, and
/// the older ones stay playable.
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
}

/// A rules version that this release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rules version {0} is unknown to this release; a newer release may have it")]
pub struct UnknownRules(u32);

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> u32 {
        match version {
            RulesVersion::V1 => 1,
        }
    }
}

impl TryFrom<u32> for RulesVersion {
    type Error = UnknownRules;

    fn try_from(number: u32) -> Result<Self, UnknownRules> {
        match number {
            1 => Ok(Self::V1),
            _ => Err(UnknownRules(number)),
        }
    }
}
