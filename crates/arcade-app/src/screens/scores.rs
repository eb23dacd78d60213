use super::arrivals::open_message;
use super::menu::Menu;
use super::overlay::look_up;
use super::replay::{present, watch};
use super::screen::{Next, Screen};
use super::share::share;
use crate::input::Action;
use crate::library::{Catalogue, Owner, Row};
use crate::view::{Column, Hint, Layout, List, Tabs, Tone, View};
use crate::world::World;

/// What the keys do with a table's selected row.
pub fn act_on(Row { game, file, .. }: &Row, action: Action, world: &World) -> Next {
    match action {
        Action::Confirm => present(game.recording.clone(), file.clone().unwrap_or_default(), world),
        Action::Watch => watch(game.recording.clone(), world),
        Action::Share => share(game.clone(), world),
        _ => Next::Stay,
    }
}

/// One table of high scores.
struct Scores {
    title: String,
    columns: Vec<Column>,
    menu: Menu<Row>,
    index: isize,
    tables: usize,
}

pub fn scores(world: &World) -> Next {
    table(0, 0, world)
}

/// The one with this index, counting round.
fn table(index: isize, selected: usize, world: &World) -> Next {
    let ask = async move |games: &mut Catalogue| {
        let tables = games.tables();
        let index = index.rem_euclid(tables.len().max(1) as isize);
        match tables.get(index as usize) {
            Some(table) => (games.best(table).await, index, tables.len()),
            None => Default::default(),
        }
    };
    look_up(world, ask, move |(rows, index, tables), world| {
        let title = rows.first().map(|row| world.library.title(&row.game, world.settings()));
        let columns = Row::columns(&rows);
        let menu = Menu::new((1..).zip(rows).map(|(place, row)| (row.entry(place), row)));
        Next::replace(Scores {
            title: title.unwrap_or_default(),
            columns,
            menu: menu.at(selected),
            index,
            tables,
        })
    })
}

impl Screen for Scores {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.menu.act(action);
        match action {
            Action::Back => Next::Back,
            Action::LEFT => table(self.index - 1, 0, world),
            Action::RIGHT => table(self.index + 1, 0, world),
            _ => self.menu.selected().map_or(Next::Stay, |row| act_on(row, action, world)),
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn paste(&mut self, text: &str, world: &mut World) -> Next {
        open_message(text, world)
    }

    fn come_back(&mut self, world: &mut World) -> Next {
        table(self.index, self.menu.index(), world)
    }

    fn view(&self, _: &World) -> View<'_> {
        let names = (1..=self.tables).map(|number| format!("table {number} of {}", self.tables));
        let if_empty = match self.tables {
            0 => "No scores yet. Finish a game to set one.",
            _ => "This table's recordings cannot be read.",
        };
        let is_unclaimed = self.menu.selected().is_some_and(|row| row.owner == Owner::Unknown);
        View {
            layout: Layout::Table,
            title: "HIGH SCORES".into(),
            subtitle: self.title.clone(),
            tabs: (self.tables > 1)
                .then(|| Tabs { names: names.collect(), chosen: self.index as usize }),
            lists: vec![List { columns: self.columns.clone(), if_empty, ..self.menu.list() }],
            note: is_unclaimed
                .then(|| Tone::Quiet.of("Copied in. If it is yours, Settings can claim it.")),
            hints: vec![
                Hint::of(Action::LEFT_RIGHT, "table"),
                Action::Confirm.does("open"),
                Action::Watch.does("watch"),
                Action::Share.does("share"),
                Action::Back.does("menu"),
            ],
            ..View::default()
        }
    }
}
