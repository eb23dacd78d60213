use std::fmt;

use pacman_core::Maze;
use puzzle_core::Puzzle;
use serde::{Deserialize, Serialize};

use super::maze::PackedMaze;
use super::puzzle::PackedPuzzle;
use super::{FoundCode, frame};
use crate::name::{is_control, is_invisible};
use crate::{CodeError, PlayerName};

/// Each begins a comment in a level's file.
const TITLE: &str = "title:";
const MAKER: &str = "maker:";

/// A garden or a puzzle with its title and its maker, as a level code holds them. A code has no par:
/// prove that yourself.
///
/// It prints as the level's file, with those two as comments.
///
/// ```
/// use arcade_replay::SharedLevel;
///
/// let puzzle: puzzle_core::Puzzle = "puzzle\nP.o".parse()?;
/// let level = SharedLevel::from(puzzle).with_title("Two steps").with_maker(Some("Ana".parse()?));
/// let message = format!("Try this: https://example.org/#{}", level.to_code());
///
/// let text = SharedLevel::from_code(&message)?.to_string();
/// assert_eq!(text, "; title: Two steps\n; maker: Ana\npuzzle\nP.o\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedLevel {
    board: Board,
    title: Option<String>,
    maker: Option<PlayerName>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Board {
    Maze(Maze),
    Puzzle(Puzzle),
}

/// Why a message gives no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelCodeError {
    /// Nothing in the message begins as a level code does.
    #[error("there is no level code here")]
    NotFound,
    /// The message, or the code's paragraph, ends before the code does.
    #[error("the level code is cut short")]
    CutShort,
    /// The code does not match its own check.
    #[error("the level code was altered, or a part of it was cut out")]
    Altered,
    /// The code is whole, but its version or what it holds is not known to this release.
    #[error("the level code holds no level that this release knows; a newer release may read it")]
    Unknown,
    /// The message is larger than [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the level code, with the message around it, is larger than the limit of 16 MiB")]
    TooManyBytes,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    board: PackedBoard,
    /// Code points, as a game code has its name. Empty for none.
    title: Vec<u32>,
    maker: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
enum PackedBoard {
    Maze(PackedMaze),
    Puzzle(PackedPuzzle),
}

impl SharedLevel {
    /// The most characters in a title, counted as `char`s.
    pub const MAX_TITLE_CHARS: usize = 24;

    /// What [`with_title`](Self::with_title) makes of a text: without control characters and the white
    /// space around it, and cut to length. `None` if nothing that shows is left.
    ///
    /// It may hold `/`, `<` or `*`, so escape it for HTML, and keep it out of paths.
    pub fn title_from(text: &str) -> Option<String> {
        let clean = text.chars().filter(|&it| !is_control(it)).skip_while(|it| it.is_whitespace());
        let title: String = clean.take(Self::MAX_TITLE_CHARS).collect();
        (!title.chars().all(is_invisible)).then(|| title.trim_end().into())
    }

    /// The title and the maker in a file's comments, such as `; title: Home` and `; maker: Ana`.
    pub fn credits_in(text: &str) -> (Option<String>, Option<PlayerName>) {
        let find = |key: &str| {
            let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
            lines.filter_map(|line| line.trim().strip_prefix(';')?.trim().strip_prefix(key)).next()
        };
        (find(TITLE).and_then(Self::title_from), find(MAKER).and_then(|name| name.parse().ok()))
    }

    /// The same level under that title, or under none.
    #[must_use]
    pub fn with_title(self, text: &str) -> Self {
        Self { title: Self::title_from(text), ..self }
    }

    /// The same level by that maker, or by nobody.
    #[must_use]
    pub fn with_maker(self, maker: Option<PlayerName>) -> Self {
        Self { maker, ..self }
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Who says that they made it.
    pub fn maker(&self) -> Option<&PlayerName> {
        self.maker.as_ref()
    }

    /// Its maze, if it is a garden.
    pub fn maze(&self) -> Option<&Maze> {
        if let Board::Maze(maze) = &self.board { Some(maze) } else { None }
    }

    /// Its puzzle, if it is one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Board::Puzzle(puzzle) = &self.board { Some(puzzle) } else { None }
    }

    /// All of it as one word of ASCII letters and digits. With a title and a maker in ASCII, a garden of
    /// 23 x 19 tiles takes at most 300 characters, and a puzzle of 7 x 7 at most 120.
    pub fn to_code(&self) -> String {
        let points = |text: Option<&str>| text.unwrap_or_default().chars().map(u32::from).collect();
        let board = match &self.board {
            Board::Maze(maze) => PackedBoard::Maze(PackedMaze::of(maze)),
            Board::Puzzle(puzzle) => PackedBoard::Puzzle(PackedPuzzle::of(puzzle)),
        };
        let (title, maker) = (points(self.title()), points(self.maker().map(PlayerName::as_str)));
        let bytes = postcard::to_allocvec(&Contents { board, title, maker });
        let code = frame::wrap(frame::LEVEL, &bytes.expect("plain data always fits postcard"));
        code.expect("the largest maze is far below the limit")
    }

    /// Reads the level code in a message or a link, as [`AnyRecording::from_code`](crate::AnyRecording::from_code)
    /// reads a game code. Of several it is the first whole one that is not quoted.
    pub fn from_code(message: &str) -> Result<Self, LevelCodeError> {
        let cause = |error| match error {
            CodeError::NotFound => LevelCodeError::NotFound,
            CodeError::CutShort => LevelCodeError::CutShort,
            CodeError::Altered => LevelCodeError::Altered,
            CodeError::TooManyBytes => LevelCodeError::TooManyBytes,
            _ => LevelCodeError::Unknown,
        };
        let codes = FoundCode::all_with(frame::LEVEL, message).map_err(cause)?;
        // A title can look like the start of a code.
        let code =
            codes.iter().find(|it| it.contents.is_ok() && !it.is_quoted()).unwrap_or(&codes[0]);
        let bytes = code.contents.as_ref().map_err(|&error| cause(error))?;
        Self::unpack(bytes).ok_or(LevelCodeError::Unknown)
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let Ok((Contents { board, title, maker }, [])) = postcard::take_from_bytes(bytes) else {
            return None;
        };
        let text =
            |points: Vec<u32>| points.into_iter().map(char::from_u32).collect::<Option<String>>();
        let (title, maker) = (text(title)?, text(maker)?);
        let maker = if maker.is_empty() { None } else { Some(maker.parse().ok()?) };
        let board = match board {
            PackedBoard::Maze(maze) => Board::Maze(maze.unpack()?),
            PackedBoard::Puzzle(puzzle) => Board::Puzzle(puzzle.unpack()?),
        };
        let level = Self { board, title: Self::title_from(&title), maker };
        (level.title().unwrap_or_default() == title).then_some(level)
    }
}

impl From<Maze> for SharedLevel {
    fn from(maze: Maze) -> Self {
        Self { board: Board::Maze(maze), title: None, maker: None }
    }
}

impl From<Puzzle> for SharedLevel {
    fn from(puzzle: Puzzle) -> Self {
        Self { board: Board::Puzzle(puzzle), title: None, maker: None }
    }
}

impl fmt::Display for SharedLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, text) in [(TITLE, self.title()), (MAKER, self.maker().map(PlayerName::as_str))] {
            text.map_or(Ok(()), |text| writeln!(f, "; {key} {text}"))?;
        }
        match &self.board {
            Board::Maze(maze) => maze.fmt(f),
            Board::Puzzle(puzzle) => puzzle.fmt(f),
        }
    }
}
