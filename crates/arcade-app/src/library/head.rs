//! A recording's fields before its config. Reading them takes a hundredth of the time that building
//! its mazes does, and proves nothing.

use std::fmt;
use std::io::Read;

use arcade_replay::{GameKind, PlayedBy, PlayerName, Summary};
use arcade_text::TextFile;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::label::Label;
use crate::host::Host;
use crate::modes::{Day, EARLIER_DAILY, Mode, Table};

const MOST_BYTES: usize = 2048;
/// The first maze of each Daily on the earlier levels has this row, and no garden does.
const EARLIER_HOUSE: &str = "#CA BD#";

/// As far as the text has them.
#[derive(Default)]
pub struct Head {
    /// If not, the text is no recording, not even a damaged one.
    pub has_format: bool,
    game: Option<GameKind>,
    played_at: Option<u64>,
    played_by: Option<PlayedBy>,
    pub name: Option<PlayerName>,
    result: Option<Summary>,
    /// The last of them.
    pub seed: Option<u64>,
    is_earlier: bool,
}

impl Head {
    pub fn of(text: &str) -> Self {
        let mut head = Self { is_earlier: text.contains(EARLIER_HOUSE), ..Self::default() };
        // Stopping early is an error to the parser.
        let _ = ron::Options::default().from_str_seed(text, &mut head);
        head
    }

    pub fn read(host: &Host, file: &str) -> Self {
        let start = host.storage.read(file).map(|it| it.take(MOST_BYTES as u64));
        let start = TextFile::read_loosely(file, start, "recording", MOST_BYTES);
        start.map(|start| Self::of(start.text())).unwrap_or_default()
    }

    /// For what looks like a Daily. Any other game's table follows from its mazes.
    pub fn daily_label(&self) -> Option<Label> {
        let day = Day::from_seed(self.seed?).filter(|_| self.game == Some(GameKind::Pacman))?;
        let game = if self.is_earlier { EARLIER_DAILY } else { Mode::Daily.about().table };
        let (Summary { status, score, .. }, table) = (self.result?, Table::of_day(game, day));
        let (played_by, played_at) = (self.played_by?, self.played_at?);
        Some(Label { table, played_by, is_kept: false, status, score, played_at })
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    Format,
    Game,
    PlayedAt,
    PlayedBy,
    Name,
    Result,
    Seed,
}

impl<'de> DeserializeSeed<'de> for &mut Head {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Recording", &[], self)
    }
}

impl<'de> Visitor<'de> for &mut Head {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a recording")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key()? {
            match field {
                Field::Format => self.has_format = fields.next_value::<IgnoredAny>().is_ok(),
                Field::Game => self.game = Some(fields.next_value()?),
                Field::PlayedAt => self.played_at = Some(fields.next_value()?),
                Field::PlayedBy => self.played_by = Some(fields.next_value()?),
                Field::Name => self.name = fields.next_value()?,
                Field::Result => self.result = Some(fields.next_value()?),
                Field::Seed => self.seed = Some(fields.next_value()?),
            }
        }
        Ok(())
    }
}
