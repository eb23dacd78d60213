//! Layout and I/O without a terminal. What the screens do is tested in arcade-app.

mod any_size;
mod boards;
mod folder;
mod output;
mod pixels;
mod screen_of_pixels;
mod snapshots;

use std::path::{Path, PathBuf};

use arcade_app::view::List;
use arcade_app::{Action, AnyConfig, App, Host, Key, Picks, Start};
use arcade_core::Direction;
use arcade_replay::{AnyRecording, PlayedBy, PlayerName, Recorder};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::cells::{Colours, Glyphs, Theme};
use crate::folder::Folder;
use crate::source::Source;
use crate::window::Window;

const RICH: Theme = Theme { colours: Colours::Indexed, glyphs: Glyphs::Unicode, pixels: None };

struct Arcade {
    window: Window,
    folder: TempDir,
}

/// 08:00 UTC on 2027-01-15.
const NOW: u64 = 1_800_000_000;

fn host(folder: &Path) -> Host {
    Host::new(Folder(folder.join("data")), || NOW, || 42)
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
        let find = |(index, list): (usize, &List)| {
            Some((index, list.entries.iter().position(|entry| entry.label == label)?))
        };
        let (list, entry) = app.view().lists.iter().enumerate().find_map(find).unwrap();
        app.point(list, entry);
        app.act(Action::Confirm);
        self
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
}

fn config_on(maps: &[&str]) -> pacman_core::Config {
    let levels = maps.iter().map(|map| pacman_core::Maze::parse(map).unwrap()).collect();
    pacman_core::Config::default().with_levels(levels).unwrap()
}

fn game_with(config: AnyConfig, played_by: PlayedBy) -> Start {
    Start::Game { config, map_names: Vec::new(), seed: None, played_by }
}

fn pacman_with(config: pacman_core::Config, is_autopilot: bool) -> Start {
    let played_by = if is_autopilot { PlayedBy::Autopilot } else { PlayedBy::Player };
    game_with(AnyConfig::Pacman(config), played_by)
}

fn duel() -> Start {
    let config = pacman_core::DuelConfig::new(pacman_core::Config::garden()).unwrap();
    game_with(AnyConfig::Duel(config), PlayedBy::Player)
}

fn pacman_on(maps: &[&str]) -> Start {
    pacman_with(config_on(maps), false)
}

fn pacman() -> Start {
    pacman_with(pacman_core::Config::garden(), false)
}

fn snake() -> Start {
    game_with(AnyConfig::Snake(Default::default()), PlayedBy::Player)
}

fn picker(roster: kart_core::Roster) -> Start {
    Start::Kart { roster, picks: Picks::default() }
}

fn golden(name: &str) -> AnyRecording {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden").join(name);
    Source::File(&path).verified().unwrap().recording
}

/// A whole game in which one key is held.
fn game_of(config: &pacman_core::Config, seed: u64, key: Option<Direction>) -> AnyRecording {
    let mut game = Recorder::<pacman_core::State>::new(config, seed, PlayedBy::Player);
    while !game.state().is_over() {
        game.step(key);
    }
    game.recording(NOW).into()
}

fn named(name: &str, game: AnyRecording) -> AnyRecording {
    game.with_name(Some(PlayerName::new(name).unwrap()))
}
