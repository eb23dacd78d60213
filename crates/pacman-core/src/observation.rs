//! The board as bytes for learning agents, written by [`State::observe_padded`] in one shape for a
//! whole game, or by [`State::observe`] in each level's own.
//!
//! A byte's low three bits are its [`Tile`]. The flags of this module mark who stands there.
//!
//! ```
//! use pacman_core::{Config, State, Tile, observation};
//!
//! let state = State::new(&Config::default(), 1);
//! let (width, height) = state.config().largest_size();
//! let mut board = vec![0; width * height];
//! state.observe_padded(&mut board, (width, height))?;
//!
//! let at = state.pacman().position;
//! assert_eq!(board[at.y as usize * width + at.x as usize], observation::PACMAN);
//! assert_eq!(board[0] & observation::TILE_MASK, Tile::Wall as u8);
//! # Ok::<(), observation::DoesNotFit>(())
//! ```

use crate::maze::TileId;
use crate::{GhostMode, State, Tile};

/// The bits that hold `tile as u8`.
pub const TILE_MASK: u8 = 0b111;
/// Pip is here.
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
    /// The width times the height.
    pub needed: usize,
}

/// Why [`State::observe_padded`] cannot write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DoesNotFit {
    /// The level, whose width and height these are, is wider or higher than the size asked for.
    #[error("an observation of this level needs a size of at least {0}x{1}")]
    Level(usize, usize),
    /// The buffer has fewer bytes than the size asked for has tiles, which is this many.
    #[error("an observation of this size needs {0} bytes")]
    Buffer(usize),
}

impl State {
    /// Writes one byte for each tile of this level, row by row, to the start of `buffer`. The
    /// [`observation`](self) module says what the bytes mean.
    #[inline]
    pub fn observe(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        let maze = &self.maze().0;
        let needed = maze.tiles.len();
        let board = buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })?;

        for (byte, &tile) in board.iter_mut().zip(&self.board) {
            *byte = tile as u8;
        }
        self.mark_actors(board);
        Ok(())
    }

    /// Takes Pip and the ghosts off an [observation](Self::observe) of this state, for
    /// [`observe_move`](Self::observe_move). It panics if the buffer is too small.
    #[doc(hidden)]
    #[inline]
    pub fn erase_actors(&self, buffer: &mut [u8]) {
        // Masking the buffer's own bytes would make a batch's step 6% slower.
        self.copy_tile(self.game.pacman.body.tile, buffer);
        self.game.ghosts.iter().for_each(|ghost| self.copy_tile(ghost.body.tile, buffer));
    }

    /// Does as [`observe`](Self::observe) without copying the board, if the buffer had its
    /// [actors erased](Self::erase_actors) one [`advance`](crate::advance) ago, in the same life and
    /// level. It panics if the buffer is too small.
    #[doc(hidden)]
    #[inline]
    pub fn observe_move(&self, buffer: &mut [u8]) {
        self.copy_tile(self.game.pacman.body.tile, buffer);
        if self.config.is_endless() {
            // The fruit's.
            self.copy_tile(self.maze().0.start, buffer);
        }
        self.mark_actors(buffer);
    }

    #[inline]
    fn copy_tile(&self, tile: TileId, buffer: &mut [u8]) {
        buffer[tile.index()] = self.board[tile.index()] as u8;
    }

    #[inline]
    fn mark_actors(&self, board: &mut [u8]) {
        board[self.game.pacman.body.tile.index()] |= PACMAN;
        for ghost in &self.game.ghosts {
            let flag = match ghost.mode {
                Some(GhostMode::Waiting | GhostMode::Leaving | GhostMode::Roaming) => RED_GHOST,
                Some(GhostMode::GoingHome | GhostMode::Resting) => EATEN_GHOST,
                None => 0,
            };
            board[ghost.body.tile.index()] |= if ghost.blue { BLUE_GHOST } else { flag };
        }
    }

    /// [`observe`](Self::observe) in a width and height of your choice, such as the config's
    /// [`largest_size`](crate::Config::largest_size). The level lies at the top left, and the rest
    /// is wall.
    #[inline]
    pub fn observe_padded(
        &self,
        buffer: &mut [u8],
        (width, height): (usize, usize),
    ) -> Result<(), DoesNotFit> {
        let (own_width, own_height) = (self.maze().width(), self.maze().height());
        if own_width > width || own_height > height {
            return Err(DoesNotFit::Level(own_width, own_height));
        }
        let needed = width.saturating_mul(height);
        let board = buffer.get_mut(..needed).ok_or(DoesNotFit::Buffer(needed))?;
        self.observe(board).expect("the level fits");
        if (own_width, own_height) == (width, height) {
            return Ok(());
        }
        // From the bottom, so that no row is overwritten before it has moved.
        for y in (0..own_height).rev() {
            board.copy_within(y * own_width..(y + 1) * own_width, y * width);
            board[y * width + own_width..(y + 1) * width].fill(Tile::Wall as u8);
        }
        board[own_height * width..].fill(Tile::Wall as u8);
        Ok(())
    }
}
