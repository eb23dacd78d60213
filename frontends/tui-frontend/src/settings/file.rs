//! The settings' stored form. Every later release reads this version.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use arcade_text::{FileError, TextFile};
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::store::write_whole;
use crate::ui::{Keymap, Look};

pub const NAME: &str = "settings.json";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

/// Read first, since the rest depends on it.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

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

pub fn read(path: &Path) -> Result<Settings, FileError> {
    if !path.exists() {
        return Ok(Settings::default());
    }
    let file =
        TextFile::read(path.display(), frontend_common::open(path), "settings file", MAX_BYTES)?;
    parse(file.text().trim_start_matches('\u{feff}')).map_err(|cause| file.error(None, cause))
}

fn parse(text: &str) -> anyhow::Result<Settings> {
    let Header { version } = serde_json::from_str(text)?;
    anyhow::ensure!(version == VERSION, "its version {version} needs a newer release");
    let Stored { muted, look, keys, choices, .. } = serde_json::from_str(text)?;
    let keymap = Keymap::from_names(&keys).map_err(anyhow::Error::msg)?;
    Ok(Settings { is_muted: muted, look, keymap, choices })
}

pub fn write(
    path: &Path,
    Settings { is_muted, look, keymap, choices }: &Settings,
) -> io::Result<()> {
    let (keys, choices) = (keymap.changes_by_name(), choices.clone());
    let stored = Stored { version: VERSION, muted: *is_muted, look: *look, keys, choices };
    write_whole(path, &(serde_json::to_string_pretty(&stored)? + "\n"))
}
