//! Rosters that a spreadsheet saved as CSV or TSV.

use std::cmp::Reverse;

use crate::{FileError, TextFile};
use kart_core::RosterErrorKind;

use super::cells::{Cell, Entry, HEADINGS, NAME, find_headings, heading};
use super::quotes;
use super::rows::{Row, SEPARATORS, rows};
use super::totals::without_totals;

/// Whether some row has several of a roster's headings.
pub fn is_sheet(text: &str) -> bool {
    table(text).first().is_some_and(|top| likeness_to_heading(top).0 >= 2)
}

pub fn entries(file: &TextFile) -> Result<Vec<Entry>, FileError> {
    let table = table(file.text());
    let [heading, body @ ..] = &table[..] else {
        let help = "a roster has the heading name,speed,handling,power and a row for each racer";
        return Err(file.error(None, RosterErrorKind::Empty).with_help(help));
    };
    quotes::check_closed(file, heading)?;
    let columns = find_headings(file, &heading.cells, "column", heading.cells[0].offset)?;
    quotes::check_hides_no_racer(file, heading, columns)?;
    let mut entries = Vec::new();
    for row in body {
        quotes::check_closed(file, row)?;
        quotes::check_hides_no_racer(file, row, columns)?;
        let blank = || Cell { text: String::new(), offset: row.end };
        let entry = columns.map(|column| row.cells.get(column).cloned().unwrap_or_else(blank));
        if !entry.iter().all(Cell::is_blank) {
            quotes::check_name(file, &entry[NAME])?;
            check_width(file, row, heading)?;
            entries.push(entry);
        }
    }
    without_totals(file, entries)
}

/// The rows from the heading on. The extension does not tell the separator: it is the one that
/// gives the best heading.
fn table(text: &str) -> Vec<Row> {
    let mut readings = SEPARATORS.map(|separator| rows(text, separator));
    let tops = (readings.iter().enumerate())
        .flat_map(|(reading, rows)| (0..rows.len()).map(move |top| (reading, top)));
    let best =
        tops.min_by_key(|&(reading, top)| Reverse(likeness_to_heading(&readings[reading][top])));
    best.map(|(reading, top)| readings[reading].split_off(top)).unwrap_or_default()
}

/// The first row with all headings is the best. Short of that, a wide row beats a title.
fn likeness_to_heading(row: &Row) -> (usize, usize) {
    let has = |place| row.cells.iter().any(|cell| heading(&cell.text) == Some(place));
    let known = (0..HEADINGS.len()).filter(|&place| has(place)).count();
    let filled = row.cells.iter().filter(|cell| !cell.is_blank()).count();
    (known, if known == HEADINGS.len() { 0 } else { filled })
}

/// A number past the last column means that the others slid, as when "3,5" was one stat.
fn check_width(file: &TextFile, row: &Row, heading: &Row) -> Result<(), FileError> {
    let mut surplus = row.cells.iter().skip(heading.cells.len());
    match surplus.find(|cell| cell.number().is_some()) {
        Some(cell) => Err(file
            .error_at(cell.offset, "this row has more cells than the heading")
            .with_help("remove one, quote a name with a comma, or give the column a heading")),
        None => Ok(()),
    }
}
