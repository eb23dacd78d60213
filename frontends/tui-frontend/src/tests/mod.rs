//! The whole app without a terminal: keys and ticks in, screens out.

mod any_keys;
mod layers;
mod modes;
mod output;
mod playing;
mod saving;
mod settings;
mod snapshots;

use std::path::{Path, PathBuf};

use arcade_core::Direction;
use arcade_replay::AnyRecording;
use jiff::tz::TimeZone;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::app::App;
use crate::cabinet::{Setup, start};
use crate::games::kart::{Picks, pick};
use crate::games::pacman::PacmanShow;
use crate::games::snake::SnakeShow;
use crate::games::{self, Games, watch};
use crate::menus::{instructions, saved_games, scores, settings};
use crate::screen::{Route, World};
use crate::store::{Store, read_recording};
use crate::ui::{Colours, Glyphs, Key, Theme};

const RICH: Theme = Theme { colours: Colours::Indexed, glyphs: Glyphs::Unicode };

struct Arcade {
    app: App,
    folder: TempDir,
}

fn store(folder: &Path) -> Store {
    Store::new(folder.join("data"), games::table, || TimeZone::UTC)
}

fn app(folder: &Path, route: Option<Route>) -> App {
    let world = World::new(store(folder), || 1_800_000_000, || 42);
    let mut app = App::new(world, Games::default(), route);
    app.resize((80, 24));
    app
}

impl Arcade {
    fn new(route: impl Into<Option<Route>>) -> Self {
        let folder = TempDir::new().unwrap();
        Self { app: app(folder.path(), route.into()), folder }
    }

    /// Quits, and starts again with the same data folder.
    fn restart(&mut self, route: impl Into<Option<Route>>) -> &mut Self {
        self.app.quit();
        self.app = app(self.folder.path(), route.into());
        self
    }

    /// `\n` is Enter, and `^` is Esc.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => Key::Enter,
                '^' => Key::Esc,
                '$' => Key::End,
                _ => Key::typed(key),
            };
            self.app.press(code);
        }
        self
    }

    /// Moves down a menu to this entry.
    fn go_to(&mut self, entry: &str) -> &mut Self {
        let selected = format!("► {entry}");
        let _ = (0..30).any(|_| self.shows(&selected) || (self.press("s"), false).1);
        self.expect(&selected)
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.app.tick());
        self
    }

    fn wait_for(&mut self, text: &str) -> &mut Self {
        let found = (0..5_000).any(|_| self.shows(text) || (self.wait(1), false).1);
        assert!(found, "{text:?} never showed:\n{}", self.screen(RICH));
        self
    }

    fn screen(&self, theme: Theme) -> String {
        Self::text_of(&self.app.draw(theme).cells)
    }

    /// With a block for each cell that is solid colour.
    fn picture(&self) -> String {
        let mut cells = self.app.draw(RICH).cells;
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
        self.app.interrupt();
        let AnyRecording::Pacman(recording) = self.stored() else { panic!("not Pac-Man") };
        recording.verify().unwrap()
    }

    fn snake(&mut self) -> snake_core::State {
        self.app.interrupt();
        let AnyRecording::Snake(recording) = self.stored() else { panic!("not Snake") };
        recording.verify().unwrap()
    }
}

fn setup_on(maps: &[&str]) -> Setup<pacman_core::Config> {
    let levels = maps.iter().map(|map| pacman_core::Maze::parse(map).unwrap()).collect();
    Setup::new(pacman_core::Config::default().with_levels(levels).unwrap())
}

fn pacman_on(maps: &[&str]) -> Route {
    start::<PacmanShow>(setup_on(maps))
}

fn pacman() -> Route {
    start::<PacmanShow>(Setup::new(Default::default()))
}

fn snake() -> Route {
    start::<SnakeShow>(Setup::new(Default::default()))
}

fn kart_with(picks: Picks) -> Route {
    pick(Default::default(), picks)
}

fn golden(name: &str) -> AnyRecording {
    read_recording(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden").join(name))
        .unwrap()
}

fn key_for(direction: Direction) -> &'static str {
    ["w", "a", "s", "d"][direction as usize]
}
