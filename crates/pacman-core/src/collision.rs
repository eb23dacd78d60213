//! Checked after every single move, so that two actors can never swap tiles.

use crate::ghost::Stage;
use crate::step::Turn;
use crate::{Event, GhostId, Phase};

impl Turn<'_> {
    #[inline(always)]
    pub fn meet_ghosts(&mut self) {
        let tile = self.game.pacman.body.tile;
        if self.game.ghosts.iter().any(|ghost| ghost.body.tile == tile) {
            self.rarely().collide();
        }
    }

    /// Pac-Man eats every blue ghost on his tile. Any number of red ones cost one life.
    #[cold]
    pub fn collide(&mut self) {
        if !self.is_playing() {
            return;
        }
        let mut catcher = None;
        for id in GhostId::ALL {
            let ghost = &self.game.ghosts[id as usize];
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

    fn eat_ghost(&mut self, id: GhostId) {
        let ghost = &mut self.game.ghosts[id as usize];
        (ghost.stage, ghost.blue, ghost.turns_back) = (Stage::GoingHome, false, false);
        let at = self.maze.position(ghost.body.tile);
        self.report(Event::GhostEaten { ghost: id, at });
        self.rest_if_home(id);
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
