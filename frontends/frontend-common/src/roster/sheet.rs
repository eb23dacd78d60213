//! Rosters that a spreadsheet saved as CSV or TSV.

use std::cmp::Reverse;

use arcade_text::{FileError, TextFile};
use kart_core::RosterErrorKind;

use super::cells::{Cell, Entry, HEADINGS, find_headings};

const SEPARATORS: [u8; 3] = *b",;\t";

struct Row {
    cells: Vec<Cell>,
    /// The byte after its last cell. An unclosed quote puts it past the end of the text.
    end: usize,
}

pub fn entries(file: &TextFile) -> Result<Vec<Entry>, FileError> {
    let text = file.text();
    // The extension does not tell the separator: it is the one that gives the best heading.
    let readings = SEPARATORS.map(|separator| rows(text, separator));
    let tables = readings.iter().flat_map(|rows| (0..rows.len()).map(|top| &rows[top..]));
    let best = tables.min_by_key(|table| Reverse(likeness_to_heading(&table[0])));
    let Some(table @ [heading, body @ ..]) = best else {
        let help = "a roster has the heading name,speed,handling,power and a row for each racer";
        return Err(file.error(None, RosterErrorKind::Empty).with_help(help));
    };
    // The quote would swallow the racers below it.
    if let Some(cell) =
        table.last().filter(|row| row.end > text.len()).and_then(|row| row.cells.last())
    {
        let error = file.error_at(cell.offset, "this quote is never closed");
        return Err(error.with_help("close it, or remove it"));
    }
    let columns = find_headings(file, &heading.cells, "column", heading.cells[0].offset)?;
    let mut entries = Vec::new();
    for row in body {
        let blank = || Cell { text: String::new(), offset: row.end };
        let entry = columns.map(|column| row.cells.get(column).cloned().unwrap_or_else(blank));
        if !entry.iter().all(Cell::is_blank) {
            check_width(file, row, heading)?;
            entries.push(entry);
        }
    }
    if entries.split_last().is_some_and(|(last, above)| is_total(last, above)) {
        entries.pop();
    }
    Ok(entries)
}

/// Small sums would pass for a racer. One who is really called Total does not add up.
fn is_total(last: &Entry, above: &[Entry]) -> bool {
    let label = last[0].text.trim().trim_end_matches(':').to_lowercase();
    let adds_up = |column: usize| {
        let sum: Option<u64> =
            above.iter().map(|entry| entry[column].number().map(u64::from)).sum();
        sum == last[column].number().map(u64::from)
    };
    ["total", "totals", "totais", "sum", "soma"].contains(&label.as_str()) && (1..4).all(adds_up)
}

/// The first row with all headings is the best. Short of that, a wide row beats a title.
fn likeness_to_heading(row: &Row) -> (usize, usize) {
    let has = |heading| row.cells.iter().any(|cell| cell.heading() == Some(heading));
    let known = (0..HEADINGS.len()).filter(|&heading| has(heading)).count();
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

/// The rows that have more than separators of any kind.
fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut format = csv::ReaderBuilder::new();
    let reader = format.delimiter(separator).has_headers(false).flexible(true);
    // Flexible reading of valid text in memory has no way to fail.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.map(|record| locate_cells(text, &record));
    let is_filled = |cell: &Cell| cell.text.trim().bytes().any(|byte| !SEPARATORS.contains(&byte));
    rows.filter(|row| row.cells.iter().any(is_filled)).collect()
}

/// The csv crate tells only where a record begins, counting the line breaks before it.
fn locate_cells(text: &str, record: &csv::StringRecord) -> Row {
    let rest = &text[record.position().map_or(0, |position| position.byte() as usize)..];
    let mut offset = text.len() - rest.trim_start_matches(['\r', '\n']).len();
    let mut cells = Vec::new();
    for field in record {
        // People type a space after the comma, and the csv crate then leaves the quotes on.
        let unquoted = field.strip_prefix(" \"").and_then(|rest| rest.trim_end().strip_suffix('"'));
        cells.push(Cell { text: unquoted.unwrap_or(field).into(), offset });
        let is_quoted = text.as_bytes().get(offset) == Some(&b'"');
        let quotes = if is_quoted { 2 + field.matches('"').count() } else { 0 };
        offset += field.len() + quotes + 1;
    }
    Row { cells, end: offset - 1 }
}
