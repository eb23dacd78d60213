//! A game or a level as a message to paste.

use arcade_replay::SharedLevel;

use super::files::download;
use super::name::ask_for_name_and;
use super::overlay::{look_up, refuse};
use super::screen::{Next, Screen};
use crate::input::Action;
use crate::library::{Message, Played};
use crate::view::{Layout, Tone, View};
use crate::world::{Errand, World};

const REASON: &str = "Sign it? What is your name?";

struct Share {
    /// `None` for a level.
    game: Option<Played>,
    message: Message,
    /// It is the player's, and has no name.
    can_be_signed: bool,
}

/// Copies the message, and shows it on top of the screen that asks for it.
pub fn share(game: Played, world: &World) -> Next {
    show(game, Next::Open, world)
}

fn show(game: Played, place: fn(Box<dyn Screen>) -> Next, world: &World) -> Next {
    look_up(
        world,
        async move |games| (games.is_played_here(&game), game),
        move |(is_own, game), world| {
            let game = if is_own { game.signed(world.settings().name.as_ref()) } else { game };
            let can_be_signed = is_own && game.name().is_none() && !game.is_autopilot();
            if can_be_signed && !world.settings().was_asked_for_a_name {
                return place(sign(game, world));
            }
            match Message::of(&game) {
                Ok(message) => {
                    send(&message, world);
                    place(Box::new(Share { game: Some(game), message, can_be_signed }))
                }
                Err(cause) => refuse(format!("Could not share it: {cause}"), world),
            }
        },
    )
}

/// Likewise.
pub fn share_level(level: &SharedLevel, world: &mut World) -> Box<dyn Screen> {
    let message = Message::of_level(level);
    send(&message, world);
    Box::new(Share { game: None, message, can_be_signed: false })
}

fn sign(game: Played, world: &World) -> Box<dyn Screen> {
    ask_for_name_and(REASON, world, |world| show(game, Next::Replace, world))
}

fn send(message: &Message, world: &mut World) {
    world.shared = Some(message.text());
    world.errands.push(Errand::Share(message.clone()));
}

impl Screen for Share {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match (action, &self.game) {
            (Action::Confirm, Some(game)) if self.can_be_signed => {
                return Next::Replace(sign(game.clone(), world));
            }
            (Action::Back | Action::Confirm, _) => return Next::Back,
            (Action::Download, Some(game)) => return download(game, world),
            (Action::Share, _) => send(&self.message, world),
            _ => {}
        }
        Next::Stay
    }

    fn view(&self, _: &World) -> View<'_> {
        let [game, outcome] = &self.message.words;
        let mut hints = Vec::from_iter(self.can_be_signed.then(|| Action::Confirm.does("sign it")));
        hints.push(Action::Share.does("share again"));
        hints.extend(self.game.as_ref().map(|_| Action::Download.does("download")));
        hints.push(Action::Back.does("back"));
        View {
            layout: Layout::Code,
            title: "SHARE".into(),
            text: vec![Tone::Info.of(game), Tone::Strong.of(outcome)],
            code: Some(&self.message.code),
            address: Some(&self.message.code),
            hints,
            ..View::default()
        }
    }
}
