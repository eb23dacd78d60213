//! The stored games and maps: one recording a file, and no index to corrupt.

mod catalogue;
pub mod daily;
mod file;
mod label;
pub mod maps;
mod saves;
mod scores;
mod table;
mod titles;

pub use catalogue::{Catalogue, Row};
pub use file::read_recording;
pub use label::Label;
pub use saves::Saves;
pub use scores::{HighScores, ScoreTable, high_scores};
pub use table::Table;
pub use titles::{EDGE_NAMES, title};
