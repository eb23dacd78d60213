//! Loading a roster from a spreadsheet's text, JSON or RON.

mod cells;
mod json;
mod sheet;

use std::path::Path;

use arcade_text::{FileError, TextFile};
use kart_core::{Roster, RosterError, RosterErrorKind};

use self::cells::Entry;

const FORMATS: &str = "a roster is read as RON, unless its name ends in .csv, .tsv or .json";

type Reader = fn(&TextFile) -> Result<Vec<Entry>, FileError>;

/// The roster in a file, or the built-in one.
pub fn load_roster(path: Option<&Path>) -> Result<Roster, FileError> {
    let Some(path) = path else { return Ok(Roster::default()) };
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let reader: Option<Reader> = match extension.to_str() {
        Some("csv" | "tsv") => Some(sheet::entries),
        Some("json") => Some(json::entries),
        _ => None,
    };
    let file = TextFile::read(path.display(), crate::open(path), "roster", Roster::MAX_BYTES)
        .map_err(|error| {
            // It may be a workbook, which is no text at all.
            if reader.is_none() && path.is_file() { error.with_help(FORMATS) } else { error }
        })?;
    // The first release read RON under any name, and such files must keep loading.
    Roster::parse(file.text()).or_else(|error| match reader {
        Some(read) => cells::roster(&file, &read(&file)?),
        None => Err(ron_error(&file, &error)),
    })
}

fn ron_error(file: &TextFile, error: &RosterError) -> FileError {
    let told = file.error(error.location(), error.kind()).with_help(error.help());
    match error.kind() {
        RosterErrorKind::Empty | RosterErrorKind::Syntax(_) => told.with_help(FORMATS),
        _ => told,
    }
}
