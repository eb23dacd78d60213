use arcade_replay::PlayedBy;

use crate::games;
use crate::screen::{Context, Request, Route, Screen, World};
use crate::store::Row;
use crate::ui::{Action, Canvas, Hints, Ink, Menu, Question, Region};

const ROWS: usize = 10;

/// The newest unfinished games.
struct SavedGames {
    menu: Menu<Row>,
    /// How many older ones there are.
    more: usize,
    /// Whether to delete the selected one.
    question: Option<Question>,
}

pub fn saved_games() -> Route {
    Route::to(|world| {
        let (rows, more) = world.look_up(|games| (games.saved(ROWS), games.more_saved()));
        let menu = Menu::new(rows.into_iter().map(|row| (summary(&row, world), row)));
        SavedGames { menu, more, question: None }
    })
}

/// One line about a saved game.
pub fn summary(row: &Row, world: &World) -> String {
    let (label, title) = (&row.label, games::title(&row.recording, world));
    let by = if label.played_by == PlayedBy::Player { "" } else { ", autopilot" };
    format!("{}, {} points{by}: {title}", row.date, label.score)
}

fn without(row: Row) -> Route {
    Route::new(move |world| {
        if let Err(error) = world.saves.discard(&world.store, &row) {
            world.notice = Some(format!("Could not delete the game: {error}"));
        }
        saved_games().open(world)
    })
}

impl Screen for SavedGames {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (&mut self.question, self.menu.selected()) {
            (Some(question), Some(row)) => match question.act(action) {
                Some(true) => context.request(Request::Replace(without(row.clone()))),
                Some(false) => self.question = None,
                None => {}
            },
            (None, Some(row)) if action == Action::Discard => {
                let text = format!("Delete the game with {} points for good?", row.label.score);
                self.question = Some(Question::new(text, ["Keep it", "Delete it"]));
            }
            _ if action == Action::Back => context.request(Request::Back),
            _ => {
                if let Some(row) = self.menu.act(action) {
                    context.request(Request::Replace(games::resume(row.clone())));
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let frame = canvas.region().centre(canvas.region().width.min(76), 15);
        canvas.titled_frame(frame, "SAVED GAMES");
        let list = Region::new(frame.x + 1, frame.y + 2, frame.width - 2, ROWS as i32);
        self.menu.draw(canvas, list, Ink::Yellow);
        let note = match self.more {
            0 if self.menu.rows() == 0 => "No saved games.".into(),
            0 => String::new(),
            more => format!("{more} more will show as these are finished or deleted."),
        };
        canvas.centred(frame, frame.bottom() - 2, &note, Ink::Grey);
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    fn hints(&self) -> Hints {
        if self.question.is_some() {
            return Question::hints();
        }
        vec![
            (Action::UP_DOWN, "choose"),
            (&[Action::Confirm], "continue"),
            (&[Action::Discard], "delete"),
            (&[Action::Back], "menu"),
        ]
    }
}
