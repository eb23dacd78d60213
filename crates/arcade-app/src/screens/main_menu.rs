//! Its games come from the catalogue of modes.

use arcade_art::Scene;
use arcade_replay::PlayedBy;
use arcade_text::words::{ARCADE, GARDEN};

use super::arrivals::open_message;
use super::daily::daily;
use super::files::files;
use super::instructions::instructions;
use super::kart_picker::{Picks, picker};
use super::menu::Menu;
use super::overlay::look_up;
use super::own_maps::own_maps;
use super::play;
use super::saved_games::{saved_games, summary};
use super::scores::scores;
use super::screen::{Next, Screen};
use super::settings::{settings, unclaimed_games};
use crate::input::Action;
use crate::library::{Catalogue, Row};
use crate::modes::{Door, Mode};
use crate::settings::Knob;
use crate::view::{Entry, Hint, Layout, Tone, View};
use crate::world::{Place, World};

struct MainMenu {
    menu: Menu<Place>,
    newest: Option<Row>,
}

/// Without the saved games, which may take long to check.
pub fn main_menu(world: &mut World) -> Box<dyn Screen> {
    world.refresh();
    world.notice = world.preferences.problem().map(Into::into);
    Box::new(MainMenu::new(None, world))
}

/// In place of the menu without them.
pub fn with_saved_games(world: &World) -> Next {
    // Settings that have never asked for a name are new, and the games here may be the player's.
    let is_new = !world.settings().was_asked_for_a_name;
    let ask = async move |games: &mut Catalogue| {
        (
            games.saved(1).await.pop(),
            is_new.then(|| games.unclaimed()).and_then(|mut it| it.pop_last()),
        )
    };
    look_up(world, ask, |(newest, unclaimed), world| {
        let hint = |(name, count)| {
            format!("{}. If that is you, Settings can claim them.", unclaimed_games(&name, count))
        };
        world.notice = world.notice.take().or(unclaimed.map(hint));
        Next::replace(MainMenu::new(newest, world))
    })
}

impl MainMenu {
    fn new(newest: Option<Row>, world: &World) -> Self {
        let mut places: Vec<Place> = Mode::ALL.iter().map(|&mode| Place::Mode(mode)).collect();
        places.insert(Mode::Duel as usize + 1, Place::OwnMaps);
        places.push(Place::Scores);
        if newest.is_some() {
            places = [vec![Place::Continue], places, vec![Place::SavedGames]].concat();
        }
        places.extend([Place::Instructions, Place::Settings]);
        places.extend(world.can().transfers.then_some(Place::Files));
        places.extend(world.can().quit.then_some(Place::Quit));
        let cursor = places.iter().position(|&place| Some(place) == world.menu_cursor);
        let entry = |place: Place| {
            let (label, note): (&str, &str) = match place {
                Place::Continue => {
                    ("Continue", &newest.as_ref().map(|it| summary(it, world)).unwrap_or_default())
                }
                Place::Mode(mode) => (&mode.title(), &note(mode, world)),
                Place::OwnMaps => ("Own Maps", &format!("{GARDEN} on mazes of your own.")),
                Place::Scores => {
                    ("High Scores", "Watch, race or share one. Paste a friend's code here.")
                }
                Place::SavedGames => ("Saved Games", "The games that you have left unfinished."),
                Place::Instructions => ("Instructions", "Rules, points and keys."),
                Place::Settings => ("Settings", "Your name, your keys and more."),
                Place::Files => ("Open and Export", "A friend's code, a file, or all your games."),
                Place::Quit => ("Quit", ""),
            };
            (Entry { note: note.into(), ..label.into() }, place)
        };
        Self { menu: Menu::new(places.into_iter().map(entry)).at(cursor.unwrap_or(0)), newest }
    }

    fn open(&self, place: Place, world: &mut World) -> Next {
        world.menu_cursor = Some(place);
        match place {
            Place::Continue => {
                self.newest.clone().map_or(Next::Stay, |row| play::resume(row, world))
            }
            Place::Mode(mode) => match mode.about().door {
                Door::Straight(config) => match config(world.settings(), &world.brought) {
                    Ok(config) => play::start(config, None, PlayedBy::Player, world),
                    Err(cause) => Next::Failed(cause),
                },
                Door::Dated(_) => daily(mode, world),
                Door::Picker => {
                    let picks = Picks { items: world.settings().has_items(), ..Picks::default() };
                    Next::replace(picker(picks, world))
                }
            },
            Place::OwnMaps => own_maps(world),
            Place::Scores => scores(world),
            Place::SavedGames => saved_games(world),
            Place::Instructions => instructions(world),
            Place::Settings => settings(world),
            Place::Files => files(world),
            Place::Quit => Next::Quit,
        }
    }
}

fn note(mode: Mode, world: &World) -> String {
    let has_brought_maps =
        mode.about().option == Some(Knob::Difficulty) && !world.brought.maps.is_empty();
    if has_brought_maps {
        "On the maps from the command line.".into()
    } else {
        (mode.about().note)()
    }
}

fn knob(place: &Place) -> Option<Knob> {
    if let Place::Mode(mode) = place { mode.about().option } else { None }
}

impl Screen for MainMenu {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        if let (Action::LEFT | Action::RIGHT, Some(knob)) =
            (action, self.menu.selected().and_then(knob))
        {
            world.remember(world.settings().turned(knob, action == Action::RIGHT));
        }
        self.menu.act(action).copied().map_or(Next::Stay, |place| self.open(place, world))
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn depth(&self) -> usize {
        0
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn view(&self, world: &World) -> View<'_> {
        let mut list = self.menu.list();
        for (entry, place) in list.entries.iter_mut().zip(self.menu.values()) {
            entry.option = knob(place).map(|knob| world.settings().words_for(knob));
        }
        let selected = &list.entries[list.selected];
        let option = selected.option.map(|_| Hint::of(Action::LEFT_RIGHT, "option"));
        View {
            layout: Layout::Home,
            title: ARCADE.to_uppercase(),
            scene: Some(Scene::Title),
            note: Some(Tone::Quiet.of(&selected.note)),
            hints: [Some(Hint::choose()), option, Some(Action::Confirm.does("open"))]
                .into_iter()
                .flatten()
                .collect(),
            lists: vec![list],
            ..View::default()
        }
    }
}
