//! Today's game of a dated mode: how the player and their friends stand, and the way in.

use arcade_replay::PlayedBy;
use arcade_text::counted;

use super::arrivals::open_message;
use super::menu::Menu;
use super::overlay::look_up;
use super::play;
use super::scores::act_on;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Row, Standings};
use crate::modes::{Day, Mode, Table};
use crate::view::{Hint, Layout, List, Tone, View};
use crate::world::World;

struct Daily {
    mode: Mode,
    day: Day,
    record: String,
    /// The first entry plays.
    menu: Menu<Option<Row>>,
}

pub fn daily(mode: Mode, world: &World) -> Next {
    with_selected(mode, 0, world)
}

fn with_selected(mode: Mode, selected: usize, world: &World) -> Next {
    let day = world.today();
    let table = Table::of_day(mode.about().table, day);
    look_up(
        world,
        async move |games| games.standings(&table, day).await,
        move |standings, _| {
            let Standings { attempts, streak, rows } = standings;
            let record = format!(
                "{} today, a streak of {}",
                counted(attempts, "attempt"),
                counted(streak, "day")
            );
            let rows = (1..).zip(rows).map(|(place, row)| (row.entry(place), Some(row)));
            let menu = Menu::new([("Play".into(), None)].into_iter().chain(rows)).at(selected);
            Next::replace(Daily { mode, day, record, menu })
        },
    )
}

impl Screen for Daily {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.menu.act(action);
        match (action, self.menu.selected()) {
            (Action::Back, _) => Next::Back,
            (_, Some(Some(row))) => act_on(row, action, world),
            (Action::Confirm, _) => play::dated(self.mode, world.today(), PlayedBy::Player, world),
            _ => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        with_selected(self.mode, self.menu.index(), world)
    }

    /// Its clock runs.
    fn is_moving(&self) -> bool {
        true
    }

    fn tick(&mut self, world: &mut World) -> Next {
        let is_stale = std::mem::replace(&mut self.day, world.today()) != self.day;
        if is_stale { daily(self.mode, world) } else { Next::Stay }
    }

    fn view(&self, world: &World) -> View<'_> {
        let minutes = Day::seconds_left(world.now()).div_ceil(60);
        let next = format!("The next one comes in {} h {} min.", minutes / 60, minutes % 60);
        let if_empty = match world.can().links {
            true => "Open a friend's link, to compare or race.",
            false => "Paste a friend's code here, to compare or race.",
        };
        let mut hints = vec![Hint::choose()];
        match self.menu.selected() {
            Some(Some(_)) => {
                hints.extend([Action::Confirm.does("open"), Action::Share.does("share")])
            }
            _ => hints.push(Action::Confirm.does("play")),
        }
        hints.push(Action::Back.does("menu"));
        View {
            layout: Layout::Table,
            title: self.mode.title().to_uppercase(),
            subtitle: format!("{}: {}", self.day, self.record),
            // Without the result and the day, which are the same in every row.
            lists: vec![List { columns: Row::COLUMNS[..4].into(), if_empty, ..self.menu.list() }],
            note: Some(Tone::Quiet.of(next)),
            hints,
            ..View::default()
        }
    }
}
