//! Roster files in RON.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use ron::error::SpannedError;
use ron::value::RawValue;
use serde::Deserialize;

use crate::{Location, Racer, RacerError, Roster, RosterError, RosterErrorKind as Kind, Stat};

/// Values are read as slices of the text, which is how errors can point at them.
#[derive(Deserialize)]
#[serde(rename = "Racer", deny_unknown_fields)]
struct Entry<'a> {
    #[serde(borrow)]
    name: &'a RawValue,
    #[serde(borrow)]
    speed: &'a RawValue,
    #[serde(borrow)]
    handling: &'a RawValue,
    #[serde(borrow)]
    power: &'a RawValue,
}

impl Roster {
    /// Reads a roster file: `[(name: "Pogo", speed: 3, handling: 5, power: 1), ...]`.
    ///
    /// Line endings, a byte order mark, comments, trailing commas and spaces around a name make no
    /// difference.
    pub fn parse(text: &str) -> Result<Self, RosterError> {
        let whole = |kind| Err(RosterError { kind, location: None });
        if text.len() > Self::MAX_BYTES {
            return whole(Kind::TooManyBytes);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        if text.trim().is_empty() {
            return whole(Kind::Empty);
        }
        let entries: Vec<Entry> = ron::from_str(text).map_err(|error| syntax_error(text, error))?;
        let read = entries.iter().take(Self::MAX_RACERS + 1).map(|entry| entry.racer(text));
        let racers = read.collect::<Result<_, _>>()?;
        Self::checked(racers, |index| entries.get(index).map(|entry| locate(text, entry.name)))
    }

    /// The text of a roster file, which [`Roster::parse`] reads back.
    pub fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n").compact_structs(true);
        ron::ser::to_string_pretty(self.racers(), style).expect("names and numbers always fit RON")
            + "\n"
    }
}

impl Entry<'_> {
    fn racer(&self, text: &str) -> Result<Racer, RosterError> {
        let at = |value, kind| RosterError { kind, location: Some(locate(text, value)) };
        let name: String = self
            .name
            .into_rust()
            .map_err(|_| at(self.name, Kind::Syntax("a name is text in double quotes".into())))?;
        let values = [self.speed, self.handling, self.power];
        let mut stats = [0; 3];
        for ((number, value), stat) in stats.iter_mut().zip(values).zip(Stat::ALL) {
            *number = value.into_rust().map_err(|_| {
                let max = Racer::MAX_STAT;
                at(value, Kind::Syntax(alloc::format!("{stat} is a whole number from 0 to {max}")))
            })?;
        }
        Racer::checked(&name, stats).map_err(|error| match error {
            RacerError::Stat(stat, _) => at(values[stat as usize], Kind::Racer(error)),
            _ => at(self.name, Kind::Racer(error)),
        })
    }
}

fn locate(text: &str, value: &RawValue) -> Location {
    let before = &text[..value.trim().get_ron().as_ptr().addr() - text.as_ptr().addr()];
    let line = before.rsplit('\n').next().unwrap_or_default();
    Location { line: before.matches('\n').count() + 1, column: line.chars().count() + 1 }
}

fn syntax_error(text: &str, SpannedError { code, span }: SpannedError) -> RosterError {
    let mut location = Location { line: span.end.line, column: span.end.col };
    let kind = match code {
        ron::Error::NoSuchStructField { found, .. } => {
            location = Location { line: span.start.line, column: span.start.col };
            Kind::UnknownField(found)
        }
        ron::Error::MissingStructField { field, .. } => Kind::MissingField(field),
        ron::Error::ExpectedNamedStructLike(_) | ron::Error::ExpectedStructLike => {
            Kind::Syntax("expected a racer in round brackets, or the closing `]`".into())
        }
        ron::Error::ExceededRecursionLimit => {
            Kind::Syntax("too many brackets inside each other".into())
        }
        other => Kind::Syntax(other.to_string()),
    };
    // The end of the text is the end of its last line, not a line of its own.
    if let Some((line, last)) = (1..).zip(text.lines()).last().filter(|last| last.0 < location.line)
    {
        location = Location { line, column: last.chars().count() + 1 };
    }
    RosterError { kind, location: Some(location) }
}
