//! Today's Daily: how the player and their friends stand, and the way in.

use arcade_replay::PlayedBy;
use arcade_text::counted;

use super::menu::Menu;
use super::play;
use super::replay::open_message;
use super::scores::act_on;
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::{Day, Row, Standings};
use crate::view::{List, Tone, View};
use crate::world::World;

struct Daily {
    day: Day,
    record: String,
    /// The first entry plays.
    menu: Menu<Option<Row>>,
}

pub fn daily(world: &mut World) -> Next {
    Next::replace(Daily::read(world))
}

impl Daily {
    fn read(world: &mut World) -> Self {
        let day = Day::at(world.now());
        let Standings { attempts, streak, rows } = world.look_up(|games| games.standings(day));
        let record = format!(
            "{} today, a streak of {}",
            counted(attempts, "attempt"),
            counted(streak, "day")
        );
        let rows = (1..).zip(rows).map(|(place, row)| (row.entry(place), Some(row)));
        Self { day, record, menu: Menu::new([("Play".into(), None)].into_iter().chain(rows)) }
    }
}

impl Screen for Daily {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.menu.act(action);
        match (action, self.menu.selected()) {
            (Action::Back, _) => Next::Back,
            (_, Some(Some(row))) => act_on(row, action, world),
            (Action::Confirm, _) => play::daily(PlayedBy::Player, world),
            _ => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn come_back(&mut self, world: &mut World) {
        let selected = self.menu.index();
        *self = Self::read(world);
        self.menu.select(selected);
    }

    /// Its clock runs.
    fn is_moving(&self) -> bool {
        true
    }

    fn tick(&mut self, world: &mut World) -> Next {
        if Day::at(world.now()) == self.day { Next::Stay } else { daily(world) }
    }

    fn view(&self, world: &World) -> View<'_> {
        let minutes = Day::seconds_left(world.now()).div_ceil(60);
        let next = format!("The next one comes in {} h {} min.", minutes / 60, minutes % 60);
        let if_empty = match world.host().is_browser() {
            true => "Open a friend's link, to compare or race.",
            false => "Paste a friend's code here, to compare or race.",
        };
        View {
            title: "DAILY PAC-MAN",
            subtitle: format!("{}: {}", self.day, self.record),
            // Without the result and the day, which are the same in every row.
            lists: vec![List { columns: &Row::COLUMNS[..4], if_empty, ..self.menu.list() }],
            note: Some(Tone::Quiet.of(next)),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        let own: Hints = match self.menu.selected() {
            Some(Some(_)) => vec![(&[Action::Confirm], "open"), (&[Action::Share], "share")],
            _ => vec![(&[Action::Confirm], "play")],
        };
        [vec![(Action::UP_DOWN, "choose")], own, vec![(&[Action::Back], "menu")]].concat()
    }
}
