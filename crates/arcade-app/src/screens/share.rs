//! A game as a message to paste.

use arcade_replay::AnyRecording;

use super::screen::{Next, Screen};
use crate::input::{Action, Hints};
use crate::library::Message;
use crate::view::{Tone, View};
use crate::world::World;

struct Share(Message);

/// Copies the message, and shows it on top of the screen that asks for it.
pub fn share(game: &AnyRecording, world: &mut World) -> Next {
    match Message::of(game) {
        Ok(message) => {
            world.share(message.text());
            Next::open(Share(message))
        }
        Err(cause) => {
            world.set_notice(Some(format!("Could not share it: {cause}")));
            Next::Stay
        }
    }
}

impl Screen for Share {
    fn act(&mut self, action: Action, _: &mut World) -> Next {
        if matches!(action, Action::Back | Action::Confirm) { Next::Back } else { Next::Stay }
    }

    fn view(&self, _: &World) -> View<'_> {
        let [game, outcome] = &self.0.words;
        View {
            title: "SHARE",
            text: vec![Tone::Info.of(game), Tone::Strong.of(outcome)],
            code: Some(&self.0.code),
            ..View::default()
        }
    }

    fn hints(&self) -> Hints {
        vec![(&[Action::Back], "back")]
    }
}
