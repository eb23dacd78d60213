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
}

/// The order in which they can happen in one step.
const ALL: [Event; 4] = [Event::Blocked, Event::Grew, Event::Caught, Event::Trapped];

/// What happened in one [`step`](crate::step), in order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Events {
    happened: u8,
    pub(crate) points: u16,
}

impl Events {
    /// The events, oldest first.
    pub fn iter(&self) -> EventsIter {
        EventsIter(self.happened)
    }

    /// Whether nothing happened but the moves.
    pub fn is_empty(&self) -> bool {
        self.happened == 0
    }

    /// What the step added to the score.
    pub fn points(&self) -> u64 {
        self.points.into()
    }

    pub(crate) fn note(&mut self, event: Event, happened: bool) {
        self.happened |= u8::from(happened) << event as u8;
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

/// The iterator of [`Events`].
#[derive(Clone, Debug)]
pub struct EventsIter(u8);

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = *ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(event)
    }
}
