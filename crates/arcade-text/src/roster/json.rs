//! Rosters in JSON: a list of racers or an object of them, alone or under a key.

use std::fmt;

use crate::{FileError, TextFile};
use kart_core::RosterErrorKind;
use serde::Deserializer;
use serde::de::{Error as _, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::cells::{Cell, Entry, NAME, find_headings, heading};

const SHAPE: &str =
    r#"a roster looks like [{"name": "Pogo", "speed": 3, "handling": 5, "power": 1}, ...]"#;
/// Under how many keys the racers are looked for. Each costs a reading of the text.
const MAX_DEPTH: usize = 4;

/// Both sides stay slices of the text, which is how errors can point at them.
struct Field<'a> {
    key: String,
    written_key: &'a RawValue,
    value: &'a RawValue,
}

pub fn entries(file: &TextFile) -> Result<Vec<Entry>, FileError> {
    if file.text().trim().is_empty() {
        return Err(file.error(None, RosterErrorKind::Empty).with_help(SHAPE));
    }
    let whole = serde_json::from_str(file.text()).map_err(|error| syntax_error(file, &error))?;
    entries_in(file, whole, MAX_DEPTH)
}

fn entries_in(file: &TextFile, value: &RawValue, depth: usize) -> Result<Vec<Entry>, FileError> {
    if let Some(racers) = items(value) {
        return racers.into_iter().map(|racer| entry(file, racer, None)).collect();
    }
    let fields = fields(value).filter(|_| depth > 0).unwrap_or_default();
    let mut lists: Vec<&Field> =
        fields.iter().filter(|field| field.key.eq_ignore_ascii_case("racers")).collect();
    if lists.is_empty() {
        if fields.iter().any(|field| is_racer(field.value)) {
            return fields.iter().map(|field| entry(file, field.value, Some(field))).collect();
        }
        lists = fields.iter().filter(|field| holds_racers(field.value, depth - 1)).collect();
    }
    match lists[..] {
        [only] => entries_in(file, only.value, depth - 1),
        [first, second, ..] => {
            let message = format!("there are racers under {:?} and {:?}", first.key, second.key);
            let error = file.error_at(offset(file, second.written_key), message);
            Err(error.with_help("make one list of them, or call only the right one `racers`"))
        }
        [] => Err(misshapen(file, value, "expected a list of racers, or an object with `racers`")),
    }
}

/// One heading could be anything's, such as the name of a track.
fn is_racer(value: &RawValue) -> bool {
    let fields = fields(value).unwrap_or_default();
    fields.iter().filter_map(|field| heading(&field.key)).count() >= 2
}

fn holds_racers(value: &RawValue, depth: usize) -> bool {
    let leads_to_one = |field: Field| is_racer(field.value) || holds_racers(field.value, depth - 1);
    items(value).is_some_and(|items| items.into_iter().any(is_racer))
        || depth > 0 && fields(value).is_some_and(|fields| fields.into_iter().any(leads_to_one))
}

/// A racer without a name is called by the key that it is `under`.
fn entry(file: &TextFile, racer: &RawValue, under: Option<&Field>) -> Result<Entry, FileError> {
    let mut fields = fields(racer)
        .ok_or_else(|| misshapen(file, racer, "expected a racer in curly brackets"))?;
    if let Some(&Field { written_key, .. }) = under
        && fields.iter().all(|field| heading(&field.key) != Some(NAME))
    {
        fields.push(Field { key: "name".into(), written_key, value: written_key });
    }
    let label =
        |field: &Field| Cell { text: field.key.clone(), offset: offset(file, field.written_key) };
    let labels: Vec<Cell> = fields.iter().map(label).collect();
    let places = find_headings(file, &labels, "field", offset(file, racer))?;
    let [name, speed, handling, power] = places.map(|place| cell(file, fields[place].value));
    Ok([name?, speed?, handling?, power?])
}

fn items(list: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(list.get()).ok()
}

/// In their order and with their repeats, both of which a map would lose.
fn fields(object: &RawValue) -> Option<Vec<Field<'_>>> {
    struct Fields;

    impl<'a> Visitor<'a> for Fields {
        type Value = Vec<Field<'a>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut fields = Vec::new();
            while let Some((written_key, value)) = map.next_entry::<&RawValue, _>()? {
                let key = serde_json::from_str(written_key.get()).map_err(A::Error::custom)?;
                fields.push(Field { key, written_key, value });
            }
            Ok(fields)
        }
    }

    serde_json::Deserializer::from_str(object.get()).deserialize_map(Fields).ok()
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
