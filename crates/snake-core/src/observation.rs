//! The board as bytes for learning agents, written by [`State::observe`]. An empty tile is 0.

use crate::State;
use crate::board::Cell;

/// The snake's body is here.
pub const BODY: u8 = 1;
/// The snake's head is here.
pub const HEAD: u8 = 1 << 1;
/// The food is here.
pub const FOOD: u8 = 1 << 2;

impl State {
    /// Writes one byte for each tile, row by row, with the flags of the [`observation`](self) module.
    pub fn observe(&self, board: &mut [u8; 64]) {
        for (byte, cell) in board.iter_mut().zip(Cell::all()) {
            let snake = if cell == self.head { HEAD } else { BODY };
            *byte =
                snake * u8::from(self.occupied.contains(cell)) + FOOD * u8::from(cell == self.food);
        }
    }
}
