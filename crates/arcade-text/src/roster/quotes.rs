//! A stray quote makes one cell of the lines below it, and the racers on them would be lost.

use crate::{FileError, TextFile};

use super::cells::{Cell, whole_number};
use super::rows::{LINE_BREAKS, Quoted, Row};

/// Refuses a quote that runs past its line, unless it ends where a cell does.
pub fn check_closed(file: &TextFile, row: &Row) -> Result<(), FileError> {
    for cell in &row.cells {
        match Quoted::at(&file.text()[cell.offset..], row.separator) {
            Some(Quoted::NeverClosed) => return Err(stray(file, cell, "is never closed")),
            Some(Quoted::Partly(inside)) if inside.contains(LINE_BREAKS) => {
                return Err(stray(file, cell, "is not closed on its line"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Two stray quotes, such as ditto marks or one for inches, can look like a proper cell.
pub fn check_hides_no_racer(
    file: &TextFile,
    row: &Row,
    [_, stats @ ..]: [usize; 4],
) -> Result<(), FileError> {
    // Whether a line, whose first cell is in column `start`, has numbers for the stats from there on.
    let has_stats = |line: &str, start: usize| {
        let mut places = stats.iter().filter_map(|stat| stat.checked_sub(start));
        places.all(|place| line.split(row.separator).nth(place).and_then(whole_number).is_some())
    };
    for (column, cell) in row.cells.iter().enumerate() {
        let lines: Vec<&str> = cell.text.split(LINE_BREAKS).collect();
        let [first, middle @ .., _] = &lines[..] else { continue };
        // The row's own stats are on its first line or its last, so a racer would be on the other.
        let has_racer_at_an_end = if stats.iter().all(|&stat| stat < column) {
            let last = file.text()[cell.offset..].split(LINE_BREAKS).nth(lines.len() - 1);
            last.is_some_and(|last| has_stats(last, 0))
        } else {
            // Separators in the note itself push the stats to the right.
            let surplus =
                first.split(row.separator).count().saturating_sub(row.cells.len() - column);
            let from_the_notes_end =
                first.splitn(surplus + 1, row.separator).last().unwrap_or(first);
            has_stats(first, column) || has_stats(from_the_notes_end, column)
        };
        // A shorter line is a note that quotes some stats.
        let is_racer =
            |line: &&str| line.split(row.separator).count() > column && has_stats(line, 0);
        if has_racer_at_an_end || middle.iter().any(is_racer) {
            return Err(stray(file, cell, "runs on over a line that looks like a racer"));
        }
    }
    Ok(())
}

/// Refuses a name such as ` "Toad`, whose quote opens no cell because of the space.
pub fn check_name(file: &TextFile, name: &Cell) -> Result<(), FileError> {
    let is_as_written = file.text()[name.offset..].starts_with(&name.text);
    match name.text.trim_start().strip_prefix('"') {
        Some(rest) if is_as_written && name.text.starts_with(' ') && !rest.contains('"') => {
            Err(stray(file, name, "is not closed on its line"))
        }
        _ => Ok(()),
    }
}

fn stray(file: &TextFile, cell: &Cell, fault: &str) -> FileError {
    file.error_at(cell.offset, format_args!("this quote {fault}"))
        .with_help("close it, or remove it")
}
