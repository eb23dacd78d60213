use arcade_replay::{AnyRecording, PlayedBy};
use arcade_text::FileError;

use super::catalogue::{Catalogue, Owner, Row};
use super::titles::title;
use crate::host::Host;
use crate::settings::{Preferences, Settings};

pub struct HighScores {
    /// The most recently played first.
    pub tables: Vec<ScoreTable>,
    /// The files that were passed over.
    pub problems: Vec<FileError>,
}

pub struct ScoreTable {
    pub title: String,
    /// At least one.
    pub rows: Vec<Row>,
}

/// Every table at once, for a report.
pub fn high_scores(host: &Host) -> HighScores {
    let preferences = Preferences::read(host);
    let mut catalogue = Catalogue::read(host).for_player(preferences.get());
    let titled = |rows: Vec<Row>| {
        Some(ScoreTable { title: title(&rows.first()?.recording, host, preferences.get()), rows })
    };
    let tables = catalogue.tables().iter().filter_map(|it| titled(catalogue.best(it))).collect();
    let problems = catalogue.folder_problem.into_iter().chain(catalogue.problems).collect();
    HighScores { tables, problems }
}

/// This game, or else the player's newest finished one. If it is the player's, it has their name.
pub fn game_to_share(host: &Host, game: Option<AnyRecording>) -> Option<AnyRecording> {
    let preferences = Preferences::read(host);
    let mut catalogue = Catalogue::read(host).for_player(preferences.get());
    let game = game.or_else(|| Some(catalogue.newest()?.recording))?;
    let is_own = catalogue.find(&game).is_some_and(|row| row.owner == Owner::Player);
    Some(if is_own { signed(game, preferences.get()) } else { game })
}

/// One of the player's games, under their name unless it has one.
pub fn signed(game: AnyRecording, settings: &Settings) -> AnyRecording {
    let is_unsigned = game.name().is_none() && game.played_by() == PlayedBy::Player;
    if is_unsigned { game.with_name(settings.name()) } else { game }
}
