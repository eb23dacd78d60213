use arcade_core::__engine::check;
use arcade_core::{Checksum, Rng};

use crate::{Config, RestoreError, State};

const VERSION: u32 = 1;

/// A state as plain data, to store or to edit. [`State::restore`] checks it.
///
/// A stored snapshot restores in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Snapshot {
    /// The version of this format.
    pub version: u32,
    /// The [`fingerprint`](Config::fingerprint) of its config.
    pub config: u64,
    /// The rounds raced so far.
    pub rounds_played: u32,
    /// The first racer's points and the second's: together at most one a round.
    pub points: [u32; 2],
    /// The generator's seed.
    pub seed: u64,
    /// The bits that the generator has used.
    pub rng_position: u64,
}

impl State {
    /// This state as plain data.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            version: VERSION,
            config: self.config.fingerprint(),
            rounds_played: self.rounds_played,
            points: self.points,
            seed: self.rng.seed(),
            rng_position: self.rng.position(),
        }
    }

    /// The state that a snapshot stands for. It is refused if it was taken with another config, or
    /// a value is out of range or contradicts another. Whatever is accepted is safe to step, though
    /// play need not be able to reach it.
    pub fn restore(config: &Config, snapshot: &Snapshot) -> Result<Self, RestoreError> {
        let Snapshot { rounds_played, points, .. } = *snapshot;
        if snapshot.version != VERSION {
            return Err(RestoreError::UnknownVersion(snapshot.version));
        }
        if snapshot.config != config.fingerprint() {
            return Err(RestoreError::OtherConfig);
        }
        let in_range = rounds_played <= config.settings().rounds();
        check(in_range, "rounds_played", "is more than the race has")?;
        let in_range = points[0].saturating_add(points[1]) <= rounds_played;
        check(in_range, "points", "add up to more than the rounds played")?;
        let rng = Rng::resume(snapshot.seed, snapshot.rng_position);
        Ok(Self { config: config.clone(), rng, rounds_played, points })
    }

    /// FNV-1a 64 of the values that play depends on, frozen for each rules version.
    ///
    /// For version 1 they are these fields of the [`Snapshot`], each number as eight little-endian
    /// bytes: `config`, `rounds_played`, `points`, `seed`, `rng_position`.
    pub fn checksum(&self) -> u64 {
        Checksum::new()
            .number(self.config.fingerprint())
            .number(self.rounds_played)
            .number(self.points[0])
            .number(self.points[1])
            .number(self.rng.seed())
            .number(self.rng.position())
            .value()
    }
}
