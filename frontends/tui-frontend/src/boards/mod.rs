//! The games' scenes in real pixels, as a mosaic of half blocks, or in characters.

mod board;
mod figures;
mod matrix;
mod maze;
mod pacman;
mod picture;
pub mod track;

pub use board::Board;
pub use figures::ghost_key;
pub use matrix::Snake;
pub use pacman::Pacman;
pub use picture::InPixels;
