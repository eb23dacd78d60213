//! What a recording's file name says, so that listing a folder is enough to rank it.

use arcade_replay::{AnyRecording, PlayedBy, Status, Summary};

use super::played::Played;
use crate::games::AnyConfig;
use crate::modes::{Table, Variant};

const STATUSES: [Status; 4] = [Status::Unfinished, Status::Won, Status::Lost, Status::Drawn];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// The error is for a game that this release does not have.
    pub fn of(recording: &AnyRecording) -> Result<Self, String> {
        let (config, seed) = AnyConfig::of(recording)?;
        Ok(Self::in_table(Variant::of(config, seed).table(), recording))
    }

    pub(crate) fn of_played(game: &Played) -> Self {
        Self::in_table(game.variant.table(), &game.recording)
    }

    fn in_table(table: Table, recording: &AnyRecording) -> Self {
        let Summary { status, score, .. } = recording.result();
        let (played_by, played_at) = (recording.played_by(), recording.played_at());
        Self { table, played_by, is_kept: false, status, score, played_at }
    }

    pub(super) fn kept(&self, is_kept: bool) -> Self {
        Self { is_kept, ..self.clone() }
    }

    pub(super) fn is_score(&self) -> bool {
        self.status != Status::Unfinished && self.played_by == PlayedBy::Player
    }

    /// `unique` tells apart games that agree in all else. Its upper half is a folder's mark, or 0.
    pub fn file_name(&self, unique: u64) -> String {
        let Self { table, status, score, played_at, .. } = self;
        let by = match self.played_by {
            _ if self.is_kept => "friend",
            PlayedBy::Player => "player",
            _ => "autopilot",
        };
        format!("{table}_{by}_{status}_{score}_{played_at}_{unique:08x}.ron")
    }

    /// What a file's name has as its `unique`, also if a file manager has added to it.
    pub(super) fn unique_in(file_name: &str) -> Option<u64> {
        let rest = file_name.split('_').nth(5)?;
        u64::from_str_radix(rest.split(|it: char| !it.is_ascii_hexdigit()).next()?, 16).ok()
    }

    /// Whether a save gave the file its name, and not a person or a file manager.
    pub(super) fn has_named(&self, name: &str) -> bool {
        Self::unique_in(name).is_some_and(|unique| self.file_name(unique) == name)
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
