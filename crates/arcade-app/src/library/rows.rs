//! A stored game as a row of a table.

use arcade_replay::PlayerName;

use super::catalogue::{Owner, Row};
use super::facts::level_reached;
use super::rankings::PLACES;
use crate::view::{Column, Entry};

impl Row {
    pub const COLUMNS: [Column; 6] = [
        Column { name: "#", is_numeric: true },
        Column { name: "Name", is_numeric: false },
        Column { name: "Score", is_numeric: true },
        Column { name: "Level", is_numeric: true },
        Column { name: "Result", is_numeric: false },
        Column { name: "Date", is_numeric: false },
    ];

    /// `place` counts from 1. Past the last, it is not known.
    pub fn entry(&self, place: usize) -> Entry {
        let nameless = if self.owner == Owner::Player { "you" } else { "a friend" };
        let details = vec![
            self.recording.name().map_or(nameless, PlayerName::as_str).into(),
            self.label.score.to_string(),
            level_reached(&self.recording).map_or("-".into(), |level| level.to_string()),
            self.label.status.to_string(),
            self.label.table.day().map_or_else(|| self.date.clone(), |day| day.to_string()),
        ];
        let label = if place <= PLACES { place.to_string() } else { "-".into() };
        Entry { label, details, ..Entry::default() }
    }
}
