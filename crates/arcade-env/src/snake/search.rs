use arcade_core::{Checksum, Direction};
use snake_core::{step, step_with};

use crate::environment::{Rules, mask_of};
use crate::search::{Chooser, Playable, Steer};
use crate::{Choice, Environment, Search, SnakeEnv};

/// The snake can be steered as in [`step_with`].
impl Search for SnakeEnv {
    type Action = Direction;

    fn legal_actions(&self) -> impl Iterator<Item = Direction> {
        mask_of(self.legal_moves()).iter().filter(|_| !self.has_ended())
    }

    fn position_key(&self) -> u64 {
        let (state, mut key) = (&self.state, Checksum::new());
        // Every action sets the food's direction anew, and the snake's rests go round with its growth.
        key.number(state.config().fingerprint());
        key.bytes(&[state.phase() as u8, state.grows_in() as u8, self.may_stand.into()]);
        for tile in std::iter::once(state.food()).chain(state.snake()) {
            key.bytes(&[tile.x as u8, tile.y as u8]);
        }
        key.value()
    }
}

impl Playable<Direction> for SnakeEnv {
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

    fn play(&mut self, action: Direction) {
        step(&mut self.state, action.into());
    }

    fn play_with(&mut self, action: Direction, choose: &mut Chooser) {
        let position = self.state.head();
        step_with(&mut self.state, action.into(), |sides| {
            choose(Choice { chaser: 0, position, sides })
        });
    }
}
