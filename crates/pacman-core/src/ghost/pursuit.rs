//! What Endless adds to a ghost's move: the rush, the drag near a gate, and the hunt.

use crate::maze::Node;
use crate::referee::Referee;
use crate::{GhostId, GhostMode, Pursuit};

impl Referee<'_> {
    pub(super) fn pursue(&mut self, id: GhostId, pursuit: &Pursuit) {
        let ghost = *self.game.ghost(id);
        let here = self.node(ghost.body.tile);
        let period = self.pursuit_period(id, ghost.blue, here, pursuit);

        // Steering in a straight line can circle for ever, and would leave him places to hide.
        let hunts = self.game.is_hunting() && !ghost.blue && ghost.mode == Some(GhostMode::Roaming);
        let (level, prey) = ((self.game.level, self.maze), self.game.pacman.body.tile);
        match hunts.then(|| self.hunt.first_step(level, ghost.body.tile, prey)).flatten() {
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
