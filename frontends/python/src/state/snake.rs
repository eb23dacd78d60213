//! What a state of Reversed Snake shows.

use arcade_env::{Environment, SnakeEnv};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use snake_core::State;

use super::{Action, GameState, tile};

/// A game of Reversed Snake.
#[pyclass(frozen, extends = GameState, module = "step_arcade._native")]
pub struct SnakeState;

type This<'a, 'py> = &'a Bound<'py, SnakeState>;

fn state<'a>(this: This<'a, '_>) -> &'a State {
    this.as_super().get().game.as_a::<SnakeEnv>().expect("it has its game's class").state()
}

#[pymethods]
impl SnakeState {
    /// The snake's tiles, from head to tail.
    #[getter]
    fn snake<'py>(this: This<'_, 'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(this.py(), Vec::from_iter(state(this).snake().map(tile)))
    }

    /// The way that the snake faces, as an action.
    #[getter]
    fn heading(this: This) -> u8 {
        state(this).heading().number()
    }

    /// In how many steps the snake grows: 1 if it does on the next.
    #[getter]
    fn grows_in(this: This) -> u32 {
        state(this).grows_in()
    }

    /// Whether the snake stays where it is on the next step.
    #[getter]
    fn rests_next(this: This) -> bool {
        state(this).rests_next()
    }
}
