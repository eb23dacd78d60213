//! The data folder: one recording a file, and no index to corrupt.

mod catalogue;
mod file;
mod label;
mod saves;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use arcade_replay::AnyRecording;
use jiff::tz::TimeZone;

pub use catalogue::{Catalogue, Row};
pub use file::{read_recording, write_whole};
pub use label::{Label, Table, TableOf};
pub use saves::Saves;

#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    table_of: TableOf,
    /// Asked for only when a date is shown, since finding it reads files.
    time_zone: fn() -> TimeZone,
}

impl Store {
    pub fn new(folder: PathBuf, table_of: TableOf, time_zone: fn() -> TimeZone) -> Self {
        Self { folder, table_of, time_zone }
    }

    pub fn in_data_folder(table_of: TableOf) -> Self {
        let chosen =
            env::var_os("ARCADE_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual =
            || Some(directories::ProjectDirs::from("", "", "step-arcade")?.data_dir().to_owned());
        Self::new(
            chosen.or_else(usual).unwrap_or_else(|| "step-arcade".into()),
            table_of,
            TimeZone::system,
        )
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn catalogue(&self) -> Catalogue {
        Catalogue::read(self)
    }

    /// Writes a new file, and only then removes the game's `earlier` one. So whenever it is stopped,
    /// at least one of the two is whole.
    pub fn save(&self, recording: &AnyRecording, earlier: Option<&Path>) -> Result<PathBuf> {
        let label = Label::of(recording, self.table_of).context("this game cannot be stored")?;
        let name = || self.folder.join(label.file_name(frontend_common::fresh_seed()));
        let path = std::iter::repeat_with(name).find(|path| !path.exists()).unwrap_or_default();
        write_whole(&path, &recording.to_ron()?)?;
        if let Some(earlier) = earlier {
            // Another running copy may have continued the same game, and removed it already.
            let _ = fs::remove_file(earlier);
        }
        Ok(path)
    }
}
