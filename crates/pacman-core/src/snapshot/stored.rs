//! The serde form of a snapshot, in any of its versions.

use alloc::vec::Vec;

use arcade_core::__engine::{FieldCounts, Versioned, write_fields};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    CLASSIC_VERSION, ENDLESS_VERSION, EndlessSnapshot, GhostSnapshot, PacmanSnapshot, Snapshot,
};
use crate::{Phase, Position};

const FIELDS: FieldCounts = FieldCounts(&[15, 16]);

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

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // One that was edited keeps its parts, whatever its version says.
        let needed = if self.endless.is_some() { ENDLESS_VERSION } else { CLASSIC_VERSION };
        write_fields!(serializer, "Snapshot", FIELDS.of(self.version.max(needed)), self =>
            version config steps phase level lives score power_left wave wave_left seed
            rng_position pacman ghosts pellets endless)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(inner: D) -> Result<Self, D::Error> {
        Stored::deserialize(Versioned { inner, counts: FIELDS })
    }
}
