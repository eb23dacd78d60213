//! Maps and recordings that users bring.

use std::path::{Path, PathBuf};

use anyhow::Result;
use arcade_replay::{AnyRecording, FormatError};
use frontend_common::{FileError, TextFile, printable, report};
use pacman_core::{Config, ConfigError, Maze};

/// Reads a map, and reports its warnings.
pub fn read_map(path: &Path) -> Result<Maze, FileError> {
    let file = TextFile::read(path, "map", Maze::MAX_BYTES)?;
    let maze = Maze::parse(file.text())
        .map_err(|error| file.error(error.location(), error.kind()).with_help(error.help()))?;
    for warning in maze.warnings() {
        report("warning", format_args!("{}: {warning}", printable(path.display())));
    }
    Ok(maze)
}

/// `config` with these maps as its levels, if there are any.
pub fn with_maps(config: Config, paths: &[PathBuf]) -> Result<Config> {
    match paths.len() {
        0 => Ok(config),
        count if count > Config::MAX_LEVELS => Err(ConfigError::LevelCount(count).into()),
        _ => Ok(config
            .with_levels(paths.iter().map(|path| read_map(path)).collect::<Result<_, _>>()?)?),
    }
}

/// Reads a recording and verifies it.
pub fn read_recording(path: &Path) -> Result<AnyRecording, FileError> {
    let file = TextFile::read(path, "recording", arcade_replay::MAX_BYTES)?;
    let recording = AnyRecording::parse(file.text()).map_err(|error| match error {
        FormatError::Syntax { location, message, .. } => {
            file.error(Some(location), format_args!("not a valid recording: {message}")).with_help("a recording is an unchanged .ron file from the data folder; `arcade scores` lists some")
        }
        _ => file.error(None, error),
    })?;
    recording.verify().map_err(|mismatch| file.error(None, mismatch))?;
    Ok(recording)
}
