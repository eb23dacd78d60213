use frontend_common::{FileError, printable};

use crate::settings::Preferences;
use crate::store::{Catalogue, Listing, Row, Saves, Store};

/// All that outlasts a screen.
pub struct World {
    pub store: Store,
    pub saves: Saves,
    pub preferences: Preferences,
    /// Seconds since 1970.
    pub now: fn() -> u64,
    pub fresh_seed: fn() -> u64,
    /// Shown at the top until the next screen opens.
    pub notice: Option<String>,
    /// The main menu's entry to return to, if not the first.
    pub menu_cursor: Option<&'static str>,
}

impl World {
    pub fn new(store: Store, now: fn() -> u64, fresh_seed: fn() -> u64) -> Self {
        let (saves, preferences) = (Saves::default(), Preferences::default());
        Self { store, saves, preferences, now, fresh_seed, notice: None, menu_cursor: None }
    }

    /// If the folder cannot be read, that becomes the notice.
    pub fn catalogue(&mut self) -> Catalogue {
        let catalogue = self.store.catalogue();
        self.notice = catalogue.problem.as_ref().map(brief).or(self.notice.take());
        catalogue
    }

    /// A listing's good rows. Its first bad file becomes the notice.
    pub fn rows(&mut self, Listing { rows, problems }: Listing) -> Vec<Row> {
        if let [first, rest @ ..] = &problems[..] {
            let more =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let folder = printable(self.store.folder().display());
            self.notice =
                Some(format!("{}{more}. Move it out of {folder} to hide this.", brief(first)));
        }
        rows
    }
}

/// A file's name and its problem, for a notice.
fn brief(problem: &FileError) -> String {
    let [path, cause] = problem.brief();
    format!("{}: {cause}", path.rsplit(std::path::is_separator).next().unwrap_or(path))
}
