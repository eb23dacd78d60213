use std::fmt::Display;
use std::io::{self, Read};

use arcade_replay::{AnyRecording, CodeError, FormatError, MAX_BYTES};
use arcade_text::{FileError, TextFile};

use super::label::Label;
use crate::host::Host;

/// Every recording's file has it, and no message that we write.
pub const FIELD: &str = "played_at";

/// Reads a recording's file, or a message with a game code, and verifies the game.
pub fn read_recording(
    name: impl Display,
    opened: io::Result<impl Read>,
) -> Result<AnyRecording, FileError> {
    let file = TextFile::read(name, opened, "recording", MAX_BYTES)?;
    let code = (!file.text().contains(FIELD)).then(|| AnyRecording::from_code(file.text()));
    let recording = match code {
        None | Some(Err(CodeError::NotFound)) => parse(&file)?,
        Some(code) => code.map_err(|error| file.error(None, error))?,
    };
    recording.verify().map_err(|mismatch| file.error(None, mismatch))?;
    Ok(recording)
}

/// Finds the game code in a message, and verifies the game.
pub fn read_message(message: &str) -> Result<AnyRecording, String> {
    let recording = AnyRecording::from_code(message).map_err(|error| error.to_string())?;
    recording.verify().map_err(|mismatch| mismatch.to_string())?;
    Ok(recording)
}

fn parse(file: &TextFile) -> Result<AnyRecording, FileError> {
    AnyRecording::parse(file.text()).map_err(|error| match error {
        FormatError::Syntax { location, message, .. } => {
            let help = "a recording is an unchanged .ron file from the data folder; \
                        `arcade scores` lists some";
            let message = format_args!("not a valid recording: {message}");
            file.error(Some(location), message).with_help(help)
        }
        _ => file.error(None, error),
    })
}

/// Whether a file with a name of the user's is worth opening, and worth a complaint if that fails.
pub fn looks_like_a_recording(host: &Host, name: &str) -> bool {
    let read = || TextFile::read(name, host.storage.read(name), "recording", MAX_BYTES);
    read().is_ok_and(|file| file.text().contains(FIELD))
}

/// Writes a new file, and only then removes the game's `earlier` one. So whenever it is stopped, at
/// least one of the two is whole. Returns the new name.
pub fn save(host: &Host, recording: &AnyRecording, earlier: Option<&str>) -> io::Result<String> {
    write(host, recording, false, earlier)
}

/// Stores a friend's game.
pub fn keep(host: &Host, recording: &AnyRecording) -> io::Result<String> {
    write(host, recording, true, None)
}

fn write(
    host: &Host,
    recording: &AnyRecording,
    is_kept: bool,
    earlier: Option<&str>,
) -> io::Result<String> {
    let label = Label::of(recording).ok_or(io::Error::other("this game cannot be stored"))?;
    let label = Label { is_kept, ..label };
    let first = (host.fresh_seed)() as u32;
    let mut names = (0..=u32::MAX).map(|tries| label.file_name(first.wrapping_add(tries).into()));
    // An earlier file that has vanished is still removed below, so its name is not free.
    let is_free = |name: &String| Some(&name[..]) != earlier && host.storage.read(name).is_err();
    let name = names.find(is_free).unwrap_or_default();
    // A browser has 5 MB, and a Daily's file takes 16 KB where its code takes one.
    let text = match host.is_browser() {
        true => recording.to_code().map_err(io::Error::other)?,
        false => recording.to_ron().map_err(io::Error::other)?,
    };
    host.storage.write(&name, text.as_bytes())?;
    if let Some(earlier) = earlier {
        // Another running copy may have continued the same game, and removed it already.
        let _ = host.storage.remove(earlier);
    }
    Ok(name)
}
