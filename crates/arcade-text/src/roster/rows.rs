//! From a sheet's text to rows of cells, each with its place.

use std::iter;

use super::cells::Cell;

pub const SEPARATORS: [u8; 3] = *b",;\t";
pub const LINE_BREAKS: [char; 2] = ['\r', '\n'];

pub struct Row {
    pub cells: Vec<Cell>,
    pub separator: char,
    /// The byte after its last cell.
    pub end: usize,
}

/// How a cell that starts with a quote goes on.
pub enum Quoted<'a> {
    /// What is between the quotes, which ends the cell.
    Whole(&'a str),
    /// More text follows this, which is between the quotes.
    Partly(&'a str),
    NeverClosed,
}

impl<'a> Quoted<'a> {
    /// The cell at the start of `rest`, if it starts with a quote.
    pub fn at(rest: &'a str, separator: char) -> Option<Self> {
        let inside = rest.strip_prefix('"')?;
        let mut quotes = inside.match_indices('"').map(|(place, _)| place);
        while let Some(place) = quotes.next() {
            let after = &inside[place + 1..];
            if after.starts_with('"') {
                quotes.next();
            } else if up_to_cell_end(after, separator).trim().is_empty() {
                return Some(Self::Whole(&inside[..place]));
            } else {
                return Some(Self::Partly(&inside[..place]));
            }
        }
        Some(Self::NeverClosed)
    }
}

/// The rows that have more than separators of any kind.
pub fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut format = csv::ReaderBuilder::new();
    let format = format.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = format.from_reader(text.as_bytes());
    // The crate's iterators would copy the room of the widest record for each one after it.
    let mut record = csv::StringRecord::new();
    let rows = iter::from_fn(|| {
        // Flexible reading of valid text in memory has no way to fail.
        reader.read_record(&mut record).ok()?.then(|| locate_cells(text, &record, separator.into()))
    });
    let is_filled = |cell: &Cell| cell.text.trim().bytes().any(|byte| !SEPARATORS.contains(&byte));
    rows.filter(|row| row.cells.iter().any(is_filled)).collect()
}

/// The csv crate tells only where a record begins, counting the line breaks before it.
fn locate_cells(text: &str, record: &csv::StringRecord, separator: char) -> Row {
    let rest = match record.position().map_or(0, |position| position.byte() as usize) {
        0 => text.strip_prefix('\u{feff}').unwrap_or(text),
        start => &text[start..],
    };
    let mut offset = text.len() - rest.trim_start_matches(LINE_BREAKS).len();
    let mut cells = Vec::new();
    let mut taken_up_to = 0;
    for field in record {
        let rest = &text[offset..];
        let (quoted_len, is_whole) = match Quoted::at(rest, separator) {
            Some(Quoted::Whole(inside)) => (inside.len() + 2, true),
            Some(Quoted::Partly(inside)) => (inside.len() + 2, false),
            Some(Quoted::NeverClosed) => (rest.len(), false),
            None => (0, false),
        };
        let written = &rest[..quoted_len + up_to_cell_end(&rest[quoted_len..], separator).len()];
        if let Some((inside, len)) = quoted_after_spaces(rest, separator)
            && offset >= taken_up_to
        {
            cells.push(Cell { text: inside.replace("\"\"", "\""), offset });
            taken_up_to = offset + len;
        } else if offset >= taken_up_to || written.contains(LINE_BREAKS) {
            // The quotes of `"Big" Bob` are part of the name.
            cells.push(Cell { text: if is_whole { field } else { written }.into(), offset });
        }
        offset += written.len();
        if text[offset..].starts_with(separator) {
            offset += 1;
        }
    }
    Row { cells, separator, end: offset }
}

/// People type a space after the comma. The csv crate then takes the quotes for text, and splits at
/// the commas between them. Returns what is between them, and the length up to the second.
fn quoted_after_spaces(rest: &str, separator: char) -> Option<(&str, usize)> {
    let unpadded =
        rest.trim_start_matches(|space| matches!(space, ' ' | '\t') && space != separator);
    let padding = rest.len() - unpadded.len();
    match Quoted::at(unpadded, separator)? {
        Quoted::Whole(inside) if padding > 0 && !inside.contains(LINE_BREAKS) => {
            Some((inside, padding + inside.len() + 2))
        }
        _ => None,
    }
}

fn up_to_cell_end(rest: &str, separator: char) -> &str {
    rest.split([separator, '\r', '\n']).next().unwrap_or_default()
}
