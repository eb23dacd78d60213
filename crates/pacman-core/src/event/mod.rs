mod packed;

use core::fmt;

use self::packed::Packed;
use crate::{GhostId, Position};

/// Something that happened, for sound, animation and rewards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The next level was set up.
    LevelStarted,
    /// Everyone was put back after a lost life.
    LifeStarted,
    /// Pip ate a pellet.
    #[non_exhaustive]
    PelletEaten {
        /// Its tile.
        at: Position,
        /// What it scored.
        points: u16,
    },
    /// Pip ate a super pellet, and the ghosts turned blue.
    #[non_exhaustive]
    SuperPelletEaten {
        /// Its tile.
        at: Position,
        /// What it scored.
        points: u16,
    },
    /// Power ran out.
    PowerEnded,
    /// Pip ate a blue ghost.
    #[non_exhaustive]
    GhostEaten {
        /// Which one.
        ghost: GhostId,
        /// Where they met.
        at: Position,
        /// What it scored.
        points: u16,
    },
    /// An eaten ghost came back to life.
    #[non_exhaustive]
    GhostRevived {
        /// Which one.
        ghost: GhostId,
    },
    /// A red ghost caught Pip, and a life is lost.
    #[non_exhaustive]
    Caught {
        /// Which one.
        by: GhostId,
    },
    /// The level's last pellet was eaten.
    LevelCleared,
    /// That was the last level.
    Won,
    /// That was the last life.
    Lost,
    /// In Endless, a fruit appeared.
    #[non_exhaustive]
    FruitAppeared {
        /// Its tile.
        at: Position,
    },
    /// Pip ate the fruit.
    #[non_exhaustive]
    FruitEaten {
        /// Its tile.
        at: Position,
        /// What it scored.
        points: u16,
    },
    /// The fruit's time ran out.
    FruitVanished,
    /// In Endless, the score earned a life.
    ExtraLife,
    /// In a [`Duel`](crate::Duel), the round's time ran out.
    TimeUp,
}

impl Event {
    /// What it added to the score.
    pub fn points(self) -> u64 {
        match self {
            Self::PelletEaten { points, .. }
            | Self::SuperPelletEaten { points, .. }
            | Self::FruitEaten { points, .. }
            | Self::GhostEaten { points, .. } => points.into(),
            _ => 0,
        }
    }
}

/// A call lasts at most 60 ticks, the time that an eaten ghost rests. So it holds at most one
/// set-up, pellet or fruit eaten, new fruit, vanished fruit, extra life, end of power, catch or
/// cleared level, and end of game, and for each of the four ghosts one revival and one death.
const CAPACITY: usize = 8 + 4 * 2;

/// What happened in one [`step`](crate::step) or [`advance`](crate::advance), in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Events {
    len: u8,
    list: [Packed; CAPACITY],
}

impl Default for Events {
    #[inline]
    fn default() -> Self {
        Self { len: 0, list: [Packed::BLANK; CAPACITY] }
    }
}

impl Events {
    /// The events, oldest first.
    pub fn iter(&self) -> EventsIter {
        EventsIter { events: *self, next: 0 }
    }

    /// Whether nothing happened.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// What they added to the score.
    #[inline]
    pub fn points(&self) -> u64 {
        self.packed().iter().map(|packed| packed.event().points()).sum()
    }

    #[inline]
    fn packed(&self) -> &[Packed] {
        &self.list[..self.len.into()]
    }

    #[inline]
    pub(crate) fn push(&mut self, event: Event) {
        self.list[usize::from(self.len)] = Packed::of(event);
        self.len += 1;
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
pub struct EventsIter {
    events: Events,
    next: usize,
}

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = self.events.packed().get(self.next)?.event();
        self.next += 1;
        Some(event)
    }
}
