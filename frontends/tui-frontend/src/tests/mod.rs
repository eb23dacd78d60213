//! The whole app without a terminal: keys and ticks in, screens out.

mod any_keys;
mod daily;
mod duel;
mod films;
mod folder;
mod friends;
mod modes;
mod output;
mod pixels;
mod playing;
mod saving;
mod screen_of_pixels;
mod settings;
mod snapshots;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use arcade_app::{App, Host, Key, Label, Picks, Seat, Start};
use arcade_art::Colours;
use arcade_core::Direction;
use arcade_replay::{AnyRecording, PlayedBy, PlayerName, Recorder};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::cells::{Glyphs, Theme};
use crate::folder::Folder;
use crate::source::Source;
use crate::window::Window;

const RICH: Theme = Theme { colours: Colours::Indexed, glyphs: Glyphs::Unicode, pixels: None };

struct Arcade {
    window: Window,
    folder: TempDir,
}

thread_local! {
    /// 08:00 UTC on 2027-01-15, unless a test moves it.
    static NOW: Cell<u64> = const { Cell::new(1_800_000_000) };
}

fn host(folder: &Path) -> Host {
    Host::new(Folder(folder.join("data")), || NOW.get(), || 42)
}

fn window(folder: &Path, start: Start) -> Window {
    let mut window = Window::new(App::new(host(folder), start));
    window.resize((80, 24));
    window
}

impl Arcade {
    fn new(start: Start) -> Self {
        let folder = TempDir::new().unwrap();
        Self { window: window(folder.path(), start), folder }
    }

    /// Quits, and starts again with the same data folder.
    fn restart(&mut self, start: Start) -> &mut Self {
        self.window.app.quit();
        self.window = window(self.folder.path(), start);
        self
    }

    /// Restarts, and taps an entry of the main menu.
    fn open(&mut self, label: &str) -> &mut Self {
        let app = &mut self.restart(Start::Menu).window.app;
        let index = app.view().lists[0].entries.iter().position(|entry| entry.label == label);
        app.choose(0, index.unwrap());
        self
    }

    /// Another running copy.
    fn other(&self) -> App {
        App::new(host(self.folder.path()), Start::Menu)
    }

    /// Puts a game in the data folder, as a save would.
    fn store(&self, game: &AnyRecording) {
        let name = Label::of(game).unwrap().file_name(0);
        host(self.folder.path()).storage.write(&name, game.to_ron().unwrap().as_bytes()).unwrap();
    }

    /// `\n` is Enter, and `^` is Esc.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => Key::Enter,
                '^' => Key::Esc,
                '$' => Key::End,
                _ => Key::Char(key),
            };
            self.window.app.press(code);
        }
        self
    }

    /// Moves down a menu to this entry.
    fn go_to(&mut self, entry: &str) -> &mut Self {
        let selected = format!("► {entry}");
        let _ = (0..30).any(|_| self.shows(&selected) || (self.press("s"), false).1);
        self.expect(&selected)
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.window.app.paste(text);
        self
    }

    /// Waits for the question that follows the first high score, and gives no name.
    fn skip_name(&mut self) -> &mut Self {
        self.wait_for("What is your name?").press("^")
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.window.app.tick());
        self
    }

    fn wait_for(&mut self, text: &str) -> &mut Self {
        let found = (0..5_000).any(|_| self.shows(text) || (self.wait(1), false).1);
        assert!(found, "{text:?} never showed:\n{}", self.screen(RICH));
        self
    }

    fn screen(&self, theme: Theme) -> String {
        Self::text_of(&self.window.draw(theme).cells)
    }

    /// With a block for each cell that is solid colour.
    fn picture(&self) -> String {
        let mut cells = self.window.draw(RICH).cells;
        let solid =
            cells.content.iter_mut().filter(|cell| cell.symbol() == " " && cell.fg == cell.bg);
        solid.for_each(|cell| _ = cell.set_char('█'));
        Self::text_of(&cells)
    }

    fn text_of(buffer: &ratatui::buffer::Buffer) -> String {
        let row = |cells: &[ratatui::buffer::Cell]| {
            let (mut text, mut index) = (String::new(), 0);
            while let Some(cell) = cells.get(index) {
                text += cell.symbol();
                index += cell.symbol().width().max(1);
            }
            text.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(buffer.area.width.max(1).into()).map(row).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.screen(RICH).contains(text)
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "{text:?} is not on the screen:\n{}", self.screen(RICH));
        self
    }

    fn files(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.folder.path().join("data")).into_iter().flatten();
        files
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().is_some_and(|it| it != "json"))
            .collect()
    }

    /// The only game in the data folder.
    fn stored(&self) -> AnyRecording {
        let [file] = &self.files()[..] else { panic!("not one file: {:?}", self.files()) };
        read_recording(file).unwrap()
    }

    /// The game of Pac-Man in play, by way of its save.
    fn pacman(&mut self) -> pacman_core::State {
        self.window.app.interrupt();
        let AnyRecording::Pacman(recording) = self.stored() else { panic!("not Pac-Man") };
        recording.verify().unwrap()
    }

    fn snake(&mut self) -> snake_core::State {
        self.window.app.interrupt();
        let AnyRecording::Snake(recording) = self.stored() else { panic!("not Snake") };
        recording.verify().unwrap()
    }
}

fn config_on(maps: &[&str]) -> pacman_core::Config {
    let levels = maps.iter().map(|map| pacman_core::Maze::parse(map).unwrap()).collect();
    pacman_core::Config::default().with_levels(levels).unwrap()
}

fn pacman_with(config: pacman_core::Config, is_autopilot: bool) -> Start {
    Start::Pacman { config, map_files: Vec::new(), seat: Seat { seed: None, is_autopilot } }
}

fn pacman_on(maps: &[&str]) -> Start {
    pacman_with(config_on(maps), false)
}

fn pacman() -> Start {
    pacman_with(Default::default(), false)
}

fn snake() -> Start {
    Start::Snake { config: Default::default(), seat: Seat::default() }
}

fn kart_with(picks: Picks) -> Start {
    Start::Kart { roster: Default::default(), picks }
}

fn picker(roster: kart_core::Roster) -> Start {
    Start::Kart { roster, picks: Picks::default() }
}

fn read_recording(path: &Path) -> Result<AnyRecording, arcade_text::FileError> {
    Source::File(path).read()
}

fn golden(name: &str) -> AnyRecording {
    read_recording(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden").join(name))
        .unwrap()
}

/// A whole game in which one key is held.
fn game_of(config: &pacman_core::Config, seed: u64, key: Option<Direction>) -> AnyRecording {
    let mut game = Recorder::<pacman_core::State>::new(config, seed, PlayedBy::Player);
    while !game.state().is_over() {
        game.step(key);
    }
    game.recording(NOW.get()).into()
}

fn named(name: &str, game: AnyRecording) -> AnyRecording {
    game.with_name(Some(PlayerName::new(name).unwrap()))
}

fn key_for(direction: Direction) -> &'static str {
    ["w", "a", "s", "d"][direction as usize]
}
