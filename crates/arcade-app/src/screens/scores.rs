use super::menu::Menu;
use super::replay::watch;
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::Row;
use crate::view::{Column, Entry, List, Tabs, View};
use crate::world::World;

const COLUMNS: [Column; 4] = [
    Column { name: "#", width: 2, is_numeric: true },
    Column { name: "Score", width: 7, is_numeric: true },
    Column { name: "Result", width: 6, is_numeric: false },
    Column { name: "Date", width: 0, is_numeric: false },
];

/// One table of high scores.
struct Scores {
    title: String,
    menu: Menu<Row>,
    index: isize,
    tables: usize,
}

/// The table with this index, counting round.
pub fn scores(index: isize, world: &mut World) -> Next {
    let (rows, index, tables) = world.look_up(|games| {
        let tables = games.tables();
        let index = index.rem_euclid(tables.len().max(1) as isize);
        let rows = tables.get(index as usize).map(|table| games.best(table));
        (rows.unwrap_or_default(), index, tables.len())
    });
    let title = rows.first().map(|row| world.title(&row.recording)).unwrap_or_default();
    let item = |(place, row): (usize, Row)| {
        let (label, date) = (&row.label, row.label.table.day().unwrap_or(row.date.clone()));
        let details = vec![label.score.to_string(), label.status.to_string(), date];
        (Entry { details, ..place.to_string().into() }, row)
    };
    Next::replace(Scores { title, menu: Menu::new((1..).zip(rows).map(item)), index, tables })
}

impl Screen for Scores {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match if action == Action::Watch { Action::Confirm } else { action } {
            Action::Back => Next::Back,
            Action::LEFT => scores(self.index - 1, world),
            Action::RIGHT => scores(self.index + 1, world),
            action => self.menu.act(action).map_or(Next::Stay, |row| watch(row.recording.clone())),
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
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
            lists: vec![List { columns: &COLUMNS, if_empty, ..self.menu.list() }],
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        vec![
            (Action::UP_DOWN, "choose"),
            (Action::LEFT_RIGHT, "table"),
            (&[Action::Confirm], "watch"),
            (&[Action::Back], "menu"),
        ]
    }
}
