//! A bot's pipes and processes on Unix.

mod family;
mod orphans;
mod pipes;

pub use self::family::{Family, end_all, end_all_at_a_signal};
pub use self::pipes::Pipes;
