use crate::Position;

/// One thing that happened in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Pip drank the dewdrop on his tile.
    Drank,
    /// He visited the flower on his tile, and the machines doze.
    Pollen,
    /// He went into a burrow, and came out of the other.
    #[non_exhaustive]
    Burrowed {
        /// The one that he went into.
        from: Position,
    },
    /// A machine has reached him.
    #[non_exhaustive]
    Caught {
        /// Its place among [`State::machines`](crate::State::machines).
        machine: usize,
    },
    /// That was the last dewdrop.
    Solved,
}

/// What happened in a move, oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events(pub(crate) [Option<Event>; 2]);

impl Events {
    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Event> + Clone {
        self.0.into_iter().flatten()
    }
}
