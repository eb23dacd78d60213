use arcade_text::counted;

use super::menu::Menu;
use super::overlay::{confirm, look_up};
use super::play;
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Played, Row};
use crate::view::{Entry, Hint, Layout, Tone, View};
use crate::world::World;

const ROWS: usize = 10;

/// The newest unfinished games.
struct SavedGames {
    menu: Menu<Row>,
    /// How many older ones there are.
    more: usize,
}

pub fn saved_games(world: &World) -> Next {
    look_up(
        world,
        async |games| (games.saved(ROWS).await, games.more_saved()),
        |(rows, more), world| {
            let entry =
                |row: Row| (Entry { can_discard: true, ..summary(&row, world).into() }, row);
            Next::replace(SavedGames { menu: Menu::new(rows.into_iter().map(entry)), more })
        },
    )
}

/// One line about a saved game.
pub fn summary(Row { game, date, .. }: &Row, world: &World) -> String {
    let by = if game.is_autopilot() { ", autopilot" } else { "" };
    let points =
        game.seats.map_or(game.result().score.to_string(), |it| format!("{} : {}", it[0], it[1]));
    let standing = match game.variant.is_puzzle() {
        true => counted(game.result().steps, "move"),
        false => format!("{points} points"),
    };
    let which = game.variant.stop.map(|stop| format!(" {stop}")).unwrap_or_default();
    format!("{date}, {standing}{by}: {}{which}", world.library.title(game, world.settings()))
}

/// With its copies.
fn delete(game: Played, world: &World) -> Next {
    look_up(
        world,
        async |games| (games.find(&game), game),
        |(stored, game), world| {
            let files = stored.map(|stored| stored.files).unwrap_or_default();
            let failure = world.library.discard(&game, &files).err();
            world.notice = failure.map(|error| format!("Could not delete the game: {error}"));
            saved_games(world)
        },
    )
}

impl Screen for SavedGames {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        self.menu.act(action);
        match (action, self.menu.selected().cloned()) {
            (Action::Back, _) => Next::Back,
            (Action::Confirm, Some(row)) => play::resume(row, world),
            (Action::Discard, Some(Row { label, game, .. })) => {
                let question = match game.variant.is_puzzle() {
                    true => "Delete this try at the puzzle for good?".into(),
                    false => format!("Delete the game with {} points for good?", label.score),
                };
                confirm(question, ["Keep it", "Delete it"], |world| delete(game, world))
            }
            _ => Next::Stay,
        }
    }

    fn point(&mut self, _: usize, entry: usize) {
        self.menu.select(entry);
    }

    fn view(&self, _: &World) -> View<'_> {
        let note = match self.more {
            0 if self.menu.selected().is_none() => "No saved games.".into(),
            0 => String::new(),
            more => format!("{more} more will show as these are finished or deleted."),
        };
        View {
            layout: Layout::List,
            title: "SAVED GAMES".into(),
            lists: vec![self.menu.list()],
            note: Some(Tone::Quiet.of(note)),
            hints: vec![
                Hint::choose(),
                Action::Confirm.does("continue"),
                Action::Discard.does("delete"),
                Action::Back.does("menu"),
            ],
            ..View::default()
        }
    }
}
