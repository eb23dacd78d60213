//! The stored games and maps: one recording a file, and no index to corrupt.

mod arrival;
mod backup;
mod catalogue;
mod daily;
mod facts;
mod file;
mod head;
mod label;
pub mod maps;
mod message;
mod rankings;
mod rows;
mod saves;
mod scores;
mod table;
mod titles;

pub use arrival::Arrival;
pub use backup::Backup;
pub use catalogue::{Catalogue, Owner, Row};
pub use daily::Day;
pub use facts::{Facts, level_reached};
pub use file::{keep, read_message, read_recording};
pub use label::Label;
pub use message::Message;
pub use rankings::{PLACES, Standings};
pub use saves::Saves;
pub use scores::{HighScores, ScoreTable, game_to_share, high_scores, signed};
pub use table::Table;
pub use titles::{EDGE_NAMES, title};
