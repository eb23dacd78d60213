//! A ghost's life: waiting, leaving, roaming, going home and resting.
//!
//! A roaming ghost's move is most of what `advance` does, so its path is `inline(always)`, which
//! buys a twentieth of its speed.

use crate::maze::{Goal, Node};
use crate::referee::Referee;
use crate::timers::{NEVER, Tick};
use crate::{Direction, Event, GhostId, GhostMode};

impl Referee<'_> {
    #[inline(always)]
    pub fn move_ghost(&mut self, id: GhostId) {
        if let Some(pursuit) = &self.rules.pursuit {
            return self.pursue(id, pursuit);
        }
        let is_blue = self.game.ghost(id).blue;
        self.move_by_mode(id, if is_blue { self.rules.blue_period } else { self.rules.red_period });
    }

    /// `period` is a living ghost's.
    #[inline(always)]
    pub(super) fn move_by_mode(&mut self, id: GhostId, period: u8) {
        let ghost = self.game.ghost(id);
        let here = self.node(ghost.body.tile);
        match ghost.mode {
            Some(GhostMode::Roaming) => self.roam(id, here, period),
            Some(GhostMode::GoingHome) => self.go_home(id, here),
            _ => self.leave(id, here, period),
        }
    }

    #[inline(always)]
    fn roam(&mut self, id: GhostId, here: &Node, period: u8) {
        if here.exits.is_empty() {
            return self.stand(id, period);
        }
        let side = self.choose_side(id, here);
        self.roam_toward(id, here, side, period);
    }

    #[inline(always)]
    pub(super) fn roam_toward(&mut self, id: GhostId, here: &Node, side: Direction, period: u8) {
        if self.node(here.next(side)).is_doorless_house {
            // Without a door to keep them out, ghosts would circle inside the house.
            self.game.ghost_mut(id).mode = Some(GhostMode::Leaving);
        }
        self.walk(id, here, side, period);
    }

    #[inline(always)]
    fn leave(&mut self, id: GhostId, here: &Node, period: u8) {
        let Some(side) = here.route(Goal::Start) else {
            return self.roam_with_no_way_out(id, here, period);
        };
        let has_left = self.node(here.next(side)).is_outside;
        let mode = if has_left { GhostMode::Roaming } else { GhostMode::Leaving };
        self.game.ghost_mut(id).mode = Some(mode);
        self.walk(id, here, side, period);
    }

    fn roam_with_no_way_out(&mut self, id: GhostId, here: &Node, period: u8) {
        self.game.ghost_mut(id).mode = Some(GhostMode::Roaming);
        self.roam(id, here, period);
    }

    /// Eyes with no way home rest where they are, so that no ghost stays dead for good.
    fn go_home(&mut self, id: GhostId, here: &Node) {
        if let Some(side) = here.route(Goal::Home(id)) {
            self.walk(id, here, side, self.rules.eaten_period);
        }
        if self.node(self.game.ghost(id).body.tile).route(Goal::Home(id)).is_none() {
            self.rest(id);
        }
    }

    /// Crosses to the next tile, and meets what is there.
    #[inline(always)]
    pub(super) fn walk(&mut self, id: GhostId, here: &Node, side: Direction, period: u8) {
        let (tile, due) = (here.next(side), self.game.now + Tick::from(period));
        let is_gate = self.node(tile).is_gate;
        let ghost = self.game.ghost_mut(id);
        ghost.body.cross(tile, side, period);
        (ghost.due, ghost.turns_back) = (due, false);
        if tile == self.game.pacman.body.tile {
            self.collide();
        }
        if is_gate && self.is_playing() {
            self.game.ghost_mut(id).body.pass_gate(self.maze);
            self.collide();
        }
    }

    fn stand(&mut self, id: GhostId, period: u8) {
        let due = self.game.now + Tick::from(period);
        let ghost = self.game.ghost_mut(id);
        (ghost.due, ghost.turns_back, ghost.body.period) = (due, false, 0);
    }

    /// It becomes a pair of eyes. Eaten on its own home tile, it has no way to go.
    pub fn send_home(&mut self, id: GhostId) {
        let ghost = self.game.ghost_mut(id);
        (ghost.mode, ghost.blue, ghost.turns_back) = (Some(GhostMode::GoingHome), false, false);
        if self.maze.homes[id as usize] == Some(ghost.body.tile) {
            ghost.body.period = 0;
            self.rest(id);
        }
    }

    fn rest(&mut self, id: GhostId) {
        let revives = self.game.after(Some(self.rules.rest_ticks));
        let ghost = self.game.ghost_mut(id);
        (ghost.mode, ghost.due, ghost.revives) = (Some(GhostMode::Resting), NEVER, revives);
        self.game.find_next_timer();
    }

    /// It is red even while power lasts, and makes its first move one period later.
    pub fn revive(&mut self, id: GhostId) {
        let ghost = self.game.ghost_mut(id);
        (ghost.mode, ghost.revives) = (Some(GhostMode::Leaving), NEVER);
        self.stand(id, self.rules.red_period);
        self.report(Event::GhostRevived { ghost: id });
        self.collide();
    }
}
