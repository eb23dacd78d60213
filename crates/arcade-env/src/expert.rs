use arcade_bots::{PacmanPilot, SnakePilot};
use arcade_core::Direction;

use crate::Environment;

/// The arcade's autopilots, as teachers. Keep one between calls, since it reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Expert {
    pub(crate) pacman: PacmanPilot,
    pub(crate) snake: SnakePilot,
}

impl Expert {
    /// What the autopilot would play, or the mask's first action where it sees no hope. It depends
    /// on the game alone, and not on its luck to come. It is always in the mask.
    pub fn action(&mut self, env: &impl Environment) -> Direction {
        env.advice(self).or(env.legal_moves().iter().next()).unwrap_or(Direction::Up)
    }
}
