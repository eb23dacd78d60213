use std::fmt::Display;
use std::io::{self, Read};

use pacman_core::Maze;

use crate::{FileError, TextFile};

/// The text of a map file, as [`TextFile::read`] gives it.
pub fn read_map(name: impl Display, opened: io::Result<impl Read>) -> Result<TextFile, FileError> {
    TextFile::read(name, opened, "map", Maze::MAX_BYTES)
}

/// The maze in it.
pub fn parse_map(file: &TextFile) -> Result<Maze, FileError> {
    Maze::parse(file.text())
        .map_err(|error| file.error(error.location(), error.kind()).with_help(error.help()))
}
