use crate::file::read_header;
use crate::{FormatError, GameKind, MAX_BYTES, Mismatch, PlayedBy, PlayerName, Recording, Summary};

/// A recording of whichever game a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecording {
    /// A game of Pip's Garden.
    Pacman(Recording<pacman_core::State>),
    /// A game of Reversed Snake.
    Snake(Recording<snake_core::State>),
    /// Both rounds of a duel.
    Duel(Recording<pacman_core::Duel>),
    /// A game of Tiptoe.
    Puzzle(Recording<puzzle_core::State>),
}

/// The same expression for whichever game it is.
macro_rules! either {
    ($any:expr, $recording:ident => $body:expr) => {
        match $any {
            AnyRecording::Pacman($recording) => $body,
            AnyRecording::Snake($recording) => $body,
            AnyRecording::Duel($recording) => $body,
            AnyRecording::Puzzle($recording) => $body,
        }
    };
}

impl AnyRecording {
    /// Reads a recording file. Line endings and a byte order mark make no difference.
    pub fn parse(text: &str) -> Result<Self, FormatError> {
        if text.len() > MAX_BYTES {
            return Err(FormatError::TooManyBytes);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        match read_header(text)? {
            GameKind::Pacman => Recording::parse(text).map(Self::Pacman),
            GameKind::Snake => Recording::parse(text).map(Self::Snake),
            GameKind::Duel => Recording::parse(text).map(Self::Duel),
            GameKind::Puzzle => Recording::parse(text).map(Self::Puzzle),
        }
    }

    /// The text of a recording file, unless that would be past a limit.
    pub fn to_ron(&self) -> Result<String, FormatError> {
        either!(self, recording => recording.to_ron())
    }

    /// Which game it is.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Pacman(_) => GameKind::Pacman,
            Self::Snake(_) => GameKind::Snake,
            Self::Duel(_) => GameKind::Duel,
            Self::Puzzle(_) => GameKind::Puzzle,
        }
    }

    /// The result that it claims.
    pub fn result(&self) -> Summary {
        either!(self, recording => recording.result())
    }

    /// The game's seed.
    pub fn seed(&self) -> u64 {
        either!(self, recording => recording.seed())
    }

    /// When it was last played, in seconds since 1970 UTC.
    pub fn played_at(&self) -> u64 {
        either!(self, recording => recording.played_at())
    }

    /// Who played.
    pub fn played_by(&self) -> PlayedBy {
        either!(self, recording => recording.played_by())
    }

    /// The player's name, if it has one.
    pub fn name(&self) -> Option<&PlayerName> {
        either!(self, recording => recording.name())
    }

    /// The hints that its player was given. Only a puzzle has any.
    pub fn hints(&self) -> u32 {
        either!(self, recording => recording.hints)
    }

    /// The same game under a name, or under none. See [`Recording::with_name`].
    #[must_use]
    pub fn with_name(self, name: impl Into<Option<PlayerName>>) -> Self {
        either!(self, recording => recording.with_name(name).into())
    }

    /// Whether it is the game of `earlier`, played as far or further, under whatever name.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Pacman(later), Self::Pacman(earlier)) => later.continues(earlier),
            (Self::Snake(later), Self::Snake(earlier)) => later.continues(earlier),
            (Self::Duel(later), Self::Duel(earlier)) => later.continues(earlier),
            (Self::Puzzle(later), Self::Puzzle(earlier)) => later.continues(earlier),
            _ => false,
        }
    }

    /// Plays it again, and returns the result if that is what it claims.
    pub fn verify(&self) -> Result<Summary, Mismatch> {
        either!(self, recording => recording.verify().map(|_| recording.result()))
    }
}

impl From<Recording<pacman_core::State>> for AnyRecording {
    fn from(recording: Recording<pacman_core::State>) -> Self {
        Self::Pacman(recording)
    }
}

impl From<Recording<snake_core::State>> for AnyRecording {
    fn from(recording: Recording<snake_core::State>) -> Self {
        Self::Snake(recording)
    }
}

impl From<Recording<pacman_core::Duel>> for AnyRecording {
    fn from(recording: Recording<pacman_core::Duel>) -> Self {
        Self::Duel(recording)
    }
}

impl From<Recording<puzzle_core::State>> for AnyRecording {
    fn from(recording: Recording<puzzle_core::State>) -> Self {
        Self::Puzzle(recording)
    }
}
