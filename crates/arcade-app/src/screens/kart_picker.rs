use arcade_art::Scene;
use arcade_art::scene::kart::Lineup;
use arcade_text::kart::names;
use arcade_text::printable;
use kart_core::{Config, Racer};

use super::kart_race::race;
use super::menu::Menu;
use super::options::ITEMS;
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::view::{List, View};
use crate::world::World;

/// What is chosen before the picker opens.
#[derive(Clone, Copy, Default)]
pub struct Picks {
    /// Indexes into the roster.
    pub racers: [Option<usize>; 2],
    pub items: bool,
    pub seed: Option<u64>,
}

pub struct Picker {
    lists: [Menu<Racer>; 2],
    seat: usize,
    items: bool,
    /// For the first race only.
    seed: Option<u64>,
}

pub fn picker(Picks { racers, items, seed }: Picks, world: &World) -> Picker {
    let list = |seat: usize| {
        let roster = world.brought().roster.racers().iter();
        let mut list = Menu::new(roster.map(|racer| (printable(racer), racer.clone())));
        list.select(racers[seat].unwrap_or(seat));
        list
    };
    Picker { lists: [0, 1].map(list), seat: racers[0].is_some().into(), items, seed }
}

impl Picker {
    /// Leaving the race leads back here.
    pub fn race(&mut self, world: &World) -> Next {
        let seed = self.seed.take().unwrap_or_else(|| world.fresh_seed());
        Next::Open(race(&self.config(), seed))
    }

    fn config(&self) -> Config {
        let [first, second] = self.lists.each_ref().map(|it| it.selected().expect("it has racers"));
        Config::new(first, second).with_items(self.items)
    }
}

impl Screen for Picker {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match action {
            Action::LEFT => self.seat = 0,
            Action::RIGHT => self.seat = 1,
            Action::Items => {
                self.items = !self.items;
                world.remember(ITEMS.set(self.items));
            }
            Action::Back => return Next::Back,
            Action::Confirm if self.seat == 0 => self.seat = 1,
            Action::Confirm => return self.race(world),
            _ => _ = self.lists[self.seat].act(action),
        }
        Next::Stay
    }

    fn point(&mut self, list: usize, entry: usize) {
        self.seat = list.min(1);
        self.lists[self.seat].select(entry);
    }

    fn view(&self, _: &World) -> View<'_> {
        let list = |seat: usize| {
            let is_idle = seat != self.seat;
            let title = format!("{} {}", if is_idle { "Racer" } else { "Pick racer" }, seat + 1);
            List { title, is_idle, ..self.lists[seat].list() }
        };
        let (config, items) = (self.config(), if self.items { "with items" } else { "no items" });
        View {
            title: "KART RACE",
            subtitle: format!("Exact odds: {} rounds, {items}", config.settings().rounds()),
            lists: [0, 1].map(list).into(),
            scene: Some(Scene::Lineup(Lineup::new(
                &config,
                names(&config),
                self.lists[0].values(),
            ))),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        let enter = if self.seat == 0 { "next" } else { "race" };
        vec![
            (Action::STEER, "pick"),
            (&[Action::Confirm], enter),
            (&[Action::Items], "items"),
            (&[Action::Back], "menu"),
        ]
    }
}
