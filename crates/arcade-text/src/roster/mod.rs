//! Loading a roster from a spreadsheet's text, JSON or RON.

mod cells;
mod json;
mod names;
mod quotes;
mod rows;
mod sheet;
mod totals;

use std::io::{self, Read};
use std::path::Path;

use crate::{FileError, TextFile};
use kart_core::{Roster, RosterError, RosterErrorKind};

use self::cells::Entry;

const FORMATS: &str = "a roster is RON or a table in plain text, or JSON if its name ends in .json";

type Reader = fn(&TextFile) -> Result<Vec<Entry>, FileError>;

/// The roster in what the caller has `opened`. Its name's ending says what it is.
pub fn read_roster(path: &Path, opened: io::Result<impl Read>) -> Result<Roster, FileError> {
    let is_a_file = opened.is_ok();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let reader: Option<Reader> = match extension.to_str() {
        Some("csv" | "tsv") => Some(sheet::entries),
        Some("json") => Some(json::entries),
        _ => None,
    };
    let file =
        TextFile::read(path.display(), opened, "roster", Roster::MAX_BYTES).map_err(|error| {
            // It may be a workbook, which is no text at all.
            if reader.is_none() && is_a_file { error.with_help(FORMATS) } else { error }
        })?;
    // The first release read RON under any name, and such files must keep loading.
    match (Roster::parse(file.text()), reader) {
        (Ok(roster), _) => check_ron_names(&file, &roster).map(|()| roster),
        (Err(_), Some(read)) => cells::roster(&file, &read(&file)?),
        // Excel saves tab-separated text as .txt.
        (Err(_), None) if sheet::is_sheet(file.text()) => {
            cells::roster(&file, &sheet::entries(&file)?)
        }
        (Err(error), None) => Err(ron_error(&file, &error)),
    }
}

fn check_ron_names(file: &TextFile, roster: &Roster) -> Result<(), FileError> {
    roster.racers().iter().try_for_each(|racer| {
        let spellings = [format!("\"{racer}\""), format!("{:?}", racer.name())];
        names::check_visible(file, racer, || spellings.iter().find_map(|it| file.text().find(it)))
    })
}

fn ron_error(file: &TextFile, error: &RosterError) -> FileError {
    let told = file.error(error.location(), error.kind()).with_help(error.help());
    match error.kind() {
        RosterErrorKind::Empty | RosterErrorKind::Syntax(_) => told.with_help(FORMATS),
        _ => told,
    }
}
