use arcade_core::Direction;

use crate::games;
use crate::screen::{Context, Request, Route, Screen};
use crate::store::Row;
use crate::ui::{Action, Canvas, Hints, Ink, Menu, Region, fit};

/// One table of high scores.
struct Scores {
    title: Option<String>,
    menu: Menu<Row>,
    index: isize,
    tables: usize,
}

/// The table with this index, counting round.
pub fn scores(index: isize) -> Route {
    Route::to(move |world| {
        let (rows, index, tables) = world.look_up(|games| {
            let tables = games.tables();
            let index = index.rem_euclid(tables.len().max(1) as isize);
            let rows = tables.get(index as usize).map(|table| games.best(table));
            (rows.unwrap_or_default(), index, tables.len())
        });
        let title = rows.first().map(|row| games::title(&row.recording, world));
        let item = |(place, row): (usize, Row)| {
            let (label, date) = (&row.label, row.label.table.day().unwrap_or(row.date.clone()));
            (format!("{place:>2}  {:>8}   {:<6}   {date}", label.score, label.status), row)
        };
        Scores { title, menu: Menu::new((1..).zip(rows).map(item)), index, tables }
    })
}

impl Screen for Scores {
    fn act(&mut self, action: Action, context: &mut Context) {
        let action = if action == Action::Watch { Action::Confirm } else { action };
        context.request(match action {
            Action::Back => Request::Back,
            Action::Move(Direction::Left) => Request::Replace(scores(self.index - 1)),
            Action::Move(Direction::Right) => Request::Replace(scores(self.index + 1)),
            _ => match self.menu.act(action) {
                Some(row) => Request::Open(games::watch(row.recording.clone())),
                None => return,
            },
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(56, 17);
        canvas.titled_frame(frame, "HIGH SCORES");
        if self.tables > 1 {
            let place = format!(" ◄ table {} of {} ► ", self.index + 1, self.tables);
            canvas.centred(frame, frame.bottom() - 1, &place, Ink::Grey);
        }
        let Some(title) = &self.title else {
            let text = match self.tables {
                0 => "No scores yet. Finish a game to set one.",
                _ => "This table's recordings cannot be read.",
            };
            return canvas.centred(frame, frame.y + 8, text, Ink::Grey);
        };
        canvas.centred(frame, frame.y + 2, &fit(title, frame.width - 4), Ink::Cyan.bold());
        let list = Region::new(frame.x + 5, frame.y + 5, frame.width - 10, 10);
        canvas.text(list.x + 3, list.y - 1, " #     Score   Result   Date", Ink::Grey);
        self.menu.draw(canvas, list, Ink::Yellow);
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
