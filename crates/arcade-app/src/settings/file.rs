//! The settings' stored form. Every later release reads this version.

use std::collections::BTreeMap;
use std::io;

use arcade_text::{FileError, TextFile};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::choices::{Look, Settings};
use crate::host::Host;
use crate::input::Keymap;

pub const NAME: &str = "settings.json";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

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
    Ok(Settings { is_muted: muted, look, keymap: Keymap::from_names(&keys)?, choices })
}

pub fn text(Settings { is_muted, look, keymap, choices }: &Settings) -> io::Result<String> {
    let (keys, choices) = (keymap.changes_by_name(), choices.clone());
    let stored = Stored { version: VERSION, muted: *is_muted, look: *look, keys, choices };
    Ok(serde_json::to_string_pretty(&stored)? + "\n")
}

pub fn write(host: &Host, settings: &Settings) -> io::Result<()> {
    host.storage.write(NAME, text(settings)?.as_bytes())
}
