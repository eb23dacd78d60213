//! A game that is kept: as a copy for a search, and as its history for a pickle.

use arcade_env::{Direction, History};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::any_batch::AnyGame;
use crate::value_error;

/// Seed, actions, the maze if one was picked, and reseeds.
#[derive(FromPyObject, IntoPyObject)]
pub struct PlainHistory(u64, Vec<u8>, Option<u64>, Vec<(usize, u64)>);

impl From<&History> for PlainHistory {
    fn from(history: &History) -> Self {
        let actions = history.actions.iter().map(|&action| action as u8).collect();
        Self(history.seed, actions, history.maze, history.reseeds.clone())
    }
}

impl TryFrom<PlainHistory> for History {
    type Error = PyErr;

    fn try_from(PlainHistory(seed, actions, maze, reseeds): PlainHistory) -> PyResult<Self> {
        let mut history = Self::default();
        (history.seed, history.maze, history.reseeds) = (seed, maze, reseeds);
        let actions = actions.into_iter().map(Direction::try_from);
        history.actions = actions.collect::<Result<_, _>>().map_err(value_error)?;
        Ok(history)
    }
}

/// A game as `clone_state` found it. It never changes, and it pickles.
#[pyclass(frozen, module = "step_arcade._native")]
pub struct GameState {
    pub game: Box<dyn AnyGame>,
    /// What a pickle needs to set the game up again.
    pub options: Py<PyAny>,
}

#[pymethods]
impl GameState {
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let load = py.import("step_arcade._arcade")?.getattr("replayed_state")?;
        (load, (&self.options, PlainHistory::from(self.game.history()))).into_pyobject(py)
    }

    fn __deepcopy__<'py>(this: Bound<'py, Self>, _memo: Bound<PyAny>) -> Bound<'py, Self> {
        this
    }
}
