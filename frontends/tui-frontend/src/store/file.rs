use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use arcade_replay::{AnyRecording, FormatError};
use arcade_text::{FileError, TextFile};

/// Reads a recording and verifies it.
pub fn read_recording(path: &Path) -> Result<AnyRecording, FileError> {
    let file = TextFile::read(
        path.display(),
        frontend_common::open(path),
        "recording",
        arcade_replay::MAX_BYTES,
    )?;
    let recording = AnyRecording::parse(file.text()).map_err(|error| match error {
        FormatError::Syntax { location, message, .. } => {
            file.error(Some(location), format_args!("not a valid recording: {message}")).with_help("a recording is an unchanged .ron file from the data folder; `arcade scores` lists some")
        }
        _ => file.error(None, error),
    })?;
    recording.verify().map_err(|mismatch| file.error(None, mismatch))?;
    Ok(recording)
}

/// Whether a file with a name of the user's is worth opening, and worth a complaint if that fails.
pub(super) fn looks_like_a_recording(path: &Path) -> bool {
    let read = || {
        TextFile::read(
            path.display(),
            frontend_common::open(path),
            "recording",
            arcade_replay::MAX_BYTES,
        )
    };
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        && path.is_file()
        && read().is_ok_and(|file| file.text().contains("played_at"))
}

/// Writes under another name, and then renames. So whenever it is stopped, the file is whole or as
/// it was. Once it returns, the file outlasts a power cut.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let temporary = path.with_extension(format!("{:08x}.tmp", frontend_common::fresh_seed()));
    let mut file = File::create_new(&temporary)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::rename(&temporary, path))
        .inspect_err(|_| _ = fs::remove_file(&temporary))?;
    // Windows and some file systems cannot flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
