//! The board as bytes for learning agents, written by [`State::observe`]. An empty tile is 0.

use crate::{Position, SIDE, State};

/// The snake's body is here.
pub const BODY: u8 = 1;
/// The snake's head is here.
pub const HEAD: u8 = 1 << 1;
/// The food is here.
pub const FOOD: u8 = 1 << 2;

impl State {
    /// Writes one byte for each tile, row by row, with the flags of the [`observation`](self) module.
    pub fn observe(&self, board: &mut [u8; 64]) {
        let index = |at: Position| (at.y * SIDE + at.x) as usize;
        board.fill(0);
        self.snake().for_each(|at| board[index(at)] = BODY);
        board[index(self.head())] = HEAD;
        board[index(self.food())] |= FOOD;
    }
}
