use arcade_art::Poster;
use arcade_art::scene::kart::{Driver, Lineup};
use arcade_text::kart::names;
use arcade_text::printable;
use arcade_text::words::DERBY;
use kart_core::{Config, Racer};

use super::kart_race::{race, racers};
use super::menu::Menu;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::settings::{Change, Knob};
use crate::view::{Entry, Hint, Layout, List, View};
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

pub fn portrait_entry(racer: &Racer) -> Entry {
    Entry { picture: Some(Poster::Toy(Driver::of(racer))), ..printable(racer).into() }
}

pub fn picker(Picks { racers, items, seed }: Picks, world: &World) -> Picker {
    let list = |seat: usize| {
        let roster = world.brought.roster();
        let mut list =
            Menu::new(roster.racers().iter().map(|racer| (portrait_entry(racer), racer.clone())));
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
                world.remember(Change::Turn(Knob::Items, self.items.into()));
            }
            Action::Back => return Next::Back,
            Action::Confirm if self.seat == 0 => self.seat = 1,
            Action::Confirm | Action::Again => return self.race(world),
            _ => _ = self.lists[self.seat].act(action),
        }
        Next::Stay
    }

    fn point(&mut self, list: usize, entry: usize) {
        self.seat = list.min(1);
        self.lists[self.seat].select(entry);
    }

    fn view(&self, world: &World) -> View<'_> {
        let list = |seat: usize| {
            let is_idle = seat != self.seat;
            let title = format!("{} {}", if is_idle { "Toy" } else { "Pick toy" }, seat + 1);
            List { title, is_idle, ..self.lists[seat].list() }
        };
        let (config, items) = (self.config(), if self.items { "with items" } else { "no items" });
        let lineup = Lineup::new(&config, names(&config), self.lists[0].values());
        View {
            layout: Layout::Lineup,
            title: DERBY.to_uppercase(),
            subtitle: format!("Exact odds: {} rounds, {items}", config.settings().rounds()),
            lists: [0, 1].map(list).into(),
            racers: Some(racers(&lineup, None)),
            hints: vec![
                Hint::of(Action::STEER, "pick"),
                // Where both lists can be tapped, there is no next one.
                if world.can().links {
                    Action::Again.does("race")
                } else {
                    Action::Confirm.does(if self.seat == 0 { "next" } else { "race" })
                },
                Action::Items.does(if self.items { "items off" } else { "items on" }),
                Action::Back.does("menu"),
            ],
            ..View::default()
        }
    }
}
