//! One type for a game of any kind, and its actions as Python's numbers.

use std::any::Any;

use arcade_env::{Direction, Environment, PacmanEnv, PuzzleEnv, Search, SnakeEnv};
use pacman_core::{Phase, Position};
use puzzle_core::Input;
use pyo3::PyResult;

use crate::history::PlainHistory;
use crate::value_error;

/// Tiptoe's fifth action.
const WAIT: u8 = 4;

#[expect(clippy::large_enum_variant, reason = "a box would cost each successor an allocation")]
pub enum Game {
    Pacman(PacmanEnv),
    Snake(SnakeEnv),
    Puzzle(PuzzleEnv),
}

/// The same code for whichever game it is.
macro_rules! each {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            Game::Pacman($game) => $body,
            Game::Snake($game) => $body,
            Game::Puzzle($game) => $body,
        }
    };
}
pub(super) use each;

impl From<PacmanEnv> for Game {
    fn from(game: PacmanEnv) -> Self {
        Self::Pacman(game)
    }
}

impl From<SnakeEnv> for Game {
    fn from(game: SnakeEnv) -> Self {
        Self::Snake(game)
    }
}

impl From<PuzzleEnv> for Game {
    fn from(game: PuzzleEnv) -> Self {
        Self::Puzzle(game)
    }
}

impl Game {
    /// `None` if it is of another kind.
    pub fn as_a<E: Any>(&self) -> Option<&E> {
        each!(self, game => (game as &dyn Any).downcast_ref())
    }

    pub fn legal_actions(&self) -> Vec<u8> {
        each!(self, game => game.legal_actions().map(Action::number).collect())
    }

    pub fn steps(&self) -> usize {
        each!(self, game => game.actions().len())
    }

    pub fn is_over(&self) -> bool {
        each!(self, game => game.state().is_over())
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Pacman(game) => game.state().phase() == Phase::Won,
            Self::Snake(game) => game.state().is_won(),
            Self::Puzzle(game) => game.state().is_solved(),
        }
    }

    pub fn player(&self) -> Position {
        match self {
            Self::Pacman(game) => game.state().pacman().position,
            Self::Snake(game) => game.state().food(),
            Self::Puzzle(game) => game.state().pip(),
        }
    }

    pub fn history(&self) -> PlainHistory {
        match self {
            Self::Pacman(game) => game.history().into(),
            Self::Snake(game) => game.history().into(),
            Self::Puzzle(game) => game.into(),
        }
    }
}

pub trait Action: Copy {
    fn of(number: i64) -> PyResult<Self>;
    fn number(self) -> u8;
}

impl Action for Direction {
    fn of(number: i64) -> PyResult<Self> {
        number.try_into().map_err(value_error)
    }

    fn number(self) -> u8 {
        self as u8
    }
}

impl Action for Input {
    fn of(number: i64) -> PyResult<Self> {
        match Direction::try_from(number) {
            Ok(side) => Ok(Some(side)),
            Err(_) if number == i64::from(WAIT) => Ok(None),
            Err(_) => Err(value_error(format!("an action is 0 to {WAIT}, not {number}"))),
        }
    }

    fn number(self) -> u8 {
        self.map_or(WAIT, Direction::number)
    }
}
