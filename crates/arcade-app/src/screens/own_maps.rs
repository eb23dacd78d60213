use arcade_replay::PlayedBy;
use arcade_text::Level;

use super::menu::Menu;
use super::overlay::{confirm, refuse};
use super::screen::{Next, Screen};
use super::{play, puzzle};
use crate::games::AnyConfig;
use crate::input::Action;
use crate::library::{brief, maps};
use crate::modes::{Brought, Door, Game, Mode};
use crate::view::{Hint, Layout, List, Tabs, Tone, View};
use crate::world::World;

/// What a map can be played as.
const MODES: [Mode; 2] = [Mode::Classic, Mode::Endless];

/// The maps that the library has.
struct OwnMaps {
    game: Game,
    /// Of their files' names.
    menu: Menu<String>,
    mode: usize,
}

pub fn own_maps(game: Game, world: &mut World) -> Next {
    with_selected(game, "", world)
}

/// One that cannot be stored is played at once.
pub fn add_map(file: &str, text: &str, level: Level, world: &mut World) -> Next {
    match world.library.maps().add(file, text) {
        Ok((file, _)) => {
            let next = with_selected(
                if let Level::Puzzle(_) = level { Game::Puzzle } else { Game::Garden },
                &file,
                world,
            );
            warn_of(&level, &file, world);
            next
        }
        Err(error) => {
            let next = play(level, file, Mode::Classic, world);
            world.notice = Some(format!("Could not keep the map: {error}"));
            next
        }
    }
}

fn warn_of(level: &Level, file: &str, world: &mut World) {
    let Level::Garden(maze) = level else { return };
    let lines = maze.warnings().iter().map(|warning| format!("{}: {warning}", maps::stem(file)));
    world.notice =
        world.notice.take().or(Some(Vec::from_iter(lines).join("\n")).filter(|it| !it.is_empty()));
}

fn with_selected(game: Game, file: &str, world: &mut World) -> Next {
    // The screen tells the player to save maps there.
    let failure = world.library.maps().make_folder().err();
    world.notice = failure.map(|error| format!("Could not make the folder for maps: {error}"));
    let files = world.library.maps().files_of(game);
    let menu = Menu::new(files.iter().map(|file| (maps::stem(file), file.clone())));
    Next::replace(OwnMaps {
        game,
        menu: menu.at(files.iter().position(|it| it == file).unwrap_or(0)),
        mode: 0,
    })
}

fn play(level: Level, file: &str, mode: Mode, world: &mut World) -> Next {
    world.remember(maps::naming(&level, file));
    let maze = match level {
        Level::Garden(maze) => maze,
        Level::Puzzle(puzzle) => return puzzle::play(puzzle, 0, world),
    };
    let Door::Straight(config) = mode.about().door else { return Next::Stay };
    let config: Result<AnyConfig, _> =
        config(world.settings(), &Brought { maps: vec![maze], ..Brought::default() });
    config.map_or_else(Next::Failed, |config| play::start(config, None, PlayedBy::Player, world))
}

impl Screen for OwnMaps {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match (action, self.menu.selected().cloned()) {
            (Action::Back, _) => return Next::Back,
            (Action::LEFT | Action::RIGHT, _) => self.mode = (self.mode + 1) % MODES.len(),
            (Action::Discard, Some(file)) if world.library.maps().folder().is_none() => {
                let (question, game) =
                    (format!("Delete the map {}?", maps::stem(&file)), self.game);
                return confirm(question, ["Keep it", "Delete it"], move |world| {
                    match world.library.maps().remove(&file) {
                        Ok(()) => own_maps(game, world),
                        Err(error) => refuse(format!("Could not delete the map: {error}"), world),
                    }
                });
            }
            (Action::Confirm, Some(file)) => match world.library.maps().read(&file) {
                Ok(level) => return play(level, &file, MODES[self.mode], world),
                Err(error) => {
                    let help = world
                        .library
                        .maps()
                        .folder()
                        .map_or("", |_| " `arcade check-map` shows where.");
                    return refuse(format!("{}.{help}", brief(&error)), world);
                }
            },
            _ => _ = self.menu.act(action),
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn view(&self, world: &World) -> View<'_> {
        let folder = world.library.maps().folder();
        let mut list = List { if_empty: "No maps yet.", ..self.menu.list() };
        list.entries.iter_mut().for_each(|entry| entry.can_discard = folder.is_none());
        let advice = match folder {
            Some(folder) => format!("`arcade new-map` prints a map to edit. Save it in {folder}"),
            None => "Drop or paste a map on this page, or pick one under Files.".into(),
        };
        View {
            layout: Layout::Shelf,
            title: "OWN MAPS".into(),
            tabs: Some(Tabs {
                names: MODES.map(|it| it.about().name.into()).into(),
                chosen: self.mode,
            }),
            lists: vec![list],
            text: vec![Tone::Quiet.of(advice)],
            hints: vec![
                Hint::choose(),
                Hint::of(Action::LEFT_RIGHT, "mode"),
                Action::Confirm.does("play"),
                Action::Back.does("menu"),
            ],
            ..View::default()
        }
    }
}
