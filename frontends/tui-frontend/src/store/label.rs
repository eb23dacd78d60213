//! What a recording's file name says, so that listing a folder is enough to rank it.

use std::fmt;

use arcade_replay::{AnyRecording, GameKind, PlayedBy, Status, Summary};

const GAMES: [(GameKind, &str); 2] = [(GameKind::Pacman, "pacman"), (GameKind::Snake, "snake")];
const STATUSES: [Status; 3] = [Status::Unfinished, Status::Won, Status::Lost];

/// A game and a set of options whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    game: GameKind,
    options: u64,
}

impl Table {
    pub fn pacman(config: &pacman_core::Config) -> Self {
        Self { game: GameKind::Pacman, options: config.fingerprint() }
    }

    /// The knob turns during play and the score allows for it, so where it starts is no option.
    pub fn snake(config: &snake_core::Config) -> Self {
        let options = config.with_speed(snake_core::Speed::default()).fingerprint();
        Self { game: GameKind::Snake, options }
    }

    pub fn game_name(self) -> &'static str {
        GAMES.iter().find(|(game, _)| *game == self.game).map_or("", |(_, name)| name)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:012x}", self.game_name(), self.options)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub table: Table,
    pub played_by: PlayedBy,
    pub status: Status,
    pub score: u64,
    pub played_at: u64,
}

impl Label {
    /// `None` for a game that this program does not have.
    pub fn of(recording: &AnyRecording) -> Option<Self> {
        let table = match recording {
            AnyRecording::Pacman(game) => Table::pacman(game.config()),
            AnyRecording::Snake(game) => Table::snake(game.config()),
            _ => return None,
        };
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

    pub fn parse(file_name: &str) -> Option<Self> {
        let mut parts = file_name.strip_suffix(".ron")?.split('_');
        let (game, options) = parts.next()?.split_once('-')?;
        let game = GAMES.iter().find(|(_, name)| *name == game)?.0;
        let table = Table { game, options: u64::from_str_radix(options, 16).ok()? };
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
