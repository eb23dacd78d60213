//! The stored games and maps: one recording a file, and no index to corrupt.

mod arrival;
mod catalogue;
mod drafts;
mod export;
mod found;
mod head;
mod import;
mod label;
pub mod levels;
pub mod maps;
mod message;
mod owners;
mod played;
mod rankings;
mod row;
mod saves;
mod store;

use std::io;

use arcade_text::{FileError, printable};

pub use self::arrival::Arrival;
pub use self::catalogue::Catalogue;
use self::catalogue::Entry;
use self::drafts::Drafts;
pub use self::drafts::{LevelFile, StoredDraft};
pub use self::export::{Export, Exported};
pub use self::found::{Found, read_game};
pub use self::import::Imported;
pub use self::label::Label;
use self::maps::Maps;
pub use self::message::Message;
pub use self::owners::Owner;
pub use self::played::Played;
pub use self::rankings::{Shelved, Standings, Unclaimed};
pub use self::row::Row;
use self::saves::Saves;
use crate::host::Host;
use crate::job::Job;
use crate::settings::Settings;

/// The only way from a screen to the storage, but for the settings.
pub struct Library {
    host: Host,
    saves: Saves,
}

impl Library {
    pub fn new(host: &Host) -> Self {
        Self { host: host.clone(), saves: Saves::default() }
    }

    /// Asks something of the stored games, and of those that could not be stored.
    pub fn ask<T: 'static>(&self, ask: impl AsyncFnOnce(&mut Catalogue) -> T + 'static) -> Job<T> {
        let (host, unsaved) =
            (self.host.clone(), self.saves.unsaved().cloned().collect::<Vec<_>>());
        Job::new(async move |progress| {
            let mut games = Catalogue::read(host, progress).await;
            for slot in unsaved {
                games.entries.retain(|entry| slot.file.is_none() || entry.file != slot.file);
                games.entries.push(Entry::opened(None, slot.game));
            }
            ask(&mut games).await
        })
    }

    /// Reading the catalogue does that. It must not wait until a friend's file has been copied in.
    fn settle_owners(&self) {
        if !owners::are_settled(&self.host) {
            self.ask(async |_| ()).finish();
        }
    }

    pub fn maps(&self) -> Maps<'_> {
        Maps(&self.host)
    }

    pub fn drafts(&self) -> Drafts<'_> {
        Drafts(&self.host)
    }

    /// If not, another running copy may have played that game on.
    pub fn has(&self, file: Option<&str>) -> bool {
        file.is_none_or(|file| self.host.has(file))
    }

    /// Stores a friend's game.
    pub fn keep(&self, game: &Played) -> io::Result<Shelved> {
        let files = vec![store::save(&self.host, game, true, None)?];
        Ok(Shelved { owner: Owner::Friend, files })
    }

    /// Deletes a friend's game.
    pub fn forget(&self, Shelved { files, .. }: &Shelved) -> io::Result<()> {
        files.iter().filter(|it| self.host.has(it)).try_for_each(|it| self.host.storage.remove(it))
    }

    /// Returns where it is.
    pub fn keep_film(&self, gif: &[u8]) -> Result<String, String> {
        let taken = self.host.storage.list("films").unwrap_or_default();
        let mut names = (1..).map(|number| format!("{number}.gif"));
        let name = format!("films/{}", names.find(|it| !taken.contains(it)).unwrap_or_default());
        let place = printable(self.host.storage.place_of(&name));
        self.host.storage.write(&name, gif).map_err(|error| format!("{place}: {error}"))?;
        Ok(place)
    }

    /// Where the games are, in words.
    pub fn place(&self) -> String {
        printable(self.host.storage.place_of(""))
    }

    pub fn title(&self, game: &Played, settings: &Settings) -> String {
        game.variant.title(|mazes| self.maps().names(mazes, settings))
    }
}

impl Catalogue {
    /// The first bad file that it has met, for a notice.
    pub fn complaint(&self) -> Option<String> {
        let [first, rest @ ..] = &self.problems[..] else {
            return self.folder_problem.as_ref().map(brief);
        };
        let more =
            if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
        let (storage, folder) = (&self.host.storage, printable(self.host.storage.place_of("")));
        let remedy =
            storage.is_in_reach().then(|| format!(" Move it out of {folder} to hide this."));
        Some(format!("{}{more}.{}", brief(first), remedy.unwrap_or_default()))
    }
}

/// A file's name and its problem, for a notice.
pub fn brief(problem: &FileError) -> String {
    let [path, cause] = problem.brief();
    format!("{}: {cause}", path.rsplit(['/', '\\']).next().unwrap_or(path))
}
