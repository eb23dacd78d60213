//! A list to choose from.

use arcade_core::Direction;

use crate::input::Action;
use crate::view::{Entry, List};

#[derive(Clone)]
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

    pub fn into_selected(self) -> Option<T> {
        self.items.into_iter().nth(self.selected).map(|(_, value)| value)
    }

    pub fn at(mut self, selected: usize) -> Self {
        self.select(selected);
        self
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

    /// Moves the selection where the entries stand in rows.
    pub fn act_in_rows_of(&mut self, length: usize, action: Action) {
        let Action::Move(side) = action else {
            self.act(action);
            return;
        };
        let next = self.selected as i32 + side.delta().0 + length as i32 * side.delta().1;
        self.selected = next.rem_euclid(self.items.len().max(1) as i32) as usize;
    }

    pub fn list(&self) -> List {
        let entries = self.items.iter().map(|(entry, _)| entry.clone()).collect();
        List { entries, selected: self.selected, ..List::default() }
    }
}
