use std::fmt::{self, Display};
use std::io::{self, Read};

use pacman_core::Maze;
use puzzle_core::{Puzzle, PuzzleErrorKind};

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

/// The puzzle in it.
pub fn parse_puzzle(file: &TextFile) -> Result<Puzzle, FileError> {
    Puzzle::parse(file.text())
        .map_err(|error| file.error(error.location(), error.kind()).with_help(error.help()))
}

/// What a map file holds. It prints without the file's comments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Level {
    /// For Pip's Garden.
    Garden(Maze),
    /// For Tiptoe.
    Puzzle(Puzzle),
}

impl Level {
    /// Whether a text is meant as a puzzle, even if it is a faulty one.
    pub fn is_puzzle(text: &str) -> bool {
        Puzzle::parse(text).err().is_none_or(|error| error.kind() != PuzzleErrorKind::NoHeader)
    }

    /// Of whichever kind it is.
    pub fn parse(file: &TextFile) -> Result<Self, FileError> {
        match Self::is_puzzle(file.text()) {
            true => parse_puzzle(file).map(Self::Puzzle),
            false => parse_map(file).map(Self::Garden),
        }
    }
}

impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Garden(maze) => maze.fmt(f),
            Self::Puzzle(puzzle) => puzzle.fmt(f),
        }
    }
}
