use alloc::vec;
use alloc::vec::Vec;

use crate::Tile;
use crate::maze::TileId;

/// The tiles that hold a pellet of either kind: one bit a tile, in reading order.
pub(crate) struct Pellets(Vec<u8>);

impl Pellets {
    pub fn with_room_for(tiles: usize) -> Self {
        Self(vec![0; tiles.div_ceil(8)])
    }

    pub fn of(tiles: &[Tile]) -> Self {
        let mut pellets = Self::with_room_for(tiles.len());
        for (index, _) in tiles.iter().enumerate().filter(|(_, tile)| tile.is_pellet()) {
            pellets.insert(TileId::new(index));
        }
        pellets
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Becomes a level's pellets, keeping its room.
    pub fn refill(&mut self, level: &Self) {
        let (used, spare) = self.0.split_at_mut(level.0.len());
        used.copy_from_slice(&level.0);
        spare.fill(0);
    }

    pub fn contains(&self, tile: TileId) -> bool {
        self.0[tile.index() / 8] >> (tile.index() % 8) & 1 == 1
    }

    pub fn insert(&mut self, tile: TileId) {
        self.0[tile.index() / 8] |= 1 << (tile.index() % 8);
    }

    pub fn remove(&mut self, tile: TileId) {
        self.0[tile.index() / 8] &= !(1 << (tile.index() % 8));
    }

    pub fn tiles(&self) -> impl Iterator<Item = TileId> {
        self.0.iter().enumerate().filter(|&(_, &byte)| byte != 0).flat_map(|(index, &byte)| {
            (0..8)
                .filter(move |bit| byte >> bit & 1 == 1)
                .map(move |bit| TileId::new(index * 8 + bit))
        })
    }
}

impl Clone for Pellets {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    // The derived one would allocate.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}
