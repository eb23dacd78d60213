//! Asking for the player's name.

use arcade_replay::{NameError, PlayerName};

use super::screen::{Next, Screen};
use crate::input::{Action, Key};
use crate::settings::Change;
use crate::view::{Dialog, Field, Tone, View};
use crate::world::World;

struct Naming {
    reason: &'static str,
    /// Emptying it gives up the name.
    had_a_name: bool,
    text: String,
    refusal: Option<NameError>,
}

/// Opens on top of the screen that asks for it.
pub fn ask_for_name(reason: &'static str, world: &World) -> Next {
    let text = world.settings().name.clone().map(Into::into).unwrap_or_default();
    Next::open(Naming { reason, had_a_name: world.settings().name.is_some(), text, refusal: None })
}

impl Naming {
    fn add(&mut self, more: &str) {
        let longer = format!("{}{more}", self.text);
        // A text that is not a name yet may still become one.
        self.refusal = PlayerName::new(&longer)
            .err()
            .filter(|error| !matches!(error, NameError::Empty | NameError::Invisible));
        if self.refusal.is_none() && longer.chars().count() <= PlayerName::MAX_CHARS {
            self.text = longer;
        }
    }
}

impl Screen for Naming {
    fn act(&mut self, action: Action, world: &mut World) -> Next {
        match (action, PlayerName::new(&self.text)) {
            (Action::Confirm, Err(NameError::Empty)) if self.had_a_name => world.name_player(None),
            (Action::Back, _) | (Action::Confirm, Err(NameError::Empty)) => {
                _ = world.remember(Change::SkipName)
            }
            (Action::Confirm, Ok(name)) => world.name_player(Some(name)),
            (_, name) => {
                self.refusal = name.err();
                return Next::Stay;
            }
        }
        Next::Back
    }

    fn wants_raw_keys(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, world: &mut World) -> Next {
        self.refusal = None;
        match key {
            Key::Enter => return self.act(Action::Confirm, world),
            Key::Esc => return self.act(Action::Back, world),
            Key::Backspace => _ = self.text.pop(),
            Key::Char(character) => self.add(&character.to_string()),
            _ => {}
        }
        Next::Stay
    }

    fn submit(&mut self, text: &str, world: &mut World) -> Next {
        self.text = text.into();
        self.act(Action::Confirm, world)
    }

    fn paste(&mut self, text: &str, _: &mut World) -> Next {
        self.add(text.trim());
        Next::Stay
    }

    fn view(&self, world: &World) -> View<'_> {
        let refusal = self.refusal.map(|error| Tone::Warning.of(error.to_string()));
        let help = if world.can().touch { "" } else { "Enter saves it, and Esc skips it." };
        let lines = vec![
            Tone::Good.of(self.reason),
            Tone::Plain.of("It goes on your scores, and on games that you share."),
            refusal.unwrap_or(Tone::Quiet.of(help)),
        ];
        let field =
            Field { label: "Name", text: self.text.clone(), button: "OK", has_lines: false };
        let dialog = Dialog { lines, field: Some(field), ..Dialog::default() };
        View { dialog: Some(dialog), ..View::default() }
    }
}
