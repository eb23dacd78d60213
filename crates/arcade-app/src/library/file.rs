use std::fmt::Display;
use std::io::{self, Read};

use arcade_replay::{AnyRecording, FormatError, MAX_BYTES};
use arcade_text::{FileError, TextFile};

use super::label::Label;
use crate::host::Host;

/// Reads a recording and verifies it.
pub fn read_recording(
    name: impl Display,
    opened: io::Result<impl Read>,
) -> Result<AnyRecording, FileError> {
    let file = TextFile::read(name, opened, "recording", MAX_BYTES)?;
    let recording = AnyRecording::parse(file.text()).map_err(|error| match error {
        FormatError::Syntax { location, message, .. } => {
            let help = "a recording is an unchanged .ron file from the data folder; \
                        `arcade scores` lists some";
            let message = format_args!("not a valid recording: {message}");
            file.error(Some(location), message).with_help(help)
        }
        _ => file.error(None, error),
    })?;
    recording.verify().map_err(|mismatch| file.error(None, mismatch))?;
    Ok(recording)
}

/// Whether a file with a name of the user's is worth opening, and worth a complaint if that fails.
pub fn looks_like_a_recording(host: &Host, name: &str) -> bool {
    let read = || TextFile::read(name, host.storage.read(name), "recording", MAX_BYTES);
    name.to_ascii_lowercase().ends_with(".ron")
        && read().is_ok_and(|file| file.text().contains("played_at"))
}

/// Writes a new file, and only then removes the game's `earlier` one. So whenever it is stopped, at
/// least one of the two is whole. Returns the new name.
pub fn save(host: &Host, recording: &AnyRecording, earlier: Option<&str>) -> io::Result<String> {
    let label = Label::of(recording).ok_or(io::Error::other("this game cannot be stored"))?;
    let first = (host.fresh_seed)() as u32;
    let mut names = (0..=u32::MAX).map(|tries| label.file_name(first.wrapping_add(tries).into()));
    // An earlier file that has vanished is still removed below, so its name is not free.
    let is_free = |name: &String| Some(&name[..]) != earlier && host.storage.read(name).is_err();
    let name = names.find(is_free).unwrap_or_default();
    host.storage.write(&name, recording.to_ron().map_err(io::Error::other)?.as_bytes())?;
    if let Some(earlier) = earlier {
        // Another running copy may have continued the same game, and removed it already.
        let _ = host.storage.remove(earlier);
    }
    Ok(name)
}
