use alloc::vec;
use alloc::vec::Vec;

use crate::Tile;
use crate::maze::TileId;

const LANES: usize = 16;
/// The tiles in one block of [`Pellets`].
const BLOCK_TILES: usize = 8 * LANES;

/// The tiles that hold a pellet of either kind, one bit each.
///
/// In a block, sixteen tiles in a row share the same bit of sixteen bytes. That order lets
/// [`Pellets::blank_eaten`] work on sixteen tiles at once.
#[derive(PartialEq, Eq)]
pub(crate) struct Pellets(Vec<[u8; LANES]>);

/// A tile's block, byte and bit.
fn place(tile: TileId) -> (usize, usize, u8) {
    let index = tile.index();
    (index / BLOCK_TILES, index % LANES, 1 << (index / LANES % 8))
}

impl Pellets {
    pub fn with_room_for(tiles: usize) -> Self {
        Self(vec![[0; LANES]; tiles.div_ceil(BLOCK_TILES)])
    }

    pub fn of(tiles: &[Tile]) -> Self {
        let mut pellets = Self::with_room_for(tiles.len());
        for (index, _) in tiles.iter().enumerate().filter(|(_, tile)| tile.is_pellet()) {
            pellets.insert(TileId::new(index));
        }
        pellets
    }

    /// Becomes a level's pellets, keeping its room.
    pub fn refill(&mut self, level: &Self) {
        let (used, spare) = self.0.split_at_mut(level.0.len());
        used.copy_from_slice(&level.0);
        spare.fill([0; LANES]);
    }

    #[inline]
    pub fn contains(&self, tile: TileId) -> bool {
        let (block, byte, bit) = place(tile);
        self.0[block][byte] & bit != 0
    }

    pub fn insert(&mut self, tile: TileId) {
        let (block, byte, bit) = place(tile);
        self.0[block][byte] |= bit;
    }

    #[inline]
    pub fn remove(&mut self, tile: TileId) {
        let (block, byte, bit) = place(tile);
        self.0[block][byte] &= !bit;
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = TileId> {
        let blocks = (0..self.0.len()).filter(|&block| self.0[block] != [0; LANES]);
        let tiles = blocks.flat_map(|block| block * BLOCK_TILES..(block + 1) * BLOCK_TILES);
        tiles.map(TileId::new).filter(|&tile| self.contains(tile))
    }

    /// Copies a fresh level's bytes to `board`, with 0 wherever `level` has a pellet that is gone here.
    #[inline]
    pub fn blank_eaten(&self, level: &Self, fresh: &[Codes], board: &mut [u8]) {
        let count = fresh.len();
        let (all, left) = (&level.0[..count], &self.0[..count]);
        let (whole, rest) = board.as_chunks_mut::<BLOCK_TILES>();
        for (block, tiles) in (0..count).zip(whole) {
            *tiles = fresh[block].without(all[block], left[block]);
        }
        if let (Some(last), 1..) = (count.checked_sub(1), rest.len()) {
            rest.copy_from_slice(&fresh[last].without(all[last], left[last])[..rest.len()]);
        }
    }
}

/// One block of a fresh level, as the bytes of an observation.
#[repr(align(16))]
pub(crate) struct Codes([u8; BLOCK_TILES]);

impl Codes {
    pub fn of(tiles: &[Tile]) -> Vec<Self> {
        let code = |block: &[Tile], index: usize| block.get(index).map_or(0, |&tile| tile as u8);
        tiles
            .chunks(BLOCK_TILES)
            .map(|block| Self(core::array::from_fn(|index| code(block, index))))
            .collect()
    }

    #[inline(always)]
    fn without(&self, all: [u8; LANES], left: [u8; LANES]) -> [u8; BLOCK_TILES] {
        let mut tiles = self.0;
        for (bit, row) in tiles.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
            for lane in 0..LANES {
                let is_eaten = (all[lane] ^ left[lane]) & (1 << bit) != 0;
                row[lane] &= if is_eaten { 0 } else { u8::MAX };
            }
        }
        tiles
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
