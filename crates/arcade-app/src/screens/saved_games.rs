use arcade_replay::PlayedBy;

use super::menu::{Menu, Question};
use super::play;
use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::Row;
use crate::view::{Tone, View};
use crate::world::World;

const ROWS: usize = 10;

/// The newest unfinished games.
struct SavedGames {
    menu: Menu<Row>,
    /// How many older ones there are.
    more: usize,
    /// Whether to delete the selected one.
    question: Option<Question>,
}

pub fn saved_games(world: &mut World) -> Next {
    let (rows, more) = world.look_up(|games| (games.saved(ROWS), games.more_saved()));
    let menu = Menu::new(rows.into_iter().map(|row| (summary(&row, world), row)));
    Next::replace(SavedGames { menu, more, question: None })
}

/// One line about a saved game.
pub fn summary(row: &Row, world: &World) -> String {
    let (label, title) = (&row.label, world.title(&row.recording));
    let by = if label.played_by == PlayedBy::Player { "" } else { ", autopilot" };
    format!("{}, {} points{by}: {title}", row.date, label.score)
}

impl Screen for SavedGames {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match (&mut self.question, self.menu.selected()) {
            (Some(question), Some(row)) => match question.act(action) {
                Some(true) => {
                    let failure = world.discard_game(row).err();
                    world.set_notice(failure.map(|it| format!("Could not delete the game: {it}")));
                    return saved_games(world);
                }
                Some(false) => self.question = None,
                None => {}
            },
            (None, Some(row)) if action == Action::Discard => {
                let text = format!("Delete the game with {} points for good?", row.label.score);
                self.question = Some(Question::new(text, ["Keep it", "Delete it"]));
            }
            _ if action == Action::Back => return Next::Back,
            _ => {
                return self
                    .menu
                    .act(action)
                    .map_or(Next::Stay, |it| play::resume(it.clone(), world));
            }
        }
        Next::Stay
    }

    fn point(&mut self, _: usize, entry: usize) {
        match &mut self.question {
            Some(question) => question.select(entry),
            None => self.menu.select(entry),
        }
    }

    fn view(&self, _: &World) -> View<'_> {
        let note = match self.more {
            0 if self.menu.selected().is_none() => "No saved games.".into(),
            0 => String::new(),
            more => format!("{more} more will show as these are finished or deleted."),
        };
        let mut list = self.menu.list();
        list.entries.iter_mut().for_each(|entry| entry.can_discard = true);
        View {
            title: "SAVED GAMES",
            lists: vec![list],
            note: Some(Tone::Quiet.of(note)),
            dialog: self.question.as_ref().map(Question::dialog),
            ..View::default()
        }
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
