//! The games' options that the settings remember.

/// An option that left and right turn through its positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knob {
    Difficulty,
    Edges,
    Opponent,
    Items,
}

/// What the file stores, which is frozen, and what the player reads.
pub type Named = (&'static str, &'static str);

impl Knob {
    pub const ALL: [Self; 4] = [Self::Difficulty, Self::Edges, Self::Opponent, Self::Items];

    pub(super) fn name(self) -> Named {
        match self {
            Self::Difficulty => ("pacman.difficulty", "the difficulty"),
            Self::Edges => ("snake.edges", "the snake's edges"),
            Self::Opponent => ("duel.opponent", "the duel's seats"),
            Self::Items => ("kart.items", "the race's items"),
        }
    }

    pub(super) fn positions(self) -> &'static [Named] {
        match self {
            Self::Difficulty => &[("easy", "easy"), ("normal", "normal"), ("hard", "hard")],
            Self::Edges => &[("walls", "walls"), ("wrap", "wrap")],
            Self::Opponent => &[
                ("two players", "two players"),
                ("computer second", "computer second"),
                ("computer first", "computer first"),
            ],
            Self::Items => &[("false", "no items"), ("true", "with items")],
        }
    }

    pub(super) fn usual(self) -> usize {
        usize::from(self == Self::Difficulty)
    }
}
