//! A bot's pipes and processes on Windows.

mod family;
mod pipes;

pub use self::family::{Family, end_all, end_all_at_a_signal};
pub use self::pipes::Pipes;
