//! Taking in an export. All is compared by content, so doing it again, or back and forth, adds nothing.

use std::io;

use arcade_replay::Status;
use arcade_text::{FileError, Level, counted, read_map};

use super::catalogue::{Catalogue, Entry};
use super::export::Export;
use super::found::parse_game;
use super::label::Label;
use super::levels::name_of;
use super::maps::{Maps, fingerprint};
use super::owners::Owner;
use super::played::Played;
use super::store;
use crate::settings::{Change, Merged, Preferences, Settings};

/// Of games or of maps.
#[derive(Default)]
struct Counts {
    added: usize,
    known: usize,
}

#[derive(Default)]
pub struct Imported {
    games: Counts,
    maps: Counts,
    /// The export's, with its maps called as they are here.
    settings: Settings,
    merged: Merged,
    /// What is damaged, or could not be stored.
    pub problems: Vec<FileError>,
}

fn not_stored(file: &str) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(file, format_args!("it could not be stored: {error}"))
}

impl Catalogue {
    /// Adds the maps and the games, each once it is found good, and replaces none that is.
    pub async fn import(&mut self, Export { settings, maps, games }: Export) -> Imported {
        let mut report = Imported { settings, ..Imported::default() };
        for (file, text) in &maps {
            let outcome = self.import_map(file, text, &mut report.settings);
            report.count(|it| &mut it.maps, outcome);
            self.progress.pause().await;
        }
        let whole = self.progress.clone();
        for (index, (file, text)) in games.iter().enumerate() {
            self.progress = whole.part(index, games.len());
            let outcome = self.import_game(file, text).await;
            report.count(|it| &mut it.games, outcome);
            self.progress.reach(1, 1).await;
        }
        report
    }

    /// Returns whether it is new.
    fn import_map(
        &self,
        file: &str,
        text: &str,
        settings: &mut Settings,
    ) -> Result<bool, FileError> {
        let level = Level::parse(&read_map(file, Ok(text.as_bytes()))?)?;
        let (own_file, is_new) = Maps(&self.host).add(file, text).map_err(not_stored(file))?;
        settings
            .map_names
            .entry(fingerprint(&level))
            .and_modify(|name| *name = name_of(&own_file, text));
        Ok(is_new)
    }

    /// Likewise.
    async fn import_game(&mut self, file: &str, text: &str) -> Result<bool, FileError> {
        let (recording, refusal) =
            (parse_game(file, Ok(text.as_bytes()))?, |it| FileError::new(file, it));
        let is_kept = Label::parse(file).is_some_and(|label| label.is_kept);
        let label = Label::of(&recording).map_err(refusal)?.kept(is_kept);
        let counts = |entry: &&Entry| is_kept || self.owner(entry) != Owner::Unknown;
        if self.copies_of(&recording, &label).iter().any(counts) {
            return Ok(false);
        }
        let game = Played::verify(recording, &self.progress).await.map_err(refusal)?;
        if !is_kept && !game.is_over() && self.furthest(&game).await.is_some() {
            return Ok(false);
        }
        let mut outdated = if is_kept { Vec::new() } else { self.earlier_saves(&game, &label) };
        for copy in self.files_like(&label) {
            if self.verify(&copy).await.is_err() {
                outdated.push(copy);
            }
        }
        let first = Label::unique_in(file).unwrap_or(0) as u32;
        let mut names = store::names(&self.host, label.clone(), first).map_err(not_stored(file))?;
        let name = names.find(|name| self.host.storage.read(name).is_err()).unwrap_or_default();
        store::write(&self.host, &name, &game).map_err(not_stored(file))?;
        // One that cannot be removed does no harm.
        outdated.iter().for_each(|file| _ = self.host.storage.remove(file));
        self.entries.retain(|entry| entry.file.as_ref().is_none_or(|it| !outdated.contains(it)));
        self.entries.push(Entry::unopened(name, label));
        Ok(true)
    }

    /// The player's saves of this game from before it was played on elsewhere.
    fn earlier_saves(&self, game: &Played, label: &Label) -> Vec<String> {
        let may_be = |it: &Label| {
            (it.status, &it.table) == (Status::Unfinished, &label.table)
                && it.played_at <= label.played_at
        };
        let is_one =
            |it: &&Entry| self.recording(it).is_some_and(|it| game.recording.continues(&it));
        self.own(may_be).filter(is_one).filter_map(|entry| entry.file.clone()).collect()
    }

    /// Those that a save of this game would have made. One that is damaged is mended by it.
    fn files_like(&self, label: &Label) -> Vec<String> {
        let alike = self.entries.iter().filter(|it| it.label == *label && it.has_own_name());
        alike.filter_map(|entry| entry.file.clone()).collect()
    }
}

impl Imported {
    fn count(&mut self, kind: fn(&mut Self) -> &mut Counts, outcome: Result<bool, FileError>) {
        match outcome {
            Ok(true) => kind(self).added += 1,
            Ok(false) => kind(self).known += 1,
            Err(problem) => self.problems.push(problem),
        }
    }

    /// The second half of an import.
    pub(crate) fn merge_settings(&mut self, preferences: &mut Preferences) {
        preferences.refresh();
        self.merged = preferences.lasting().merge(&self.settings);
        // A merge is never refused.
        let _ = preferences.remember(Change::Merge(Box::new(self.settings.clone())));
    }

    /// What was added, and what was left out but for the [`problems`](Self::problems).
    pub fn sentences(&self) -> Vec<String> {
        let things = |games: usize, maps: usize| {
            let counts = [(games, "game"), (maps, "map")].into_iter().filter(|it| it.0 > 0);
            counts.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>()
        };
        let added = [things(self.games.added, self.maps.added), self.merged.taken.clone()].concat();
        let lists = [
            ("Added", if added.is_empty() { vec!["nothing".into()] } else { added }),
            ("Here already", things(self.games.known, self.maps.known)),
            ("Left out, since you have set them otherwise", self.merged.left_out.clone()),
        ];
        let said = lists.into_iter().filter(|(_, list)| !list.is_empty());
        said.map(|(heading, list)| format!("{heading}: {}.", list.join(", "))).collect()
    }
}
