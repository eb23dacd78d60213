//! The games' scenes in real pixels, in half blocks or in characters.

mod board;
pub mod figures;
mod garden;
mod matrix;
mod picture;
mod tiles;
pub mod track;

pub use board::Board;
pub use garden::Garden;
pub use matrix::Snake;
pub use picture::InPixels;
pub use tiles::Tiles;
