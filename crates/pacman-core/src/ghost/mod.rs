//! What a ghost is, and how it is shown.

mod hunt;
mod moves;
mod pursuit;
mod steered;
mod steering;
mod targets;

use core::fmt;

pub(crate) use self::hunt::Hunt;
pub(crate) use self::steered::Steered;
use crate::actor::Body;
use crate::maze::{Layout, TileId};
use crate::state::Progress;
use crate::timers::{NEVER, Tick};
use crate::{Direction, LevelRules, Motion, Position, State};

/// One of the four ghosts. `id as usize` is its index in [`GhostId::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum GhostId {
    /// The chaser, which aims at Pip's tile.
    A,
    /// The ambusher, which aims four tiles ahead of him.
    B,
    /// The flanker, which closes in from the side opposite A.
    C,
    /// The shy one, which chases only from afar.
    D,
}

impl GhostId {
    /// All four, in the order in which they move.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    /// `ALL[index % 4]`, without the load.
    pub(crate) fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::A,
            1 => Self::B,
            2 => Self::C,
            _ => Self::D,
        }
    }

    /// Its letter in a map.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}

impl fmt::Display for GhostId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// What a ghost is doing. A waiting, leaving or roaming ghost may also be blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum GhostMode {
    /// At home, before its first move.
    Waiting,
    /// On the shortest path out of the house.
    Leaving,
    /// Scattering or chasing, as [`State::is_scattering`] says.
    Roaming,
    /// Harmless eyes on the shortest path home.
    GoingHome,
    /// Harmless eyes at home, about to come back to life.
    Resting,
}

/// A ghost, as [`State::ghosts`] shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ghost {
    /// Which one it is.
    pub id: GhostId,
    /// Its tile.
    pub position: Position,
    /// The way it faces.
    pub heading: Direction,
    /// What it is doing.
    pub mode: GhostMode,
    /// Whether Pip can eat it.
    pub blue: bool,
    /// Whether its next move is back the way it came.
    pub turns_back: bool,
    /// The tile that it steers toward, which may be a wall or off the map. `None` while it waits,
    /// rests, or roams at random because it is blue.
    pub target: Option<Position>,
    /// In how many steps it moves or, if resting, comes back to life.
    pub acts_in: u32,
    /// Its latest move; `None` while it stands.
    pub motion: Option<Motion>,
}

impl Ghost {
    /// Whether it is only eyes, which neither catch nor can be eaten.
    pub fn is_eaten(&self) -> bool {
        matches!(self.mode, GhostMode::GoingHome | GhostMode::Resting)
    }

    /// Whether touching it costs a life.
    pub fn is_red(&self) -> bool {
        !self.blue && !self.is_eaten()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct GhostState {
    pub body: Body,
    /// `None` for a ghost that the map lacks.
    pub mode: Option<GhostMode>,
    pub blue: bool,
    pub turns_back: bool,
    /// Its next move. Never while it rests.
    pub due: Tick,
    /// The end of its rest. Never unless it rests.
    pub revives: Tick,
}

impl GhostState {
    pub fn waiting(home: TileId, due: Tick) -> Self {
        let (body, mode) = (Body::standing(home, Direction::Up), Some(GhostMode::Waiting));
        Self { body, mode, blue: false, turns_back: false, due, revives: NEVER }
    }

    pub fn absent() -> Self {
        Self { mode: None, ..Self::waiting(TileId::default(), NEVER) }
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.mode, Some(GhostMode::Waiting | GhostMode::Leaving | GhostMode::Roaming))
    }

    /// At each change of wave, and at each super pellet.
    pub fn turn_back_if_roaming(&mut self) {
        self.turns_back = self.mode == Some(GhostMode::Roaming);
    }
}

impl State {
    /// One ghost, if this level has it.
    #[inline(always)]
    pub fn ghost(&self, id: GhostId) -> Option<Ghost> {
        view(&self.game, &self.maze().0, self.level_rules(), id)
    }

    /// This level's ghosts, from A to D.
    #[inline]
    pub fn ghosts(&self) -> impl Iterator<Item = Ghost> {
        GhostId::ALL.into_iter().filter_map(|id| self.ghost(id))
    }
}

/// Inlined, so that a caller does not pay for a target or a motion that it never reads.
#[inline(always)]
fn view(game: &Progress, maze: &Layout, rules: &LevelRules, id: GhostId) -> Option<Ghost> {
    let ghost = game.ghost(id);
    let mode = ghost.mode?;
    let target = match mode {
        GhostMode::Leaving => Some(maze.position(maze.start)),
        GhostMode::Roaming if !ghost.blue && game.is_hunting() => {
            Some(maze.position(game.pacman.body.tile))
        }
        GhostMode::Roaming if !ghost.blue => Some(targets::target(game, maze, id)),
        GhostMode::GoingHome => maze.homes[id as usize].map(|home| maze.position(home)),
        _ => None,
    };
    let move_ends = match mode {
        // The rest began with its last move.
        GhostMode::Resting => {
            (ghost.revives + Tick::from(ghost.body.period)).saturating_sub(rules.rest_ticks.into())
        }
        _ => ghost.due,
    };
    Some(Ghost {
        id,
        position: maze.position(ghost.body.tile),
        heading: ghost.body.heading,
        mode,
        blue: ghost.blue,
        turns_back: ghost.turns_back,
        target,
        acts_in: game.until(ghost.due.min(ghost.revives)).unwrap_or(0),
        motion: ghost.body.motion(maze, move_ends.saturating_sub(game.now)),
    })
}
