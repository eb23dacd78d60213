use arcade_core::Checksum;

use crate::{Config, ConfigError, GhostId, Maze, RulesVersion};

/// Of what a duel adds to its game, which has a version of its own.
pub(super) const RULES: RulesVersion = RulesVersion::V1;

/// One of a duel's two players. `seat as usize` is its index in [`Seat::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Pip in the first round, and the ghost in the second.
    First,
    /// The ghost in the first round, and Pip in the second.
    Second,
}

impl Seat {
    /// Both, in the order in which they are Pip.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

/// What stays the same for a whole [`Duel`](crate::Duel). The default is the classic game between
/// two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "super::stored::Stored", try_from = "super::stored::Stored")
)]
pub struct DuelConfig {
    pub(super) game: Config,
    pub(super) is_computer: [bool; 2],
}

impl DuelConfig {
    /// Two people play a round each of `game`. Every one of its mazes must have a ghost.
    pub fn new(game: Config) -> Result<Self, ConfigError> {
        match (1..).zip(game.levels()).find(|(_, maze)| first_ghost(maze).is_none()) {
            Some((level, _)) => Err(ConfigError::NoGhost(level)),
            None => Ok(Self { game, is_computer: [false; 2] }),
        }
    }

    /// Notes whether a seat is the computer's, so that a recording tells. It changes no rule: the
    /// caller still gives that seat's input.
    #[must_use]
    pub fn with_computer(mut self, seat: Seat, is_computer: bool) -> Self {
        self.is_computer[seat as usize] = is_computer;
        self
    }

    /// What each round plays.
    pub fn game(&self) -> &Config {
        &self.game
    }

    /// Whether a seat is the computer's.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.is_computer[seat as usize]
    }

    /// A 48-bit number that stands for this config, the same in every release.
    pub fn fingerprint(&self) -> u64 {
        Checksum::new()
            .bytes(b"duel")
            .number(u32::from(RULES))
            .number(self.game.fingerprint())
            .bytes(&self.is_computer.map(u8::from))
            .fingerprint()
    }
}

pub(super) fn first_ghost(maze: &Maze) -> Option<GhostId> {
    GhostId::ALL.into_iter().find(|&id| maze.home(id).is_some())
}
