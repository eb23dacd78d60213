//! The games' scenes in cells: as a mosaic of half blocks where that fits, and else in characters.

mod board;
mod figures;
mod matrix;
mod maze;
mod pacman;
pub mod track;

pub use board::Board;
pub use figures::ghost_key;
pub use matrix::Snake;
pub use pacman::Pacman;
