//! What the player has chosen: kept in a file, or given on the command line for one run.

mod file;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arcade_text::{FileError, printable};

use crate::ui::{Keymap, Look};

#[derive(Clone, Default)]
pub struct Settings {
    pub is_muted: bool,
    pub look: Look,
    pub keymap: Keymap,
    /// The games' options by their keys, such as `pacman.difficulty`.
    choices: BTreeMap<String, String>,
}

#[derive(Clone)]
pub enum Change {
    Muted(bool),
    Look(Look),
    Keys(Keymap),
    Choice(String, String),
}

impl Settings {
    pub fn choice(&self, key: &str) -> Option<&str> {
        self.choices.get(key).map(String::as_str)
    }

    pub fn choices(&self) -> impl Iterator<Item = (&str, &str)> {
        self.choices.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Muted(is_muted) => self.is_muted = is_muted,
            Change::Look(look) => self.look = look,
            Change::Keys(keymap) => self.keymap = keymap,
            Change::Choice(key, value) => _ = self.choices.insert(key, value),
        }
    }
}

/// The settings in force, and their file.
pub struct Preferences {
    settings: Settings,
    path: PathBuf,
    problem: Option<String>,
}

impl Preferences {
    /// A damaged file gives the defaults, and a [`problem`](Self::problem).
    pub fn in_folder(folder: &Path) -> Self {
        let path = folder.join(file::NAME);
        let read = file::read(&path);
        let problem = read.as_ref().err().map(damaged);
        Self { settings: read.unwrap_or_default(), path, problem }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    /// For this run only.
    pub fn assume(&mut self, change: Change) {
        self.settings.apply(change);
    }

    /// Only this goes into the file, so that another running copy's changes stay.
    pub fn remember(&mut self, change: Change) {
        self.assume(change.clone());
        let written =
            file::read(&self.path).map_err(|error| damaged(&error)).and_then(|mut stored| {
                stored.apply(change);
                file::write(&self.path, &stored).map_err(|error| {
                    printable(format_args!("Could not save {}: {error}", self.path.display()))
                })
            });
        self.problem = written.err();
    }

    /// Why changes are not remembered, if they are not.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }
}

fn damaged(error: &FileError) -> String {
    let [path, cause] = error.brief();
    format!("{path}: {cause}. It is left alone: mend or delete it to keep settings.")
}
