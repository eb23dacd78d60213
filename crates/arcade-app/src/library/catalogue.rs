//! Finding games by their file names, and opening only the ones on show.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;

use arcade_replay::{AnyRecording, PlayedBy, Status};
use arcade_text::FileError;

use super::file::{looks_like_a_recording, read_recording};
use super::label::Label;
use super::table::Table;
use crate::host::Host;

const ROWS: usize = 10;

struct Entry {
    file: Option<String>,
    /// What the file's name says, until it is opened. Then what is in it.
    label: Label,
    recording: Option<AnyRecording>,
}

/// A game that has been opened and found good.
#[derive(Clone, Debug)]
pub struct Row {
    /// `None` for a game that could not be saved.
    pub file: Option<String>,
    pub label: Label,
    pub recording: AnyRecording,
    pub date: String,
}

/// The data folder at one moment.
pub struct Catalogue<'a> {
    entries: Vec<Entry>,
    /// The files that were passed over so far, and are left alone.
    pub problems: Vec<FileError>,
    /// Set if the folder itself cannot be read.
    pub folder_problem: Option<FileError>,
    host: &'a Host,
}

fn is_score(label: &Label) -> bool {
    label.status != Status::Unfinished && label.played_by == PlayedBy::Player
}

fn is_saved_game(label: &Label) -> bool {
    label.status == Status::Unfinished
}

impl Entry {
    fn of(file: Option<String>, recording: AnyRecording) -> Option<Self> {
        Some(Self { file, label: Label::of(&recording)?, recording: Some(recording) })
    }
}

/// Whether a save gave the file its name, and not a person or a file manager.
fn is_own_name(file: &Option<String>, label: &Label) -> bool {
    file.as_ref().is_some_and(|name| label.has_named(name))
}

impl<'a> Catalogue<'a> {
    pub fn read(host: &'a Host) -> Self {
        let (entries, problems) = (Vec::new(), Vec::new());
        let mut catalogue = Self { entries, problems, folder_problem: None, host };
        match host.storage.list("") {
            Ok(names) => names.into_iter().for_each(|name| catalogue.add(name)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                let message = format_args!("cannot read the data folder: {}", error.kind());
                catalogue.folder_problem = Some(FileError::new(host.storage.place_of(""), message));
            }
        }
        catalogue
    }

    /// A file that the arcade did not name must be opened to know what it is.
    fn add(&mut self, name: String) {
        match Label::parse(&name) {
            Some(label) => self.entries.push(Entry { file: Some(name), label, recording: None }),
            None if looks_like_a_recording(self.host, &name) => {
                let entry = self.open(name);
                self.entries.extend(entry);
            }
            None => {}
        }
    }

    fn open(&mut self, name: String) -> Option<Entry> {
        match read_recording(self.host.storage.place_of(&name), self.host.storage.read(&name)) {
            Ok(recording) => Entry::of(Some(name), recording),
            Err(problem) => {
                // Else another running copy has saved that game anew since the folder was listed.
                self.problems.extend(self.host.has(&name).then_some(problem));
                None
            }
        }
    }

    /// A game that could not be saved takes the place of its older file.
    pub(super) fn add_unsaved(&mut self, recording: &AnyRecording, older: Option<&str>) {
        self.entries.retain(|entry| older.is_none() || entry.file.as_deref() != older);
        self.entries.extend(Entry::of(None, recording.clone()));
    }

    /// The tables that have scores, the most recently played first.
    pub fn tables(&self) -> Vec<Table> {
        let mut labels: Vec<&Label> = self.entries.iter().map(|entry| &entry.label).collect();
        labels.sort_unstable_by_key(|&label| (Reverse(label.played_at), &label.table));
        let (mut seen, scores) =
            (HashSet::new(), labels.into_iter().filter(|label| is_score(label)));
        scores.map(|label| label.table.list()).filter(|table| seen.insert(table.clone())).collect()
    }

    /// The best ten of one of [`tables`](Self::tables). Of daily games, only each day's best counts.
    pub fn best(&mut self, table: &Table) -> Vec<Row> {
        self.ranked(table, ROWS)
    }

