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

impl State {
    /// Writes one byte for each tile of this level, row by row, to the start of `buffer`. The
    /// [`observation`](self) module says what the bytes mean.
    pub fn observe(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        let maze = &self.maze().0;
        let needed = maze.tiles.len();
        let board = buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })?;

        for (byte, &tile) in board.iter_mut().zip(&self.board) {
            *byte = tile as u8;
        }
        board[self.game.pacman.body.tile.index()] |= PACMAN;
        for ghost in self.game.ghosts.iter().filter(|ghost| ghost.mode.is_some()) {
            let flag = if ghost.is_alive() { RED_GHOST } else { EATEN_GHOST };
            board[ghost.body.tile.index()] |= if ghost.blue { BLUE_GHOST } else { flag };
        }
        Ok(())
    }
}
