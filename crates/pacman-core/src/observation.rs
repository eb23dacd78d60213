//! The board as bytes for learning agents, written by [`State::observe`].
//!
//! A byte's low three bits are its [`Tile`](crate::Tile). The flags of this module mark who stands there.
//!
//! ```
//! use pacman_core::{Config, State, Tile, observation};
//!
//! let state = State::new(&Config::default(), 1);
//! let (width, height) = (state.maze().width(), state.maze().height());
//! let mut board = vec![0; width * height];
//! state.observe(&mut board)?;
//!
//! let at = state.pacman().position;
//! assert_eq!(board[at.y as usize * width + at.x as usize], observation::PACMAN);
//! assert_eq!(board[0] & observation::TILE_MASK, Tile::Wall as u8);
//! # Ok::<(), observation::BufferTooSmall>(())
//! ```

use crate::State;
use crate::ghost::Stage;

/// The bits that hold `tile as u8`.
pub const TILE_MASK: u8 = 0b111;
/// Pac-Man is here.
pub const PACMAN: u8 = 1 << 3;
/// A red ghost is here.
pub const RED_GHOST: u8 = 1 << 4;
/// A blue ghost is here.
pub const BLUE_GHOST: u8 = 1 << 5;
/// An eaten ghost is here.
pub const EATEN_GHOST: u8 = 1 << 6;

/// The buffer has fewer bytes than the level has tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an observation of this level needs {needed} bytes")]
#[non_exhaustive]
pub struct BufferTooSmall {
    /// The level's width times its height.
    pub needed: usize,
}

/// For each set of eight tiles, a mask that clears their bytes.
const CLEAR: [u64; 256] = {
    let mut masks = [u64::MAX; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (tiles, bit) = (index / 8, index % 8);
        if tiles >> bit & 1 == 1 {
            masks[tiles] &= !(0xff << (8 * bit));
        }
        index += 1;
    }
    masks
};

impl State {
    /// Writes one byte for each tile of this level, row by row, to the start of `buffer`. The
    /// [`observation`](self) module says what the bytes mean.
    pub fn observe(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        let maze = &self.maze().0;
        let needed = maze.codes.len();
        let board = buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })?;

        // Copies the fresh level and blanks the eaten pellets, eight tiles at a time.
        let (chunks, last) = board.as_chunks_mut::<8>();
        let (fresh_chunks, fresh_last) = maze.codes.as_chunks::<8>();
        let mut eaten =
            maze.pellets.bytes().iter().zip(self.pellets.bytes()).map(|(all, left)| all ^ left);
        for ((chunk, fresh), eaten) in chunks.iter_mut().zip(fresh_chunks).zip(eaten.clone()) {
            *chunk = (u64::from_le_bytes(*fresh) & CLEAR[usize::from(eaten)]).to_le_bytes();
        }
        let last_mask = CLEAR[usize::from(eaten.nth(fresh_chunks.len()).unwrap_or(0))];
        for ((byte, fresh), mask) in last.iter_mut().zip(fresh_last).zip(last_mask.to_le_bytes()) {
            *byte = fresh & mask;
        }

        board[self.game.pacman.body.tile.index()] |= PACMAN;
        for ghost in &self.game.ghosts {
            board[ghost.body.tile.index()] |= match ghost.stage {
                Stage::Absent => 0,
                Stage::GoingHome | Stage::Resting => EATEN_GHOST,
                _ if ghost.blue => BLUE_GHOST,
                _ => RED_GHOST,
            };
        }
        Ok(())
    }
}
