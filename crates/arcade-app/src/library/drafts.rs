//! The levels that are being edited, each in a file of `drafts/`. Every later release reads this version.

use std::io;
use std::rc::Rc;

use arcade_core::Checksum;
use arcade_text::{FileError, TextFile, read_map};
use pacman_core::Maze;

use crate::drafts::Draft;
use crate::host::{Host, Storage};
use crate::modes::Game;

const FOLDER: &str = "drafts";
const GAMES: [(Game, &str); 2] =
    [(Game::Garden, "draft 1 garden"), (Game::Puzzle, "draft 1 puzzle")];

/// A file that is edited in its place.
#[derive(Clone)]
pub struct LevelFile {
    pub storage: Rc<dyn Storage>,
    pub name: String,
}

impl LevelFile {
    /// It tells the file from any other.
    pub fn place(&self) -> String {
        self.storage.place_of(&self.name).escape_debug().to_string()
    }

    pub(crate) fn read(&self) -> Result<TextFile, FileError> {
        read_map(&self.name, self.storage.read(&self.name))
    }

    /// With the line endings that it had.
    pub(crate) fn write(&self, text: &str) -> io::Result<()> {
        let is_from_windows = self.read().is_ok_and(|it| it.text().contains("\r\n"));
        let ending = if is_from_windows { "\r\n" } else { "\n" };
        self.storage.write(&self.name, text.replace('\n', ending).as_bytes())
    }

    /// Of its text. It is 0 if there is no such file, and 1 if that cannot be read.
    pub(crate) fn checksum(&self) -> u64 {
        match (self.read(), self.storage.read(&self.name)) {
            (Ok(file), _) => Checksum::new().bytes(file.text().as_bytes()).value(),
            (_, Err(error)) if error.kind() == io::ErrorKind::NotFound => 0,
            _ => 1,
        }
    }
}

#[derive(Clone)]
pub struct StoredDraft {
    /// Of its own file. It has none before its first change.
    pub name: Option<String>,
    pub draft: Draft,
    /// The [place](LevelFile::place) of the file that it came from, if any, and that file's checksum then.
    pub origin: (String, u64),
}

pub struct Drafts<'a>(pub(super) &'a Host);

impl Drafts<'_> {
    /// One that cannot be read is left alone.
    pub fn all(&self) -> Vec<StoredDraft> {
        let mut names = self.0.storage.list(FOLDER).unwrap_or_default();
        names.sort_unstable_by(|one, other| other.cmp(one));
        let files = names.into_iter().filter(|name| name.ends_with(".txt"));
        files.filter_map(|name| self.read(format!("{FOLDER}/{name}"))).collect()
    }

    fn read(&self, name: String) -> Option<StoredDraft> {
        let file =
            TextFile::read(&name, self.0.storage.read(&name), "draft", 2 * Maze::MAX_BYTES).ok()?;
        let (first, rest) = file.text().split_once('\n')?;
        let (second, rows) = rest.split_once('\n')?;
        let (checksum, place) =
            second.trim_end_matches('\r').split_once(' ').unwrap_or((second.trim_end(), ""));
        let draft = Draft::restore(GAMES.iter().find(|it| it.1 == first.trim_end())?.0, rows)?;
        Some(StoredDraft {
            name: Some(name),
            draft,
            origin: (place.into(), checksum.parse().ok()?),
        })
    }

    pub fn write(&self, stored: &mut StoredDraft) -> io::Result<()> {
        let (now, first) = ((self.0.now)(), (self.0.fresh_seed)() as u32);
        let mut names =
            (0..).map(|tries| format!("{FOLDER}/{now}-{:x}.txt", first.wrapping_add(tries)));
        let is_free = |name: &String| self.0.storage.read(name).is_err();
        let name = stored.name.clone().or_else(|| names.find(is_free)).unwrap_or_default();
        let (header, (place, checksum)) =
            (GAMES[usize::from(stored.draft.grid.game == Game::Puzzle)].1, &stored.origin);
        let text = format!("{header}\n{checksum} {place}\n{}", stored.draft.stored());
        self.0.storage.write(&name, text.as_bytes()).map(|()| stored.name = Some(name))
    }

    /// If it cannot be removed, it is still listed, and nothing is lost.
    pub fn remove(&self, stored: &mut StoredDraft) {
        stored.name.take().inspect(|name| _ = self.0.storage.remove(name));
    }
}
