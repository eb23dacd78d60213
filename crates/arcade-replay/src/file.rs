//! A recording's RON text.

use std::borrow::Cow;
use std::fmt;

use arcade_core::Location;
use ron::error::SpannedError;
use serde::de::{DeserializeSeed, Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::inputs::Inputs;
use crate::{
    FormatError, GameKind, MAX_BYTES, MAX_STEPS, PlayedBy, PlayerName, Recordable, Recording,
    Summary,
};

const NEWEST_FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording", deny_unknown_fields)]
struct File<'a, Config> {
    format: u32,
    game: GameKind,
    played_at: u64,
    played_by: PlayedBy,
    /// Since format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<PlayerName>,
    result: Summary,
    seed: u64,
    config: Config,
    /// Since format 3, for a puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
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
            (self.format(), G::KIND, &self.config, self.inputs.to_string().into());
        let (name, hints) = (self.name.clone(), (game == GameKind::Puzzle).then_some(self.hints));
        let file = File {
            format,
            game,
            played_at,
            played_by,
            name,
            result,
            seed,
            config,
            hints,
            inputs,
            seal,
        };
        let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(false);
        let text =
            ron::ser::to_string_pretty(&file, style).expect("plain data always fits RON") + "\n";
        if text.len() > MAX_BYTES { Err(FormatError::TooManyBytes) } else { Ok(text) }
    }

    /// The oldest format that holds it, so that as many releases as can be read it.
    fn format(&self) -> u32 {
        match G::KIND {
            GameKind::Puzzle => 3,
            GameKind::Duel => 2,
            GameKind::Pacman | GameKind::Snake => 1 + u32::from(self.name.is_some()),
        }
    }

    pub(crate) fn parse(text: &str) -> Result<Self, FormatError> {
        let File {
            format,
            played_at,
            played_by,
            name,
            result,
            seed,
            config,
            hints,
            inputs,
            seal,
            ..
        } = ron::from_str(text).map_err(|error| syntax_error(text, &error))?;
        if result.steps > MAX_STEPS {
            return Err(FormatError::TooLong);
        }
        let inputs = Inputs::parse::<G>(&inputs)?;
        if hints.is_some() && G::KIND != GameKind::Puzzle {
            let location = Location {
                line: 1 + text.lines().position(|it| it.contains("hints")).unwrap_or(0),
                column: 1,
            };
            return Err(FormatError::Syntax {
                message: "only a puzzle has `hints`".into(),
                location,
            });
        }
        let hints = hints.unwrap_or(0);
        let recording =
            Self { config, seed, played_at, played_by, name, hints, inputs, result, seal };
        match recording.format() {
            needed if needed == format => Ok(recording),
            needed => Err(FormatError::WrongFormat { stated: format, needed }),
        }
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
pub(crate) fn read_header(text: &str) -> Result<GameKind, FormatError> {
    let mut header = Header::default();
    // Stopping early is an error to the parser, so the error counts only if the header is not whole.
    let stopped = ron::Options::default().from_str_seed(text, &mut header);
    match (header.format, header.game, stopped) {
        (Some(format), ..) if format > NEWEST_FORMAT => Err(FormatError::NewerFormat(format)),
        (Some(1..), Some(game), _) => Ok(game),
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
