use arcade_text::FileError;

use super::catalogue::{Catalogue, Row};
use super::titles::title;
use crate::host::Host;
use crate::settings::Preferences;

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
    let (mut catalogue, preferences) = (Catalogue::read(host), Preferences::read(host));
    let titled = |rows: Vec<Row>| {
        Some(ScoreTable { title: title(&rows.first()?.recording, host, preferences.get()), rows })
    };
    let tables = catalogue.tables().iter().filter_map(|it| titled(catalogue.best(it))).collect();
    let problems = catalogue.folder_problem.into_iter().chain(catalogue.problems).collect();
    HighScores { tables, problems }
}
