//! What a recording's file name says, so that listing a folder is enough to rank it.

use arcade_replay::{AnyRecording, PlayedBy, Status, Summary};

use super::table::Table;

const STATUSES: [Status; 3] = [Status::Unfinished, Status::Won, Status::Lost];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub table: Table,
    pub played_by: PlayedBy,
    pub status: Status,
    pub score: u64,
    pub played_at: u64,
}

impl Label {
    pub fn of(recording: &AnyRecording) -> Option<Self> {
        let table = Table::of(recording)?;
        let (Summary { status, score, .. }, played_by) =
            (recording.result(), recording.played_by());
        Some(Self { table, played_by, status, score, played_at: recording.played_at() })
    }

    /// `unique` tells apart games that agree in all else.
    pub fn file_name(&self, unique: u64) -> String {
        let Self { table, status, score, played_at, .. } = self;
        let by = if self.played_by == PlayedBy::Player { "player" } else { "autopilot" };
        format!("{table}_{by}_{status}_{score}_{played_at}_{unique:08x}.ron")
    }

    /// Whether a save gave the file its name, and not a person or a file manager.
    pub fn has_named(&self, name: &str) -> bool {
        let unique = name.trim_end_matches(".ron").rsplit('_').next().unwrap_or_default();
        u64::from_str_radix(unique, 16).is_ok_and(|unique| self.file_name(unique) == name)
    }

    pub fn parse(file_name: &str) -> Option<Self> {
        let mut parts = file_name.strip_suffix(".ron")?.split('_');
        let (game, options) = parts.next()?.split_once('-')?;
        let table = Table { game: game.into(), options: u64::from_str_radix(options, 16).ok()? };
        let played_by = match parts.next()? {
            "player" => PlayedBy::Player,
            "autopilot" => PlayedBy::Autopilot,
            _ => return None,
        };
        let status = parts.next()?;
        let status = STATUSES.into_iter().find(|known| known.to_string() == status)?;
        let (score, played_at) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { table, played_by, status, score, played_at })
    }
}
