use std::io;

use arcade_art::sound::Sound;
use arcade_replay::{AnyRecording, PlayerName, Status};
use arcade_text::{FileError, printable};
use kart_core::Roster;
use pacman_core::Maze;
use snake_core::Speed;

use crate::host::Host;
use crate::library::{
    self, Backup, Catalogue, Day, Label, Message, PLACES, Row, Saves, Table, maps,
};
use crate::settings::{Change, Preferences, Settings};

/// What the command line brought, which the main menu goes on using.
#[derive(Default)]
pub struct Brought {
    pub maps: Vec<Maze>,
    pub snake_speed: Speed,
    pub roster: Roster,
}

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

/// All that outlasts a screen, and all that a screen can do beyond itself.
pub struct World {
    host: Host,
    brought: Brought,
    saves: Saves,
    preferences: Preferences,
    sounds: Vec<Sound>,
    /// Shown at the top until the next screen opens.
    notice: Option<String>,
    /// The main menu's entry to return to, if not the first.
    menu_cursor: Option<&'static str>,
    errands: Vec<Errand>,
    /// The latest message that was shared.
    shared: Option<String>,
}

impl World {
    pub fn new(host: Host, brought: Brought) -> Self {
        let (saves, preferences) = (Saves::default(), Preferences::read(&host));
        Self {
            host,
            brought,
            saves,
            preferences,
            sounds: Vec::new(),
            notice: None,
            menu_cursor: None,
            errands: Vec::new(),
            shared: None,
        }
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn now(&self) -> u64 {
        (self.host.now)()
    }

    pub fn fresh_seed(&self) -> u64 {
        (self.host.fresh_seed)()
    }

    pub fn brought(&self) -> &Brought {
        &self.brought
    }

    /// Those that the frontend has yet to play.
    pub fn sounds(&mut self) -> &mut Vec<Sound> {
        &mut self.sounds
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref().or(self.saves.problem())
    }

    /// Returns the notice that it replaces.
    pub fn set_notice(&mut self, notice: Option<String>) -> Option<String> {
        std::mem::replace(&mut self.notice, notice)
    }

    pub fn menu_cursor(&self) -> Option<&'static str> {
        self.menu_cursor
    }

    pub fn return_to(&mut self, entry: &'static str) {
        self.menu_cursor = Some(entry);
    }
}

// What goes out.
impl World {
    /// Those that the frontend has yet to run.
    pub fn errands(&mut self) -> &mut Vec<Errand> {
        &mut self.errands
    }

    pub fn share(&mut self, message: &Message) {
        self.shared = Some(message.text());
        self.errands.push(Errand::Share(message.clone()));
    }

    pub fn shared(&self) -> Option<&str> {
        self.shared.as_deref()
    }

    fn download(&mut self, name: String, bytes: io::Result<Vec<u8>>) {
        match bytes {
            Ok(bytes) => self.errands.push(Errand::Download { name, bytes }),
            Err(error) => self.notice = Some(printable(format_args!("{name}: {error}"))),
        }
    }

    /// As the file that a data folder would have.
    pub fn download_game(&mut self, game: &AnyRecording) {
        let name = Label::of(game).map_or("game.ron".into(), |label| label.file_name(0));
        self.download(name, game.to_ron().map(Into::into).map_err(io::Error::other));
    }

    pub fn export(&mut self) {
        let bytes = Backup::export(&self.host, self.settings(), self.saves.unsaved());
        self.download(format!("step-arcade-{}.json", Day::at(self.now())), bytes);
    }

    /// Returns where it is.
    pub fn keep_film(&mut self, gif: Vec<u8>) -> Result<String, String> {
        if self.host.is_browser() {
            self.download("step-arcade.gif".into(), Ok(gif));
            return Ok("a download".into());
        }
        let taken = self.host.storage.list("films").unwrap_or_default();
        let mut names = (1..).map(|number| format!("{number}.gif"));
        let name =
            format!("films/{}", names.find(|name| !taken.contains(name)).unwrap_or_default());
        let place = printable(self.host.storage.place_of(&name));
        self.host.storage.write(&name, &gif).map_err(|error| format!("{place}: {error}"))?;
        Ok(place)
    }
}

// The settings.
impl World {
    pub fn settings(&self) -> &Settings {
        self.preferences.get()
    }

    pub fn settings_problem(&self) -> Option<&str> {
        self.preferences.problem()
    }

    /// For this run only. Only keys can be refused, and no flag gives those.
    pub fn assume(&mut self, change: Change) {
        let _ = self.preferences.assume(&change);
    }

