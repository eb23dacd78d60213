//! The levels that are being edited, each in a file of `drafts/`. Every later release reads this version.

use std::io;
use std::rc::Rc;

use arcade_core::Checksum;
use arcade_text::{TextFile, read_map};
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

    /// Of its text, or 0 if it cannot be read.
    pub fn checksum(&self) -> u64 {
        let text = read_map(&self.name, self.storage.read(&self.name));
        text.map_or(0, |it| Checksum::new().bytes(it.text().as_bytes()).value())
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
        let name = stored.name.get_or_insert_with(|| names.find(is_free).unwrap_or_default());
        let (header, (place, checksum)) =
            (GAMES[usize::from(stored.draft.grid.game == Game::Puzzle)].1, &stored.origin);
        self.0.storage.write(
            name,
            format!("{header}\n{checksum} {place}\n{}", stored.draft.stored()).as_bytes(),
        )
    }

    /// If it cannot be removed, it is still listed, and nothing is lost.
    pub fn remove(&self, stored: &mut StoredDraft) {
        stored.name.take().inspect(|name| _ = self.0.storage.remove(name));
    }
}
