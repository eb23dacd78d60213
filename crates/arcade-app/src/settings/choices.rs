use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::input::{Action, Key, Keymap};

/// What the player wants the arcade to be drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    Auto,
    Unicode,
    Ascii,
}

#[derive(Clone, Default)]
pub struct Settings {
    pub is_muted: bool,
    pub look: Look,
    pub keymap: Keymap,
    /// The games' options by their keys, such as `pacman.difficulty`.
    pub(super) choices: BTreeMap<String, String>,
}

pub enum Change {
    Muted(bool),
    Look(Look),
    /// It comes first, so that hints show it.
    AddKey(Action, Key),
    RemoveKey(Action, Key),
    UsualKeys,
    Choice(String, String),
}

impl Settings {
    pub fn choice(&self, key: &str) -> Option<&str> {
        self.choices.get(key).map(String::as_str)
    }

    pub fn choices(&self) -> impl Iterator<Item = (&str, &str)> {
        self.choices.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The error says why nothing changed.
    pub(super) fn apply(&mut self, change: &Change) -> Result<(), String> {
        match *change {
            Change::Muted(is_muted) => self.is_muted = is_muted,
            Change::Look(look) => self.look = look,
            Change::AddKey(action, key) => {
                let keys: Vec<Key> = [key].into_iter().chain(self.keymap.keys(action)).collect();
                self.keymap = self.keymap.with_keys(action, &keys)?;
            }
            Change::RemoveKey(action, key) => {
                let keys: Vec<Key> = self.keymap.keys(action).filter(|&it| it != key).collect();
                self.keymap = self.keymap.with_keys(action, &keys)?;
            }
            Change::UsualKeys => self.keymap = Keymap::default(),
            Change::Choice(ref key, ref value) => _ = self.choices.insert(key.into(), value.into()),
        }
        Ok(())
    }
}
