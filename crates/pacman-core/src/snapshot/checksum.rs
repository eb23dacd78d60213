use arcade_core::Checksum;

use crate::State;

impl State {
    /// FNV-1a 64 of the values that play depends on, frozen for each rules version.
    ///
    /// They are these fields of the [`Snapshot`](crate::Snapshot), each as eight
    /// little-endian bytes. An enum is its variant's index, and an option is 0 or its value plus 1.
    ///
    /// 1. `config`, `steps`, `phase`, `level`, `lives`, `score`, `power_left`, `wave`, `wave_left`,
    ///    `seed`, `rng_position`
    /// 2. Pip's `x`, `y`, `heading`, `wish`, `moves_in`
    /// 3. for each ghost, from A to D: `id`, `x`, `y`, `heading`, `mode`, `blue`, `turns_back`, `acts_in`
    /// 4. for each uneaten pellet, in reading order: `y * width + x`
    /// 5. only in Endless, which is version 2: `chain`, `fruit_left`, `hunt_in`
    pub fn checksum(&self) -> u64 {
        let optional = |value: Option<u32>| value.map_or(0, |value| u64::from(value) + 1);
        let (game, pacman) = (&self.game, self.pacman());
        let mut checksum = Checksum::new();
        checksum
            .number(self.config.fingerprint())
            .number(game.now)
            .number(game.phase as u8)
            .number(game.level)
            .number(game.lives)
            .number(game.score)
            .number(game.power_left())
            .number(game.wave)
            .number(optional(game.wave_left()))
            .number(game.rng.seed())
            .number(game.rng.position())
            .number(pacman.position.x as u32)
            .number(pacman.position.y as u32)
            .number(pacman.heading as u8)
            .number(optional(pacman.wish.map(|wish| wish as u32)))
            .number(optional(pacman.moves_in));
        for ghost in self.ghost_snapshots() {
            checksum
                .number(ghost.id as u8)
                .number(ghost.position.x as u32)
                .number(ghost.position.y as u32)
                .number(ghost.heading as u8)
                .number(ghost.mode as u8)
                .number(ghost.blue)
                .number(ghost.turns_back)
                .number(ghost.acts_in);
        }
        for tile in self.pellet_tiles() {
            checksum.number(tile.index() as u64);
        }
        if let Some(endless) = self.endless_snapshot() {
            checksum.number(endless.chain).number(endless.fruit_left).number(endless.hunt_in);
        }
        checksum.value()
    }
}
