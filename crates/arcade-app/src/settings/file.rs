//! The settings' stored form. Every later release reads this version.

use std::collections::BTreeMap;
use std::io;

use arcade_text::{FileError, TextFile};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::knobs::Knob;
use super::values::{Look, Settings};
use crate::host::Host;
use crate::input::Keymap;

pub const NAME: &str = "settings.json";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
// Among the choices. The name is empty for a player who was asked, and gave none.
const PLAYER: &str = "player.name";
const EARLIER_NAME: &str = "player.was.";
const MAP_NAME: &str = "pacman.map.";

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    version: u32,
    muted: bool,
    look: Look,
    /// Only the actions whose keys are not the usual ones.
    keys: BTreeMap<String, Vec<String>>,
    choices: BTreeMap<String, String>,
}

pub fn read(host: &Host) -> Result<Settings, FileError> {
    if !host.has(NAME) {
        return Ok(Settings::default());
    }
    let (place, opened) = (host.storage.place_of(NAME), host.storage.read(NAME));
    let file = TextFile::read(place, opened, "settings file", MAX_BYTES)?;
    parse(file.text().trim_start_matches('\u{feff}')).map_err(|cause| file.error(None, cause))
}

pub fn parse(text: &str) -> Result<Settings, String> {
    // The version first, since the rest depends on it.
    let whole: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let expected = format!("settings begin with {{\"version\": {VERSION}");
    match whole.get("version").map(|version| (version, version.as_u64())) {
        Some((_, Some(number))) if number == u64::from(VERSION) => {}
        Some((version, Some(2..))) => {
            return Err(format!("its version {version} needs a newer release"));
        }
        Some((version, _)) => return Err(format!("there is no version {version}; {expected}")),
        None => return Err(format!("it has no version; {expected}")),
    }
    let Stored { muted, look, keys, choices, .. } =
        serde_json::from_str(text).map_err(|error| error.to_string())?;
    let keymap = Keymap::from_ids(&keys)?;
    let mut settings = Settings { is_muted: muted, look, keymap, ..Settings::default() };
    for (key, value) in choices {
        if read_choice(&mut settings, &key, &value).is_none() {
            settings.unknown.insert(key, value);
        }
    }
    Ok(settings)
}

/// `None` if it is not known.
fn read_choice(settings: &mut Settings, key: &str, value: &str) -> Option<()> {
    if key == PLAYER {
        settings.was_asked_for_a_name = true;
        settings.name = if value.is_empty() { None } else { Some(value.parse().ok()?) };
    } else if let Some(name) = key.strip_prefix(EARLIER_NAME) {
        settings.earlier_names.push(name.parse().ok()?);
    } else if let Some(maze) = key.strip_prefix(MAP_NAME) {
        settings.map_names.insert(u64::from_str_radix(maze, 16).ok()?, value.into());
    } else {
        let knob = Knob::ALL.into_iter().find(|knob| knob.name().0 == key)?;
        settings.knobs.insert(knob, knob.positions().iter().position(|it| it.0 == value)?);
    }
    Some(())
}

pub fn text(settings: &Settings) -> io::Result<String> {
    let mut choices = settings.unknown.clone();
    if let Some(name) = &settings.name {
        choices.insert(PLAYER.into(), name.to_string());
    } else if settings.was_asked_for_a_name {
        choices.entry(PLAYER.into()).or_default();
    }
    for name in &settings.earlier_names {
        choices.insert(format!("{EARLIER_NAME}{name}"), "true".into());
    }
    for (maze, name) in &settings.map_names {
        choices.insert(format!("{MAP_NAME}{maze:012x}"), name.clone());
    }
    for (knob, &position) in &settings.knobs {
        choices.insert(knob.name().0.into(), knob.positions()[position].0.into());
    }
    let (muted, look, keys) = (settings.is_muted, settings.look, settings.keymap.changes_by_id());
    let stored = Stored { version: VERSION, muted, look, keys, choices };
    Ok(serde_json::to_string_pretty(&stored)? + "\n")
}

pub fn write(host: &Host, settings: &Settings) -> io::Result<()> {
    host.storage.write(NAME, text(settings)?.as_bytes())
}
