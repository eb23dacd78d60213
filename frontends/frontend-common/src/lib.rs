//! What `arcade` and `kart-cli` share: reading users' files, reporting errors, tables, and the
//! words for a kart race. It serves those two programs only, and may change in any release.

mod file;
pub mod kart;
mod output;
mod roster;

pub use file::{FileError, TextFile};
pub use output::{BadUsage, exit_code, printable, report, table, write_completions};

/// A seed for a game that was given none, short enough to type in again.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}
