//! The player takes one toy through a cup. Its races are rolled, and the others' results come in.

use arcade_art::Poster;
use arcade_art::scene::kart::Driver;
use arcade_art::sound::kart::FINISH;
use arcade_text::printable;
use kart_core::{Cup, Heat, Player, Racer, Settings, Standing};

use super::kart_picker::portrait_entry;
use super::kart_race::heat;
use super::menu::Menu;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::modes::Mode;
use crate::view::{Column, Entry, Hint, Layout, List, Text, Tone, View};
use crate::world::World;

const COLUMNS: [Column; 6] = [
    Column { name: "#", is_numeric: true },
    Column { name: "Toy", is_numeric: false },
    Column { name: "Won", is_numeric: true },
    Column { name: "Drawn", is_numeric: true },
    Column { name: "Lost", is_numeric: true },
    Column { name: "Points", is_numeric: true },
];

struct Entrance(Menu<Racer>);

pub fn enter_the_cup(world: &World) -> Next {
    let entry = |racer: &Racer| {
        let stats = kart_core::Stat::ALL.map(|stat| format!("{stat} {}", racer.stat(stat)));
        (Entry { note: stats.join(", "), ..portrait_entry(racer) }, racer.clone())
    };
    Next::replace(Entrance(Menu::new(world.brought.roster().racers().iter().map(entry))))
}

impl Screen for Entrance {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match self.0.act(action) {
            Some(own) => {
                let settings = Settings::default().with_items(world.settings().has_items());
                let cup = Cup::run(&world.brought.roster(), settings, world.fresh_seed());
                Next::open(Standings::new(cup, own.clone(), false))
            }
            None if action == Action::Back => Next::Back,
            None => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.0.select(entry);
    }

    fn view(&self, _: &World) -> View<'_> {
        let list = self.0.list();
        View {
            layout: Layout::List,
            title: Mode::Cup.title().to_uppercase(),
            subtitle: "Which toy is yours?".into(),
            note: Some(Tone::Quiet.of(&list.entries[list.selected].note)),
            lists: vec![list],
            hints: vec![Hint::choose(), Action::Confirm.does("enter"), Action::Back.does("menu")],
            ..View::default()
        }
    }
}

#[derive(Clone, Copy)]
enum Step {
    Race,
    Skip,
    PlayOff,
    Leave,
}

struct Standings {
    cup: Cup,
    own: Racer,
    is_play_off: bool,
    /// The legs that have been raced.
    legs: usize,
    /// What can be done, and then the table.
    menu: Menu<Option<Step>>,
    champion: Option<Racer>,
}

impl Standings {
    fn new(cup: Cup, own: Racer, is_play_off: bool) -> Self {
        let menu = Menu::new([("", None)]);
        let mut standings = Self { cup, own, is_play_off, legs: 0, menu, champion: None };
        standings.reach(0);
        standings
    }

    /// The player's in the coming leg, or else its first.
    fn next_heat(&self) -> Option<&Heat> {
        let is_own =
            |heat: &&Heat| Player::ALL.iter().any(|&it| *heat.config.racer(it) == self.own);
        self.cup.leg(self.legs).find(is_own).or(self.cup.leg(self.legs).next())
    }

    fn reach(&mut self, legs: usize) {
        self.legs = legs;
        let (table, is_over) = (self.cup.standings_after(legs), legs == self.cup.legs());
        self.champion = Some(table[0].racer.clone()).filter(|_| is_over && table[1].place > 1);
        let steps = match self.next_heat() {
            Some(heat) => {
                let [first, second] =
                    Player::ALL.map(|player| printable(heat.config.racer(player)));
                vec![
                    (format!("Race: {first} v {second}"), Step::Race),
                    ("Skip to the end".into(), Step::Skip),
                ]
            }
            None if self.champion.is_some() => vec![("Another cup".into(), Step::Leave)],
            None => vec![("On to the play-off".into(), Step::PlayOff)],
        };
        let row = |Standing { place, racer, wins, draws, losses, points, .. }: &Standing| {
            let name = printable(racer) + if *racer == self.own { " (you)" } else { "" };
            let details =
                [name].into_iter().chain([wins, draws, losses, points].map(u32::to_string));
            (
                Entry {
                    label: place.to_string(),
                    details: details.collect(),
                    ..portrait_entry(racer)
                },
                None,
            )
        };
        let steps = steps.into_iter().map(|(label, step)| (label.into(), Some(step)));
        self.menu = Menu::new(steps.chain(table.iter().map(row)));
    }

    fn go_on_to(&mut self, legs: usize, world: &mut World) -> Next {
        self.reach(legs);
        world.sounds.extend(self.champion.is_some().then_some(FINISH));
        Next::Stay
    }
}

impl Screen for Standings {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match self.menu.act(action).copied().flatten() {
            Some(Step::Race) => self.next_heat().map_or(Next::Stay, |it| Next::Open(heat(it))),
            Some(Step::Skip) => self.go_on_to(self.cup.legs(), world),
            Some(Step::PlayOff) => {
                let play_off =
                    self.cup.play_off().map(|cup| Self::new(cup, self.own.clone(), true));
                play_off.map_or(Next::Stay, Next::replace)
            }
            Some(Step::Leave) => Next::Back,
            None if action == Action::Back => Next::Back,
            None => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        self.go_on_to(self.legs + 1, world)
    }

    fn view(&self, _: &World) -> View<'_> {
        let stage = if self.is_play_off { "Play-off, leg" } else { "Leg" };
        let subtitle = match &self.champion {
            Some(champion) => format!("{} wins the cup!", printable(champion)),
            None if self.legs == self.cup.legs() => "The top is shared".into(),
            None => format!("{stage} {} of {}", self.legs + 1, self.cup.legs()),
        };
        let cheer = |champion: &Racer| Text {
            picture: Some(Poster::Toy(Driver::of(champion))),
            ..Tone::Good.of(if *champion == self.own {
                "That is your toy. Well done!"
            } else {
                "Better luck next time."
            })
        };
        View {
            layout: Layout::Table,
            title: Mode::Cup.title().to_uppercase(),
            subtitle,
            text: self.champion.iter().map(cheer).collect(),
            lists: vec![List { columns: COLUMNS.into(), ..self.menu.list() }],
            note: Some(Tone::Quiet.of("A win gives 3 points, and a draw 1.")),
            hints: vec![
                Hint::choose(),
                Action::Confirm.does("select"),
                Action::Back.does("give up"),
            ],
            ..View::default()
        }
    }
}
