//! The player's own maps and puzzles, and the names that tables call them by. A recording holds its
//! levels, and not their names.

use std::fmt::Display;
use std::io;
use std::rc::Rc;

use arcade_core::Checksum;
use arcade_text::{FileError, Level, TextFile, printable, read_map};

use super::drafts::LevelFile;
use super::levels::name_of;
use crate::host::Host;
use crate::modes::Game;
use crate::settings::{Change, Settings};

const FOLDER: &str = "maps";

pub struct Maps<'a>(pub(super) &'a Host);

fn path(file: &str) -> String {
    format!("{FOLDER}/{file}")
}

pub fn stem(file: &str) -> String {
    printable(file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map_or(file, |it| it.0))
}

pub fn fingerprint(level: &impl Display) -> u64 {
    Checksum::new().bytes(level.to_string().as_bytes()).fingerprint()
}

/// What to remember of a map that is played.
pub fn naming(level: &impl Display, name: &str) -> Change {
    Change::NameMap(fingerprint(level), name.into())
}

impl Maps<'_> {
    /// By name. Hidden files and editors' backups are left out.
    pub fn files(&self) -> Vec<String> {
        let mut names = self.0.storage.list(FOLDER).unwrap_or_default();
        names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
        names
    }

    /// The files of one game, each with what it is called. What cannot be read is taken for a garden.
    pub fn of_game(&self, game: Game) -> Vec<(String, String)> {
        let named = |file: String| {
            let text = self.text(&file).map(|it| it.text().to_owned()).unwrap_or_default();
            (Level::is_puzzle(&text) == (game == Game::Puzzle))
                .then(|| (name_of(&file, &text), file))
        };
        let mut levels: Vec<_> = self.files().into_iter().filter_map(named).collect();
        levels.sort_by_cached_key(|level| level.0.to_lowercase());
        levels
    }

    pub fn file(&self, file: &str) -> LevelFile {
        LevelFile { storage: Rc::clone(&self.0.storage), name: path(file) }
    }

    pub fn has(&self, level: &Level) -> bool {
        self.find(level).is_some()
    }

    /// As [`add`](Self::add) does, for a level that has no file yet. Its title is never a path.
    pub fn keep(&self, level: &Level, text: &str) -> io::Result<String> {
        Ok(self.add(&format!("level-{:012x}.txt", fingerprint(level)), text)?.0)
    }

    /// Where the player can put maps, if anywhere.
    pub fn folder(&self) -> Option<String> {
        self.0.storage.is_in_reach().then(|| printable(self.0.storage.place_of(FOLDER)))
    }

    pub fn make_folder(&self) -> io::Result<()> {
        self.0.storage.make_folder(FOLDER)
    }

    pub fn text(&self, file: &str) -> Result<TextFile, FileError> {
        read_map(file, self.0.storage.read(&path(file)))
    }

    /// Stores a map's text beside the others, unless it is there already under any name. Returns its
    /// file's name, and whether that is new.
    pub fn add(&self, file: &str, map: &str) -> io::Result<(String, bool)> {
        let is_it = |it: &String| self.text(it).is_ok_and(|it| it.text().lines().eq(map.lines()));
        if let Some(known) = self.files().into_iter().find(is_it) {
            return Ok((known, false));
        }
        // What `files` would leave out, or a file system would take for a folder or a drive, would be lost.
        let file = file.replace(|it: char| it.is_control() || "/\\:".contains(it), " ");
        let file =
            Some(file.trim_matches(['.', '~', ' '])).filter(|it| !it.is_empty()).unwrap_or("map");
        let others = (2..).map(|number| format!("{} {number}.txt", stem(file)));
        let mut names = [file.to_owned()].into_iter().chain(others);
        // A name that cannot be read for another reason is free, so that writing can give the reason.
        let name = names.find(|name| self.0.storage.read(&path(name)).is_err()).unwrap_or_default();
        if self.files().contains(&name) {
            return Err(io::Error::other(format!("{name} is there, and cannot be read")));
        }
        self.0.storage.write(&path(&name), map.as_bytes())?;
        Ok((name, true))
    }

    pub fn remove(&self, file: &str) -> io::Result<()> {
        self.0.storage.remove(&path(file))
    }

    /// The names of some mazes, if all have one. Two mazes never have the same.
    pub fn names(&self, mazes: &[Level], settings: &Settings) -> Option<String> {
        let name = |maze: &Level| {
            let own = fingerprint(maze);
            let remembered = settings.map_names.get(&own).map(|name| (printable(name), false));
            let (name, is_shared) = remembered.or_else(|| self.find(maze))?;
            let is_unclear = is_shared || settings.is_map_name_taken(&name, own);
            Some(if is_unclear { format!("{name} {:04x}", own >> 32) } else { name })
        };
        Some(mazes.iter().map(name).collect::<Option<Vec<_>>>()?.join(" + "))
    }

    /// For a level that was played before it was put in the folder: its name, and whether another file has
    /// that too.
    fn find(&self, level: &Level) -> Option<(String, bool)> {
        let (walls, mut names, mut found) =
            (walls_in_each_row(&level.to_string()), Vec::new(), None);
        for file in self.files() {
            let Ok(text) = self.text(&file) else { continue };
            // Counting walls takes a hundredth of the time of building a maze.
            let is_it = || {
                walls_in_each_row(text.text()) == walls
                    && Level::parse(&text).is_ok_and(|it| it == *level)
            };
            found = found.or_else(|| is_it().then_some(names.len()));
            names.push(name_of(&file, text.text()));
        }
        let name = names.swap_remove(found?);
        let is_shared = names.contains(&name);
        Some((name, is_shared))
    }
}

/// Of the rows that have any, in whichever legend.
fn walls_in_each_row(text: &str) -> Vec<usize> {
    let rows = text
        .lines()
        .filter(|line| !line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with(';'));
    let walls = rows.map(|row| row.bytes().filter(|byte| matches!(byte, b'#' | b'%')).count());
    walls.filter(|&count| count > 0).collect()
}
