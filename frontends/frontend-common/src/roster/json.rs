//! Rosters in JSON: a list of racers, or an object with `racers`.

use std::collections::BTreeMap;

use arcade_text::{FileError, TextFile};
use kart_core::RosterErrorKind;
use serde_json::value::RawValue;

use super::cells::{Cell, Entry, find_headings};

const SHAPE: &str =
    r#"a roster looks like [{"name": "Toad", "speed": 3, "handling": 5, "power": 1}, ...]"#;

/// Values stay slices of the text, which is how errors can point at them.
type Object<'a> = BTreeMap<String, &'a RawValue>;

pub fn entries(file: &TextFile) -> Result<Vec<Entry>, FileError> {
    if file.text().trim().is_empty() {
        return Err(file.error(None, RosterErrorKind::Empty).with_help(SHAPE));
    }
    let whole: &RawValue =
        serde_json::from_str(file.text()).map_err(|error| syntax_error(file, &error))?;
    let fields: Object = serde_json::from_str(whole.get()).unwrap_or_default();
    let racers = fields.iter().find(|(key, _)| key.eq_ignore_ascii_case("racers"));
    let list = racers.map_or(whole, |(_, list)| list);
    let racers: Vec<&RawValue> = serde_json::from_str(list.get()).map_err(|_| {
        misshapen(file, list, "expected a list of racers, or an object with `racers`")
    })?;
    racers.into_iter().map(|racer| entry(file, racer)).collect()
}

fn entry(file: &TextFile, racer: &RawValue) -> Result<Entry, FileError> {
    let fields: Object = serde_json::from_str(racer.get())
        .map_err(|_| misshapen(file, racer, "expected a racer in curly brackets"))?;
    let (labels, values): (Vec<Cell>, Vec<&RawValue>) = (fields.into_iter())
        .map(|(text, value)| (Cell { text, offset: offset(file, value) }, value))
        .unzip();
    let places = find_headings(file, &labels, "field", offset(file, racer))?;
    let [name, speed, handling, power] = places.map(|place| cell(file, values[place]));
    Ok([name?, speed?, handling?, power?])
}

/// Converters quote numbers, and unquote names that look like one.
fn cell(file: &TextFile, value: &RawValue) -> Result<Cell, FileError> {
    let written = value.get();
    let text = if written.starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
        written.into()
    } else {
        serde_json::from_str(written)
            .map_err(|_| misshapen(file, value, "expected text in double quotes, or a number"))?
    };
    Ok(Cell { text, offset: offset(file, value) })
}

fn offset(file: &TextFile, value: &RawValue) -> usize {
    value.get().as_ptr().addr() - file.text().as_ptr().addr()
}

fn misshapen(file: &TextFile, value: &RawValue, message: &str) -> FileError {
    file.error_at(offset(file, value), message).with_help(SHAPE)
}

fn syntax_error(file: &TextFile, error: &serde_json::Error) -> FileError {
    // serde_json counts columns in bytes, and ends its message with them.
    let lines_above = file.text().split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = if error.is_eof() {
        file.text().trim_end().len()
    } else {
        (lines_above.map(str::len).sum::<usize>() + error.column()).saturating_sub(1)
    };
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    file.error_at(offset, format_args!("not valid JSON: {cause}")).with_help(SHAPE)
}
