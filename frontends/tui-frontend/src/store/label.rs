//! What a recording's file name says, so that listing a folder is enough to rank it.

use std::fmt;
use std::path::Path;

use arcade_replay::{AnyRecording, PlayedBy, Status, Summary};

const STATUSES: [Status; 3] = [Status::Unfinished, Status::Won, Status::Lost];

/// A game and a set of options whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    pub game: String,
    /// 48 bits.
    pub options: u64,
}

const DAILY: &str = ".daily";

impl Table {
    /// For one day's game. The day, such as 20270131, can be read in the file's name.
    pub fn daily(game: &str, day: u64) -> Self {
        let options = u64::from_str_radix(&day.to_string(), 16).unwrap_or_default();
        Self { game: format!("{game}{DAILY}"), options }
    }

    pub fn is_daily(&self) -> bool {
        self.game.ends_with(DAILY)
    }

    /// As in 2027-01-31.
    pub fn day(&self) -> Option<String> {
        let (year, month, day) =
            (self.options >> 16, self.options >> 8 & 0xff, self.options & 0xff);
        self.is_daily().then(|| format!("{year:x}-{month:02x}-{day:02x}"))
    }

    /// The table as it is shown, where all the days of a game are one.
    pub fn list(&self) -> Self {
        Self { options: if self.is_daily() { 0 } else { self.options }, ..self.clone() }
    }

    pub fn game_name(&self) -> &str {
        self.game.trim_end_matches(DAILY)
    }
}

/// Finds a recording's table; `None` for a game that this program does not have.
pub type TableOf = fn(&AnyRecording) -> Option<Table>;

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:012x}", self.game, self.options)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub table: Table,
    pub played_by: PlayedBy,
    pub status: Status,
    pub score: u64,
    pub played_at: u64,
}

impl Label {
    pub fn of(recording: &AnyRecording, table_of: TableOf) -> Option<Self> {
        let table = table_of(recording)?;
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
    pub fn has_named(&self, path: &Path) -> bool {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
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
