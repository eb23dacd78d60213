//! Finding games by their file names, and opening only the ones on show.

use std::cell::OnceCell;
use std::io;

use arcade_replay::{AnyRecording, PlayerName};
use arcade_text::FileError;

use super::found::parse_game;
use super::head::Head;
use super::label::Label;
use super::owners::{Owner, Owners};
use super::played::{Played, is_same_game};
use super::row::Row;
use crate::host::Host;
use crate::job::Progress;

pub(super) struct Entry {
    /// `None` for a game that could not be saved.
    pub file: Option<String>,
    /// What the file's name says, until it is opened. Then what is in it.
    pub label: Label,
    /// The name in it, once that has been looked at.
    name: OnceCell<Option<PlayerName>>,
    played: Option<Played>,
}

impl Entry {
    pub fn unopened(file: String, label: Label) -> Self {
        Self { file: Some(file), label, name: OnceCell::new(), played: None }
    }

    pub fn opened(file: Option<String>, played: Played) -> Self {
        let is_kept = file.as_deref().and_then(Label::parse).is_some_and(|label| label.is_kept);
        let (label, name) = (Label::of_played(&played).kept(is_kept), played.name().cloned());
        Self { file, label, name: name.into(), played: Some(played) }
    }

    pub fn is_open(&self) -> bool {
        self.played.is_some()
    }

    /// Whether a save gave the file its name, and not a person or a file manager.
    pub fn has_own_name(&self) -> bool {
        self.file.as_ref().is_none_or(|name| self.label.has_named(name))
    }
}

/// The less, the earlier. One type for all orders keeps the web page from holding a search for each.
pub(super) type Order = [u64; 3];

/// The stored games at one moment.
pub struct Catalogue {
    pub(super) entries: Vec<Entry>,
    owners: Owners,
    /// The files that were passed over so far, and are left alone.
    pub problems: Vec<FileError>,
    /// Set if the folder itself cannot be read.
    pub folder_problem: Option<FileError>,
    pub(super) host: Host,
    pub(super) progress: Progress,
}

