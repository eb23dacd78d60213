use std::collections::BTreeMap;

use arcade_replay::PlayerName;
use serde::{Deserialize, Serialize};

use crate::input::{Action, Key, Keymap};

/// Among the choices. It is empty for a player who was asked, and gave none.
const NAME: &str = "player.name";
/// Before each name that the player has had, so that a new name disowns no game.
const EARLIER_NAME: &str = "player.was.";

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
    Name(Option<PlayerName>),
    /// Takes from other settings what these leave open. The other's games stay the player's own.
    Merge(Box<Settings>),
}

impl Settings {
    pub fn choice(&self, key: &str) -> Option<&str> {
        self.choices.get(key).map(String::as_str)
    }

    pub fn choices(&self) -> impl Iterator<Item = (&str, &str)> {
        self.choices.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn name(&self) -> Option<PlayerName> {
        self.choice(NAME)?.parse().ok()
    }

    pub fn was_asked_for_a_name(&self) -> bool {
        self.choice(NAME).is_some()
    }

    /// The player's name, and those before it.
    pub fn own_names(&self) -> Vec<PlayerName> {
        let earlier = self.choices().filter_map(|it| it.0.strip_prefix(EARLIER_NAME)?.parse().ok());
        earlier.chain(self.name()).collect()
    }

    fn add_earlier(&mut self, name: Option<PlayerName>) {
        self.choices.extend(name.map(|name| (format!("{EARLIER_NAME}{name}"), "true".into())));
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
            Change::Name(ref name) => {
                let earlier = self.name().filter(|earlier| Some(earlier) != name.as_ref());
                self.add_earlier(earlier);
                self.choices.insert(NAME.into(), name.clone().map(Into::into).unwrap_or_default());
            }
            Change::Merge(ref other) => {
                self.is_muted |= other.is_muted;
                if self.keymap == Keymap::default() {
                    self.keymap = other.keymap.clone();
                }
                self.choices.retain(|key, value| key != NAME || !value.is_empty());
                self.choices =
                    other.choices.clone().into_iter().chain(self.choices.clone()).collect();
                let earlier = other.name().filter(|name| Some(name) != self.name().as_ref());
                self.add_earlier(earlier);
            }
        }
        Ok(())
    }
}
