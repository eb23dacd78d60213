//! Reading a snapshot of either version.

use alloc::vec::Vec;

use arcade_core::__engine::Versioned;
use serde::{Deserialize, Deserializer};

use super::{EndlessSnapshot, GhostSnapshot, PacmanSnapshot, Snapshot};
use crate::{Phase, Position};

#[derive(Deserialize)]
#[serde(remote = "Snapshot", rename = "Snapshot", deny_unknown_fields)]
struct Stored {
    version: u32,
    config: u64,
    steps: u64,
    phase: Phase,
    level: u8,
    lives: u8,
    score: u64,
    power_left: u32,
    wave: u8,
    wave_left: Option<u32>,
    seed: u64,
    rng_position: u64,
    pacman: PacmanSnapshot,
    ghosts: Vec<GhostSnapshot>,
    pellets: Vec<Position>,
    #[serde(default)]
    endless: Option<EndlessSnapshot>,
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(inner: D) -> Result<Self, D::Error> {
        Stored::deserialize(Versioned { inner, first_fields: 15 })
    }
}
