use arcade_core::Direction;
use pacman_core::{GhostId, advance, advance_with, settle};

use crate::environment::{Rules, mask_of};
use crate::search::{Chooser, Playable, Steer};
use crate::{Choice, Environment, PacmanEnv, Search};

/// The chasers that can be steered are those of [`advance_with`].
impl Search for PacmanEnv {
    type Action = Direction;

    fn legal_actions(&self) -> impl Iterator<Item = Direction> {
        mask_of(self.legal_moves()).iter().filter(|_| !self.has_ended())
    }

    fn position_key(&self) -> u64 {
        self.state.position_key() ^ self.state.config().fingerprint()
    }
}

impl Playable<Direction> for PacmanEnv {
    fn has_ended(&self) -> bool {
        self.state.is_over()
    }

    fn note(&mut self, action: Direction) -> usize {
        self.episode.history.actions.push(action);
        self.actions().len() - 1
    }

    fn steers_mut(&mut self) -> &mut Vec<Steer> {
        &mut self.episode.history.steers
    }

    #[inline]
    fn play(&mut self, action: Direction) {
        advance(&mut self.state, Some(action));
        self.has_begun_anew = !settle(&mut self.state).is_empty();
    }

    fn play_with(&mut self, action: Direction, choose: &mut Chooser) {
        let is_present = GhostId::ALL.map(|id| self.state.maze().home(id).is_some());
        advance_with(&mut self.state, Some(action), |ghost, sides| {
            let chaser =
                is_present[..ghost.id as usize].iter().filter(|&&is_there| is_there).count();
            // The way back is never among the sides, and so leaves it to the rules.
            let choice = Choice { chaser, position: ghost.position, sides };
            choose(choice).unwrap_or(ghost.heading.opposite())
        });
        self.has_begun_anew = !settle(&mut self.state).is_empty();
    }
}
