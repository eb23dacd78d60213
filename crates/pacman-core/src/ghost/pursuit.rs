//! What Endless adds to a ghost's move: the rush, the drag near a gate, and the hunt.

use alloc::vec;
use alloc::vec::Vec;

use crate::maze::{Layout, Node, TileId};
use crate::referee::Referee;
use crate::{Direction, GhostId, GhostMode, Pursuit};

impl Referee<'_> {
    pub(super) fn pursue(&mut self, id: GhostId, pursuit: &Pursuit) {
        let ghost = *self.game.ghost(id);
        let here = self.node(ghost.body.tile);
        let period = self.pursuit_period(id, ghost.blue, here, pursuit);

        // Steering in a straight line can circle for ever, and would leave him places to hide.
        let hunts = self.game.is_hunting() && !ghost.blue && ghost.mode == Some(GhostMode::Roaming);
        let prey = self.game.pacman.body.tile;
        match hunts.then(|| self.hunt.first_step(self.maze, ghost.body.tile, prey)).flatten() {
            Some(side) => self.walk(id, here, side, period),
            None => self.move_by_mode(id, period),
        }
    }

    /// A living ghost's.
    #[inline(always)]
    pub(super) fn pursuit_period(
        &self,
        id: GhostId,
        is_blue: bool,
        here: &Node,
        pursuit: &Pursuit,
    ) -> u8 {
        let rushes = id == GhostId::A && self.game.pellets_left <= pursuit.rush_at_pellets_left;
        let red_period = if rushes { pursuit.rush_period } else { self.rules.red_period };
        let drag = if here.is_near_gate { pursuit.gate_drag_ticks } else { 0 };
        drag + if is_blue { self.rules.blue_period } else { red_period }
    }
}

/// Room for a breadth-first search, so that `step` need not allocate. It holds nothing between two.
#[derive(Clone)]
pub(crate) struct Hunt {
    is_seen: Vec<bool>,
    /// Each tile that was found, and the first step toward it.
    queue: Vec<(TileId, Direction)>,
}

impl Hunt {
    pub fn with_room_for(tiles: usize) -> Self {
        Self { is_seen: vec![false; tiles], queue: vec![(TileId::default(), Direction::Up); tiles] }
    }

    pub fn match_room_of(&mut self, other: &Self) {
        self.is_seen.clone_from(&other.is_seen);
        self.queue.clone_from(&other.queue);
    }

    /// The first step of a shortest path that needs no door, if there is one.
    pub fn first_step(&mut self, maze: &Layout, from: TileId, prey: TileId) -> Option<Direction> {
        self.is_seen.fill(false);
        self.is_seen[from.index()] = true;
        let (mut tile, mut first) = (from, None);
        let (mut taken, mut found) = (0, 0);
        loop {
            for side in maze.node(tile).exits.iter() {
                let (entered, first) = (maze.node(tile).next(side), first.unwrap_or(side));
                let landing = maze.graph.landing(entered);
                if entered == prey || landing == prey {
                    return Some(first);
                }
                if !core::mem::replace(&mut self.is_seen[landing.index()], true) {
                    self.queue[found] = (landing, first);
                    found += 1;
                }
            }
            let &(next, side) = self.queue[..found].get(taken)?;
            (tile, first, taken) = (next, Some(side), taken + 1);
        }
    }
}
