//! All that a browser has stored, as one file. Every later release reads this version.

use std::collections::BTreeMap;
use std::io::{self, Read};

use arcade_replay::AnyRecording;
use arcade_text::{counted, printable};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::label::Label;
use super::maps;
use crate::host::Host;
use crate::settings::{self, Settings};

const VERSION: u64 = 1;

/// The games and maps are their files' texts, by name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    step_arcade_export: u64,
    settings: Value,
    maps: BTreeMap<String, String>,
    games: BTreeMap<String, String>,
}

fn read_text(host: &Host, name: &str) -> io::Result<String> {
    let mut text = String::new();
    host.storage.read(name)?.read_to_string(&mut text)?;
    Ok(text)
}

impl Backup {
    /// Every export has it, and no other file that we read.
    pub const FIELD: &str = "step_arcade_export";

    /// The settings in force and the `unsaved` games go in too, since the storage may have failed.
    pub fn export<'a>(
        host: &Host,
        settings: &Settings,
        unsaved: impl Iterator<Item = &'a AnyRecording>,
    ) -> io::Result<Vec<u8>> {
        let mut backup = Self {
            step_arcade_export: VERSION,
            settings: serde_json::from_str(&settings::text(settings)?)?,
            maps: BTreeMap::new(),
            games: BTreeMap::new(),
        };
        for file in maps::files(host) {
            backup.maps.insert(file.clone(), read_text(host, &format!("{}/{file}", maps::FOLDER))?);
        }
        for file in host.storage.list("")?.into_iter().filter(|it| Label::parse(it).is_some()) {
            backup.games.insert(file.clone(), read_text(host, &file)?);
        }
        for (game, label) in unsaved.filter_map(|game| Some((game, Label::of(game)?))) {
            let file = label.file_name(((host.fresh_seed)() as u32).into());
            backup.games.insert(file, game.to_code().map_err(io::Error::other)?);
        }
        Ok(serde_json::to_vec_pretty(&backup)?)
    }

    /// With its settings. Its games are verified when they are shown, as stored ones are.
    pub fn parse(text: &str) -> Result<(Self, Settings), String> {
        let damaged = |error: serde_json::Error| format!("the export is damaged: {error}");
        let whole: Value = serde_json::from_str(text).map_err(damaged)?;
        if let Some(version) = whole[Self::FIELD].as_u64().filter(|&it| it != VERSION) {
            return Err(format!("its version {version} needs a newer release"));
        }
        let backup: Self = serde_json::from_value(whole).map_err(damaged)?;
        let is_stray = |file: &&String| file.contains(['/', '\\']) || Label::parse(file).is_none();
        if let Some(file) = backup.games.keys().find(is_stray) {
            return Err(format!("the export is damaged: `{file}` is not a game's name"));
        }
        let settings = settings::parse(&backup.settings.to_string())?;
        Ok((backup, settings))
    }

    /// Adds the maps and games to those that are stored, and replaces none. Says what it did.
    pub fn import(&self, host: &Host) -> Result<String, String> {
        let failed = |error| printable(format_args!("Could not import it all: {error}"));
        for (file, map) in &self.maps {
            maps::add(host, file, map).map_err(failed)?;
        }
        for (file, game) in self.games.iter().filter(|(file, _)| !host.has(file)) {
            host.storage.write(file, game.as_bytes()).map_err(failed)?;
        }
        let [games, maps] = [counted(self.games.len(), "game"), counted(self.maps.len(), "map")];
        Ok(format!("Imported {games}, {maps} and the settings."))
    }
}
