use crate::State;
use crate::maze::TileId;

/// Spreads every bit of both over the result.
#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}

/// What eating a tile's pellet changes in [`Progress::eaten_key`](crate::state::Progress::eaten_key).
#[inline]
pub(crate) fn pellet_key(tile: TileId) -> u64 {
    mix(mix(tile.index() as u64, 0), 0)
}

/// Values, each with its width in bits, as one number.
#[inline]
fn pack<const N: usize>(fields: [(u64, u32); N]) -> u64 {
    fields.into_iter().fold(0, |all, (value, bits)| all << bits | value)
}

impl State {
    /// A hash for transposition tables, of all that play depends on but the step count, the score
    /// and the generator. It has the pellets, the lives, and every actor and timer.
    ///
    /// Compare keys within one config. Unlike [`checksum`](Self::checksum), they may change between releases.
    pub fn position_key(&self) -> u64 {
        let game = &self.game;
        // Every timer is shorter than 4,000 ticks, and one that never ends counts as the largest.
        let left = |tick: u64| tick.saturating_sub(game.now).min(0xfff);
        let [a, b, c, d] = game.ghosts.each_ref().map(|ghost| {
            pack([
                (ghost.body.tile.index() as u64, 16),
                (ghost.body.heading as u64, 2),
                (ghost.mode.map_or(7, |mode| mode as u64), 3),
                (ghost.blue.into(), 1),
                (ghost.turns_back.into(), 1),
                (left(ghost.due.min(ghost.revives)), 12),
            ])
        });
        let pacman = pack([
            (game.pacman.body.tile.index() as u64, 16),
            (game.pacman.body.heading as u64, 2),
            (game.pacman.wish.map_or(4, |wish| wish as u64), 3),
            (left(game.pacman.due), 12),
            (game.phase as u64, 3),
            (game.lives.into(), 4),
            (game.level.into(), 8),
        ]);
        let timers = pack([
            (left(game.power_ends), 12),
            (left(game.wave_ends), 12),
            (left(game.fruit_vanishes), 12),
            (left(game.hunt_begins), 12),
            (game.wave.into(), 3),
            (u64::from(self.next_ghost_points() / 100), 5),
        ]);
        mix(mix(mix(a, b), mix(c, d).rotate_left(17)), mix(pacman, timers) ^ game.eaten_key)
    }
}