    pub fn score_to_beat(&mut self, table: &Table) -> Option<u64> {
        self.ranked(table, 1).first().map(|row| row.label.score)
    }

    /// Of equal scores, the earlier is the better.
    fn ranked(&mut self, table: &Table, count: usize) -> Vec<Row> {
        let counts = |label: &Label| {
            is_score(label)
                && (label.table == *table || label.table.is_daily() && label.table.list() == *table)
        };
        self.first(count, counts, |label| (Reverse(label.score), label.played_at))
    }

    /// The newest saved games: the player's own, then the autopilot's.
    pub fn saved(&mut self, count: usize) -> Vec<Row> {
        let order = |label: &Label| (label.played_by != PlayedBy::Player, Reverse(label.played_at));
        self.first(count, is_saved_game, order)
    }

    /// How many saved games are not opened yet.
    pub fn more_saved(&self) -> usize {
        self.entries.iter().filter(|it| it.recording.is_none() && is_saved_game(&it.label)).count()
    }

    /// This game, as far as anyone has played it.
    pub fn furthest(&mut self, game: &AnyRecording) -> Option<Row> {
        let own = Label::of(game)?;
        let may_follow = |label: &Label| {
            label.table == own.table && label.score >= own.score && label.played_at >= own.played_at
        };
        let rows = self.first(usize::MAX, may_follow, |_| ()).into_iter();
        rows.filter(|row| row.recording.continues(game))
            .max_by_key(|row| row.recording.result().steps)
    }

    /// The files that hold exactly this recording.
    pub(super) fn files_of(mut self, game: &AnyRecording) -> Vec<String> {
        let own = Label::of(game);
        self.first(usize::MAX, |label| Some(label) == own.as_ref(), |_| ());
        self.entries.retain(|entry| entry.recording.as_ref() == Some(game));
        self.entries.into_iter().filter_map(|entry| entry.file).collect()
    }

    /// The first good games of those that are `wanted`. Copies of one count once.
    fn first<Order: Ord>(
        &mut self,
        count: usize,
        wanted: impl Fn(&Label) -> bool,
        order: impl Fn(&Label) -> Order,
    ) -> Vec<Row> {
        let is_renamed = |it: &Entry| it.recording.is_some() && !is_own_name(&it.file, &it.label);
        let rank = |entry: &Entry| (order(&entry.label), is_renamed(entry));
        let mut queue: Vec<Entry> = self.entries.extract_if(.., |it| wanted(&it.label)).collect();
        queue.sort_unstable_by(|a, b| rank(b).cmp(&rank(a)).then_with(|| b.file.cmp(&a.file)));
        let mut rows: Vec<Row> = Vec::new();
        while let Some(entry) = queue.pop_if(|_| rows.len() < count) {
            if let Some(recording) = &entry.recording {
                // Two running copies can play the very same game, and then each names a file.
                let is_copy_of = |row: &Row| {
                    row.recording == *recording
                        && !(is_own_name(&entry.file, &entry.label)
                            && is_own_name(&row.file, &row.label))
                };
                let is_beaten_by = |row: &Row| {
                    is_score(&row.label)
                        && row.label.table.is_daily()
                        && row.label.table == entry.label.table
                };
                if !rows.iter().any(|row| is_copy_of(row) || is_beaten_by(row)) {
                    let (file, label) = (entry.file.clone(), entry.label.clone());
                    let date = self.host.date(label.played_at);
                    rows.push(Row { file, label, recording: recording.clone(), date });
                }
                self.entries.push(entry);
            } else if let Some(opened) = entry.file.and_then(|name| self.open(name)) {
                // It takes the place that its contents earn, whatever its name says.
                if wanted(&opened.label) {
                    queue.insert(queue.partition_point(|it| rank(it) >= rank(&opened)), opened);
                } else {
                    self.entries.push(opened);
                }
            }
        }
        self.entries.append(&mut queue);
        rows
    }
}
