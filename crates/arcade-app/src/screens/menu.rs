//! Lists to choose from, and questions.

use arcade_core::Direction;

use crate::input::{Action, Hints};
use crate::view::{Dialog, Entry, List, Tone};

pub struct Menu<T> {
    items: Vec<(Entry, T)>,
    selected: usize,
}

impl<T> Menu<T> {
    pub fn new(items: impl IntoIterator<Item = (impl Into<Entry>, T)>) -> Self {
        Self {
            items: items.into_iter().map(|(label, value)| (label.into(), value)).collect(),
            selected: 0,
        }
    }

    pub fn selected(&self) -> Option<&T> {
        self.items.get(self.selected).map(|(_, value)| value)
    }

    pub fn index(&self) -> usize {
        self.selected
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.items.iter().map(|(_, value)| value)
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.items.len().saturating_sub(1));
    }

    /// Moves the selection, or returns it once it is confirmed.
    pub fn act(&mut self, action: Action) -> Option<&T> {
        let count = self.items.len().max(1);
        match action {
            Action::Move(Direction::Up) => self.selected = (self.selected + count - 1) % count,
            Action::Move(Direction::Down) => self.selected = (self.selected + 1) % count,
            Action::ToStart => self.selected = 0,
            Action::ToEnd => self.selected = count - 1,
            Action::Confirm => return self.selected(),
            _ => {}
        }
        None
    }

    pub fn list(&self) -> List {
        let entries = self.items.iter().map(|(entry, _)| entry.clone()).collect();
        List { entries, selected: self.selected, ..List::default() }
    }
}

/// A dialog that asks before something is done. The answer that it offers is no, and no key that is
/// pressed again and again says yes.
pub struct Question {
    text: String,
    answers: Menu<bool>,
}

impl Question {
    pub fn new(text: impl Into<String>, [no, yes]: [&str; 2]) -> Self {
        Self { text: text.into(), answers: Menu::new([(no, false), (yes, true)]) }
    }

    /// The answer, once it is given.
    pub fn act(&mut self, action: Action) -> Option<bool> {
        if action == Action::Back { Some(false) } else { self.answers.act(action).copied() }
    }

    pub fn select(&mut self, answer: usize) {
        self.answers.select(answer);
    }

    pub fn dialog(&self) -> Dialog {
        let lines = vec![Tone::Warning.of(&self.text)];
        Dialog { lines, answers: self.answers.list(), ..Dialog::default() }
    }

    pub fn hints() -> Hints {
        vec![(Action::UP_DOWN, "choose"), (&[Action::Confirm], "select"), (&[Action::Back], "back")]
    }
}
