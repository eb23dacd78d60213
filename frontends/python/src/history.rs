//! A game's history as plain data, for a pickle.

use arcade_env::{Direction, History, PuzzleEnv};
use pyo3::prelude::*;

use crate::state::Action;
use crate::value_error;

type Steers = Vec<(usize, Option<u8>)>;

/// Seed, actions, the maze if one was picked, reseeds and steers.
#[derive(FromPyObject, IntoPyObject)]
pub struct PlainHistory(u64, Vec<u8>, Option<u64>, Vec<(usize, u64)>, Steers);

impl PlainHistory {
    /// The game that it makes of this puzzle.
    pub fn played_on(&self, puzzle: &PuzzleEnv) -> PyResult<PuzzleEnv> {
        puzzle.replayed(&self.actions()?, &self.steers()?).map_err(value_error)
    }

    fn actions<A: Action>(&self) -> PyResult<Vec<A>> {
        self.1.iter().map(|&number| A::of(number.into())).collect()
    }

    fn steers(&self) -> PyResult<Vec<(usize, Option<Direction>)>> {
        let side = |number: Option<u8>| number.map(|it| Direction::of(it.into())).transpose();
        self.4.iter().map(|&(step, number)| Ok((step, side(number)?))).collect()
    }
}

impl From<&History> for PlainHistory {
    fn from(History { seed, maze, actions, reseeds, steers, .. }: &History) -> Self {
        Self(*seed, numbers(actions), *maze, reseeds.clone(), plain(steers))
    }
}

impl From<&PuzzleEnv> for PlainHistory {
    fn from(game: &PuzzleEnv) -> Self {
        Self(game.seed(), numbers(game.actions()), None, Vec::new(), plain(game.steers()))
    }
}

impl TryFrom<PlainHistory> for History {
    type Error = PyErr;

    fn try_from(plain: PlainHistory) -> PyResult<Self> {
        let mut history = Self::default();
        (history.actions, history.steers) = (plain.actions()?, plain.steers()?);
        (history.seed, history.maze, history.reseeds) = (plain.0, plain.2, plain.3);
        Ok(history)
    }
}

fn numbers(actions: &[impl Action]) -> Vec<u8> {
    actions.iter().map(|action| action.number()).collect()
}

fn plain(steers: &[(usize, Option<Direction>)]) -> Steers {
    steers.iter().map(|&(step, side)| (step, side.map(Action::number))).collect()
}
