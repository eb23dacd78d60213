//! All that is stored, as one file. Every later release reads this version.

use std::collections::BTreeMap;
use std::fmt;

use arcade_core::Checksum;
use arcade_replay::MAX_BYTES;
use arcade_text::{FileError, TextFile};
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalogue::{Catalogue, Entry};
use super::label::Label;
use super::maps::Maps;
use super::owners::Owner;
use crate::settings::{self, Settings};

const VERSION: u64 = 1;
const VERSION_FIELD: &str = "step_arcade_export";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    step_arcade_export: u64,
    settings: Value,
    maps: BTreeMap<String, String>,
    games: BTreeMap<String, String>,
}

/// Its maps and games are not checked yet.
pub struct Export {
    pub(super) settings: Settings,
    /// Each one's text, by its file's name.
    pub(super) maps: BTreeMap<String, String>,
    /// Likewise. A game is the player's unless its name says `friend`.
    pub(super) games: BTreeMap<String, String>,
}

pub struct Exported {
    pub bytes: Vec<u8>,
    pub games: usize,
    pub maps: usize,
    /// The files that could not be read.
    pub left_out: Vec<FileError>,
}

/// Finds an export's version, also if the text is damaged after that.
struct FindVersion<'a>(&'a mut Option<Value>);

impl<'de> Visitor<'de> for FindVersion<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an export")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            match key == VERSION_FIELD {
                true => *self.0 = Some(fields.next_value()?),
                false => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

impl Export {
    /// `None` if it is no export, not even a damaged one.
    pub fn parse(file: &TextFile) -> Result<Option<Self>, FileError> {
        let (mut version, mut reader) = (None, serde_json::Deserializer::from_str(file.text()));
        let _ = reader.deserialize_map(FindVersion(&mut version));
        let Some(version) = version else { return Ok(None) };
        let damaged = |cause: String| file.error(None, format!("the export is damaged: {cause}"));
        if version.as_u64().is_some_and(|version| version > VERSION) {
            return Err(file.error(None, format!("its version {version} needs a newer release")));
        }
        let Stored { settings, maps, games, .. } =
            serde_json::from_str(file.text()).map_err(|error| damaged(error.to_string()))?;
        let settings = settings::parse(&settings.to_string()).map_err(damaged)?;
        Ok(Some(Self { settings, maps, games }))
    }
}

impl Catalogue {
    pub async fn export(&mut self, settings: &Settings) -> Result<Exported, String> {
        let (mut maps, mut games) = (BTreeMap::new(), BTreeMap::new());
        let mut left_out = std::mem::take(&mut self.problems);
        for file in Maps(&self.host).files() {
            match Maps(&self.host).text(&file) {
                Ok(map) => _ = maps.insert(file, map.text().into()),
                Err(problem) => left_out.push(problem),
            }
        }
        for (done, entry) in (0..).zip(&self.entries) {
            match self.exported(entry) {
                Ok((label, code)) => {
                    // Without this folder's mark, and the same in every export.
                    let own = entry.file.as_deref().and_then(Label::unique_in);
                    let by_contents = Checksum::new().bytes(code.as_bytes()).value();
                    let name = |unique: u64| label.file_name((unique as u32).into());
                    let is_free = |name: &String| games.get(name).is_none_or(|it| *it == code);
                    games.insert(own.map(name).filter(is_free).unwrap_or(name(by_contents)), code);
                }
                Err(problem) => left_out.push(problem),
            }
            self.progress.reach(done, self.entries.len() as u64).await;
        }
        let counts = (games.len(), maps.len());
        let write = || {
            let settings = serde_json::from_str(&settings::text(settings)?)?;
            let stored = Stored { step_arcade_export: VERSION, settings, maps, games };
            std::io::Result::Ok(serde_json::to_vec_pretty(&stored)?)
        };
        let bytes = write().map_err(|error| error.to_string())?;
        if bytes.len() > MAX_BYTES {
            return Err("it would be larger than the 16 MiB that an import takes".into());
        }
        Ok(Exported { bytes, games: counts.0, maps: counts.1, left_out })
    }

    /// Its label and its code.
    fn exported(&self, entry: &Entry) -> Result<(Label, String), FileError> {
        let file = entry.file.as_deref().unwrap_or("an unsaved game");
        let label = entry.label.kept(self.owner(entry) != Owner::Player);
        if self.host.storage.keeps_codes() && entry.file.is_some() {
            let stored = TextFile::read(file, self.host.storage.read(file), "game", MAX_BYTES)?;
            return Ok((label, stored.text().into()));
        }
        let recording = self.recording(entry).map_or_else(|| self.parse(file), Ok)?;
        Ok((label, recording.to_code().map_err(|error| FileError::new(file, error))?))
    }
}
