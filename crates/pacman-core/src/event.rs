use core::fmt;

use crate::{GhostId, Position};

pub(crate) const PELLET_POINTS: u64 = 10;
pub(crate) const SUPER_PELLET_POINTS: u64 = 50;
pub(crate) const GHOST_POINTS: u64 = 100;

/// Something that happened, for sound, animation and rewards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The next level was set up.
    LevelStarted,
    /// Everyone was put back after a lost life.
    LifeStarted,
    /// Pac-Man ate a pellet.
    #[non_exhaustive]
    PelletEaten {
        /// Its tile.
        at: Position,
    },
    /// Pac-Man ate a super pellet, and the ghosts turned blue.
    #[non_exhaustive]
    SuperPelletEaten {
        /// Its tile.
        at: Position,
    },
    /// Power ran out.
    PowerEnded,
    /// Pac-Man ate a blue ghost.
    #[non_exhaustive]
    GhostEaten {
        /// Which one.
        ghost: GhostId,
        /// Where they met.
        at: Position,
    },
    /// An eaten ghost came back to life.
    #[non_exhaustive]
    GhostRevived {
        /// Which one.
        ghost: GhostId,
    },
    /// A red ghost caught Pac-Man, and a life is lost.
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
}

impl Event {
    /// What it added to the score.
    pub fn points(self) -> u64 {
        match self {
            Self::PelletEaten { .. } => PELLET_POINTS,
            Self::SuperPelletEaten { .. } => SUPER_PELLET_POINTS,
            Self::GhostEaten { .. } => GHOST_POINTS,
            _ => 0,
        }
    }
}

/// A call lasts at most 60 ticks, the time that an eaten ghost rests. So it holds at most one
/// set-up, pellet, end of power, catch or cleared level, and end of game, and for each of the four
/// ghosts one revival and one death.
const CAPACITY: usize = 5 + 4 * 2;

/// What happened in one [`step`](crate::step) or [`advance`](crate::advance), in order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Events {
    len: u8,
    /// The kind times four, plus the ghost. Bytes keep this value cheap to return.
    codes: [u8; CAPACITY],
    /// Where each ghost was eaten, then where the pellet was.
    places: [[u8; 2]; 5],
}

const PELLET_PLACE: usize = 4;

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
    pub fn points(&self) -> u64 {
        self.iter().map(Event::points).sum()
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, event: Event) {
        let mut place = |slot: usize, at: Position| self.places[slot] = [at.x as u8, at.y as u8];
        let (kind, ghost) = match event {
            Event::LevelStarted => (0, GhostId::A),
            Event::LifeStarted => (1, GhostId::A),
            Event::PelletEaten { at } => {
                place(PELLET_PLACE, at);
                (2, GhostId::A)
            }
            Event::SuperPelletEaten { at } => {
                place(PELLET_PLACE, at);
                (3, GhostId::A)
            }
            Event::PowerEnded => (4, GhostId::A),
            Event::GhostEaten { ghost, at } => {
                place(ghost as usize, at);
                (5, ghost)
            }
            Event::GhostRevived { ghost } => (6, ghost),
            Event::Caught { by } => (7, by),
            Event::LevelCleared => (8, GhostId::A),
            Event::Won => (9, GhostId::A),
            Event::Lost => (10, GhostId::A),
        };
        self.codes[usize::from(self.len)] = kind * 4 + ghost as u8;
        self.len += 1;
    }

    fn get(&self, index: usize) -> Option<Event> {
        let code = *self.codes[..self.len.into()].get(index)?;
        let ghost = GhostId::ALL[usize::from(code % 4)];
        let place =
            |slot: usize| Position::new(self.places[slot][0].into(), self.places[slot][1].into());
        Some(match code / 4 {
            0 => Event::LevelStarted,
            1 => Event::LifeStarted,
            2 => Event::PelletEaten { at: place(PELLET_PLACE) },
            3 => Event::SuperPelletEaten { at: place(PELLET_PLACE) },
            4 => Event::PowerEnded,
            5 => Event::GhostEaten { ghost, at: place(ghost as usize) },
            6 => Event::GhostRevived { ghost },
            7 => Event::Caught { by: ghost },
            8 => Event::LevelCleared,
            9 => Event::Won,
            _ => Event::Lost,
        })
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
pub struct EventsIter {
    events: Events,
    next: usize,
}

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = self.events.get(self.next)?;
        self.next += 1;
        Some(event)
    }
}
