//! To add an entry, add a line to [`items`].

use arcade_art::Scene;
use pacman_core::{Config, Duel, DuelConfig};

use super::daily::daily;
use super::files::files;
use super::instructions::instructions;
use super::kart_picker::{Picks, picker};
use super::menu::Menu;
use super::options::{Choice, DIFFICULTY, EDGES, ITEMS, OPPONENT, computer_seat, difficulty};
use super::own_maps::own_maps;
use super::play::{self, Setup};
use super::replay::open_message;
use super::saved_games::{saved_games, summary};
use super::scores::scores;
use super::screen::{Next, Screen};
use super::settings::settings;
use crate::input::{Action, Hints};
use crate::view::{Tone, View};
use crate::world::World;

struct Item {
    label: &'static str,
    note: String,
    /// What left and right change.
    choice: Option<Choice>,
    open: Box<dyn Fn(&mut World) -> Next>,
}

fn item(label: &'static str, note: &str, open: impl Fn(&mut World) -> Next + 'static) -> Item {
    Item { label, note: note.into(), choice: None, open: Box::new(open) }
}

fn items(world: &mut World) -> Vec<Item> {
    let newest = world.look_up(|games| games.saved(1)).pop();
    let saved = item("Saved Games", "The games that you have left unfinished.", saved_games);
    let saved = newest.is_some().then_some(saved);
    let resume = newest.map(|row| {
        item("Continue", &summary(&row, world), move |world| play::resume(row.clone(), world))
    });
    let games = [
        pacman("Pac-Man", "Eat every pellet, and keep away from the red ghosts.", false, world),
        pacman(
            "Endless Pac-Man",
            "Fruit, ghost chains and rising speed, to the last life.",
            true,
            world,
        ),
        item("Daily Pac-Man", "Today's Endless game, the same for everyone.", daily),
        duel(),
        item("Own Maps", "Pac-Man on mazes of your own.", own_maps),
        snake("Reversed Snake", "You are the food. How long can you last?", false),
        snake("Snake in Stages", "It starts sluggish. Outlast it, and you win.", true),
        item("Kart Race", "Pick two racers and roll the dice.", |world| {
            let picks = Picks { items: ITEMS.is_on(world.settings()), ..Picks::default() };
            Next::replace(picker(picks, world))
        }),
        item("High Scores", "Watch, race or share one. Paste a friend's code here.", scores),
    ];
    let last = [
        item("Instructions", "Rules, points and keys.", instructions),
        item("Settings", "Your name, your keys and more.", settings),
        match world.host().is_browser() {
            true => item("Open and Export", "A friend's code, a file, or all your games.", files),
            false => item("Quit", "", |_| Next::Quit),
        },
    ];
    resume.into_iter().chain(games).chain(saved).chain(last).collect()
}

fn pacman(label: &'static str, note: &str, is_endless: bool, world: &World) -> Item {
    let note =
        if world.brought().maps.is_empty() { note } else { "On the maps from the command line." };
    let open = move |world: &mut World| {
        play::start::<pacman_core::State>(Setup::new(pacman_config(is_endless, world)), world)
    };
    Item { choice: Some(DIFFICULTY), ..item(label, note, open) }
}

fn pacman_config(is_endless: bool, world: &World) -> Config {
    let config = if is_endless { Config::endless() } else { Config::default() };
    let config = config.clone().with_levels(world.brought().maps.clone()).unwrap_or(config);
    config.with_difficulty(difficulty(world.settings()))
}

fn duel() -> Item {
    let open = |world: &mut World| match DuelConfig::new(pacman_config(false, world)) {
        Ok(config) => {
            let seats = computer_seat(world.settings()).into_iter();
            play::start::<Duel>(
                Setup::new(seats.fold(config, |it, seat| it.with_computer(seat, true))),
                world,
            )
        }
        Err(error) => Next::Failed(error.to_string()),
    };
    Item {
        choice: Some(OPPONENT),
        ..item("Pac-Man Duel", "One eats and one steers a ghost. Then you swap.", open)
    }
}

fn snake(label: &'static str, note: &str, has_stages: bool) -> Item {
    let open = move |world: &mut World| {
        let config = snake_core::Config::default()
            .with_speed(world.brought().snake_speed)
            .with_stages(has_stages)
            .with_wrap(EDGES.is_on(world.settings()));
        play::start::<snake_core::State>(Setup::new(config), world)
    };
    Item { choice: Some(EDGES), ..item(label, note, open) }
}

struct MainMenu(Menu<Item>);

pub fn main_menu(world: &mut World) -> Box<dyn Screen> {
    world.set_notice(world.settings_problem().map(Into::into));
    let items = items(world);
    let cursor = items.iter().position(|item| Some(item.label) == world.menu_cursor());
    let mut menu = Menu::new(items.into_iter().map(|item| (item.label, item)));
    menu.select(cursor.unwrap_or(0));
    Box::new(MainMenu(menu))
}

impl MainMenu {
    fn choice(&self) -> Option<Choice> {
        self.0.selected()?.choice
    }
}

impl Screen for MainMenu {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        if let (Action::LEFT | Action::RIGHT, Some(choice)) = (action, self.choice()) {
            world.remember(choice.turn(world.settings(), action == Action::RIGHT));
        }
        let Some(item) = self.0.act(action) else { return Next::Stay };
        world.return_to(item.label);
        (item.open)(world)
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.0.select(entry);
    }

    fn depth(&self) -> usize {
        0
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn view(&self, world: &World) -> View<'_> {
        let mut list = self.0.list();
        for (entry, item) in list.entries.iter_mut().zip(self.0.values()) {
            entry.option = item.choice.map(|choice| choice.value(world.settings()).into());
            entry.note.clone_from(&item.note);
        }
        View {
            title: "STEP ARCADE",
            scene: Some(Scene::Title),
            lists: vec![list],
            note: self.0.selected().map(|item| Tone::Quiet.of(&item.note)),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        let option = self.choice().map(|_| (Action::LEFT_RIGHT, "option"));
        let hints = [Some((Action::UP_DOWN, "choose")), option, Some((&[Action::Confirm], "open"))];
        hints.into_iter().flatten().collect()
    }
}
