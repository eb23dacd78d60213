use arcade_replay::PlayedBy;

use crate::games;
use crate::screen::{Context, Request, Route, Screen, World};
use crate::store::Row;
use crate::ui::{Action, Canvas, Hints, Ink, Menu, Region};

/// The newest unfinished games.
struct SavedGames {
    menu: Menu<Row>,
    /// How many older ones there are.
    more: usize,
    /// The key that deletes was pressed once, and waits for a second press.
    is_asking: bool,
}

pub fn saved_games() -> Route {
    Route::to(|world| {
        let catalogue = world.catalogue();
        let listing = catalogue.saved();
        let more = catalogue.saved_count() - listing.rows.len() - listing.problems.len();
        let menu =
            Menu::new(world.rows(listing).into_iter().map(|row| (summary(&row, world), row)));
        SavedGames { menu, more, is_asking: false }
    })
}

/// One line about a saved game.
pub fn summary(row: &Row, world: &World) -> String {
    let (label, title) = (&row.entry.label, games::title(&row.recording, world));
    let by = if label.played_by == PlayedBy::Player { "" } else { ", autopilot" };
    format!("{}, {} points{by}: {title}", row.date, label.score)
}

fn without(row: Row) -> Route {
    Route::new(move |world| {
        if let Err(error) = world.store.discard(&row.entry) {
            world.notice = Some(format!("Could not delete the game: {}", error.kind()));
        }
        world.saves.forget(&row.entry.path);
        saved_games().open(world)
    })
}

impl Screen for SavedGames {
    fn act(&mut self, action: Action, context: &mut Context) {
        let was_asking = std::mem::take(&mut self.is_asking);
        match (action, self.menu.selected()) {
            (Action::Discard, Some(row)) if was_asking => {
                context.request(Request::Replace(without(row.clone())))
            }
            (Action::Discard, Some(_)) => self.is_asking = true,
            (Action::Back, _) if !was_asking => context.request(Request::Back),
            _ if was_asking => {}
            _ => {
                if let Some(row) = self.menu.act(action) {
                    context.request(Request::Replace(games::resume(row.clone())));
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

    fn hints(&self) -> Hints {
        vec![
            (Action::UP_DOWN, "choose"),
            (&[Action::Confirm], "continue"),
            (&[Action::Discard], "delete"),
            (&[Action::Back], "menu"),
        ]
    }
}
