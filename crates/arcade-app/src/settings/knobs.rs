//! The games' options that the settings remember.

/// An option with a few positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knob {
    Difficulty,
    Edges,
    Opponent,
    Items,
    Speed,
}

/// What the file stores, which is frozen, and what the player reads.
pub type Named = (&'static str, &'static str);

impl Knob {
    pub const ALL: [Self; 5] =
        [Self::Difficulty, Self::Edges, Self::Opponent, Self::Items, Self::Speed];

    pub(super) fn name(self) -> Named {
        match self {
            Self::Difficulty => ("pacman.difficulty", "the difficulty"),
            Self::Edges => ("snake.edges", "the snake's edges"),
            Self::Opponent => ("duel.opponent", "the duel's seats"),
            Self::Items => ("kart.items", "the race's items"),
            Self::Speed => ("snake.speed", "the snake's speed"),
        }
    }

    pub(super) fn positions(self) -> &'static [Named] {
        match self {
            Self::Difficulty => &[("easy", "easy"), ("normal", "normal"), ("hard", "hard")],
            Self::Edges => &[("walls", "walls"), ("wrap", "wrap")],
            Self::Opponent => &[
                ("two players", "Two people"),
                ("computer second", "Alone: run first"),
                ("computer first", "Alone: chase first"),
            ],
            Self::Items => &[("false", "no items"), ("true", "items")],
            Self::Speed => &[
                ("1", "1"),
                ("2", "2"),
                ("3", "3"),
                ("4", "4"),
                ("5", "5"),
                ("6", "6"),
                ("7", "7"),
                ("8", "8"),
                ("9", "9"),
            ],
        }
    }

    pub(super) fn usual(self) -> usize {
        match self {
            Self::Speed => usize::from(snake_core::Speed::default().get()) - 1,
            _ => usize::from(self == Self::Difficulty),
        }
    }

    /// For each position.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        self.positions().iter().map(|position| position.1)
    }
}
