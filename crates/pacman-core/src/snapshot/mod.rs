//! A state's plain form. It is also what `Eq` and the checksum see, so neither depends on how a
//! state is laid out in memory.

mod checksum;
mod restore;
#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;

use crate::{Direction, GhostId, GhostMode, Motion, Phase, Position, State};

const CLASSIC_VERSION: u32 = 1;
const ENDLESS_VERSION: u32 = 2;

/// A state as plain data, to store or to edit. [`State::restore`] checks it.
///
/// A stored snapshot restores in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The version of this format: 1, or 2 with [`endless`](Self::endless).
    pub version: u32,
    /// The [`fingerprint`](crate::Config::fingerprint) of its config.
    pub config: u64,
    /// The steps played.
    pub steps: u64,
    /// Where the game stands.
    pub phase: Phase,
    /// The level, from 1.
    pub level: u8,
    /// The lives left.
    pub lives: u8,
    /// The points so far.
    pub score: u64,
    /// The ticks of power left, up to the level's.
    pub power_left: u32,
    /// The wave, 0 to 7. Even ones scatter, and odd ones chase.
    pub wave: u8,
    /// The ticks left of this wave; `None` in the last, endless one.
    pub wave_left: Option<u32>,
    /// The generator's seed.
    pub seed: u64,
    /// The bits that the generator has used.
    pub rng_position: u64,
    /// Pip.
    pub pacman: PacmanSnapshot,
    /// The ghosts. One that is left out stays away until the next life.
    pub ghosts: Vec<GhostSnapshot>,
    /// The uneaten pellets of both kinds. Each is one of the map's.
    pub pellets: Vec<Position>,
    /// What only Endless has.
    pub endless: Option<EndlessSnapshot>,
}

/// Endless's part of a [`Snapshot`]. Whether the extra life is still to come follows from the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct EndlessSnapshot {
    /// The ghosts eaten on this super pellet, counted up to 3.
    pub chain: u8,
    /// The ticks until the fruit vanishes; 0 if there is none.
    pub fruit_left: u32,
    /// The ticks until the ghosts hunt; 0 while they do.
    pub hunt_in: u32,
}

/// Pip's part of a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct PacmanSnapshot {
    /// His tile.
    pub position: Position,
    /// The way he faces.
    pub heading: Direction,
    /// The remembered direction.
    pub wish: Option<Direction>,
    /// In how many steps his next move is due, up to his period; `None` while he stands.
    pub moves_in: Option<u32>,
    /// His latest move.
    pub last_move: Option<LastMove>,
}

/// A ghost's part of a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct GhostSnapshot {
    /// Which one it is.
    pub id: GhostId,
    /// Its tile.
    pub position: Position,
    /// The way it faces.
    pub heading: Direction,
    /// What it is doing.
    pub mode: GhostMode,
    /// Whether Pip can eat it. Needs power left.
    pub blue: bool,
    /// Whether its next move is back the way it came. Only for a roaming ghost.
    pub turns_back: bool,
    /// In how many steps it moves or, if resting, comes back to life.
    pub acts_in: u32,
    /// Its latest move.
    pub last_move: Option<LastMove>,
}

/// An actor's latest move. Only pictures depend on it, so [`State::restore`] drops one that does
/// not lead to the actor's position: to place an actor, editing the position is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct LastMove {
    /// The tile that it left.
    pub from: Position,
    /// The way it went.
    pub direction: Direction,
    /// The ticks that the move takes.
    pub period: u8,
}

fn last_move(Motion { from, direction, period, .. }: Motion) -> LastMove {
    LastMove { from, direction, period }
}

impl State {
    /// This state as plain data.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { pellets: self.pellets().collect(), ..self.snapshot_without_pellets() }
    }

    pub(crate) fn snapshot_without_pellets(&self) -> Snapshot {
        let (game, pacman) = (&self.game, self.pacman());
        Snapshot {
            version: if self.config.is_endless() { ENDLESS_VERSION } else { CLASSIC_VERSION },
            config: self.config.fingerprint(),
            steps: game.now,
            phase: game.phase,
            level: game.level,
            lives: game.lives,
            score: game.score,
            power_left: game.power_left(),
            wave: game.wave,
            wave_left: game.wave_left(),
            seed: game.rng.seed(),
            rng_position: game.rng.position(),
            pacman: PacmanSnapshot {
                position: pacman.position,
                heading: pacman.heading,
                wish: pacman.wish,
                moves_in: pacman.moves_in,
                last_move: pacman.motion.map(last_move),
            },
            ghosts: self.ghost_snapshots().collect(),
            pellets: Vec::new(),
            endless: self.endless_snapshot(),
        }
    }

    fn endless_snapshot(&self) -> Option<EndlessSnapshot> {
        self.config.is_endless().then(|| EndlessSnapshot {
            chain: self.game.chain,
            fruit_left: self.fruit().map_or(0, |fruit| fruit.ticks_left),
            hunt_in: self.hunt_in().unwrap_or(0),
        })
    }

    fn ghost_snapshots(&self) -> impl Iterator<Item = GhostSnapshot> {
        self.ghosts().map(|ghost| GhostSnapshot {
            id: ghost.id,
            position: ghost.position,
            heading: ghost.heading,
            mode: ghost.mode,
            blue: ghost.blue,
            turns_back: ghost.turns_back,
            acts_in: ghost.acts_in,
            last_move: ghost.motion.map(last_move),
        })
    }
}
