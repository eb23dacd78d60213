//! The games' options that the settings remember.

use pacman_core::{Difficulty, Seat};

use crate::library::EDGE_NAMES;
use crate::settings::{Change, Settings};

pub const DIFFICULTY: Choice =
    Choice { key: "pacman.difficulty", values: &["easy", "normal", "hard"], default: 1 };
pub const EDGES: Choice = Choice { key: "snake.edges", values: &EDGE_NAMES, default: 0 };
pub const OPPONENT: Choice = Choice {
    key: "duel.opponent",
    values: &["two players", "computer second", "computer first"],
    default: 0,
};
pub const ITEMS: Choice = Choice { key: "kart.items", values: &["false", "true"], default: 0 };

#[derive(Clone, Copy)]
pub struct Choice {
    key: &'static str,
    values: &'static [&'static str],
    default: usize,
}

impl Choice {
    fn index(self, settings: &Settings) -> usize {
        let remembered = settings.choice(self.key);
        self.values.iter().position(|&value| Some(value) == remembered).unwrap_or(self.default)
    }

    pub fn value(self, settings: &Settings) -> &'static str {
        self.values[self.index(settings)]
    }

    /// Whether it has the second of its two values.
    pub fn is_on(self, settings: &Settings) -> bool {
        self.index(settings) == 1
    }

    pub fn set(self, value: impl ToString) -> Change {
        Change::Choice(self.key.into(), value.to_string())
    }

    /// Its next value or the one before, counting round.
    pub fn turn(self, settings: &Settings, is_forward: bool) -> Change {
        let count = self.values.len();
        self.set(
            self.values[(self.index(settings) + if is_forward { 1 } else { count - 1 }) % count],
        )
    }
}

pub fn difficulty(settings: &Settings) -> Difficulty {
    DIFFICULTY.value(settings).parse().unwrap_or_default()
}

pub fn computer_seat(settings: &Settings) -> Option<Seat> {
    [None, Some(Seat::Second), Some(Seat::First)][OPPONENT.index(settings)]
}
