//! Causes that the first bad character of a refused map would hide.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::legend::Symbol;
use super::{Legend, MazeError, MazeErrorKind as Kind, Tile};
use crate::Location;

/// A line's number and text.
type Row<'a> = (usize, &'a str);

/// Asked only about a map that is refused, so a guess here never changes how one is read.
pub(super) fn deeper_cause(mut rows: Vec<Row>) -> Option<MazeError> {
    rows.retain(|(_, text)| !text.trim().is_empty());
    Legend::ALL.into_iter().find_map(|legend| header(&rows, legend)).or_else(|| digit_grid(&rows))
}

/// Lines of text, and under them a maze in this legend.
fn header(rows: &[Row], legend: Legend) -> Option<MazeError> {
    // A size such as "11 11" has only the characters of ghosts.
    let is_foreign = |text| unknown(text, legend).next().is_some() || is_numbers(text);
    let last = rows.iter().rposition(|(_, text)| is_foreign(text))?;
    let (header, maze) = rows.split_at(last + 1);
    let in_maze = || maze.iter().flat_map(|(_, text)| symbols(text, legend));
    let is_maze = in_maze().any(|symbol| symbol == Symbol::Start)
        && in_maze().any(|symbol| matches!(symbol, Symbol::Tile(tile) if tile.is_pellet()));
    let is_text = header.iter().any(|(_, text)| text.contains(char::is_alphanumeric))
        && !header.iter().any(|(_, text)| is_drawing(text, legend));
    (is_maze && is_text).then(|| MazeError {
        kind: Kind::Header { maze_line: maze[0].0 },
        location: locate(header[0], |character| !character.is_whitespace()),
        legend,
    })
}

/// A row of a maze, perhaps with a slip in it: mostly walls and pellets, and no word among them.
fn is_drawing(text: &str, legend: Legend) -> bool {
    let is_scenery = |symbol: &Symbol| {
        matches!(symbol, Symbol::Tile(Tile::Wall | Tile::Pellet | Tile::SuperPellet))
    };
    2 * symbols(text, legend).filter(is_scenery).count() > visible(text).count()
        && unknown(text, legend).collect::<BTreeSet<_>>().len() < 3
}

/// Most rows are numbers, with more digits than a map has ghosts.
fn digit_grid(rows: &[Row]) -> Option<MazeError> {
    let grid: Vec<Row> = rows.iter().copied().filter(|(_, text)| is_numbers(text)).collect();
    let others = rows.iter().filter(|(_, text)| !text.chars().all(belongs_in_grid)).count();
    let digits = grid.iter().flat_map(|(_, text)| text.matches(is_digit)).count();
    (grid.len() > others && digits > 4).then(|| MazeError {
        kind: Kind::DigitGrid,
        location: locate(grid[0], is_digit),
        legend: Legend::Arcade,
    })
}

fn is_numbers(text: &str) -> bool {
    text.contains(is_digit) && text.chars().all(belongs_in_grid)
}

/// Digits, and what spreadsheets and programming languages put around them.
fn belongs_in_grid(character: char) -> bool {
    is_digit(character) || character.is_whitespace() || ",;|-\"'[]{}()".contains(character)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_whitespace())
}

fn symbols(text: &str, legend: Legend) -> impl Iterator<Item = Symbol> {
    visible(text).filter_map(move |character| legend.symbol(character))
}

fn unknown(text: &str, legend: Legend) -> impl Iterator<Item = char> {
    visible(text).filter(move |&character| legend.symbol(character).is_none())
}

fn locate((line, text): Row, wanted: impl Fn(char) -> bool) -> Option<Location> {
    Some(Location { line, column: text.chars().position(wanted)? + 1 })
}
