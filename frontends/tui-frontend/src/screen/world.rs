use arcade_text::{FileError, printable};

use crate::settings::Preferences;
use crate::store::{Catalogue, Saves, Store, Table};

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
        let (saves, preferences) = (Saves::default(), Preferences::in_folder(store.folder()));
        Self { store, saves, preferences, now, fresh_seed, notice: None, menu_cursor: None }
    }

    /// Asks the data folder something. The first bad file that this meets becomes the notice.
    pub fn look_up<T>(&mut self, ask: impl FnOnce(&mut Catalogue) -> T) -> T {
        let mut catalogue = self.store.catalogue().with_unsaved(&self.saves);
        let answer = ask(&mut catalogue);
        if let [first, rest @ ..] = &catalogue.problems[..] {
            let more =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let folder = printable(self.store.folder().display());
            self.notice =
                Some(format!("{}{more}. Move it out of {folder} to hide this.", brief(first)));
        } else if let Some(problem) =
            catalogue.folder_problem.filter(|_| self.saves.problem().is_none())
        {
            self.notice = Some(brief(&problem));
        }
        answer
    }

    pub fn score_to_beat(&self, table: &Table) -> Option<u64> {
        self.store.catalogue().with_unsaved(&self.saves).score_to_beat(table)
    }
}

/// A file's name and its problem, for a notice.
pub fn brief(problem: &FileError) -> String {
    let [path, cause] = problem.brief();
    format!("{}: {cause}", path.rsplit(std::path::is_separator).next().unwrap_or(path))
}
