use pacman_core::{Direction, Phase, Position, State};

use crate::scene::pacman::{Pip, Scene, Spot};

/// The rules turn Pip round only on the next tile, up to a whole move after the key. The picture
/// turns at once, and walks back so slowly that it arrives when the rules do.
pub struct Reversal {
    from: Spot,
    /// The tile on which the rules turn, and the one before it.
    tiles: [Position; 2],
    heading: Direction,
    /// In the game's steps.
    began: u64,
    length: u64,
}

impl Reversal {
    /// `None` unless `turn` is one.
    pub fn begin(state: &State, turn: Direction) -> Option<Self> {
        let pacman = state.pacman();
        let motion =
            pacman.motion.filter(|it| it.crossing.is_none() && it.direction == turn.opposite())?;
        let length = u64::from(pacman.moves_in?) + u64::from(motion.period) - 1;
        let (from, tiles) = (Scene::of(state).pip.at, [pacman.position, motion.from]);
        let reversal = Self { from, tiles, heading: turn, began: state.steps(), length };
        state.legal_moves().contains(turn).then_some(reversal)
    }

    pub fn goes_on(&self, state: &State) -> bool {
        state.phase() == Phase::Playing
            && state.steps() < self.began + self.length
            && self.tiles.contains(&state.pacman().position)
    }

    pub fn move_pip(&self, state: &State, pip: &mut Pip) {
        let (done, home) =
            ((state.steps() - self.began) as f32 / self.length as f32, self.tiles[1]);
        let between = |from: f32, to: i32| from + (to as f32 - from) * done;
        (pip.at, pip.heading) =
            ((between(self.from.0, home.x), between(self.from.1, home.y)), self.heading);
    }
}
