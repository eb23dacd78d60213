//! What the commands that need no screen ask of the library.

use std::io;

use arcade_replay::PlayerName;
use arcade_text::{FileError, Level, TextFile};

use crate::host::Host;
use crate::job::Job;
use crate::library::levels::credited;
use crate::library::{Export, Exported, Imported, Library, Message, Played, Row, Unclaimed};
use crate::settings::Preferences;

pub struct Reports {
    library: Library,
    preferences: Preferences,
    host: Host,
}

pub struct HighScores {
    /// Each with at least one row, the most recently played first.
    pub tables: Vec<Vec<Row>>,
    pub unclaimed: Unclaimed,
    /// The files that were passed over.
    pub problems: Vec<FileError>,
}

impl Reports {
    pub fn new(host: &Host) -> Self {
        Self {
            library: Library::new(host),
            preferences: Preferences::read(host),
            host: host.clone(),
        }
    }

    /// What is wrong with the settings' file, if anything.
    pub fn settings_problem(&self) -> Option<&str> {
        self.preferences.problem()
    }

    /// Where the player finds a stored file.
    pub fn place_of(&self, file: &str) -> String {
        self.host.storage.place_of(file)
    }

    /// Of the game's table.
    pub fn title(&self, game: &Played) -> String {
        self.library.title(game, self.preferences.get())
    }

    pub fn high_scores(&self) -> Job<HighScores> {
        self.library.ask(async |games| {
            let mut tables = Vec::new();
            for table in games.tables() {
                tables.extend(Some(games.best(&table).await).filter(|rows| !rows.is_empty()));
            }
            let problems = games.folder_problem.take().into_iter().chain(games.problems.drain(..));
            HighScores { tables, problems: problems.collect(), unclaimed: games.unclaimed() }
        })
    }

    /// This game, or else the player's newest finished one. One that they played here has their name.
    /// The error is for a player who has none.
    pub fn game_to_share(&self, game: Option<Played>) -> Job<Result<Played, Unclaimed>> {
        let name = self.preferences.get().name.clone();
        self.library.ask(async move |games| {
            let game = match game {
                Some(game) => game,
                None => games.newest().await.ok_or_else(|| games.unclaimed())?.game,
            };
            Ok(if games.is_played_here(&game) { game.signed(name.as_ref()) } else { game })
        })
    }

    /// A level's `file` as a message. Where it names no maker, that is the player.
    pub fn level_to_share(&self, name: &str, file: &TextFile) -> Result<Message, FileError> {
        let level = credited(Level::parse(file)?, file.text());
        let maker = level.maker().or(self.preferences.get().name.as_ref()).cloned();
        Ok(Message::of_level(&level.with_title(name).with_maker(maker)))
    }

    /// Counts the games that have become the player's, and those that are left unclaimed if none has.
    pub fn claim(&self, name: Option<PlayerName>) -> Job<io::Result<(usize, Unclaimed)>> {
        self.library.ask(async move |games| Ok((games.claim(name.as_ref())?, games.unclaimed())))
    }

    pub fn export(&self) -> Job<Result<Exported, String>> {
        let settings = self.preferences.lasting();
        self.library.ask(async move |games| games.export(&settings).await)
    }

    /// `wait` runs the first half of it to its end.
    pub fn import(
        &mut self,
        export: Export,
        wait: impl FnOnce(Job<Imported>) -> Imported,
    ) -> Imported {
        let mut imported = wait(self.library.ask(async |games| games.import(export).await));
        imported.merge_settings(&mut self.preferences);
        imported
    }
}
