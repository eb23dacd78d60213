//! A recorded game as the command line names it.

use std::io::{self, IsTerminal};
use std::path::Path;

use arcade_replay::{AnyRecording, CodeError};
use arcade_text::{FileError, printable};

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
            Some(text) if AnyRecording::from_code(text) != Err(CodeError::NotFound) => {
                Self::Code(text)
            }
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

    /// The game, verified.
    pub fn read(&self) -> Result<AnyRecording, FileError> {
        match self {
            Self::File(path) => {
                arcade_app::read_recording(path.display(), frontend_common::open(path))
            }
            Self::Code(text) => {
                arcade_app::read_message(text).map_err(|cause| FileError::new(self.name(), cause))
            }
            Self::Input => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    eprintln!("Paste the message, then press Enter and {end}.");
                }
                arcade_app::read_recording(self.name(), Ok(io::stdin()))
            }
        }
    }
}
