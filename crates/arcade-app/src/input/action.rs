use arcade_core::Direction;
use pacman_core::Seat;

use crate::host::Abilities;

/// What a key means, on whichever screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// One of two people steers.
    Duel(Seat, Direction),
    Confirm,
    Back,
    Pause,
    Faster,
    Slower,
    Items,
    Watch,
    /// Another game of the same kind, once one is over. A puzzle starts again.
    Again,
    Undo,
    Redo,
    /// A puzzle's next move, a lost game's way out, or in practice the chasers' routes.
    Hint,
    Discard,
    /// The level on show, or the editor's menu.
    Edit,
    /// Play on from the step on show.
    Practise,
    Film,
    Share,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Mute,
    Quit,
    /// The game on show, as a file. It has no key, and needs a host that transfers files.
    Download,
    /// All that is stored, as one file. The same goes for it.
    Export,
}

impl Action {
    pub const UP: Self = Self::Move(Direction::Up);
    pub const LEFT: Self = Self::Move(Direction::Left);
    pub const DOWN: Self = Self::Move(Direction::Down);
    pub const RIGHT: Self = Self::Move(Direction::Right);

    pub const STEER: &[Self] = &[Self::LEFT, Self::UP, Self::DOWN, Self::RIGHT];
    pub const UP_DOWN: &[Self] = &[Self::UP, Self::DOWN];
    pub const LEFT_RIGHT: &[Self] = &[Self::LEFT, Self::RIGHT];

    pub(crate) const fn duel_keys(seat: Seat) -> [Self; 4] {
        use Direction::*;
        [
            Self::Duel(seat, Up),
            Self::Duel(seat, Left),
            Self::Duel(seat, Down),
            Self::Duel(seat, Right),
        ]
    }

    /// Whether a host that can do these things has it.
    pub(crate) fn is_among(self, can: Abilities) -> bool {
        match self {
            Self::Quit => can.quit,
            Self::Download | Self::Export => can.transfers,
            _ => true,
        }
    }

    /// A duel's keys count only while it runs, so they may have another meaning besides.
    pub(crate) fn is_for_duels(self) -> bool {
        matches!(self, Self::Duel(..))
    }
}
