use arcade_art::sound::Sound;
use arcade_replay::PlayerName;

use crate::host::{Abilities, Host};
use crate::job::Job;
use crate::library::{Library, Message, Played};
use crate::modes::{Brought, CardOption, Day, Mode};
use crate::settings::{Change, Preferences, Settings};

/// A wait that is not noticed. A job that takes longer shows its progress.
const MOMENT_MILLIS: f64 = 250.0;

/// What only the frontend can do.
pub enum Errand {
    /// With the system's sheet, or the clipboard.
    Share(Message),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// The answer goes to [`App::open`](crate::App::open).
    PickFile,
}

/// What the main menu leads to.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Continue,
    Mode(Mode),
    Option(CardOption),
    OwnMaps,
    Scores,
    SavedGames,
    Instructions,
    Settings,
    Files,
    Quit,
}

/// All that outlasts a screen, and all that a screen can do beyond itself.
pub struct World {
    /// Private, so that the storage is reached only through the library and the preferences.
    host: Host,
    pub library: Library,
    pub preferences: Preferences,
    pub brought: Brought,
    /// Those that the frontend has yet to play.
    pub sounds: Vec<Sound>,
    /// Those that it has yet to run.
    pub errands: Vec<Errand>,
    /// Shown at the top until the next screen opens.
    pub notice: Option<String>,
    /// The main menu's entry to return to, if not the first.
    pub menu_cursor: Option<Place>,
    /// The latest message that was shared.
    pub shared: Option<String>,
}

impl World {
    pub fn new(host: Host, brought: Brought) -> Self {
        let (library, preferences) = (Library::new(&host), Preferences::read(&host));
        let (sounds, errands, notice, menu_cursor, shared) = Default::default();
        Self { host, library, preferences, brought, sounds, errands, notice, menu_cursor, shared }
    }

    pub fn can(&self) -> Abilities {
        self.host.can
    }

    pub fn now(&self) -> u64 {
        (self.host.now)()
    }

    pub fn today(&self) -> Day {
        Day::at(self.now())
    }

    /// With the local time.
    pub fn date(&self, seconds: u64) -> String {
        self.host.date(seconds)
    }

    pub fn fresh_seed(&self) -> u64 {
        (self.host.fresh_seed)()
    }

    pub fn run_for<T: 'static>(&self, millis: f64, job: &mut Job<T>) -> Option<T> {
        job.run_for(millis, &self.host)
    }

    pub fn run_for_a_moment<T: 'static>(&self, job: &mut Job<T>) -> Option<T> {
        self.run_for(MOMENT_MILLIS, job)
    }

    pub fn settings(&self) -> &Settings {
        self.preferences.get()
    }

    /// Follows other running copies, and stores what could not be stored before.
    pub fn refresh(&mut self) {
        self.preferences.refresh();
        self.library.flush();
    }

    /// Returns why nothing changed, if it did not.
    pub fn remember(&mut self, change: Change) -> Option<String> {
        let refusal = self.preferences.remember(change).err();
        self.warn_of_the_settings();
        refusal
    }

    pub fn warn_of_the_settings(&mut self) {
        self.notice = self.preferences.problem().map(Into::into).or(self.notice.take());
    }

    /// The game that has just ended gets the name too.
    pub fn name_player(&mut self, name: Option<PlayerName>) {
        let is_nameless =
            |game: &&Played| name.is_some() && game.name().is_none() && game.is_over();
        let nameless = self.library.current().filter(is_nameless).cloned();
        self.remember(Change::Name(name));
        nameless.into_iter().for_each(|game| self.save_game(game));
    }

    /// Stores the game in play. It gets the player's name at its end.
    pub fn save_game(&mut self, mut game: Played) {
        if game.is_over() {
            self.preferences.refresh();
            game = game.signed(self.settings().name.as_ref());
        }
        self.library.save(game);
    }
}
