use alloc::format;

use crate::Puzzle;

/// Each has a comment and its rows, and a blank line parts them.
const PATH: &str = include_str!("path.txt");

impl Puzzle {
    /// Thirty small puzzles that teach one idea at a time.
    pub fn path() -> impl Iterator<Item = Self> {
        PATH.split("\n\n")
            .map(|rows| Self::parse(&format!("puzzle\n{rows}")).expect("it is tested"))
    }
}
