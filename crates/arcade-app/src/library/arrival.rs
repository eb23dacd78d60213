//! A file or a text that is dropped, picked or pasted, and does not say what it is.

use arcade_replay::{AnyRecording, CodeError, MAX_BYTES};
use arcade_text::{FileError, TextFile, parse_map, read_map};
use pacman_core::Maze;

use super::backup::Backup;
use super::file::{FIELD, read_recording};
use crate::settings::Settings;

pub enum Arrival {
    Game(AnyRecording),
    Map { file: String, text: String, maze: Maze },
    Backup(Backup, Settings),
}

impl Arrival {
    /// A pasted text has no name. The errors are those of the command line.
    pub fn read(name: Option<&str>, bytes: &[u8]) -> Result<Self, FileError> {
        let shown = name.unwrap_or("pasted");
        let file = TextFile::read(shown, Ok(bytes), "file", MAX_BYTES)?;
        let text = file.text();
        let is_game = text.contains(FIELD)
            || shown.to_ascii_lowercase().ends_with(".ron")
            || AnyRecording::from_code(text) != Err(CodeError::NotFound);
        if text.contains(Backup::FIELD) {
            let (backup, settings) =
                Backup::parse(text).map_err(|cause| file.error(None, cause))?;
            Ok(Self::Backup(backup, settings))
        } else if is_game {
            read_recording(shown, Ok(bytes)).map(Self::Game)
        } else if name.is_some() || text.trim_start().starts_with(['#', '%', ';']) {
            let maze = parse_map(&read_map(shown, Ok(bytes))?)?;
            Ok(Self::Map { file: shown.into(), text: text.into(), maze })
        } else {
            Err(file.error(None, CodeError::NotFound))
        }
    }
}
