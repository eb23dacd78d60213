//! The one table that turns keys into actions.

use super::{Action, Key};

/// Each action's first key is the one that hints show.
const DEFAULT_KEYS: &[(Action, &[Key], &str)] = &[
    (Action::UP, &[Key::Up], "wk"),
    (Action::LEFT, &[Key::Left], "ah"),
    (Action::DOWN, &[Key::Down], "sj"),
    (Action::RIGHT, &[Key::Right], "dl"),
    (Action::Confirm, &[Key::Enter], " "),
    (Action::Back, &[Key::Esc, Key::Backspace], ""),
    (Action::Pause, &[], "p"),
    (Action::Faster, &[], "+="),
    (Action::Slower, &[], "-_"),
    (Action::Items, &[], "i"),
    (Action::Watch, &[], "r"),
    (Action::Discard, &[Key::Char('x'), Key::Delete], ""),
    (Action::StepBack, &[], ",<"),
    (Action::StepForward, &[], ".>"),
    (Action::ToStart, &[Key::Home], ""),
    (Action::ToEnd, &[Key::End], ""),
    (Action::Mute, &[], "m"),
    (Action::Quit, &[], "q"),
];

/// No key is in it twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let bindings = DEFAULT_KEYS.iter().flat_map(|&(action, named, typed)| {
            named.iter().copied().chain(typed.chars().map(Key::Char)).map(move |key| (key, action))
        });
        Self(bindings.collect())
    }
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|binding| binding.0 == key).map(|binding| binding.1)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.1 == action).map(|binding| binding.0)
    }

    /// The first key of each action, as a hint shows them.
    pub fn label(&self, actions: &[Action]) -> String {
        actions.iter().filter_map(|&action| self.keys(action).next()).map(Key::label).collect()
    }
}
