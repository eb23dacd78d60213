//! A game as a message to paste.

use super::files::download;
use super::overlay::{look_up, refuse};
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Message, Played};
use crate::view::{Layout, Tone, View};
use crate::world::{Errand, World};

struct Share {
    game: Played,
    message: Message,
}

/// Copies the message, and shows it on top of the screen that asks for it.
pub fn share(game: Played, world: &World) -> Next {
    let name = world.settings().name.clone();
    look_up(
        world,
        async move |games| games.signed_if_own(game, name.as_ref()),
        |game, world| match Message::of(&game) {
            Ok(message) => {
                send(&message, world);
                Next::open(Share { game, message })
            }
            Err(cause) => refuse(format!("Could not share it: {cause}"), world),
        },
    )
}

fn send(message: &Message, world: &mut World) {
    world.shared = Some(message.text());
    world.errands.push(Errand::Share(message.clone()));
}

impl Screen for Share {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match action {
            Action::Back | Action::Confirm => return Next::Back,
            Action::Download => return download(&self.game, world),
            Action::Share => send(&self.message, world),
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, _: &World) -> View<'_> {
        let [game, outcome] = &self.message.words;
        View {
            layout: Layout::Code,
            title: "SHARE".into(),
            text: vec![Tone::Info.of(game), Tone::Strong.of(outcome)],
            code: Some(&self.message.code),
            hints: vec![
                Action::Share.does("share again"),
                Action::Download.does("download"),
                Action::Back.does("back"),
            ],
            ..View::default()
        }
    }
}
