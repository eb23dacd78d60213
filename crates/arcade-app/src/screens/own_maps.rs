use arcade_text::printable;
use pacman_core::{Config, Maze, State};

use super::menu::{Menu, Question};
use super::options::difficulty;
use super::play::{self, Setup};
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::maps;
use crate::view::{List, Tabs, Tone, View};
use crate::world::{World, brief};

/// The maps in the data folder.
struct OwnMaps {
    /// Of their files' names.
    menu: Menu<String>,
    is_endless: bool,
    /// Whether to delete the selected one.
    question: Option<Question>,
}

pub fn own_maps(world: &mut World) -> Next {
    with_selected("", world)
}

/// One that cannot be stored is played at once.
pub fn add_map(file: &str, text: &str, maze: Maze, world: &mut World) -> Next {
    match maps::add(world.host(), file, text) {
        Ok(file) => with_selected(&file, world),
        Err(error) => {
            let next = play(maze, file, false, world);
            world.set_notice(Some(format!("Could not keep the map: {error}")));
            next
        }
    }
}

fn with_selected(file: &str, world: &mut World) -> Next {
    // The screen tells the player to save maps there.
    let failure = world.host().storage.make_folder(maps::FOLDER).err();
    world.set_notice(failure.map(|error| format!("Could not make the folder for maps: {error}")));
    let files = maps::files(world.host());
    let mut menu = Menu::new(files.iter().map(|file| (maps::stem(file), file.clone())));
    menu.select(files.iter().position(|it| it == file).unwrap_or(0));
    Next::replace(OwnMaps { menu, is_endless: false, question: None })
}

fn play(maze: Maze, file: &str, is_endless: bool, world: &mut World) -> Next {
    world.remember_name(&maze, file);
    let config = if is_endless { Config::endless() } else { Config::default() };
    match config.with_difficulty(difficulty(world.settings())).with_levels(vec![maze]) {
        Ok(config) => play::start::<State>(Setup::new(config), world),
        Err(error) => Next::Failed(error.to_string()),
    }
}

impl Screen for OwnMaps {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match (action, &mut self.question, self.menu.selected()) {
            (_, Some(question), Some(file)) => match question.act(action) {
                Some(true) => {
                    let failure = maps::remove(world.host(), file).err();
                    let failed = |error| Next::Failed(format!("Could not delete the map: {error}"));
                    return failure.map_or_else(|| own_maps(world), failed);
                }
                Some(false) => self.question = None,
                None => {}
            },
            (Action::Back, ..) => return Next::Back,
            (Action::LEFT | Action::RIGHT, ..) => self.is_endless = !self.is_endless,
            (Action::Discard, _, Some(file)) if world.host().is_browser() => {
                let text = format!("Delete the map {}?", maps::stem(file));
                self.question = Some(Question::new(text, ["Keep it", "Delete it"]));
            }
            (Action::Confirm, _, Some(file)) => match maps::read(world.host(), file) {
                Ok(maze) => return play(maze, file, self.is_endless, world),
                Err(error) => {
                    let cause = format!("{}. `arcade check-map` shows where.", brief(&error));
                    world.set_notice(Some(cause));
                }
            },
            _ => _ = self.menu.act(action),
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        match &mut self.question {
            Some(question) => question.select(entry),
            None => self.menu.select(entry),
        }
    }

    fn view(&self, world: &World) -> View<'_> {
        let (folder, is_browser) =
            (printable(world.host().storage.place_of(maps::FOLDER)), world.host().is_browser());
        let advice = match is_browser {
            true => "Drop or paste a map on this page, or pick one under Open and Export.".into(),
            false => format!("`arcade new-map` prints a map to edit. Save it in {folder}"),
        };
        let names = vec!["classic".into(), "Endless".into()];
        let mut list = List { if_empty: "No maps yet.", ..self.menu.list() };
        list.entries.iter_mut().for_each(|entry| entry.can_discard = is_browser);
        View {
            title: "OWN MAPS",
            tabs: Some(Tabs { names, chosen: self.is_endless.into() }),
            lists: vec![list],
            text: vec![Tone::Quiet.of(advice)],
            dialog: self.question.as_ref().map(Question::dialog),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        if self.question.is_some() {
            return Question::hints();
        }
        vec![
            (Action::UP_DOWN, "choose"),
            (Action::LEFT_RIGHT, "mode"),
            (&[Action::Confirm], "play"),
            (&[Action::Back], "menu"),
        ]
    }
}
