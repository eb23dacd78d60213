use alloc::format;
use alloc::string::String;
use core::fmt;

use super::legend::Symbol;
use super::{Legend, Maze, Tile};
use crate::{GhostId, Location};

/// Why a text is not a map: what is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeError {
    pub(super) kind: MazeErrorKind,
    pub(super) location: Option<Location>,
    pub(super) legend: Legend,
}

/// What is wrong with a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeErrorKind {
    /// The text is longer than [`Maze::MAX_BYTES`].
    #[error("the map is larger than the limit of 1 MiB")]
    TooManyBytes,
    /// It is wider or higher than [`Maze::MAX_SIDE`].
    #[error("the map is larger than the limit of {0} x {0} tiles", Maze::MAX_SIDE)]
    TooManyTiles,
    /// It has only blanks and comments.
    #[error("the map is empty")]
    Empty,
    /// It has a tab, whose width depends on the editor.
    #[error("the map has a tab")]
    Tab,
    /// A line ends with a carriage return alone, as on the classic Mac OS.
    #[error("a line ends with CR alone")]
    LineEnding,
    /// It has a character that the best-fitting legend lacks.
    #[error("unknown character {0:?}")]
    UnknownCharacter(char),
    /// Pip has no start. The error's location is a tile where one could go.
    #[error("the map has no start for Pip")]
    NoStart,
    /// Pip has a second start.
    #[error("a second start for Pip; the first is at {first}")]
    #[non_exhaustive]
    SecondStart {
        /// Where the first one is.
        first: Location,
    },
    /// A ghost's letter or number appears again.
    #[error("this machine appears twice")]
    RepeatedGhost(GhostId),
    /// There is one gate.
    #[error("this burrow has no partner")]
    LoneGate,
    /// There are more than two gates.
    #[error("a third burrow")]
    ThirdGate,
    /// There is nothing to eat.
    #[error("the map has no dewdrop")]
    NoPellet,
    /// No way leads from the start to a pellet.
    #[error("Pip cannot reach this dewdrop")]
    UnreachablePellet,
    /// It has a number for each tile, as maps in programs' source code often do.
    #[error("this is a grid of digits, which no legend reads")]
    DigitGrid,
    /// A title, a size or other text stands above the maze.
    #[error("a header above the maze, which starts on line {maze_line}")]
    #[non_exhaustive]
    Header {
        /// The first line after the header that is not blank.
        maze_line: usize,
    },
}

impl MazeError {
    /// What is wrong.
    pub fn kind(&self) -> MazeErrorKind {
        self.kind
    }

    /// The spot in the text, unless the whole map is at fault.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// What to do about it, in the letters of the file's own legend.
    pub fn help(&self) -> String {
        use MazeErrorKind::*;
        let legend = self.legend;
        let start = legend.character(Symbol::Start);
        let pellet = legend.character(Symbol::Tile(Tile::Pellet));
        match self.kind {
            TooManyBytes => "check that this is the right file: a map is plain text".into(),
            TooManyTiles => "remove rows or columns, or split it into levels".into(),
            Empty => format!("draw one, a character a tile: {}", legend.summary()),
            Tab => "replace it with spaces, one for each floor tile".into(),
            LineEnding => "save it with LF or CRLF line endings".into(),
            UnknownCharacter(_) => {
                format!("the {legend} legend fits best: {}, space for floor", legend.summary())
            }
            NoStart => format!("add a `{start}`, for example on this tile"),
            SecondStart { .. } => format!("keep one `{start}` and replace the other with a space"),
            RepeatedGhost(_) => "give it an unused letter or number, or remove it".into(),
            LoneGate => "add a second `G` for it to lead to, or remove it".into(),
            ThirdGate => "a map has two burrows or none: remove the extra `G`".into(),
            NoPellet => format!("add at least one `{pellet}`"),
            UnreachablePellet => "open a way to it without a door, or remove it".into(),
            DigitGrid => format!(
                "write a character a tile, with nothing between them: {}, space for floor",
                legend.summary()
            ),
            Header { .. } => "remove it, or start each of its lines with `;` for a comment".into(),
        }
    }
}

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location {
            write!(f, "{location}: ")?;
        }
        write!(f, "{} ({})", self.kind, self.help())
    }
}

impl core::error::Error for MazeError {}

/// Something in a map that was read, but not as its author may expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeWarning {
    /// Unlettered ghosts past the fourth were left out, as if they were spaces.
    #[non_exhaustive]
    ExtraGhosts {
        /// How many.
        count: usize,
        /// Where the first of them is.
        first: Location,
    },
    /// A gate has no open side, so whoever comes out of it stands there for good.
    #[non_exhaustive]
    WalledInGate {
        /// Where it is.
        at: Location,
    },
    /// Pip can come out of a gate whose only open side is the other gate, which sends him back.
    #[non_exhaustive]
    TrappingGate {
        /// Where it is.
        at: Location,
    },
    /// No way leads from a ghost's start to Pip's, not even through doors and gates.
    #[non_exhaustive]
    WalledInGhost {
        /// Which one.
        ghost: GhostId,
        /// Where it starts.
        at: Location,
    },
}

impl fmt::Display for MazeWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ExtraGhosts { count, first } => {
                write!(
                    f,
                    "a map has at most 4 machines, so {count} more from {first} on will not play"
                )
            }
            Self::WalledInGate { at } => {
                write!(
                    f,
                    "the burrow at {at} has no open side, so whoever comes out of it is stuck"
                )
            }
            Self::TrappingGate { at } => write!(
                f,
                "the burrow at {at} opens only onto the other burrow, so Pip is trapped there for good"
            ),
            Self::WalledInGhost { at, .. } => {
                write!(f, "the machine at {at} is walled in, so it can never reach Pip")
            }
        }
    }
}
