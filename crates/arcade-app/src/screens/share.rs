//! A game as a message to paste.

use arcade_replay::AnyRecording;

use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::Message;
use crate::view::{Tone, View};
use crate::world::World;

struct Share {
    game: AnyRecording,
    message: Message,
}

/// Copies the message, and shows it on top of the screen that asks for it.
pub fn share(game: &AnyRecording, world: &mut World) -> Next {
    match Message::of(game) {
        Ok(message) => {
            world.share(&message);
            Next::open(Share { game: game.clone(), message })
        }
        Err(cause) => {
            world.set_notice(Some(format!("Could not share it: {cause}")));
            Next::Stay
        }
    }
}

impl Screen for Share {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match action {
            Action::Back | Action::Confirm => return Next::Back,
            Action::Share => world.share(&self.message),
            Action::Download => world.download_game(&self.game),
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, _: &World) -> View<'_> {
        let [game, outcome] = &self.message.words;
        View {
            title: "SHARE",
            text: vec![Tone::Info.of(game), Tone::Strong.of(outcome)],
            code: Some(&self.message.code),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        vec![
            (&[Action::Share], "share again"),
            (&[Action::Download], "download"),
            (&[Action::Back], "back"),
        ]
    }
}
