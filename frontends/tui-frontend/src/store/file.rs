use std::path::Path;

use arcade_replay::{AnyRecording, FormatError};
use frontend_common::{FileError, TextFile};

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
