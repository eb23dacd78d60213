use core::fmt;

use crate::{Location, Puzzle};

/// Why a text is not a puzzle: what is wrong, where, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleError {
    pub(crate) kind: PuzzleErrorKind,
    pub(crate) location: Option<Location>,
}

/// What is wrong with a puzzle. One that cannot be solved is no error: ask the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleErrorKind {
    /// Its first line that is no comment is not `puzzle`.
    #[error("a puzzle begins with the line `puzzle`")]
    NoHeader,
    /// It is wider or higher than [`Puzzle::MAX_SIDE`].
    #[error("the puzzle is larger than the limit of {0} x {0} tiles", Puzzle::MAX_SIDE)]
    TooLarge,
    /// A row is longer or shorter than the first.
    #[error("this row is not as long as the first")]
    UnevenRow,
    /// No [`Piece`](crate::Piece) has this letter.
    #[error("unknown character {0:?}")]
    UnknownCharacter(char),
    /// Pip is not in it.
    #[error("the puzzle has no start for Pip")]
    NoStart,
    /// Pip is in it twice.
    #[error("a second start for Pip")]
    SecondStart,
    /// There is nothing to drink.
    #[error("the puzzle has no dewdrop")]
    NoDewdrop,
    /// It has more than [`Puzzle::MAX_DEWDROPS`].
    #[error("a puzzle has at most {} dewdrops", Puzzle::MAX_DEWDROPS)]
    TooManyDewdrops,
    /// It has more than [`Puzzle::MAX_FLOWERS`].
    #[error("a puzzle has at most {} flowers", Puzzle::MAX_FLOWERS)]
    TooManyFlowers,
    /// It has more than [`Puzzle::MAX_MACHINES`].
    #[error("a puzzle has at most {} machines", Puzzle::MAX_MACHINES)]
    TooManyMachines,
    /// There is one burrow.
    #[error("this burrow has no partner")]
    LoneBurrow,
    /// There are more than two.
    #[error("a third burrow")]
    ThirdBurrow,
}

impl PuzzleError {
    /// What is wrong.
    pub fn kind(&self) -> PuzzleErrorKind {
        self.kind
    }

    /// The spot in the text, unless the whole puzzle is at fault.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// What to do about it.
    pub fn help(&self) -> &'static str {
        use PuzzleErrorKind::*;
        match self.kind {
            NoHeader => "add that line above the rows, and start any other line with `;`",
            TooLarge => "remove rows or columns; the edge needs no hedge",
            UnevenRow => "fill each row with `.` for path or `#` for hedge",
            UnknownCharacter(_) => {
                ". path, # hedge, P start, o dewdrop, * flower, @ burrow, M mower, C clippers, S sprinkler, ^ < v > roller"
            }
            NoStart => "add a `P`",
            NoDewdrop => "add at least one `o`",
            LoneBurrow => "add a second `@` for it to lead to, or remove it",
            SecondStart | TooManyDewdrops | TooManyFlowers | TooManyMachines | ThirdBurrow => {
                "replace this one with `.`"
            }
        }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location {
            write!(f, "{location}: ")?;
        }
        write!(f, "{} ({})", self.kind, self.help())
    }
}

impl core::error::Error for PuzzleError {}
