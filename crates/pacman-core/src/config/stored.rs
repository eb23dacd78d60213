//! The serde form of a config. A level is a list of rows, so that files show the map.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use arcade_core::__engine::{FieldCounts, Versioned, check_rules, write_fields};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Config, Periods};
use crate::{Maze, MazeErrorKind, RulesVersion};

const FIELDS: FieldCounts = FieldCounts(&[5, 6]);

#[derive(Deserialize)]
#[serde(rename = "Config", deny_unknown_fields)]
struct Stored {
    rules: RulesVersion,
    lives: u8,
    start_level: u8,
    periods: Periods,
    #[serde(deserialize_with = "levels_up_to_the_limit")]
    levels: Vec<Rows>,
    /// Since rules version 2.
    #[serde(default)]
    endless: bool,
}

/// A level's text. Mazes are built only after the levels are counted, as they are far larger.
struct Rows(String);

impl Serialize for Config {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            rules: self.rules_version(),
            lives: self.lives(),
            start_level: self.start_level(),
            periods: self.periods(),
            levels: self.levels().iter().map(|level| Rows(level.to_string())).collect(),
            endless: self.is_endless(),
        };
        let count = FIELDS.of(stored.rules.into());
        write_fields!(serializer, "Config", count, stored => rules lives start_level periods levels endless)
    }
}

impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(Versioned { inner: deserializer, counts: FIELDS })?;
        let parse = |(number, rows): (u8, &Rows)| {
            Maze::parse(&rows.0)
                .map_err(|error| Error::custom(format_args!("level {number}: {error}")))
        };
        let levels = (1..).zip(&stored.levels).map(parse).collect::<Result<_, _>>()?;
        let config = Config::default()
            .edit(|settings| settings.is_endless = stored.endless)
            .with_levels(levels)
            .and_then(|config| config.with_start_level(stored.start_level))
            .and_then(|config| config.with_lives(stored.lives))
            .and_then(|config| config.with_periods(stored.periods))
            .map_err(Error::custom)?;
        check_rules(config.rules_version(), stored.rules).map(|()| config)
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Collected first, because some formats must know the length.
        self.0.lines().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = deserializer.deserialize_seq(AtMost::<String>::new(Maze::MAX_SIDE, |f| {
            write!(f, "{}", MazeErrorKind::TooManyTiles)
        }))?;
        Ok(Self(rows.join("\n")))
    }
}

fn levels_up_to_the_limit<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Rows>, D::Error> {
    from.deserialize_seq(AtMost::new(Config::MAX_LEVELS, |f| {
        write!(f, "more than the limit of {} levels", Config::MAX_LEVELS)
    }))
}

/// Reads a list, and stops at the first item past its limit.
struct AtMost<T> {
    items: Vec<T>,
    limit: usize,
    complaint: fn(&mut fmt::Formatter<'_>) -> fmt::Result,
}

impl<T> AtMost<T> {
    fn new(limit: usize, complaint: fn(&mut fmt::Formatter<'_>) -> fmt::Result) -> Self {
        Self { items: Vec::new(), limit, complaint }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for AtMost<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Vec<T>, A::Error> {
        while let Some(item) = list.next_element()? {
            if self.items.len() == self.limit {
                return Err(Error::custom(fmt::from_fn(self.complaint)));
            }
            self.items.push(item);
        }
        Ok(self.items)
    }
}
