//! A duel's plain form, its checks and its checksum.

use arcade_core::__engine::check;
use arcade_core::Checksum;

use crate::{Direction, Duel, DuelConfig, RestoreError, Snapshot, State};

const VERSION: u32 = 1;

/// A duel as plain data, to store or to edit. [`Duel::restore`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct DuelSnapshot {
    /// The version of this format: 1.
    pub version: u32,
    /// The [`fingerprint`](DuelConfig::fingerprint) of its config.
    pub config: u64,
    /// `None` until the players have swapped.
    pub first_round: Option<FinishedRound>,
    /// The direction that the steered ghost remembers.
    pub ghost_wish: Option<Direction>,
    /// This round's game. Its seed is a coming round's too.
    pub round: Snapshot,
}

/// What a [`DuelSnapshot`] keeps of the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct FinishedRound {
    /// Pip's points.
    pub score: u64,
    /// How long it lasted.
    pub steps: u64,
}

impl Duel {
    /// This duel as plain data.
    pub fn snapshot(&self) -> DuelSnapshot {
        let Self { first_round, ghost_wish, .. } = *self;
        let (config, round) = (self.config.fingerprint(), self.state.snapshot());
        DuelSnapshot { version: VERSION, config, first_round, ghost_wish, round }
    }

    /// The duel that a snapshot stands for, checked as by [`State::restore`].
    pub fn restore(config: &DuelConfig, snapshot: &DuelSnapshot) -> Result<Self, RestoreError> {
        let DuelSnapshot { version, first_round, ghost_wish, .. } = *snapshot;
        if version != VERSION {
            return Err(RestoreError::UnknownVersion(version));
        }
        if snapshot.config != config.fingerprint() {
            return Err(RestoreError::OtherConfig);
        }
        let (longest, problem) = (Self::ROUND_TICKS.into(), "is more than a round has");
        check(snapshot.round.steps <= longest, "round.steps", problem)?;
        check(first_round.is_none_or(|it| it.steps <= longest), "first_round.steps", problem)?;
        let state = State::restore(config.game(), &snapshot.round)?;
        Ok(Self { config: config.clone(), state, first_round, ghost_wish })
    }

    /// FNV-1a 64 of the values that play depends on, frozen for each rules version.
    ///
    /// They are, each as eight little-endian bytes: the config's fingerprint, this round's
    /// [`State::checksum`], the ghost's wish as 0 or its index plus 1, and in the second round the
    /// first one's score and steps.
    pub fn checksum(&self) -> u64 {
        let mut checksum = Checksum::new();
        checksum.number(self.config.fingerprint()).number(self.state.checksum());
        checksum.number(self.ghost_wish.map_or(0, |wish| wish as u8 + 1));
        if let Some(FinishedRound { score, steps }) = self.first_round {
            checksum.number(score).number(steps);
        }
        checksum.value()
    }
}
