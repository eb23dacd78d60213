//! Finding games by their file names, and opening only the ones on show.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::PathBuf;
use std::{fs, io};

use arcade_replay::{AnyRecording, PlayedBy, Status};
use frontend_common::FileError;
use jiff::Timestamp;

use super::{Label, Store, Table, read_recording};

const ROWS: usize = 10;
/// After this many bad files a listing gives up, so that a ruined folder still opens at once.
const MAX_PROBLEMS: usize = 50;

/// A file whose name is a recording's.
#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub label: Label,
}

impl Entry {
    /// The recording, if it verifies and is what its name says.
    fn open(&self, store: &Store) -> Result<AnyRecording, FileError> {
        let recording = read_recording(&self.path)?;
        if Label::of(&recording, store.table_of).as_ref() != Some(&self.label) {
            return Err(FileError::new(
                &self.path,
                "the file's name does not match the recording in it",
            ));
        }
        Ok(recording)
    }
}

/// An entry that has been opened and found good.
#[derive(Clone, Debug)]
pub struct Row {
    pub entry: Entry,
    pub recording: AnyRecording,
    pub date: String,
}

#[derive(Default)]
pub struct Listing {
    pub rows: Vec<Row>,
    /// The files that were passed over, and are left alone.
    pub problems: Vec<FileError>,
}

/// The data folder at one moment.
pub struct Catalogue {
    /// Newest first.
    entries: Vec<Entry>,
    /// Set if the folder itself cannot be read.
    pub problem: Option<FileError>,
    store: Store,
}

impl Catalogue {
    pub(super) fn read(store: &Store) -> Self {
        let folder = store.folder();
        let entry = |file: fs::DirEntry| {
            Some(Entry { label: Label::parse(file.file_name().to_str()?)?, path: file.path() })
        };
        let (mut entries, problem) = match fs::read_dir(folder) {
            Ok(files) => (files.flatten().filter_map(entry).collect(), None),
            Err(error) if error.kind() == io::ErrorKind::NotFound => (Vec::new(), None),
            Err(error) => {
                let message = format_args!("cannot read the data folder: {}", error.kind());
                (Vec::new(), Some(FileError::new(folder, message)))
            }
        };
        entries.sort_unstable_by(|a: &Entry, b| {
            b.label
                .played_at
                .cmp(&a.label.played_at)
                .then_with(|| a.path.as_os_str().cmp(b.path.as_os_str()))
        });
        Self { entries, problem, store: store.clone() }
    }

    fn scores(&self) -> impl Iterator<Item = &Entry> {
        let counts = |label: &Label| {
            label.status != Status::Unfinished && label.played_by == PlayedBy::Player
        };
        self.entries.iter().filter(move |entry| counts(&entry.label))
    }

    fn unfinished(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.label.status == Status::Unfinished)
    }

    /// The tables that have scores, the most recently played first.
    pub fn tables(&self) -> Vec<Table> {
        let mut seen = HashSet::new();
        self.scores()
            .map(|entry| &entry.label.table)
            .filter(|&table| seen.insert(table))
            .cloned()
            .collect()
    }

    /// A table's best ten.
    pub fn best(&self, table: &Table) -> Listing {
        self.open(self.ranked(table), ROWS)
    }

    pub fn score_to_beat(&self, table: &Table) -> Option<u64> {
        self.open(self.ranked(table), 1).rows.first().map(|row| row.entry.label.score)
    }

    /// Of equal scores, the earlier is the better.
    fn ranked(&self, table: &Table) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> =
            self.scores().filter(|entry| entry.label.table == *table).collect();
        entries.sort_by_key(|entry| (Reverse(entry.label.score), entry.label.played_at));
        entries
    }

    pub fn saved_count(&self) -> usize {
        self.unfinished().count()
    }

    /// The newest saved games: the player's own, then the autopilot's.
    pub fn saved(&self) -> Listing {
        self.open(self.saved_in_order(), ROWS)
    }

    /// The first of [`saved`](Self::saved).
    pub fn to_continue(&self) -> Listing {
        self.open(self.saved_in_order(), 1)
    }

    fn saved_in_order(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.unfinished().collect();
        entries.sort_by_key(|entry| entry.label.played_by != PlayedBy::Player);
        entries
    }

    fn open(&self, entries: Vec<&Entry>, rows: usize) -> Listing {
        let mut listing = Listing::default();
        for entry in entries {
            if listing.rows.len() == rows || listing.problems.len() == MAX_PROBLEMS {
                break;
            }
            match entry.open(&self.store) {
                Ok(recording) => {
                    let date = self.date(entry.label.played_at);
                    listing.rows.push(Row { entry: entry.clone(), recording, date });
                }
                // Another running copy has saved that game anew since the folder was listed.
                Err(_) if !entry.path.exists() => {}
                Err(problem) => listing.problems.push(problem),
            }
        }
        listing
    }

    fn date(&self, seconds: u64) -> String {
        let time = seconds.try_into().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
        let show = |time: Timestamp| {
            time.to_zoned_datetime((self.store.time_zone)()).strftime("%Y-%m-%d %H:%M").to_string()
        };
        time.map_or_else(|| "?".into(), show)
    }
}
