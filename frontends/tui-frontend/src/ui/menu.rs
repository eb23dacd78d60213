use arcade_core::Direction;

use super::{Action, Canvas, Ink, Region, fit, width_of};

/// A list to choose from.
#[derive(Clone)]
pub struct Menu<T> {
    items: Vec<(String, T)>,
    selected: usize,
}

impl<T> Menu<T> {
    pub fn new(items: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        Self {
            items: items.into_iter().map(|(label, value)| (label.into(), value)).collect(),
            selected: 0,
        }
    }

    pub fn rows(&self) -> i32 {
        self.items.len() as i32
    }

    pub fn selected(&self) -> Option<&T> {
        self.items.get(self.selected).map(|(_, value)| value)
    }

    pub fn index(&self) -> usize {
        self.selected
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().map(|(_, value)| value)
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

    /// Draws it, scrolled so that the selection shows. Returns the selection's row.
    pub fn draw(&self, canvas: &mut Canvas, region: Region, highlight: Ink) -> i32 {
        let hidden = (self.rows() - region.height).max(0);
        let first = (self.selected as i32 - region.height / 2).clamp(0, hidden);
        for (y, (index, (label, _))) in
            (region.y..region.bottom()).zip(self.items.iter().enumerate().skip(first as usize))
        {
            let (marker, paint) = if index == self.selected {
                ('►', Ink::Black.on(highlight))
            } else {
                (' ', Ink::White.into())
            };
            let label = fit(label, region.width - 4);
            let padding = " ".repeat((region.width - 3 - width_of(&label)).max(0) as usize);
            canvas.text(region.x, y, &format!(" {marker} {label}{padding}"), paint);
        }
        if first > 0 {
            canvas.put(region.right(), region.y, '▲', Ink::Grey);
        }
        if first < hidden {
            canvas.put(region.right(), region.bottom() - 1, '▼', Ink::Grey);
        }
        region.y + self.selected as i32 - first
    }
}
