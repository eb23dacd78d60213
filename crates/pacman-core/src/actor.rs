//! What Pip and the ghosts have in common: standing on a tile, and crossing to the next.

use crate::maze::{Layout, TileId};
use crate::timers::Tick;
use crate::{Direction, Position};

/// An actor's latest move, for sliding its sprite. The rules already have it on the new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// The tile that it left.
    pub from: Position,
    /// The way it went. After a gate, its heading may differ.
    pub direction: Direction,
    /// Ticks since the move: 0 to `period`.
    pub elapsed: u8,
    /// Ticks that the move takes.
    pub period: u8,
    /// Set when the new tile is not the one beside `from`.
    pub crossing: Option<Crossing>,
}

/// A move to a distant tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crossing {
    /// Into one gate and out of the other.
    Gate,
    /// Over the map's edge.
    Edge,
}

#[derive(Clone, Copy)]
pub(crate) struct Body {
    pub tile: TileId,
    pub heading: Direction,
    /// Where the latest move began, its direction and its ticks: 0 for no move. Only pictures
    /// depend on these three.
    pub from: TileId,
    pub went: Direction,
    pub period: u8,
}

impl Body {
    pub fn standing(tile: TileId, heading: Direction) -> Self {
        Self { tile, heading, from: tile, went: heading, period: 0 }
    }

    pub fn cross(&mut self, to: TileId, side: Direction, period: u8) {
        *self = Self { tile: to, heading: side, from: self.tile, went: side, period };
    }

    /// Moves from the gate that it stands on to the other. Returns whether it had to turn there.
    pub fn pass_gate(&mut self, maze: &Layout) -> bool {
        self.tile = maze.graph.landing(self.tile);
        let exits = maze.node(self.tile).exits;
        let turns = !exits.contains(self.heading);
        if turns {
            self.heading = exits.iter().next().unwrap_or(self.heading);
        }
        turns
    }

    /// The latest move, which ends in `ticks_left`.
    pub fn motion(&self, maze: &Layout, ticks_left: Tick) -> Option<Motion> {
        if self.period == 0 {
            return None;
        }
        let from = maze.position(self.from);
        let crossing = if maze.node(self.from).next(self.went) != self.tile {
            Some(Crossing::Gate)
        } else if from.toward(self.went) != maze.position(self.tile) {
            Some(Crossing::Edge)
        } else {
            None
        };
        let elapsed = Tick::from(self.period).saturating_sub(ticks_left) as u8;
        Some(Motion { from, direction: self.went, elapsed, period: self.period, crossing })
    }
}
