//! What the player has chosen: kept in a file, or given on the command line for one run.

mod file;
mod knobs;
mod merge;
mod values;

use arcade_text::printable;

pub use self::file::{parse, read, text};
pub use self::knobs::Knob;
pub use self::merge::Merged;
pub use self::values::{Change, Look, Settings};
use crate::host::Host;

/// The settings in force, and their file, which other running copies may change too.
pub struct Preferences {
    host: Host,
    /// As the file last had them.
    stored: Settings,
    /// What the file has yet to take. Each refresh tries again.
    pending: Vec<Change>,
    /// For this run only.
    assumed: Vec<Change>,
    in_force: Settings,
    problem: Option<String>,
}

/// A change of keys that no longer fits another copy's is dropped.
fn changed(settings: &Settings, changes: &[Change]) -> Settings {
    let mut settings = settings.clone();
    changes.iter().for_each(|change| _ = settings.apply(change));
    settings
}

impl Preferences {
    /// A damaged file gives the defaults, and a [`problem`](Self::problem).
    pub fn read(host: &Host) -> Self {
        let (stored, pending, assumed, in_force, problem) = Default::default();
        let mut fresh = Self { host: host.clone(), stored, pending, assumed, in_force, problem };
        fresh.refresh();
        fresh
    }

    pub fn get(&self) -> &Settings {
        &self.in_force
    }

    /// Without what is for this run only.
    pub fn lasting(&self) -> Settings {
        changed(&self.stored, &self.pending)
    }

    /// For this run only.
    pub fn assume(&mut self, change: Change) {
        self.assumed.push(change);
        self.in_force = changed(&self.lasting(), &self.assumed);
    }

    /// The error says why nothing changed. A change that cannot be stored holds all the same.
    pub fn remember(&mut self, change: Change) -> Result<(), String> {
        self.lasting().apply(&change)?;
        self.assumed.retain(|assumed| !change.overrides(assumed));
        self.pending.push(change);
        self.refresh();
        Ok(())
    }

    /// Follows the file, and puts only our own changes into it, so that another copy's stay.
    pub fn refresh(&mut self) {
        let _turn = (!self.pending.is_empty()).then(|| self.host.storage.lock());
        self.problem = self.exchange().err();
        self.in_force = changed(&self.lasting(), &self.assumed);
    }

    fn exchange(&mut self) -> Result<(), String> {
        self.stored = file::read(&self.host).map_err(|error| {
            let [path, cause] = error.brief();
            format!("{path}: {cause}. It is left alone: mend or delete it to keep settings.")
        })?;
        let lasting = self.lasting();
        if lasting != self.stored {
            file::write(&self.host, &lasting).map_err(|error| {
                let place = self.host.storage.place_of(file::NAME);
                printable(format_args!("Could not save {place}: {error}"))
            })?;
        }
        (self.stored, self.pending) = (lasting, Vec::new());
        Ok(())
    }

    /// Why changes are not remembered, if they are not.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }
}
