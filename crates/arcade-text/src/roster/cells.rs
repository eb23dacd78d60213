//! From the cells of a sheet, or the values of JSON, to a checked roster.

use crate::{FileError, TextFile};
use kart_core::{Racer, Roster, RosterErrorKind, Stat};

use super::names::{NAME_HELP, check_visible};

/// What a racer's four columns are called, in English and in the original game's Portuguese.
pub const HEADINGS: [[&str; 2]; 4] = [
    ["name", "nome"],
    ["speed", "velocidade"],
    ["handling", "manobrabilidade"],
    ["power", "poder"],
];

/// The name's place in [`HEADINGS`].
pub const NAME: usize = 0;

/// A value as it was written, so that a racer called 007 keeps that name.
#[derive(Clone)]
pub struct Cell {
    pub text: String,
    /// The byte of the file's text at which it starts.
    pub offset: usize,
}

impl Cell {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn number(&self) -> Option<u32> {
        whole_number(&self.text)
    }
}

pub fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim();
    // A column may be formatted with decimals. With three, "1.000" could be a thousand.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    whole.unwrap_or(text).parse().ok()
}

/// The label's place in [`HEADINGS`], if it is one of them.
pub fn heading(label: &str) -> Option<usize> {
    let label = label.trim();
    HEADINGS.iter().position(|spellings| spellings.iter().any(|it| label.eq_ignore_ascii_case(it)))
}

/// One racer's cells, in the order of [`HEADINGS`].
pub type Entry = [Cell; 4];

/// Where each of [`HEADINGS`] is among `labels`. `noun` is what the format calls one, and `offset`
/// is the spot to blame for a missing one.
pub fn find_headings(
    file: &TextFile,
    labels: &[Cell],
    noun: &str,
    offset: usize,
) -> Result<[usize; 4], FileError> {
    let mut places = [None; 4];
    for (place, label) in labels.iter().enumerate() {
        if let Some(heading) = heading(&label.text)
            && places[heading].replace(place).is_some()
        {
            let message = format!("a second {noun} for `{}`", HEADINGS[heading][0]);
            return Err(file.error_at(label.offset, message).with_help("rename or remove one"));
        }
    }
    if let [Some(name), Some(speed), Some(handling), Some(power)] = places {
        return Ok([name, speed, handling, power]);
    }
    let missing = HEADINGS.iter().zip(places).filter(|(_, place)| place.is_none());
    let missing: Vec<String> = missing.map(|([english, _], _)| format!("`{english}`")).collect();
    let found = labels.iter().filter(|label| !label.is_blank());
    let found: Vec<String> = found.map(|label| format!("{:?}", label.text.trim())).collect();
    let found = if found.is_empty() { "none".into() } else { found.join(", ") };
    let [english, portuguese] = [0, 1].map(|language| HEADINGS.map(|row| row[language]).join(", "));
    Err(file
        .error_at(offset, format!("no {noun} for {}; found {found}", missing.join(" or ")))
        .with_help(format!("a roster has the {noun}s {english} (or {portuguese})")))
}

pub fn roster(file: &TextFile, entries: &[Entry]) -> Result<Roster, FileError> {
    let entries = &entries[..entries.len().min(Roster::MAX_RACERS + 1)];
    let racers = entries.iter().map(|entry| racer(file, entry)).collect::<Result<_, _>>()?;
    Roster::new(racers).map_err(|error| {
        let mut names = entries.iter().map(|[name, ..]| name);
        let culprit = match error.kind() {
            RosterErrorKind::RepeatedName(twice) => names.rfind(|name| name.text.trim() == twice),
            _ => names.next_back(),
        };
        match culprit {
            Some(name) => file.error_at(name.offset, error.kind()),
            None => file.error(None, error.kind()),
        }
        .with_help(error.help())
    })
}

fn racer(file: &TextFile, [name, stats @ ..]: &Entry) -> Result<Racer, FileError> {
    let [speed, handling, power] = Stat::ALL.map(|which| stat(file, which, &stats[which as usize]));
    let racer = Racer::new(&name.text, speed?, handling?, power?)
        .map_err(|error| file.error_at(name.offset, error).with_help(NAME_HELP))?;
    check_visible(file, &racer, || Some(name.offset))?;
    Ok(racer)
}

fn stat(file: &TextFile, stat: Stat, cell: &Cell) -> Result<u8, FileError> {
    let (text, max) = (cell.text.trim(), Racer::MAX_STAT);
    let value = cell.number().and_then(|number| u8::try_from(number).ok());
    value.filter(|&value| value <= max).ok_or_else(|| {
        let found = if text.is_empty() { "blank".into() } else { format!("{text:?}") };
        file.error_at(cell.offset, format!("{stat} is 0 to {max}, not {found}"))
            .with_help("use a whole number in that range")
    })
}
