//! Asking for the player's name.

use arcade_replay::{NameError, PlayerName};

use super::menu::Menu;
use super::overlay::{Then, then};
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
    afterwards: Option<Then>,
}

/// Opens on top of the screen that asks for it.
pub fn ask_for_name(reason: &'static str, world: &World) -> Next {
    Next::Open(ask_for_name_and(reason, world, |_| Next::Back))
}

pub fn ask_for_name_and(
    reason: &'static str,
    world: &World,
    afterwards: impl FnOnce(&mut World) -> Next + 'static,
) -> Box<dyn Screen> {
    let (name, afterwards) = (world.settings().name.clone(), Some(then(afterwards)));
    let (had_a_name, text) = (name.is_some(), name.map(Into::into).unwrap_or_default());
    Box::new(Naming { reason, had_a_name, text, refusal: None, afterwards })
}

impl Naming {
    /// An empty field is no answer, or one Enter too many would skip the question for good.
    fn finish(&mut self, world: &mut World) -> Next {
        match PlayerName::new(&self.text) {
            Err(NameError::Empty) if self.had_a_name => world.name_player(None),
            Ok(name) => world.name_player(Some(name)),
            Err(refusal) => {
                self.refusal = Some(refusal).filter(|&it| it != NameError::Empty);
                return Next::Stay;
            }
        }
        self.go_on(world)
    }

    fn go_on(&mut self, world: &mut World) -> Next {
        self.afterwards.take().map_or(Next::Back, |afterwards| afterwards(world))
    }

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
        if !matches!(action, Action::Back | Action::Confirm) {
            return Next::Stay;
        }
        world.remember(Change::SkipName);
        self.go_on(world)
    }

    fn wants_raw_keys(&self) -> bool {
        true
    }

    fn press(&mut self, key: Key, world: &mut World) -> Next {
        self.refusal = None;
        match key {
            Key::Enter => return self.finish(world),
            Key::Esc => return self.act(Action::Back, world),
            Key::Backspace => _ = self.text.pop(),
            Key::Char(character) => self.add(&character.to_string()),
            _ => {}
        }
        Next::Stay
    }

    fn submit(&mut self, text: &str, world: &mut World) -> Next {
        self.text = text.into();
        self.finish(world)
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
        let answers = Menu::new(
            world.can().touch.then_some((if self.had_a_name { "Cancel" } else { "Skip" }, ())),
        )
        .list();
        let dialog = Dialog { lines, field: Some(field), answers, ..Dialog::default() };
        View { dialog: Some(dialog), ..View::default() }
    }
}
