//! What the player has chosen: kept in a file, or given on the command line for one run.

mod choices;
mod file;

use arcade_text::{FileError, printable};

pub use self::choices::{Change, Look, Settings};
pub use self::file::{parse, text};
use crate::host::Host;

/// The settings in force, and their file.
pub struct Preferences {
    settings: Settings,
    problem: Option<String>,
}

impl Preferences {
    /// A damaged file gives the defaults, and a [`problem`](Self::problem).
    pub fn read(host: &Host) -> Self {
        let read = file::read(host);
        let problem = read.as_ref().err().map(damaged);
        Self { settings: read.unwrap_or_default(), problem }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    /// For this run only. The error says why nothing changed.
    pub fn assume(&mut self, change: &Change) -> Result<(), String> {
        self.settings.apply(change)
    }

    /// Only this change goes into the file, so that another running copy's stay.
    pub fn remember(&mut self, host: &Host, change: &Change) -> Result<(), String> {
        self.assume(change)?;
        self.problem = store(host, change).err();
        Ok(())
    }

    /// Why changes are not remembered, if they are not.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }
}

fn store(host: &Host, change: &Change) -> Result<(), String> {
    let failed = |cause: String| {
        printable(format_args!("Could not save {}: {cause}", host.storage.place_of(file::NAME)))
    };
    let _turn = host.storage.lock();
    let mut stored = file::read(host).map_err(|error| damaged(&error))?;
    stored.apply(change).map_err(|cause| failed(format!("with another window's keys, {cause}")))?;
    file::write(host, &stored).map_err(|error| failed(error.to_string()))
}

fn damaged(error: &FileError) -> String {
    let [path, cause] = error.brief();
    format!("{path}: {cause}. It is left alone: mend or delete it to keep settings.")
}
