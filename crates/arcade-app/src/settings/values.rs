use std::collections::BTreeMap;

use arcade_replay::PlayerName;
use pacman_core::{Difficulty, Seat};
use serde::{Deserialize, Serialize};
use snake_core::Speed;

use super::knobs::Knob;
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

#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub is_muted: bool,
    pub look: Look,
    pub keymap: Keymap,
    pub name: Option<PlayerName>,
    pub was_asked_for_a_name: bool,
    /// What tables call the player's own mazes, by their fingerprints.
    pub map_names: BTreeMap<u64, String>,
    /// They tell whose games are whose in a folder whose owners are not settled yet.
    pub earlier_names: Vec<PlayerName>,
    /// Those that have been turned.
    pub(super) knobs: BTreeMap<Knob, usize>,
    /// Entries that this release does not know, and so leaves as they are.
    pub(super) unknown: BTreeMap<String, String>,
}

#[derive(Clone)]
pub enum Change {
    Muted(bool),
    Look(Look),
    /// It comes first, so that hints show it.
    AddKey(Action, Key),
    RemoveKey(Action, Key),
    UsualKeys,
    /// To one of its positions.
    Turn(Knob, usize),
    Name(Option<PlayerName>),
    /// The player was asked for a name, and gave none. One that they have stays.
    SkipName,
    /// A maze's fingerprint, and what it should be called unless another is.
    NameMap(u64, String),
    Merge(Box<Settings>),
}

impl Settings {
    pub fn position(&self, knob: Knob) -> usize {
        self.knobs.get(&knob).copied().unwrap_or(knob.usual())
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::ALL[self.position(Knob::Difficulty)]
    }

    pub fn wraps(&self) -> bool {
        self.position(Knob::Edges) == 1
    }

    pub fn computer_seat(&self) -> Option<Seat> {
        [None, Some(Seat::Second), Some(Seat::First)][self.position(Knob::Opponent)]
    }

    pub fn speed(&self) -> Speed {
        Speed::new(self.position(Knob::Speed) as u8 + 1).unwrap_or_default()
    }

    pub fn has_items(&self) -> bool {
        self.position(Knob::Items) == 1
    }

    pub fn words_for(&self, knob: Knob) -> &'static str {
        knob.positions()[self.position(knob)].1
    }

    /// To its next position, counting round.
    pub fn turned(&self, knob: Knob) -> Change {
        Change::Turn(knob, (self.position(knob) + 1) % knob.positions().len())
    }

    pub fn is_map_name_taken(&self, name: &str, but_for: u64) -> bool {
        self.map_names.iter().any(|(&maze, taken)| maze != but_for && taken == name)
    }

    /// An edited map gets a number after its name.
    pub(super) fn name_map(&mut self, maze: u64, name: &str) {
        let mut names = [name.into()].into_iter().chain((2..).map(|it| format!("{name} {it}")));
        let name = names.find(|name: &String| !self.is_map_name_taken(name, maze));
        self.map_names.extend(name.map(|name| (maze, name)));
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
            Change::Turn(knob, position) => _ = self.knobs.insert(knob, position),
            Change::Name(ref name) => (self.name, self.was_asked_for_a_name) = (name.clone(), true),
            Change::SkipName => self.was_asked_for_a_name = true,
            Change::NameMap(maze, ref name) => self.name_map(maze, name),
            Change::Merge(ref other) => _ = self.merge(other),
        }
        Ok(())
    }
}

impl Change {
    pub fn speed(speed: Speed) -> Self {
        Self::Turn(Knob::Speed, usize::from(speed.get()) - 1)
    }

    /// Whether the two set the same thing.
    pub(super) fn overrides(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Turn(knob, _), Self::Turn(other, _)) => knob == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
