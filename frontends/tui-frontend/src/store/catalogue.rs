//! Finding games by their file names, and opening only the ones on show.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use arcade_replay::{AnyRecording, PlayedBy, Status};
use arcade_text::FileError;
use jiff::Timestamp;

use super::file::{looks_like_a_recording, read_recording};
use super::{Label, Saves, Store, Table};

const ROWS: usize = 10;

struct Entry {
    path: PathBuf,
    /// What the file's name says, until it is opened. Then what is in it.
    label: Label,
    recording: Option<AnyRecording>,
}

/// A game that has been opened and found good.
#[derive(Clone, Debug)]
pub struct Row {
    /// Empty for a game that could not be saved.
    pub path: PathBuf,
    pub label: Label,
    pub recording: AnyRecording,
    pub date: String,
}

/// The data folder at one moment.
pub struct Catalogue {
    entries: Vec<Entry>,
    /// The files that were passed over so far, and are left alone.
    pub problems: Vec<FileError>,
    /// Set if the folder itself cannot be read.
    pub folder_problem: Option<FileError>,
    store: Store,
}

fn is_score(label: &Label) -> bool {
    label.status != Status::Unfinished && label.played_by == PlayedBy::Player
}

fn is_saved_game(label: &Label) -> bool {
    label.status == Status::Unfinished
}

impl Catalogue {
    pub(super) fn read(store: &Store) -> Self {
        let (entries, problems) = (Vec::new(), Vec::new());
        let mut catalogue = Self { entries, problems, folder_problem: None, store: store.clone() };
        match fs::read_dir(store.folder()) {
            Ok(files) => files.flatten().for_each(|file| catalogue.add(file.path())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                let message = format_args!("cannot read the data folder: {}", error.kind());
                catalogue.folder_problem = Some(FileError::new(store.folder().display(), message));
            }
        }
        catalogue
    }

    /// A file that the arcade did not name must be opened to know what it is.
    fn add(&mut self, path: PathBuf) {
        match path.file_name().and_then(|name| Label::parse(name.to_str()?)) {
            Some(label) => self.entries.push(Entry { path, label, recording: None }),
            None if looks_like_a_recording(&path) => {
                let entry = self.open(&path);
                self.entries.extend(entry);
            }
            None => {}
        }
    }

    fn open(&mut self, path: &Path) -> Option<Entry> {
        match read_recording(path) {
            Ok(recording) => self.entry(path.into(), recording),
            Err(problem) => {
                // Else another running copy has saved that game anew since the folder was listed.
                self.problems.extend(path.exists().then_some(problem));
                None
            }
        }
    }

    fn entry(&self, path: PathBuf, recording: AnyRecording) -> Option<Entry> {
        let label = Label::of(&recording, self.store.table_of)?;
        Some(Entry { path, label, recording: Some(recording) })
    }

    /// Games that could not be saved take the place of their older files.
    pub fn with_unsaved(mut self, saves: &Saves) -> Self {
        for slot in saves.unsaved() {
            self.entries.retain(|entry| Some(&entry.path) != slot.file.as_ref());
            let entry = self.entry(PathBuf::new(), slot.recording.clone());
            self.entries.extend(entry);
        }
        self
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
        let own = Label::of(game, self.store.table_of)?;
        let may_follow = |label: &Label| {
            label.table == own.table && label.score >= own.score && label.played_at >= own.played_at
        };
        let rows = self.first(usize::MAX, may_follow, |_| ()).into_iter();
        rows.filter(|row| row.recording.continues(game))
            .max_by_key(|row| row.recording.result().steps)
    }

    /// The files that hold exactly this recording.
    pub(super) fn files_of(mut self, game: &AnyRecording) -> Vec<PathBuf> {
        let own = Label::of(game, self.store.table_of);
        self.first(usize::MAX, |label| Some(label) == own.as_ref(), |_| ());
        self.entries.retain(|entry| entry.recording.as_ref() == Some(game));
        self.entries.into_iter().map(|entry| entry.path).collect()
    }

    /// The first good games of those that are `wanted`. Copies of one count once.
    fn first<Order: Ord>(
        &mut self,
        count: usize,
        wanted: impl Fn(&Label) -> bool,
        order: impl Fn(&Label) -> Order,
    ) -> Vec<Row> {
        let is_renamed = |it: &Entry| it.recording.is_some() && !it.label.has_named(&it.path);
        let rank = |entry: &Entry| (order(&entry.label), is_renamed(entry));
        let mut queue: Vec<Entry> = self.entries.extract_if(.., |it| wanted(&it.label)).collect();
        queue.sort_unstable_by(|a, b| {
            rank(b).cmp(&rank(a)).then_with(|| b.path.as_os_str().cmp(a.path.as_os_str()))
        });
        let mut rows: Vec<Row> = Vec::new();
        while let Some(entry) = queue.pop_if(|_| rows.len() < count) {
            if let Some(recording) = &entry.recording {
                // Two running copies can play the very same game, and then each names a file.
                let is_copy_of = |row: &Row| {
                    row.recording == *recording
                        && !(entry.label.has_named(&entry.path) && row.label.has_named(&row.path))
                };
                let is_beaten_by = |row: &Row| {
                    is_score(&row.label)
                        && row.label.table.is_daily()
                        && row.label.table == entry.label.table
                };
                if !rows.iter().any(|row| is_copy_of(row) || is_beaten_by(row)) {
                    let (path, label) = (entry.path.clone(), entry.label.clone());
                    let date = self.date(label.played_at);
                    rows.push(Row { path, label, recording: recording.clone(), date });
                }
                self.entries.push(entry);
            } else if let Some(opened) = self.open(&entry.path) {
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

    fn date(&self, seconds: u64) -> String {
        let time = seconds.try_into().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        let show = |time: Timestamp| {
            time.to_zoned_datetime((self.store.time_zone)()).strftime("%Y-%m-%d %H:%M").to_string()
        };
        time.map_or_else(|| "?".into(), show)
    }
}
