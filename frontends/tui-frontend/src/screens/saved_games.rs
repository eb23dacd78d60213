use super::{Context, Request, Screen};
use crate::app::Route;
use crate::store::{Entry, Row};
use crate::ui::{Action, Canvas, Ink, Keys, Menu, Region};

/// The newest unfinished games.
pub struct SavedGames {
    menu: Menu<Entry>,
    /// How many older ones there are.
    more: usize,
    /// The key that deletes was pressed once, and waits for a second press.
    is_asking: bool,
}

impl SavedGames {
    pub fn new(rows: Vec<Row>, more: usize) -> Self {
        let menu = Menu::new(rows.into_iter().map(|row| (row.summary(), row.entry)));
        Self { menu, more, is_asking: false }
    }
}

impl Screen for SavedGames {
    fn act(&mut self, action: Action, context: &mut Context) {
        let was_asking = std::mem::take(&mut self.is_asking);
        match (action, self.menu.selected()) {
            (Action::Discard, Some(entry)) if was_asking => {
                context.request(Request::Discard(entry.clone()))
            }
            (Action::Discard, Some(_)) => self.is_asking = true,
            (Action::Back, _) if !was_asking => context.request(Request::Back),
            _ if was_asking => {}
            _ => {
                if let Some(entry) = self.menu.act(action) {
                    context.request(Request::Replace(Route::Continue(entry.clone())));
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(canvas.region().width.min(76), 15);
        canvas.frame(frame, Ink::Blue);
        canvas.centred(frame, frame.y, " SAVED GAMES ", Ink::Yellow.bold());
        self.menu.draw(
            canvas,
            Region::new(frame.x + 1, frame.y + 2, frame.width - 2, 10),
            Ink::Yellow,
        );
        let (note, ink) = match self.more {
            _ if self.is_asking => {
                ("Press x again to delete this game for good.".into(), Ink::Rose)
            }
            0 if self.menu.rows() == 0 => ("No saved games.".into(), Ink::Grey),
            0 => return,
            more => (format!("{more} more will show as these are finished or deleted."), Ink::Grey),
        };
        canvas.centred(frame, frame.bottom() - 2, &note, ink);
    }

    fn keys(&self) -> Keys {
        vec![("↑↓", "choose"), ("Enter", "continue"), ("x", "delete"), ("Esc", "menu")]
    }
}
