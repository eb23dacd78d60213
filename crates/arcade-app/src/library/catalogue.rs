//! Finding games by their file names, and opening only the ones on show.

use std::io;

use arcade_replay::{AnyRecording, PlayerName};
use arcade_text::FileError;

use super::file::{looks_like_a_recording, read_recording};
use super::head::Head;
use super::label::Label;
use crate::host::Host;
use crate::settings::Settings;

/// Whose a game is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Player,
    /// It was kept as a friend's, or bears a name that the player has never had.
    Friend(Option<PlayerName>),
}

struct Entry {
    file: Option<String>,
    /// What the file's name says, until it is opened. Then what is in it.
    label: Label,
    /// The name in it, once that has been looked at.
    name: Option<Option<PlayerName>>,
    recording: Option<AnyRecording>,
}

/// A game that has been opened and found good.
#[derive(Clone, Debug)]
pub struct Row {
    /// `None` for a game that could not be saved.
    pub file: Option<String>,
    pub label: Label,
    pub owner: Owner,
    pub recording: AnyRecording,
    pub date: String,
}

/// The data folder at one moment.
pub struct Catalogue<'a> {
    entries: Vec<Entry>,
    own_names: Vec<PlayerName>,
    /// The files that were passed over so far, and are left alone.
    pub problems: Vec<FileError>,
    /// Set if the folder itself cannot be read.
    pub folder_problem: Option<FileError>,
    host: &'a Host,
}

impl Entry {
    fn of(file: Option<String>, recording: AnyRecording) -> Option<Self> {
        let is_kept = file.as_deref().and_then(Label::parse).is_some_and(|label| label.is_kept);
        let label = Label { is_kept, ..Label::of(&recording)? };
        Some(Self {
            file,
            label,
            name: Some(recording.name().cloned()),
            recording: Some(recording),
        })
    }

    /// Unless it is open, this is a guess from the file's first lines.
    fn owner(&mut self, host: &Host, own_names: &[PlayerName]) -> Owner {
        match self.name.get_or_insert_with(|| Head::read(host, self.file.as_ref()?)?.name) {
            name if self.label.is_kept => Owner::Friend(name.clone()),
            Some(name) if !own_names.contains(name) => Owner::Friend(Some(name.clone())),
            _ => Owner::Player,
        }
    }
}

/// Whether a save gave the file its name, and not a person or a file manager.
fn is_own_name(file: &Option<String>, label: &Label) -> bool {
    file.as_ref().is_some_and(|name| label.has_named(name))
}

impl<'a> Catalogue<'a> {
    /// Until it is [`for_player`](Self::for_player), every game with a name is a friend's.
    pub fn read(host: &'a Host) -> Self {
        let (entries, own_names, problems) = Default::default();
        let mut catalogue = Self { entries, own_names, problems, folder_problem: None, host };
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

    pub fn for_player(self, settings: &Settings) -> Self {
        Self { own_names: settings.own_names(), ..self }
    }

    /// A file that the arcade did not name must be looked into to know what it is.
    fn add(&mut self, file: String) {
        let from_head =
            || Head::read(self.host, &file).and_then(|it| Some((it.daily_label()?, Some(it.name))));
        let known = match Label::parse(&file) {
            Some(label) => Some((label, None)),
            None if file.to_ascii_lowercase().ends_with(".ron") => from_head(),
            None => return,
        };
        if let Some((label, name)) = known {
            self.entries.push(Entry { file: Some(file), label, name, recording: None });
        } else if looks_like_a_recording(self.host, &file) {
            let entry = self.open(file);
            self.entries.extend(entry);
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

    pub(super) fn labels(&self) -> impl Iterator<Item = &Label> {
        self.entries.iter().map(|entry| &entry.label)
    }

    /// The labels of the player's own games that are `wanted`, and whether each is open. The others
    /// are not verified.
    pub(super) fn own_labels(&mut self, wanted: impl Fn(&Label) -> bool) -> Vec<(Label, bool)> {
        let entries = self.entries.iter_mut().filter(|it| !it.label.is_kept && wanted(&it.label));
        let own = |entry: &mut Entry| {
            let is_own = entry.owner(self.host, &self.own_names) == Owner::Player;
            is_own.then(|| (entry.label.clone(), entry.recording.is_some()))
        };
        entries.filter_map(own).collect()
    }

    /// This game, as far as anyone has played it here.
    pub fn furthest(&mut self, game: &AnyRecording) -> Option<Row> {
        let own = Label::of(game)?;
        let may_follow = |label: &Label| {
            label.table == own.table && label.score >= own.score && label.played_at >= own.played_at
        };
        let rows = self.first(usize::MAX, may_follow, |_| (), |label, _, _| !label.is_kept);
        let later = rows.into_iter().filter(|row| row.recording.continues(game));
        later.max_by_key(|row| row.recording.result().steps)
    }

    /// This very game, under any name.
    pub fn find(&mut self, game: &AnyRecording) -> Option<Row> {
        let (own, nameless) = (Label::of(game)?, game.clone().with_name(None));
        let is_alike = |label: &Label| Label { is_kept: false, ..label.clone() } == own;
        let mut rows = self.first(usize::MAX, is_alike, |_| (), |_, _, _| true);
        // Two people can play the same short game in the same second.
        rows.retain(|row| row.recording.name().is_none() || row.recording.name() == game.name());
        rows.into_iter().find(|row| row.recording.clone().with_name(None) == nameless)
    }

    /// The files that hold exactly this recording.
    pub(super) fn files_of(mut self, game: &AnyRecording) -> Vec<String> {
        let own = Label::of(game);
        self.first(usize::MAX, |label| Some(label) == own.as_ref(), |_| (), |_, _, _| true);
        self.entries.retain(|entry| entry.recording.as_ref() == Some(game));
        self.entries.into_iter().filter_map(|entry| entry.file).collect()
    }

    /// The first good games of those that are `wanted`, and that it `takes` after the rows so far.
    /// Copies of one count once.
    pub(super) fn first<Order: Ord>(
        &mut self,
        count: usize,
        wanted: impl Fn(&Label) -> bool,
        order: impl Fn(&Label) -> Order,
        takes: impl Fn(&Label, &Owner, &[Row]) -> bool,
    ) -> Vec<Row> {
        let is_renamed = |it: &Entry| it.recording.is_some() && !is_own_name(&it.file, &it.label);
        let rank = |entry: &Entry| (order(&entry.label), is_renamed(entry));
        let mut queue: Vec<Entry> = self.entries.extract_if(.., |it| wanted(&it.label)).collect();
        queue.sort_unstable_by(|a, b| rank(b).cmp(&rank(a)).then_with(|| b.file.cmp(&a.file)));
        let mut rows: Vec<Row> = Vec::new();
        while let Some(mut entry) = queue.pop_if(|_| rows.len() < count) {
            let owner = entry.owner(self.host, &self.own_names);
            if !takes(&entry.label, &owner, &rows) {
                self.entries.push(entry);
            } else if let Some(recording) = &entry.recording {
                // Two running copies can play the very same game, and then each names a file.
                let is_copy_of = |row: &Row| {
                    row.recording == *recording
                        && !(is_own_name(&entry.file, &entry.label)
                            && is_own_name(&row.file, &row.label))
                };
                if !rows.iter().any(is_copy_of) {
                    let (file, label) = (entry.file.clone(), entry.label.clone());
                    let date = self.host.date(label.played_at);
                    rows.push(Row { file, label, owner, recording: recording.clone(), date });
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
