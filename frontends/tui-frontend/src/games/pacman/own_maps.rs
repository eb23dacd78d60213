//! The maps in the data folder, and the names that tables call maps by.

use std::fs;
use std::path::{Path, PathBuf};

use arcade_text::printable;
use pacman_core::{Config, Maze};

use super::maps::read_map;
use super::{PacmanShow, difficulty_choice};
use crate::cabinet::{self, Setup};
use crate::screen::{Context, Request, Route, Screen, World, brief};
use crate::settings::Change;
use crate::ui::{Action, Canvas, Hints, Ink, Menu, Region, wrap};

const NAMES: &str = "pacman.map.";

fn folder(world: &World) -> PathBuf {
    world.store.folder().join("maps")
}

/// By name. Hidden files and editors' backups are left out.
fn files(world: &World) -> Vec<PathBuf> {
    let is_shown = |name: &str| !name.starts_with('.') && !name.ends_with('~');
    let files = fs::read_dir(folder(world)).into_iter().flatten().flatten();
    let files = files.filter(|file| is_shown(&file.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = files.map(|file| file.path()).filter(|it| it.is_file()).collect();
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    paths
}

fn stem(path: &Path) -> String {
    printable(path.file_stem().unwrap_or_default().display())
}

fn key(maze: &Maze) -> String {
    let checksum = arcade_core::Checksum::new().bytes(maze.to_string().as_bytes()).fingerprint();
    format!("{NAMES}{checksum:012x}")
}

/// A recording holds its mazes, and not their names. An edited map gets a number after its name.
pub fn remember_name(world: &mut World, maze: &Maze, path: &Path) {
    let (settings, key, stem) = (world.preferences.get(), key(maze), stem(path));
    let is_free = |name: &String| {
        !settings.choices().any(|it| it.0.starts_with(NAMES) && it.0 != key && it.1 == name)
    };
    let names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
    if let Some(name) =
        names.into_iter().find(is_free).filter(|it| settings.choice(&key) != Some(it))
    {
        world.preferences.remember(Change::Choice(key, name));
    }
}

pub fn name_of(maze: &Maze, world: &World) -> Option<String> {
    let is_it = |path: &&PathBuf| read_map(path).is_ok_and(|other| other == *maze);
    let remembered = world.preferences.get().choice(&key(maze)).map(printable);
    remembered.or_else(|| files(world).iter().find(is_it).map(|path| stem(path)))
}

struct OwnMaps {
    menu: Menu<PathBuf>,
    folder: String,
    is_endless: bool,
}

pub fn own_maps(selected: usize, is_endless: bool) -> Route {
    Route::to(move |world| {
        let mut menu = Menu::new(files(world).into_iter().map(|path| (stem(&path), path)));
        menu.select(selected);
        OwnMaps { menu, folder: printable(folder(world).display()), is_endless }
    })
}

impl OwnMaps {
    fn play(&self, path: PathBuf) -> Route {
        let (is_endless, back) = (self.is_endless, own_maps(self.menu.index(), self.is_endless));
        Route::new(move |world| match read_map(&path) {
            Ok(maze) => {
                remember_name(world, &maze, &path);
                let difficulty = pacman_core::Difficulty::ALL
                    [difficulty_choice().chosen(world.preferences.get())];
                let config = if is_endless { Config::endless() } else { Config::default() };
                let config = config.with_levels(vec![maze]).map_err(|error| error.to_string())?;
                cabinet::start::<PacmanShow>(Setup::new(config.with_difficulty(difficulty)))
                    .open(world)
            }
            Err(error) => {
                world.notice = Some(format!("{}. `arcade check-map` shows where.", brief(&error)));
                back.open(world)
            }
        })
    }
}

impl Screen for OwnMaps {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Back => context.request(Request::Back),
            Action::LEFT | Action::RIGHT => self.is_endless = !self.is_endless,
            _ => {
                if let Some(path) = self.menu.act(action).cloned() {
                    context.request(Request::Replace(self.play(path)));
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(canvas.region().width.min(76), 19);
        canvas.titled_frame(frame, "OWN MAPS");
        let list = Region { y: frame.y + 4, ..frame.centre(40, 10) };
        if self.menu.rows() == 0 {
            canvas.centred(frame, list.y + 2, "No maps yet.", Ink::White);
        } else {
            let mode = if self.is_endless { "◄ Endless ►" } else { "◄ classic ►" };
            canvas.centred(frame, frame.y + 2, mode, Ink::Cyan);
            self.menu.draw(canvas, list, Ink::Yellow);
        }
        let advice = format!("`arcade new-map` prints a map to edit. Save it in {}", self.folder);
        for (y, line) in (list.bottom() + 1..frame.bottom() - 1).zip(wrap(&advice, frame.width - 4))
        {
            canvas.centred(frame, y, &line, Ink::Grey);
        }
    }

    fn hints(&self) -> Hints {
        vec![
            (Action::UP_DOWN, "choose"),
            (Action::LEFT_RIGHT, "mode"),
            (&[Action::Confirm], "play"),
            (&[Action::Back], "menu"),
        ]
    }
}
