//! A recording's RON text.

use std::borrow::Cow;
use std::fmt;

use arcade_core::Location;
use ron::error::SpannedError;
use serde::de::{DeserializeSeed, Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::inputs::Inputs;
use crate::{
    FormatError, GameKind, MAX_BYTES, MAX_STEPS, Mismatch, PlayedBy, Recordable, Recording, Summary,
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", deny_unknown_fields)]
struct File<'a, Config> {
    format: u32,
    game: GameKind,
    played_at: u64,
    played_by: PlayedBy,
    result: Summary,
    seed: u64,
    config: Config,
    #[serde(borrow)]
    inputs: Cow<'a, str>,
    seal: u64,
}

impl<G: Recordable> Recording<G> {
    /// The text of a recording file, unless that would be past a limit.
    pub fn to_ron(&self) -> Result<String, FormatError> {
        let Self { seed, played_at, played_by, result, seal, .. } = *self;
        if result.steps > MAX_STEPS {
            return Err(FormatError::TooLong);
        }
        let (format, game, config, inputs) =
            (FORMAT, G::KIND, &self.config, self.inputs.to_string().into());
        let file = File { format, game, played_at, played_by, result, seed, config, inputs, seal };
        let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(false);
        let text =
            ron::ser::to_string_pretty(&file, style).expect("plain data always fits RON") + "\n";
        if text.len() > MAX_BYTES { Err(FormatError::TooManyBytes) } else { Ok(text) }
    }

    fn parse(text: &str) -> Result<Self, FormatError> {
        let File { played_at, played_by, result, seed, config, inputs, seal, .. } =
            ron::from_str(text).map_err(|error| syntax_error(text, &error))?;
        if result.steps > MAX_STEPS {
            return Err(FormatError::TooLong);
        }
        let inputs = Inputs::parse::<G>(&inputs)?;
        Ok(Self { config, seed, played_at, played_by, inputs, result, seal })
    }
}

/// A recording of whichever game a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecording {
    /// A game of Pac-Man.
    Pacman(Recording<pacman_core::State>),
    /// A game of Reversed Snake.
    Snake(Recording<snake_core::State>),
}

/// The same expression for whichever game it is.
macro_rules! either {
    ($any:expr, $recording:ident => $body:expr) => {
        match $any {
            AnyRecording::Pacman($recording) => $body,
            AnyRecording::Snake($recording) => $body,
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
        }
    }

    /// The result that it claims.
    pub fn result(&self) -> Summary {
        either!(self, recording => recording.result())
    }

    /// When it was last played, in seconds since 1970 UTC.
    pub fn played_at(&self) -> u64 {
        either!(self, recording => recording.played_at())
    }

    /// Who played.
    pub fn played_by(&self) -> PlayedBy {
        either!(self, recording => recording.played_by())
    }

    /// Whether it is the game of `earlier`, played as far or further.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Pacman(later), Self::Pacman(earlier)) => later.continues(earlier),
            (Self::Snake(later), Self::Snake(earlier)) => later.continues(earlier),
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

fn syntax_error(text: &str, SpannedError { code, span }: &SpannedError) -> FormatError {
    let location = Location { line: span.end.line, column: span.end.col };
    // Only the closing bracket of a whole recording stands at the start of a line.
    let is_closed = text.lines().any(|line| line.starts_with(')'));
    let is_at_end = text.lines().skip(location.line).all(|line| line.trim().is_empty());
    let has_begun = text.trim_start().starts_with('(') || text.trim().is_empty();
    if has_begun && !is_closed && (is_at_end || *code == ron::Error::ExpectedStringEnd) {
        return FormatError::CutShort;
    }
    FormatError::Syntax { message: code.to_string(), location }
}

/// Reads only as far as the format version and the game, since the rest depends on both.
fn read_header(text: &str) -> Result<GameKind, FormatError> {
    let mut header = Header::default();
    // Stopping early is an error to the parser, so the error counts only if the header is not whole.
    let stopped = ron::Options::default().from_str_seed(text, &mut header);
    match (header.format, header.game, stopped) {
        (Some(format), ..) if format > FORMAT => Err(FormatError::NewerFormat(format)),
        (Some(FORMAT), Some(game), _) => Ok(game),
        (.., Err(error)) => Err(syntax_error(text, &error)),
        (.., Ok(never)) => match never {},
    }
}

#[derive(Default)]
struct Header {
    format: Option<u32>,
    game: Option<GameKind>,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum HeaderField {
    Format,
    Game,
    #[serde(other)]
    Other,
}

impl<'de> DeserializeSeed<'de> for &mut Header {
    type Value = std::convert::Infallible;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_struct("Recording", &["format", "game"], self)
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = std::convert::Infallible;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a recording")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        while self.format.is_none() || self.game.is_none() {
            match fields.next_key()? {
                Some(HeaderField::Format) => self.format = Some(fields.next_value()?),
                Some(HeaderField::Game) => self.game = Some(fields.next_value()?),
                Some(HeaderField::Other) | None => break,
            }
        }
        Err(A::Error::custom("a recording begins with a known `format` and its `game`"))
    }
}
