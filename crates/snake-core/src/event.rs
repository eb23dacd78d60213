use core::fmt;

/// Something that happened, for the buzzer and for animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A wall or the snake's body stopped the food.
    Blocked,
    /// The snake grew by one.
    Grew,
    /// The snake caught the food, and the game is over.
    Caught,
    /// The snake has no way to go, and the player wins.
    Trapped,
    /// In stages, the snake has grown into the next one.
    Woke,
    /// In stages, the snake has reached its full length, and the player wins.
    Outlasted,
}

/// The food may be blocked, the snake may grow and wake, and the game may end.
const CAPACITY: usize = 4;

/// What happened in one [`step`](crate::step), in order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Events {
    list: [Option<Event>; CAPACITY],
    pub(crate) points: u16,
}

impl Events {
    /// The events, oldest first.
    pub fn iter(&self) -> EventsIter {
        EventsIter(self.list.into_iter())
    }

    /// Whether nothing happened but the moves.
    pub fn is_empty(&self) -> bool {
        self.list[0].is_none()
    }

    /// What the step added to the score.
    pub fn points(&self) -> u64 {
        self.points.into()
    }

    pub(crate) fn push(&mut self, event: Event) {
        if let Some(free) = self.list.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(event);
        }
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIter;

    fn into_iter(self) -> EventsIter {
        self.iter()
    }
}

impl IntoIterator for &Events {
    type Item = Event;
    type IntoIter = EventsIter;

    fn into_iter(self) -> EventsIter {
        self.iter()
    }
}

/// The iterator of [`Events`].
#[derive(Clone, Debug)]
pub struct EventsIter(core::array::IntoIter<Option<Event>, CAPACITY>);

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.0.next()?
    }
}
