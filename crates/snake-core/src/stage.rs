//! Snake in stages: the snake starts sluggish, and wakes as it grows.

use crate::State;

/// In stages, the player wins when the snake has grown to this length.
pub const GOAL_LENGTH: usize = 18;

/// How awake the snake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Which stage it is, from 1.
    pub number: u8,
    /// The length at which it begins.
    pub from_length: u8,
    /// The snake rests on one step in this many. `None` for never.
    pub rests_every: Option<u8>,
}

impl Stage {
    /// In their order.
    pub const ALL: &[Self] = &[
        Self { number: 1, from_length: 3, rests_every: Some(2) },
        Self { number: 2, from_length: 6, rests_every: Some(3) },
        Self { number: 3, from_length: 9, rests_every: Some(4) },
        Self { number: 4, from_length: 12, rests_every: Some(6) },
        Self { number: 5, from_length: 15, rests_every: None },
    ];
}

impl State {
    /// The stage that the snake's length has reached; `None` in the classic game.
    pub fn stage(&self) -> Option<Stage> {
        let is_reached = |stage: &&Stage| usize::from(stage.from_length) <= self.length();
        self.config.stages().then(|| Stage::ALL.iter().rfind(is_reached).copied())?
    }

    /// Whether the snake stays where it is on the coming step.
    pub fn rests_next(&self) -> bool {
        // It rests on the first step of each round, and so never on one on which it grows.
        let round = self.stage().and_then(|stage| stage.rests_every);
        round.is_some_and(|round| self.steps.is_multiple_of(round.into()))
    }

    pub(crate) fn has_reached_the_goal(&self) -> bool {
        self.config.stages() && self.length() >= GOAL_LENGTH
    }
}
