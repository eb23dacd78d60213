use super::menu::Menu;
use super::replay::{open_message, present, watch};
use super::screen::{Next, Screen};
use super::share::share;
use crate::input::{Action, Hints};
use crate::library::{Owner, Row, signed};
use crate::view::{List, Tabs, View};
use crate::world::World;

/// What the keys do with a table's selected row.
pub fn act_on(row: &Row, action: Action, world: &mut World) -> Next {
    let game = row.recording.clone();
    match action {
        Action::Confirm => present(game, world),
        Action::Watch => watch(game, world),
        Action::Share if row.owner == Owner::Player => {
            share(&signed(game, world.settings()), world)
        }
        Action::Share => share(&game, world),
        _ => Next::Stay,
    }
}

/// One table of high scores.
struct Scores {
    title: String,
    menu: Menu<Row>,
    index: isize,
    tables: usize,
}

pub fn scores(world: &mut World) -> Next {
    Next::replace(Scores::read(0, world))
}

impl Scores {
    /// The table with this index, counting round.
    fn read(index: isize, world: &mut World) -> Self {
        let (rows, index, tables) = world.look_up(|games| {
            let tables = games.tables();
            let index = index.rem_euclid(tables.len().max(1) as isize);
            let rows = tables.get(index as usize).map(|table| games.best(table));
            (rows.unwrap_or_default(), index, tables.len())
        });
        let title = rows.first().map(|row| world.title(&row.recording)).unwrap_or_default();
        let menu = Menu::new((1..).zip(rows).map(|(place, row)| (row.entry(place), row)));
        Self { title, menu, index, tables }
    }
}

impl Screen for Scores {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.menu.act(action);
        match action {
            Action::Back => Next::Back,
            Action::LEFT => Next::replace(Self::read(self.index - 1, world)),
            Action::RIGHT => Next::replace(Self::read(self.index + 1, world)),
            _ => self.menu.selected().map_or(Next::Stay, |row| act_on(row, action, world)),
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
        *self = Self::read(self.index, world);
        self.menu.select(selected);
    }

    fn view(&self, _: &World) -> View<'_> {
        let names = (1..=self.tables).map(|number| format!("table {number} of {}", self.tables));
        let if_empty = match self.tables {
            0 => "No scores yet. Finish a game to set one.",
            _ => "This table's recordings cannot be read.",
        };
        View {
            title: "HIGH SCORES",
            subtitle: self.title.clone(),
            tabs: (self.tables > 1)
                .then(|| Tabs { names: names.collect(), chosen: self.index as usize }),
            lists: vec![List { columns: &Row::COLUMNS, if_empty, ..self.menu.list() }],
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        vec![
            (Action::LEFT_RIGHT, "table"),
            (&[Action::Confirm], "open"),
            (&[Action::Watch], "watch"),
            (&[Action::Share], "share"),
            (&[Action::Back], "menu"),
        ]
    }
}
