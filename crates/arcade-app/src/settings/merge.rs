//! Taking in the settings of an export.

use super::values::{Look, Settings};

/// In words, such as "your name".
#[derive(Default)]
pub struct Merged {
    pub taken: Vec<String>,
    /// Those that are set otherwise here.
    pub left_out: Vec<String>,
}

impl Merged {
    /// `None` is what the player has not set.
    fn take<T: PartialEq>(&mut self, what: &str, own: Option<T>, other: Option<T>) -> Option<T> {
        match (&own, &other) {
            (None, Some(_)) => self.taken.push(what.into()),
            (Some(own), Some(other)) if own != other => self.left_out.push(what.into()),
            _ => {}
        }
        own.or(other)
    }
}

impl Settings {
    /// Takes from `other` what these leave open, and replaces nothing.
    pub fn merge(&mut self, other: &Self) -> Merged {
        let mut merged = Merged::default();
        self.name = merged.take("your name", self.name.clone(), other.name.clone());
        self.was_asked_for_a_name |= other.was_asked_for_a_name;
        let [own, others] = [&*self, other].map(|it| it.is_muted.then_some(()));
        self.is_muted = merged.take("mute", own, others).is_some();
        let [own, others] = [&*self, other].map(|it| Some(it.look).filter(|&it| it != Look::Auto));
        self.look = merged.take("the look", own, others).unwrap_or_default();
        for (&knob, &position) in &other.knobs {
            let position =
                merged.take(knob.name().1, self.knobs.get(&knob).copied(), Some(position));
            self.knobs.extend(position.map(|position| (knob, position)));
        }
        for (action, is_taken) in self.keymap.merge(&other.keymap) {
            let list = if is_taken { &mut merged.taken } else { &mut merged.left_out };
            list.push(format!("the keys for `{}`", action.words()));
        }
        for (&maze, name) in &other.map_names {
            if !self.map_names.contains_key(&maze) {
                self.name_map(maze, name);
            }
        }
        merged
    }
}
