//! What the player has chosen.

use std::collections::BTreeMap;

use crate::ui::Keymap;

#[derive(Default)]
pub struct Preferences {
    pub keymap: Keymap,
    choices: BTreeMap<String, String>,
}

impl Preferences {
    /// The value of a game's option, such as `pacman.difficulty`.
    pub fn choice(&self, key: &str) -> Option<&str> {
        self.choices.get(key).map(String::as_str)
    }

    pub fn choose(&mut self, key: &str, value: String) {
        self.choices.insert(key.into(), value);
    }

    /// A choice from the command line.
    pub fn assume(&mut self, key: &str, value: String) {
        self.choose(key, value);
    }
}
