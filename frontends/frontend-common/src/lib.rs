//! What the command lines of `arcade` and `kart-cli` share: opening files, rosters, reporting errors
//! and tables. It serves those two programs only, and may change in any release.

mod output;

use std::fs::File;
use std::io;
use std::path::Path;

use arcade_text::{FileError, printable, read_roster};
use kart_core::{Racer, Roster};
pub use output::{BadUsage, exit_code, report, table, write_completions};

/// Opens a file that a user named. Windows would call a folder forbidden.
pub fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

/// The roster in a file, or the built-in one.
pub fn load_roster(path: Option<&Path>) -> Result<Roster, FileError> {
    path.map_or_else(|| Ok(Roster::default()), |path| read_roster(path, open(path)))
}

/// The racer that a user named. The error lists the roster.
pub fn find_racer<'a>(roster: &'a Roster, name: &str) -> Result<&'a Racer, BadUsage> {
    roster.find(name).map_err(|error| {
        let names: Vec<String> = roster.racers().iter().map(printable).collect();
        BadUsage(format!("{}\nhelp: the racers are {}", printable(error), names.join(", ")))
    })
}

/// A seed for a game that was given none, short enough to type in again.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}
