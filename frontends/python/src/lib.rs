//! `step_arcade._native`: arcade-env for Python. `_native.pyi` has the types.

mod any_batch;
mod duel;
mod games;
mod mazes;
mod memory;
mod recordings;
mod results;
mod saved;
mod setup;
mod shown;
mod view;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::duel::Duel;
    #[pymodule_export]
    use crate::games::Games;
    #[pymodule_export]
    use crate::mazes::{first_distinct_mazes, map_warnings, read_map};
    #[pymodule_export]
    use crate::recordings::{RecordedGame, has_game_code};
    #[pymodule_export]
    use crate::saved::GameState;
    #[pymodule_export]
    use crate::setup::{duel, pacman, snake};
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
