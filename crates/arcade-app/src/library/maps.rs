//! The player's own maps, and the names that tables call maps by. A recording holds its mazes, and
//! not their names.

use std::io;

use arcade_core::Checksum;
use arcade_text::{FileError, TextFile, parse_map, printable, read_map};
use pacman_core::Maze;

use crate::host::Host;
use crate::settings::{Change, Settings};

pub const FOLDER: &str = "maps";
/// The start of the keys under which the settings remember names.
const NAMES: &str = "pacman.map.";

/// By name. Hidden files and editors' backups are left out.
pub fn files(host: &Host) -> Vec<String> {
    let mut names = host.storage.list(FOLDER).unwrap_or_default();
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    names
}

pub fn stem(file: &str) -> String {
    printable(file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map_or(file, |it| it.0))
}

fn text(host: &Host, file: &str) -> Result<TextFile, FileError> {
    read_map(file, host.storage.read(&format!("{FOLDER}/{file}")))
}

pub fn read(host: &Host, file: &str) -> Result<Maze, FileError> {
    parse_map(&text(host, file)?)
}

/// Stores a map's text beside the others, unless it is there already. Returns its file's name.
pub fn add(host: &Host, file: &str, map: &str) -> io::Result<String> {
    // What `files` would leave out, or take for a folder, would be lost.
    let file = file.replace(['/', '\\'], " ");
    let file = Some(file.trim_matches(['.', '~'])).filter(|it| !it.is_empty()).unwrap_or("map");
    let others = (2..).map(|number| format!("{} {number}.txt", stem(file)));
    let is_fit = |name: &String| {
        !host.has(&format!("{FOLDER}/{name}")) || text(host, name).is_ok_and(|it| it.text() == map)
    };
    let name = [file.to_owned()].into_iter().chain(others).find(is_fit).unwrap_or_default();
    host.storage.write(&format!("{FOLDER}/{name}"), map.as_bytes())?;
    Ok(name)
}

pub fn remove(host: &Host, file: &str) -> io::Result<()> {
    host.storage.remove(&format!("{FOLDER}/{file}"))
}

fn key(maze: &Maze) -> String {
    format!("{NAMES}{:012x}", Checksum::new().bytes(maze.to_string().as_bytes()).fingerprint())
}

fn is_taken(settings: &Settings, name: &str, own_key: &str) -> bool {
    settings.choices().any(|it| it.0.starts_with(NAMES) && it.0 != own_key && it.1 == name)
}

/// What to remember of a map that is played, if anything. An edited one gets a number after its name.
pub fn naming(settings: &Settings, maze: &Maze, file: &str) -> Option<Change> {
    let (key, stem) = (key(maze), stem(file));
    let mut names =
        [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    let name = names.find(|name| !is_taken(settings, name, &key))?;
    (settings.choice(&key) != Some(&name)).then_some(Change::Choice(key, name))
}

/// The name of each maze, if all have one.
pub fn names(mazes: &[Maze], host: &Host, settings: &Settings) -> Option<Vec<String>> {
    let remembered = |maze| settings.choice(&key(maze)).map(printable);
    mazes.iter().map(|maze| remembered(maze).or_else(|| find(maze, host, settings))).collect()
}

/// The name of its file, for a maze that was played before it was put in the folder.
fn find(maze: &Maze, host: &Host, settings: &Settings) -> Option<String> {
    let (files, walls) = (files(host), walls_in_each_row(&maze.to_string()));
    // Counting walls takes a hundredth of the time of building a maze.
    let is_it = |text: TextFile| {
        walls_in_each_row(text.text()) == walls && parse_map(&text).is_ok_and(|it| it == *maze)
    };
    let file = files.iter().find(|file| text(host, file).is_ok_and(is_it))?;
    let (name, key) = (stem(file), key(maze));
    let is_shared = files.iter().any(|other| other != file && stem(other) == name);
    let id = &key[NAMES.len()..][..4];
    Some(if is_shared || is_taken(settings, &name, &key) { format!("{name} {id}") } else { name })
}

/// Of the rows that have any, in whichever legend.
fn walls_in_each_row(text: &str) -> Vec<usize> {
    let rows = text
        .lines()
        .filter(|line| !line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with(';'));
    let walls = rows.map(|row| row.bytes().filter(|byte| matches!(byte, b'#' | b'%')).count());
    walls.filter(|&count| count > 0).collect()
}
