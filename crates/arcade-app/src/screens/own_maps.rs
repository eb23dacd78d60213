use arcade_text::printable;
use pacman_core::{Config, State};

use super::menu::Menu;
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
}

pub fn own_maps(world: &mut World) -> Next {
    // The screen tells the player to save maps there.
    let failure = world.host().storage.make_folder(maps::FOLDER).err();
    world.set_notice(failure.map(|error| format!("Could not make the folder for maps: {error}")));
    let menu = Menu::new(maps::files(world.host()).into_iter().map(|it| (maps::stem(&it), it)));
    Next::replace(OwnMaps { menu, is_endless: false })
}

fn play(file: &str, is_endless: bool, world: &mut World) -> Result<Next, String> {
    let maze = maps::read(world.host(), file)
        .map_err(|error| format!("{}. `arcade check-map` shows where.", brief(&error)))?;
    world.remember_name(&maze, file);
    let config = if is_endless { Config::endless() } else { Config::default() };
    let config = config.with_levels(vec![maze]).map_err(|error| error.to_string())?;
    Ok(play::start::<State>(
        Setup::new(config.with_difficulty(difficulty(world.settings()))),
        world,
    ))
}

impl Screen for OwnMaps {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match action {
            Action::Back => return Next::Back,
            Action::LEFT | Action::RIGHT => self.is_endless = !self.is_endless,
            _ => match self.menu.act(action).map(|file| play(file, self.is_endless, world)) {
                Some(Ok(next)) => return next,
                Some(Err(cause)) => _ = world.set_notice(Some(cause)),
                None => {}
            },
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn view(&self, world: &World) -> View<'_> {
        let folder = printable(world.host().storage.place_of(maps::FOLDER));
        let advice = format!("`arcade new-map` prints a map to edit. Save it in {folder}");
        let names = vec!["classic".into(), "Endless".into()];
        View {
            title: "OWN MAPS",
            tabs: Some(Tabs { names, chosen: self.is_endless.into() }),
            lists: vec![List { if_empty: "No maps yet.", ..self.menu.list() }],
            text: vec![Tone::Quiet.of(advice)],
            ..View::default()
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