    /// Returns why nothing changed, if it did not. A change that cannot be stored holds for this run.
    pub fn remember(&mut self, change: Change) -> Option<String> {
        let refusal = self.preferences.remember(&self.host, &change).err();
        self.notice = self.settings_problem().map(Into::into).or(self.notice.take());
        refusal
    }

    /// The game that has just ended gets the name too.
    pub fn name_player(&mut self, name: Option<PlayerName>) {
        let is_nameless = |game: &&AnyRecording| name.is_some() && game.name().is_none();
        let nameless = self.saves.current().filter(is_nameless).cloned();
        self.remember(Change::Name(name));
        nameless.into_iter().for_each(|game| self.save_game(game));
    }

    pub fn remember_name(&mut self, maze: &Maze, file: &str) {
        maps::naming(self.settings(), maze, file).map(|change| self.remember(change));
    }
}

// The stored games.
impl World {
    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    /// A game is now in play: a saved one, or else a new one. Continue is the likely choice after it.
    pub fn begin_game(&mut self, saved: Option<&Row>) {
        match saved {
            Some(row) => self.saves.resume(row),
            None => self.saves.begin(),
        }
        self.menu_cursor = None;
    }

    /// Stores the game in play, in place of its earlier save. It gets the player's name at its end,
    /// so that Continue does not depend on the settings.
    pub fn save_game(&mut self, game: AnyRecording) {
        let is_over = game.result().status != Status::Unfinished;
        let game = if is_over { library::signed(game, self.settings()) } else { game };
        self.saves.save(&self.host, game);
    }

    fn catalogue(&self) -> Catalogue<'_> {
        self.saves.catalogue(&self.host).for_player(self.preferences.get())
    }

    /// Where the data folder has this game, under any name.
    pub fn find(&self, game: &AnyRecording) -> Option<Row> {
        self.catalogue().find(game)
    }

    /// Stores a friend's game, and returns it as it is stored.
    pub fn keep(&mut self, game: &AnyRecording) -> Option<Row> {
        if let Err(error) = library::keep(&self.host, game) {
            self.notice = Some(printable(format_args!("Could not keep the game: {error}")));
        }
        self.find(game)
    }

    /// Deletes the game in play, unless it has ended.
    pub fn abandon_game(&mut self) {
        self.saves.abandon(&self.host);
    }

    pub fn discard_game(&mut self, row: &Row) -> io::Result<()> {
        self.saves.discard(&self.host, row)
    }

    pub fn finish_saving(&mut self) {
        self.saves.finish(&self.host);
    }

    /// Asks the stored games something. The first bad file that this meets becomes the notice.
    pub fn look_up<T>(&mut self, ask: impl FnOnce(&mut Catalogue) -> T) -> T {
        let mut catalogue = self.catalogue();
        let answer = ask(&mut catalogue);
        let (problems, folder_problem) = (catalogue.problems, catalogue.folder_problem);
        if let [first, rest @ ..] = &problems[..] {
            let more =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let folder = printable(self.host.storage.place_of(""));
            let remedy = format!(" Move it out of {folder} to hide this.");
            let remedy = if self.host.is_browser() { "" } else { &remedy };
            self.notice = Some(format!("{}{more}.{remedy}", brief(first)));
        } else if let Some(problem) = folder_problem.filter(|_| self.saves.problem().is_none()) {
            self.notice = Some(brief(&problem));
        }
        answer
    }

    /// The place in its table of the game in play, counted from 1.
    pub fn rank(&self) -> Option<usize> {
        let game = self.saves.current()?;
        let rows = self.catalogue().best(&Table::of(game)?);
        Some(rows.iter().take(PLACES).position(|row| row.recording == *game)? + 1)
    }

    pub fn score_to_beat(&self, table: &Table) -> Option<u64> {
        self.catalogue().own_best(table).map(|row| row.label.score)
    }

    /// A saved game as far as it has got, since another running copy may have played it on.
    pub fn latest(&self, row: Row) -> Row {
        let is_gone = row.file.as_ref().is_some_and(|file| !self.host.has(file));
        let later = || Catalogue::read(&self.host).furthest(&row.recording);
        is_gone.then(later).flatten().unwrap_or(row)
    }

    pub fn title(&self, recording: &AnyRecording) -> String {
        library::title(recording, &self.host, self.settings())
    }
}

/// A file's name and its problem, for a notice.
pub fn brief(problem: &FileError) -> String {
    let [path, cause] = problem.brief();
    format!("{}: {cause}", path.rsplit(['/', '\\']).next().unwrap_or(path))
}
