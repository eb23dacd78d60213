//! A recorded game as the command line names it.

use std::io::{self, IsTerminal};
use std::path::Path;

use arcade_app::{Found, Played};
use arcade_replay::{FoundCode, SharedLevel};
use arcade_text::{FileError, printable};
use frontend_common::report;

use crate::progress::wait_for;

pub const HELP: &str = "A recording's file, a game code, or - to read a message that has a code";

pub enum Source<'a> {
    File(&'a Path),
    Code(&'a str),
    Input,
}

impl<'a> Source<'a> {
    /// A file comes first, whatever its name.
    pub fn of(argument: &'a Path) -> Self {
        match argument.to_str().filter(|_| !argument.exists()) {
            Some("-") => Self::Input,
            Some(text) if FoundCode::all_in(text).is_ok() => Self::Code(text),
            Some(text) if SharedLevel::from_code(text).is_ok() => Self::Code(text),
            _ => Self::File(argument),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => printable(path.display()),
            Self::Code(_) => "code".into(),
            Self::Input => "message".into(),
        }
    }

    pub fn error(&self, cause: String) -> FileError {
        FileError::new(self.name(), cause)
    }

    /// At least one, and first the one that was meant.
    pub fn games(&self) -> Result<Vec<Found>, FileError> {
        match self {
            Self::File(path) => Found::read(path.display(), frontend_common::open(path)),
            Self::Code(text) => Found::read(self.name(), Ok(text.as_bytes())),
            Self::Input => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    eprintln!("Paste the message, then press Enter and {end}.");
                }
                Found::read(self.name(), Ok(io::stdin()))
            }
        }
    }

    /// The one that was meant. Of several that are not quoted it takes the first, and says so.
    pub fn game(&self) -> Result<Found, FileError> {
        let mut games = self.games()?;
        games.retain(|game| !game.is_quoted());
        if games.len() > 1 {
            let words = format!(
                "this is the first of its {} games; give a code to take another",
                games.len()
            );
            report("warning", self.error(words));
        }
        Ok(games.swap_remove(0))
    }

    pub fn verified(&self) -> Result<Played, FileError> {
        wait_for(self.game()?.verify()).map_err(|cause| self.error(cause))
    }
}
