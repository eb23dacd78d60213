//! Checked after every single move, so that two actors can never swap tiles.

use crate::referee::Referee;
use crate::{Event, GhostId, Phase};

/// The fourth ghost follows a chain of three.
pub(crate) const LONGEST_CHAIN: u8 = 3;

impl Referee<'_> {
    #[inline]
    pub fn meet_ghosts(&mut self) {
        let tile = self.game.pacman.body.tile;
        if self.game.ghosts.iter().any(|ghost| ghost.body.tile == tile) {
            self.collide();
        }
    }

    /// Pip eats every blue ghost on his tile. Any number of red ones cost one life.
    pub fn collide(&mut self) {
        if !self.is_playing() {
            return;
        }
        let mut catcher = None;
        for id in GhostId::ALL {
            let ghost = self.game.ghost(id);
            if ghost.body.tile != self.game.pacman.body.tile || !ghost.is_alive() {
                continue;
            }
            if ghost.blue {
                self.eat_ghost(id);
            } else {
                catcher = catcher.or(Some(id));
            }
        }
        if let Some(by) = catcher {
            self.lose_life(by);
        }
    }

    fn eat_ghost(&mut self, ghost: GhostId) {
        let at = self.maze.position(self.game.pacman.body.tile);
        let points = self.rules.ghost_points[usize::from(self.game.chain)];
        self.game.chain = (self.game.chain + 1).min(LONGEST_CHAIN);
        self.report(Event::GhostEaten { ghost, at, points });
        self.send_home(ghost);
    }

    fn lose_life(&mut self, by: GhostId) {
        self.game.lives -= 1;
        self.game.phase = Phase::LifeLost;
        self.report(Event::Caught { by });
        if self.game.lives == 0 {
            self.game.phase = Phase::Lost;
            self.report(Event::Lost);
        }
    }
}
