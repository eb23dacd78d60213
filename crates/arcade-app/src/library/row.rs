//! A stored game as a row of a table.

use arcade_art::Side;
use arcade_replay::Status;

use super::label::Label;
use super::owners::Owner;
use super::played::{Played, is_same_game};
use super::rankings::PLACES;
use crate::host::Host;
use crate::view::{Column, Entry};

#[derive(Clone, Debug)]
pub struct Row {
    /// `None` for a game that could not be saved.
    pub file: Option<String>,
    pub label: Label,
    pub owner: Owner,
    pub game: Played,
    pub date: String,
}

impl Row {
    /// Of a table that has these rows.
    pub fn columns(rows: &[Self]) -> Vec<Column> {
        let mut columns = Vec::from(Self::COLUMNS);
        if rows.first().is_some_and(|row| row.game.variant.is_puzzle()) {
            (columns[2].name, columns[3].name) = ("Moves", "Hints");
            columns[5].name = if rows[0].game.variant.stop.is_some() { "Puzzle" } else { "Date" };
        }
        columns
    }

    const COLUMNS: [Column; 6] = [
        Column { name: "#", is_numeric: true },
        Column { name: "Name", is_numeric: false },
        Column { name: "Score", is_numeric: true },
        Column { name: "Level", is_numeric: true },
        Column { name: "Result", is_numeric: false },
        Column { name: "Date", is_numeric: false },
    ];

    pub(super) fn new(
        file: Option<String>,
        label: Label,
        owner: Owner,
        game: Played,
        host: &Host,
    ) -> Self {
        Self { file, date: host.date(label.played_at), label, owner, game }
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        is_same_game(&self.game.recording, &other.game.recording)
            && (self.owner == other.owner || self.game.name() == other.game.name())
    }

    /// `place` counts from 1. Past the last, it is not known.
    pub fn entry(&self, place: usize) -> Entry {
        let (game, is_own) = (&self.game, self.owner == Owner::Player);
        let mut name = match game.name() {
            Some(name) if is_own => format!("you ({name})"),
            Some(name) => name.to_string(),
            None => if is_own { "you" } else { "a friend" }.into(),
        };
        let (mut score, mut result) = (self.label.score.to_string(), self.label.status.to_string());
        // Nothing says which of two people had which seat.
        if let (Some(sides @ [Side::OneOfTwo(_), _]), Some(scores)) = (game.sides(), game.seats) {
            let [first, second] = sides.map(Side::tag);
            name = format!(
                "{first} : {second}{}",
                if is_own { String::new() } else { format!(", {name}") }
            );
            score = format!("{} : {}", scores[0], scores[1]);
            result = game.winner().map_or(result, |it| format!("{} won", sides[it as usize].tag()));
        }
        let mut level = game.reached.map_or("-".into(), |(_, level)| level.to_string());
        if game.variant.is_puzzle() {
            (score, level) = (game.result().steps.to_string(), game.recording.hints().to_string());
            result = match game.par {
                _ if self.label.status != Status::Won => "caught".into(),
                Some(_) if game.is_at_par() => "at par".into(),
                Some(par) => format!("par {par}"),
                None => "solved".into(),
            };
        }
        let which = game
            .variant
            .day
            .map(|day| day.to_string())
            .or(game.variant.stop.map(|it| it.to_string()));
        let date = which.unwrap_or_else(|| self.date.clone());
        let label = if place <= PLACES { place.to_string() } else { "-".into() };
        Entry { label, details: vec![name, score, level, result, date], ..Entry::default() }
    }
}
