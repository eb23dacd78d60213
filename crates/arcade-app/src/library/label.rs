//! What a recording's file name says, so that listing a folder is enough to rank it.

use arcade_replay::{AnyRecording, PlayedBy, Status, Summary};

use super::table::Table;

const STATUSES: [Status; 4] = [Status::Unfinished, Status::Won, Status::Lost, Status::Drawn];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub table: Table,
    pub played_by: PlayedBy,
    /// The player has kept it as a friend's game, whatever name it bears.
    pub is_kept: bool,
    pub status: Status,
    pub score: u64,
    pub played_at: u64,
}

impl Label {
    pub fn of(recording: &AnyRecording) -> Option<Self> {
        let table = Table::of(recording)?;
        let (Summary { status, score, .. }, played_by) =
            (recording.result(), recording.played_by());
        Some(Self {
            table,
            played_by,
            is_kept: false,
            status,
            score,
            played_at: recording.played_at(),
        })
    }

    pub(super) fn is_score(&self) -> bool {
        self.status != Status::Unfinished && self.played_by == PlayedBy::Player
    }

    /// `unique` tells apart games that agree in all else.
    pub fn file_name(&self, unique: u64) -> String {
        let Self { table, status, score, played_at, .. } = self;
        let by = match self.played_by {
            _ if self.is_kept => "friend",
            PlayedBy::Player => "player",
            _ => "autopilot",
        };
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
        let (played_by, is_kept) = match parts.next()? {
            "player" => (PlayedBy::Player, false),
            "friend" => (PlayedBy::Player, true),
            "autopilot" => (PlayedBy::Autopilot, false),
            _ => return None,
        };
        let status = parts.next()?;
        let status = STATUSES.into_iter().find(|known| known.to_string() == status)?;
        let (score, played_at) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        Some(Self { table, played_by, is_kept, status, score, played_at })
    }
}
