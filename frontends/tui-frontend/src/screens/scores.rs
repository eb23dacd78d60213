use arcade_core::Direction;

use super::{Context, Request, Screen};
use crate::app::Route;
use crate::store::{Entry, Row};
use crate::ui::{Action, Canvas, Ink, Keys, Menu, Region, fit};

/// One table of high scores.
pub struct Scores {
    title: Option<String>,
    menu: Menu<Entry>,
    index: isize,
    tables: usize,
}

impl Scores {
    pub fn new(rows: Vec<Row>, index: isize, tables: usize) -> Self {
        let title = rows.first().map(|row| row.title.clone());
        let item = |(place, Row { entry, date, .. }): (usize, Row)| {
            (
                format!(
                    "{place:>2}  {:>8}   {:<6}   {date}",
                    entry.label.score, entry.label.status
                ),
                entry,
            )
        };
        Self { title, menu: Menu::new((1..).zip(rows).map(item)), index, tables }
    }
}

impl Screen for Scores {
    fn act(&mut self, action: Action, context: &mut Context) {
        let action = if action == Action::Watch { Action::Confirm } else { action };
        context.request(match action {
            Action::Back => Request::Back,
            Action::Move(Direction::Left) => Request::Replace(Route::Scores(self.index - 1)),
            Action::Move(Direction::Right) => Request::Replace(Route::Scores(self.index + 1)),
            _ => match self.menu.act(action) {
                Some(entry) => Request::Open(Route::WatchStored(entry.clone())),
                None => return,
            },
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(56, 17);
        canvas.frame(frame, Ink::Blue);
        canvas.centred(frame, frame.y, " HIGH SCORES ", Ink::Yellow.bold());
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

    fn keys(&self) -> Keys {
        vec![("↑↓", "choose"), ("←→", "table"), ("Enter", "watch"), ("Esc", "menu")]
    }
}
