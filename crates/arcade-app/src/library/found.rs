//! The games in a file or a message.

use std::fmt::Display;
use std::io::{self, Read};

use arcade_replay::{
    AnyRecording, CodeError, FormatError, FoundCode, LevelCodeError, MAX_BYTES, SharedLevel,
};
use arcade_text::{FileError, TextFile};

use super::head::Head;
use super::played::Played;
use crate::job::Job;

/// A game that is not verified yet, or a code that is damaged.
#[derive(Clone)]
pub enum Found {
    Recording(Box<AnyRecording>),
    Code(FoundCode),
}

impl Found {
    /// At least one, and first the one that was meant. The text around a code may be in any encoding.
    pub fn read(name: impl Display, opened: io::Result<impl Read>) -> Result<Vec<Self>, FileError> {
        let file = TextFile::read_loosely(&name, opened, "recording", MAX_BYTES)?;
        let found = Self::all_in(&file, &name.to_string())?;
        found.ok_or_else(|| match SharedLevel::from_code(file.text()) {
            Err(LevelCodeError::NotFound) => file.error(None, CodeError::NotFound),
            _ => file.error(None, "this is the code of a level, not of a game").with_help(
                "`arcade puzzle` plays a puzzle's, and `arcade pacman --map` a garden's",
            ),
        })
    }

    /// `None` if it is no recording, not even a damaged one, and has no code.
    pub(super) fn all_in(file: &TextFile, name: &str) -> Result<Option<Vec<Self>>, FileError> {
        let error = match AnyRecording::parse(file.text()) {
            Ok(recording) => {
                return file
                    .check_encoding("recording")
                    .map(|()| Some(vec![Self::Recording(recording.into())]));
            }
            Err(error) => error,
        };
        let codes = FoundCode::all_in(file.text()).unwrap_or_default();
        // A player's name can look like the start of a code.
        let is_recording = match &codes[..] {
            [] if name.to_ascii_lowercase().ends_with(".ron") => true,
            _ => Head::of(file.text()).has_format && codes.iter().all(|it| it.recording().is_err()),
        };
        if !is_recording {
            return Ok((!codes.is_empty()).then(|| codes.into_iter().map(Self::Code).collect()));
        }
        file.check_encoding("recording")?;
        Err(match error {
            FormatError::Syntax { location, message, .. } => file
                .error(Some(location), format_args!("not a valid recording: {message}"))
                .with_help("a recording is a .ron file as the arcade wrote it"),
            _ => file.error(None, error),
        })
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self, Self::Code(code) if code.is_quoted())
    }

    pub fn recording(&self) -> Result<AnyRecording, String> {
        match self {
            Self::Recording(recording) => Ok((**recording).clone()),
            Self::Code(code) => code.recording().map_err(|error| error.to_string()),
        }
    }

    pub fn verify(self) -> Job<Result<Played, String>> {
        Job::new(async move |progress| Played::verify(self.recording()?, &progress).await)
    }
}

/// The game that a file or a message means, not verified.
pub fn parse_game(name: &str, opened: io::Result<impl Read>) -> Result<AnyRecording, FileError> {
    Found::read(name, opened)?[0].recording().map_err(|cause| FileError::new(name, cause))
}

/// The game that a file or a message means, verified in one go.
pub fn read_game(name: &str, opened: io::Result<impl Read>) -> Result<Played, FileError> {
    let game = Found::Recording(parse_game(name, opened)?.into());
    game.verify().finish().map_err(|cause| FileError::new(name, cause))
}
