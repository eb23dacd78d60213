//! Text that users bring or read: their files, errors that quote them, and safe printing. It has no
//! I/O. It serves Step Arcade's own frontends only, and may change in any release.

mod file;
#[cfg(feature = "karts")]
pub mod kart;
#[cfg(feature = "maps")]
mod map;
#[cfg(feature = "karts")]
mod roster;
mod shown;
pub mod words;

pub use file::{FileError, TextFile};
#[cfg(feature = "maps")]
pub use map::{Level, parse_map, parse_puzzle, read_map};
#[cfg(feature = "karts")]
pub use roster::read_roster;
pub use shown::{counted, fit, printable, width_of};