impl Catalogue {
    pub(super) async fn read(host: Host, progress: Progress) -> Self {
        let (files, folder_problem) = match host.storage.list("") {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                let message = format_args!("cannot read the data folder: {}", error.kind());
                (Vec::new(), Some(FileError::new(host.storage.place_of(""), message)))
            }
            listed => (listed.unwrap_or_default(), None),
        };
        let (entries, problems, owners) = (Vec::new(), Vec::new(), Owners::read(&host));
        let mut games = Self { entries, owners, problems, folder_problem, host, progress };
        let count = files.len() as u64;
        for (done, file) in (0..).zip(files) {
            match Label::parse(&file) {
                Some(label) => games.entries.push(Entry::unopened(file, label)),
                None if file.to_ascii_lowercase().ends_with(".ron") => {
                    games.add_by_contents(file);
                    games.progress.reach(done, count).await;
                }
                None => {}
            }
        }
        if games.owners.can_settle() && count > 0 {
            let own = games.entries.iter().filter(|entry| games.owner(entry) == Owner::Player);
            let earlier: Vec<_> =
                own.map(|it| (it.label.clone(), games.name(it).cloned())).collect();
            Owners::settle(&games.host, &earlier);
        }
        games
    }

    /// For a file that the arcade did not name. It may be something else, such as a roster.
    fn add_by_contents(&mut self, file: String) {
        let head = Head::read(&self.host, &file);
        let known = head.daily_label().map(|label| (label, head.name)).or_else(|| {
            let parsed = head.has_format.then(|| self.parse(&file))?;
            let game = parsed.map_err(|problem| self.problems.push(problem)).ok()?;
            Some((Label::of(&game).ok()?, game.name().cloned()))
        });
        let entry = |(label, name): (Label, Option<PlayerName>)| Entry {
            name: name.into(),
            ..Entry::unopened(file, label)
        };
        self.entries.extend(known.map(entry));
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(super) fn parse(&self, file: &str) -> Result<AnyRecording, FileError> {
        parse_game(&self.host.storage.place_of(file), self.host.storage.read(file))
    }

    /// What an entry holds, not verified.
    pub(super) fn recording(&self, entry: &Entry) -> Option<AnyRecording> {
        let opened = entry.played.as_ref().map(|played| played.recording.clone());
        opened.or_else(|| self.parse(entry.file.as_ref()?).ok())
    }

    pub(super) async fn verify(&self, file: &str) -> Result<Played, FileError> {
        let verified = Played::verify(self.parse(file)?, &self.progress).await;
        self.progress.pause().await;
        verified.map_err(|cause| FileError::new(self.host.storage.place_of(file), cause))
    }

    /// Unless the entry is open, this is a guess. A code has no head, and so gives none.
    pub(super) fn name<'a>(&self, entry: &'a Entry) -> Option<&'a PlayerName> {
        let look = || {
            let head = Head::read(&self.host, entry.file.as_ref()?);
            let is_enough = head.seed.is_some() || self.host.storage.keeps_codes();
            if is_enough { head.name } else { self.recording(entry)?.name().cloned() }
        };
        entry.name.get_or_init(look).as_ref()
    }

    pub(super) fn owner(&self, entry: &Entry) -> Owner {
        let of = |file: &String| self.owners.of(file, &entry.label, || self.name(entry).cloned());
        entry.file.as_ref().map_or(Owner::Player, of)
    }

    /// The player's own games that are `wanted`, not verified.
    pub(super) fn own(&self, wanted: impl Fn(&Label) -> bool) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |it| wanted(&it.label) && self.owner(it) == Owner::Player)
    }

    /// Where it has this very game, with or without its name.
    pub(super) fn copies_of(&self, game: &AnyRecording, label: &Label) -> Vec<&Entry> {
        let is_alike = |it: &Label| (it.played_at, it.score) == (label.played_at, label.score);
        let is_it =
            |entry: &&Entry| self.recording(entry).is_some_and(|it| is_same_game(&it, game));
        self.entries.iter().filter(|entry| is_alike(&entry.label)).filter(is_it).collect()
    }

    /// The first good games of those that are `wanted`, and that it `takes` after the rows so far.
    /// Copies of one count once.
    pub(super) async fn first(
        &mut self,
        count: usize,
        wanted: &dyn Fn(&Label) -> bool,
        order: fn(&Label) -> Order,
        takes: &dyn Fn(&Self, &Entry, &[Row]) -> bool,
    ) -> Vec<Row> {
        let rank =
            |it: &Entry| (order(&it.label), it.label.is_kept, it.is_open() && !it.has_own_name());
        let mut queue: Vec<Entry> = self.entries.extract_if(.., |it| wanted(&it.label)).collect();
        queue.sort_unstable_by(|a, b| rank(b).cmp(&rank(a)).then_with(|| b.file.cmp(&a.file)));
        let mut rows: Vec<Row> = Vec::new();
        while let Some(entry) = queue.pop_if(|_| rows.len() < count) {
            match (&entry.played, &entry.file) {
                _ if !takes(self, &entry, &rows) => self.entries.push(entry),
                (Some(played), _) => {
                    let row = Row::new(
                        entry.file.clone(),
                        entry.label.clone(),
                        self.owner(&entry),
                        played.clone(),
                        &self.host,
                    );
                    rows.extend(Some(row).filter(|row| !rows.iter().any(|it| it.is_copy_of(row))));
                    self.entries.push(entry);
                }
                // It takes the place that its contents earn, whatever its name says.
                (None, Some(file)) => match self
                    .verify(file)
                    .await
                    .map(|it| Entry::opened(entry.file.clone(), it))
                {
                    Ok(opened) if wanted(&opened.label) => {
                        queue.insert(queue.partition_point(|it| rank(it) >= rank(&opened)), opened);
                    }
                    Ok(opened) => self.entries.push(opened),
                    // Else another running copy has saved that game anew since the folder was listed.
                    Err(problem) => self.problems.extend(self.host.has(file).then_some(problem)),
                },
                (None, None) => {}
            }
        }
        self.entries.append(&mut queue);
        rows
    }
}
