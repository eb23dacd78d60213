//! The first lines of a recording's file. Reading them takes a hundredth of the time that building
//! its mazes does, and proves nothing.

use std::io::Read;

use arcade_replay::{GameKind, PlayedBy, PlayerName, Summary};
use serde::Deserialize;

use super::daily::Day;
use super::label::Label;
use super::table::Table;
use crate::host::Host;

const MOST_BYTES: usize = 1024;

#[derive(Deserialize)]
#[serde(rename = "Recording")]
pub struct Head {
    game: GameKind,
    played_at: u64,
    played_by: PlayedBy,
    #[serde(default)]
    pub name: Option<PlayerName>,
    result: Summary,
    seed: u64,
}

impl Head {
    /// `None` also for a good file that is not laid out as we write it.
    pub fn read(host: &Host, file: &str) -> Option<Self> {
        let mut bytes = Vec::with_capacity(MOST_BYTES);
        host.storage.read(file).ok()?.take(MOST_BYTES as u64).read_to_end(&mut bytes).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let (fields, _) = text.trim_start_matches('\u{feff}').split_once("\n    config:")?;
        ron::from_str(&format!("{fields})")).ok()
    }

    /// For what looks like a Daily. Any other game's table follows from its mazes.
    pub fn daily_label(&self) -> Option<Label> {
        let day = Day::from_seed(self.seed).filter(|_| self.game == GameKind::Pacman)?;
        let Self { played_by, played_at, result: Summary { status, score, .. }, .. } = *self;
        Some(Label {
            table: Table::daily(day),
            played_by,
            is_kept: false,
            status,
            score,
            played_at,
        })
    }
}
